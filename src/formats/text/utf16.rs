//! UTF-16 to UTF-8, a piece at a time.

pub struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character that the last piece cut in two.
    unfinished: Vec<u8>,
}

impl Utf16 {
    pub const LITTLE_ENDIAN: Self = Self { unit: u16::from_le_bytes, unfinished: Vec::new() };
    pub const BIG_ENDIAN: Self = Self { unit: u16::from_be_bytes, unfinished: Vec::new() };

    /// An empty piece ends the text.
    pub fn decode(&mut self, piece: &[u8]) -> String {
        self.unfinished.extend_from_slice(piece);
        let pairs = self.unfinished.as_chunks().0;
        let mut units: Vec<_> = pairs.iter().copied().map(self.unit).collect();
        units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
        self.unfinished.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        if piece.is_empty() && !self.unfinished.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_may_be_cut_anywhere() {
        let bytes: Vec<_> = "1数🧩独".encode_utf16().flat_map(u16::to_be_bytes).collect();
        let decoded = |bytes: &[u8], size| {
            let mut decoder = Utf16::BIG_ENDIAN;
            bytes.chunks(size).chain([&[][..]]).map(|it| decoder.decode(it)).collect::<String>()
        };
        for size in 1..bytes.len() {
            assert_eq!(decoded(&bytes, size), "1数🧩独");
            assert_eq!(decoded(&bytes[..7], size), "1数\u{fffd}");
        }
    }
}
