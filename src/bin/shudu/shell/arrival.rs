//! Whether more of a stream is about to arrive, which tells a paste from a pause.

use std::io::{self, Cursor, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A source of bytes that can be asked whether a read would wait.
pub struct Stream {
    pub bytes: Box<dyn Read + Send>,
    /// Whether a read would return within this time.
    pub arrives_within: Box<dyn Fn(Duration) -> bool + Send>,
}

impl Stream {
    /// A file or a text, which never keeps its reader waiting.
    pub fn ready(bytes: impl Read + Send + 'static) -> Self {
        Self { bytes: Box::new(bytes), arrives_within: Box::new(|_| true) }
    }

    /// A pipe or a terminal.
    #[cfg(unix)]
    pub fn live<S>(stream: S) -> io::Result<Self>
    where
        S: Read + IsTerminal + std::os::fd::AsFd + Send + 'static,
    {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        // Asking the system costs less than a thread, but macOS does not answer for a terminal.
        if stream.is_terminal() {
            return Self::relayed(stream);
        }
        let handle = stream.as_fd().try_clone_to_owned()?;
        let arrives_within = move |time| {
            let mut streams = [PollFd::new(&handle, PollFlags::IN)];
            poll(&mut streams, Timespec::try_from(time).ok().as_ref()).is_ok_and(|ready| ready > 0)
        };
        Ok(Self { bytes: Box::new(stream), arrives_within: Box::new(arrives_within) })
    }

    /// A pipe or a console.
    #[cfg(not(unix))]
    pub fn live(stream: impl Read + IsTerminal + Send + 'static) -> io::Result<Self> {
        Self::relayed(stream)
    }

    /// Reads on another thread, since a channel can be waited on for a time on any system.
    fn relayed(mut stream: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(4);
        std::thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            loop {
                let piece = match stream.read(&mut buffer) {
                    Ok(0) => return,
                    read => read.map(|length| Cursor::new(buffer[..length].to_vec())),
                };
                if sender.send(piece).is_err() {
                    return;
                }
            }
        })?;
        let relay = Relay(Arc::new(Mutex::new(Pieces { pieces, first: None })));
        let asked = relay.clone();
        let arrives_within = move |time| asked.pieces().arrive_within(time);
        Ok(Self { bytes: Box::new(relay), arrives_within: Box::new(arrives_within) })
    }
}

type Piece = io::Result<Cursor<Vec<u8>>>;

#[derive(Clone)]
struct Relay(Arc<Mutex<Pieces>>);

struct Pieces {
    pieces: Receiver<Piece>,
    /// What has arrived and is not yet read.
    first: Option<Piece>,
}

impl Relay {
    fn pieces(&self) -> MutexGuard<'_, Pieces> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pieces {
    fn arrive_within(&mut self, time: Duration) -> bool {
        if self.first.is_none() {
            match self.pieces.recv_timeout(time) {
                Ok(piece) => self.first = Some(piece),
                Err(RecvTimeoutError::Timeout) => return false,
                Err(RecvTimeoutError::Disconnected) => {}
            }
        }
        true
    }
}

impl Read for Relay {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Pieces { pieces, first } = &mut *self.pieces();
        let Some(piece) = first.take().or_else(|| pieces.recv().ok()) else { return Ok(0) };
        let mut piece = piece?;
        let length = piece.read(buffer)?;
        if piece.position() < piece.get_ref().len() as u64 {
            *first = Some(Ok(piece));
        }
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_relayed_stream_tells_a_paste_from_a_pause() {
        let (long, short) = (Duration::from_secs(60), Duration::from_millis(5));
        let (reader, mut writer) = io::pipe().unwrap();
        let Stream { mut bytes, arrives_within } = Stream::relayed(reader).unwrap();
        assert!(!arrives_within(short));
        writer.write_all(b"abc").unwrap();
        assert!(arrives_within(long));
        let mut start = [0; 2];
        bytes.read_exact(&mut start).unwrap();
        assert!(&start == b"ab" && arrives_within(Duration::ZERO));
        bytes.read_exact(&mut start[..1]).unwrap();
        assert!(start[0] == b'c' && !arrives_within(short));
        drop(writer);
        assert!(arrives_within(long));
        assert_eq!(bytes.read(&mut start).unwrap(), 0);
    }
}
