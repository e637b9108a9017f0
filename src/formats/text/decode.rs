//! Bytes that are not UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Decodes bytes that are likely in the encoding that has this label in the Encoding Standard.
///
/// The tables are large, so a carrier that has its own, as a browser does, can lend them.
pub type Decode = fn(label: &str, bytes: &[u8]) -> Option<String>;

const CHINESE: &str = "gbk";
const WESTERN: &str = "windows-1252";

pub fn decode_by_own_tables(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = match label {
        CHINESE | WESTERN => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(if label == CHINESE { b"cn" } else { b"fr" }), Utf8Detection::Deny)
        }
        _ => Encoding::for_label(label.as_bytes())?,
    };
    Some(encoding.decode_without_bom_handling(bytes).0.into_owned())
}

/// The text of one line. The detector is made for pages of prose, and takes a row of dots or a frame
/// for Thai or Russian, so it is told what to expect: Chinese has its high bytes in pairs.
pub fn text_of(bytes: &[u8], decode: Decode) -> String {
    let is_letter = |byte: u8| byte >= 0x80 && !matches!(byte, 0xa0 | 0xb7 | 0x85);
    let high = bytes.iter().filter(|&&byte| byte >= 0x80).count();
    let pairs = bytes.windows(2).filter(|pair| is_letter(pair[0]) && is_letter(pair[1])).count();
    let label = match () {
        () if is_dos_frame(bytes) => "ibm866",
        () if pairs * 4 >= high => CHINESE,
        () => WESTERN,
    };
    decode(label, bytes).or_else(|| decode(WESTERN, bytes)).unwrap_or_default()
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
