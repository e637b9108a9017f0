//! The lz-string packing of f-puzzles and SudokuPad.

use super::{LARGEST_TEXT, Reading, Refusal, refuse};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text).trim_end_matches('=').to_owned()
}

/// Unpacks a payload that is already percent-decoded.
pub fn unpack(payload: &str) -> Reading<String> {
    let damaged = || Refusal::new("the link is damaged or cut short");
    let symbol = |byte| {
        let byte = match byte {
            b' ' => b'+',
            b'-' => b'/',
            _ => byte,
        };
        ALPHABET.iter().position(|&other| other == byte).map(|place| place as u16)
    };
    let symbols: Option<Vec<_>> = payload.trim_end_matches('=').bytes().map(symbol).collect();
    let mut symbols = symbols.ok_or_else(damaged)?;
    if unpacked_length(&symbols).ok_or_else(damaged)? > LARGEST_TEXT {
        refuse!("the link unpacks to over 1 MiB, which is the limit");
    }
    // The library reads one symbol ahead.
    symbols.push(0);
    let units = lz_str::decompress_internal(symbols.into_iter(), 6).ok_or_else(damaged)?;
    Ok(String::from_utf16_lossy(&units))
}

/// The length of the unpacked text, or some length past the limit.
///
/// The text can grow with the square of the payload, and the library cannot be told to stop. So the
/// codes are followed here first, with only a length for each entry of the dictionary.
fn unpacked_length(symbols: &[u16]) -> Option<usize> {
    let mut bits = symbols.iter().flat_map(|symbol| (0..6).rev().map(move |at| symbol >> at & 1));
    let mut take = |width: u32| {
        (0..width).try_fold(0, |number, at| Some(number | usize::from(bits.next()?) << at))
    };
    // The first three codes stand for a literal of 8 bits, one of 16, and the end.
    let mut lengths = vec![0; 3];
    let (mut total, mut previous) = (0, None);
    while total <= LARGEST_TEXT {
        let highest_code = lengths.len() - usize::from(previous.is_none());
        let length = match take(highest_code.ilog2() + 1)? {
            2 => break,
            literal @ (0 | 1) => {
                take(8 << literal)?;
                lengths.push(1);
                1
            }
            code if code == lengths.len() => previous? + 1,
            code => *lengths.get(code)?,
        };
        lengths.extend(previous.replace(length).map(|previous| previous + 1));
        total += length;
    }
    Some(total)
}
