//! Unpacks a file for the page. A browser's own gzip refuses a file of several members.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;

use super::messages::{Refusal, bytes_of};
use crate::formats::text::Gunzip;
use crate::solve::Stop;

/// The most that is unpacked, whatever the request allows.
const LARGEST: usize = 16 << 20;
/// How much is unpacked between two looks at the stop.
const CHUNK: u64 = 1 << 16;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Unpacked {
    Bytes { base64: String },
    Large,
    Damaged,
}

pub(super) fn unpack(base64: &str, limit: usize, stop: Stop) -> Result<Unpacked, Refusal> {
    let packed = bytes_of(base64)?;
    let (mut gunzip, mut bytes) = (Gunzip::new(packed.as_slice()), Vec::new());
    while bytes.len() <= limit.min(LARGEST) {
        match gunzip.by_ref().take(CHUNK).read_to_end(&mut bytes) {
            Ok(0) => return Ok(Unpacked::Bytes { base64: STANDARD.encode(bytes) }),
            Ok(_) if stop() => return Err(Refusal::Timeout),
            Ok(_) => {}
            Err(_) => return Ok(Unpacked::Damaged),
        }
    }
    Ok(Unpacked::Large)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::Compression;
    use flate2::write::GzEncoder;

    use super::*;
    use crate::solve::NEVER;

    fn member(text: &str) -> Vec<u8> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap()
    }

    #[test]
    fn every_member_is_unpacked_unless_the_file_is_cut_or_too_large() {
        let file = [member("one "), member("two")].concat();
        let unpacked = |file: &[u8], limit| unpack(&STANDARD.encode(file), limit, NEVER).unwrap();
        assert_eq!(unpacked(&file, 7), Unpacked::Bytes { base64: STANDARD.encode("one two") });
        assert_eq!(unpacked(&file, 6), Unpacked::Large);
        assert_eq!(unpacked(&file[..file.len() - 3], 7), Unpacked::Damaged);
        assert!(matches!(unpack(&STANDARD.encode(&file), 7, &|| true), Err(Refusal::Timeout)));
    }
}
