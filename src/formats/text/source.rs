//! Takes off gzip and UTF-16, and refuses what is not text.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

use flate2::read::MultiGzDecoder;

use super::utf16::Utf16;

/// How much of an input is looked at to tell what it is, at most.
const HEAD: usize = 4096;

/// The game's page unpacks files itself, which spares its engine the code.
const UNPACKS: bool = !cfg!(all(target_arch = "wasm32", feature = "game"));

const SIGNATURES: [(&[u8], &str); 11] = [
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
    Gzip(Box<Rewound<MultiGzDecoder<Rewound<R>>>>),
}

/// Gives bytes in which ASCII stands for itself: UTF-8 or a legacy encoding.
pub struct Source<R> {
    stream: Stream<R>,
    utf16: Option<Utf16>,
}

impl<R: Read> Source<R> {
    pub fn new(bytes: R) -> Self {
        Self { stream: Stream::Unread(Some(bytes)), utf16: None }
    }

    /// Fills some of `buffer`, which is at least four times [`HEAD`]. Returns 0 only at the end.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Stream::Unread(bytes) = &mut self.stream
            && let Some(bytes) = bytes.take()
        {
            self.open(bytes)?;
        }
        let Some(decoder) = &mut self.utf16 else { return self.stream.read(buffer) };
        loop {
            let half = buffer.len() / 2;
            let count = self.stream.read(&mut buffer[..half])?;
            let text = decoder.decode(&buffer[..count]);
            buffer[..text.len()].copy_from_slice(text.as_bytes());
            if count == 0 {
                (self.stream, self.utf16) = (Stream::Unread(None), None);
                return Ok(text.len());
            } else if !text.is_empty() {
                return Ok(text.len());
            }
        }
    }

    fn open(&mut self, bytes: R) -> io::Result<()> {
        let bytes = rewound(bytes)?;
        if UNPACKS && head(&bytes).starts_with(b"\x1f\x8b") {
            let unpacked = rewound(MultiGzDecoder::new(bytes)).map_err(damaged_gzip)?;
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
            Self::Gzip(bytes) if UNPACKS => read_some(bytes, buffer).map_err(damaged_gzip),
            Self::Gzip(_) | Self::Unread(_) => Ok(0),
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

fn damaged_gzip(error: io::Error) -> io::Error {
    io::Error::other(format!("the gzip data is damaged or cut short ({error})"))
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
fn sniff(head: &[u8]) -> io::Result<Option<Utf16>> {
    if let Some((_, refusal)) = SIGNATURES.iter().find(|(start, _)| head.starts_with(start)) {
        return Err(io::Error::other(*refusal));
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
        [0xff, 0xfe, ..] => Ok(Some(Utf16::LITTLE_ENDIAN)),
        [0xfe, 0xff, ..] => Ok(Some(Utf16::BIG_ENDIAN)),
        _ if is_wide => {
            Ok(Some(if little > big { Utf16::LITTLE_ENDIAN } else { Utf16::BIG_ENDIAN }))
        }
        _ if head.iter().filter(is_control).count() * 20 > head.len() => {
            Err(io::Error::other("is a binary file, not text"))
        }
        _ => Ok(None),
    }
}
