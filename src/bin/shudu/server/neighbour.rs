//! Talking to the `shudu play` that has the port already.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::ABOUT;

/// Whatever has the port may never answer, or never stop.
const PATIENCE: Duration = Duration::from_secs(3);
const LONGEST_ANSWER: u64 = 4096;

pub fn is_game(port: u16) -> bool {
    exchange(port, "GET /about", "").is_ok_and(|answer| answer == ABOUT)
}

/// Gives the id under which the other server now offers the collection.
pub fn hand_over(port: u16, collection: &str) -> io::Result<String> {
    exchange(port, "POST /collections", collection)
}

/// HTTP/1.0, in which the body of the answer is simply all that follows its head.
fn exchange(port: u16, request: &str, body: &str) -> io::Result<String> {
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let length = body.len();
    let head = format!("{request} HTTP/1.0\r\nHost: {address}\r\nContent-Length: {length}\r\n\r\n");
    stream.write_all((head + body).as_bytes())?;
    let mut answer = String::new();
    stream.take(LONGEST_ANSWER).read_to_string(&mut answer)?;
    match answer.split_once("\r\n\r\n") {
        Some((head, body)) if head.split(' ').nth(1) == Some("200") => Ok(body.to_owned()),
        _ => Err(io::Error::other("the request was refused")),
    }
}
