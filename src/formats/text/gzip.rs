//! Gzip as files have it: any number of members, and perhaps zeros that fill the last block.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use flate2::bufread::GzDecoder;

pub struct Gunzip<R>(Option<GzDecoder<BufReader<R>>>);

impl<R: Read> Gunzip<R> {
    pub fn new(bytes: R) -> Self {
        Self(Some(GzDecoder::new(BufReader::new(bytes))))
    }

    fn unpack(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let has_more = skip_zeros(member.get_mut())?;
            self.0 = self.0.take().filter(|_| has_more).map(|it| GzDecoder::new(it.into_inner()));
        }
        Ok(0)
    }
}

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.unpack(buffer).map_err(|error| match error.kind() {
            ErrorKind::Interrupted => error,
            _ => io::Error::other(format!("the gzip data is damaged or cut short ({error})")),
        })
    }
}

/// Says whether anything follows them.
fn skip_zeros(bytes: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let waiting = bytes.fill_buf()?;
        match waiting.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!waiting.is_empty()),
            zeros => bytes.consume(zeros),
        }
    }
}
