//! Takes off gzip and UTF-16, and refuses what is not text.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

use super::decode::Decode;
use super::gzip::Gunzip;

/// How much of an input is looked at to tell what it is, at most.
const HEAD: usize = 4096;

const LITTLE_ENDIAN: &str = "utf-16le";
const BIG_ENDIAN: &str = "utf-16be";

const SIGNATURES: [(&[u8], &str); 16] = [
    (b"\x93NUMPY", "is a NumPy array: load it in Python, or save it with numpy.savetxt"),
    (b"PAR1\x15", "is a Parquet table: save it as CSV or JSON Lines"),
    (b"ARROW1\0", "is an Arrow table: save it as CSV or JSON Lines"),
    (b"\x89HDF", "is an HDF5 file: save its puzzles as CSV"),
    (b"SQLite format 3\0", "is an SQLite database: save its puzzles as CSV"),
    (b"PK\x03\x04", "is a zip archive or an office document: unpack it, or save it as CSV"),
    (b"\xd0\xcf\x11\xe0", "is an office document: save it as CSV or plain text"),
    (b"{\\rtf", "is rich text: save it as plain text"),
    (b"%PDF-", "is a PDF, not text"),
    (b"\x89PNG", "is a picture, not text"),
    (b"\xff\xd8\xff", "is a picture, not text"),
    (b"BZh9", "is compressed with bzip2: unpack it first"),
    (b"\xfd7zXZ", "is compressed with xz: unpack it first"),
    (b"\x28\xb5\x2f\xfd", "is compressed with zstd: unpack it first"),
    (b"\xff\xfe\0\0", "is UTF-32: save it as UTF-8"),
    (b"\0\0\xfe\xff", "is UTF-32: save it as UTF-8"),
];

/// A stream whose head was read and put back.
type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;

enum Stream<R> {
    Unread(Option<R>),
    Plain(Rewound<R>),
    Gzip(Box<Rewound<Gunzip<Rewound<R>>>>),
}

/// Gives bytes in which ASCII stands for itself: UTF-8 or a legacy encoding.
pub struct Source<R> {
    stream: Stream<R>,
    /// The label of its UTF-16, if it is in one.
    utf16: Option<&'static str>,
    /// The start of a character that the last read cut in two.
    unfinished: Vec<u8>,
    decode: Decode,
    /// The whole file, if it is a picture. It then gives no text.
    #[cfg(feature = "images")]
    pub picture: Option<Vec<u8>>,
}

impl<R: Read> Source<R> {
    pub fn new(bytes: R, decode: Decode) -> Self {
        Self {
            stream: Stream::Unread(Some(bytes)),
            utf16: None,
            unfinished: Vec::new(),
            decode,
            #[cfg(feature = "images")]
            picture: None,
        }
    }

    /// Fills some of `buffer`, which is at least four times [`HEAD`]. Returns 0 only at the end.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Stream::Unread(bytes) = &mut self.stream
            && let Some(bytes) = bytes.take()
        {
            self.open(bytes)?;
        }
        let Some(label) = self.utf16 else { return self.stream.read(buffer) };
        loop {
            let half = buffer.len() / 2;
            let count = self.stream.read(&mut buffer[..half])?;
            self.unfinished.extend_from_slice(&buffer[..count]);
            let mut whole = self.unfinished.len() & !1;
            if count == 0 {
                (self.stream, whole) = (Stream::Unread(None), self.unfinished.len());
            } else if whole > 0 {
                let high = self.unfinished[whole - 1 - usize::from(label == BIG_ENDIAN)];
                whole -= if (0xd8..0xdc).contains(&high) { 2 } else { 0 };
            }
            let text = (self.decode)(label, self.unfinished.drain(..whole).as_slice());
            let text = text.ok_or_else(|| io::Error::other("is damaged UTF-16"))?;
            buffer[..text.len()].copy_from_slice(text.as_bytes());
            if count == 0 || !text.is_empty() {
                return Ok(text.len());
            }
        }
    }

    fn open(&mut self, bytes: R) -> io::Result<()> {
        let bytes = rewound(bytes)?;
        #[cfg(feature = "images")]
        if crate::photo::is_picture(head(&bytes)) {
            let mut file = Vec::new();
            return match bytes.take(128 << 20).read_to_end(&mut file)? {
                length if length < 128 << 20 => {
                    self.picture = Some(file);
                    Ok(())
                }
                _ => Err(io::Error::other("is a picture that is larger than the limit of 128 MiB")),
            };
        }
        if head(&bytes).starts_with(b"\x1f\x8b") {
            let unpacked = rewound(Gunzip::new(bytes))?;
            self.utf16 = sniff(head(&unpacked))?;
            self.stream = Stream::Gzip(Box::new(unpacked));
        } else {
            self.utf16 = sniff(head(&bytes))?;
            self.stream = Stream::Plain(bytes);
        }
        Ok(())
    }
}

impl<R: Read> Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(bytes) => read_some(bytes, buffer),
            Self::Gzip(bytes) => read_some(bytes, buffer),
            Self::Unread(_) => Ok(0),
        }
    }
}

fn read_some(bytes: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match bytes.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Reads no further than the first line that has arrived, since its writer may be waiting.
fn rewound<R: Read>(mut bytes: R) -> io::Result<Rewound<R>> {
    let (mut head, mut filled) = (vec![0; HEAD], 0);
    while filled < HEAD && !is_enough(&head[..filled]) {
        match read_some(&mut bytes, &mut head[filled..])? {
            0 => break,
            count => filled += count,
        }
    }
    head.truncate(filled);
    Ok(Cursor::new(head).chain(bytes))
}

/// Zeros may be UTF-16, which takes more than a short line to tell. A puzzle is longer anyway.
fn is_enough(head: &[u8]) -> bool {
    memchr::memchr2(b'\n', b'\r', head).is_some() && (head.len() >= 128 || !head.contains(&0))
}

fn head<R>(bytes: &Rewound<R>) -> &[u8] {
    bytes.get_ref().0.get_ref()
}

/// Which UTF-16 the text is in, if either.
fn sniff(head: &[u8]) -> io::Result<Option<&'static str>> {
    if let Some((_, refusal)) = SIGNATURES.iter().find(|(start, _)| head.starts_with(start)) {
        return Err(io::Error::new(ErrorKind::InvalidData, *refusal));
    }
    // Puzzles are mostly ASCII, box drawing and full-width forms, whose high bytes give them away.
    let telling = |high: usize| {
        let units = head.chunks_exact(2).map(|unit| (unit[high], unit[1 - high]));
        units.filter(|unit| matches!(unit, (0, 9..) | (0xff, 0..0x60) | (0x25, 0..0x70))).count()
    };
    let (little, big) = (telling(1), telling(0));
    let is_wide = head.contains(&0) && little.abs_diff(big) * 8 > head.len();
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
    match head {
        [0xff, 0xfe, ..] => Ok(Some(LITTLE_ENDIAN)),
        [0xfe, 0xff, ..] => Ok(Some(BIG_ENDIAN)),
        _ if is_wide => Ok(Some(if little > big { LITTLE_ENDIAN } else { BIG_ENDIAN })),
        _ if head.iter().filter(is_control).count() * 20 > head.len() => {
            Err(io::Error::new(ErrorKind::InvalidData, "is a binary file, not text"))
        }
        _ => Ok(None),
    }
}
