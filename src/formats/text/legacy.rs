//! Lines that are not UTF-8.

/// Decodes bytes in the encoding that has this label in the Encoding Standard, if they are valid.
///
/// The tables are large, so a carrier that has its own, as a browser does, can lend them.
pub type Decode = fn(label: &str, bytes: &[u8]) -> Option<String>;

pub fn decode_by_own_tables(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// Chinese text is runs of high bytes. Western text has them singly, as accents, or in runs of
/// middle dots and no-break spaces.
pub fn text_of(bytes: &[u8], decode: Decode) -> String {
    let is_letter = |byte: u8| byte >= 0x80 && !matches!(byte, 0xa0 | 0xb7 | 0x85);
    let high = bytes.iter().filter(|&&byte| byte >= 0x80).count();
    let pairs = bytes.windows(2).filter(|pair| is_letter(pair[0]) && is_letter(pair[1])).count();
    let labels: &[_] = match () {
        () if is_dos_frame(bytes) => &["ibm866"],
        () if pairs * 4 >= high => &["gbk", "windows-1252"],
        () => &["windows-1252"],
    };
    let decoded = labels.iter().find_map(|label| decode(label, bytes));
    decoded.unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned())
}

/// Whether the line is a rule or a row in DOS's box characters, which all its code pages share.
fn is_dos_frame(bytes: &[u8]) -> bool {
    let is_rule =
        bytes.windows(3).any(|run| matches!(run, [0xc4, 0xc4, 0xc4] | [0xcd, 0xcd, 0xcd]));
    let mut high = bytes.iter().filter(|byte| !byte.is_ascii());
    is_rule
        || high.all(|byte| matches!(byte, 0xb3 | 0xba))
            && !bytes.iter().any(u8::is_ascii_alphabetic)
}
