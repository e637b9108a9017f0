//! The command and its server. The page itself is tested in a browser, by scripts/test-web.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use crate::support::{Folder, PUZZLE, SOLUTION, command, shudu};

/// A running `shudu play` on a port of its own.
struct Server {
    child: Child,
    address: String,
    port: String,
}

impl Server {
    fn start(inputs: &[&str]) -> Self {
        let mut command = command(&[&["play", "--no-open", "--port", "0"], inputs].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let port = address.strip_prefix("http://127.0.0.1:").unwrap().split('/').next().unwrap();
        Self { child, port: port.to_owned(), address: address.trim().to_owned() }
    }

    /// The whole response to a request with these headers and no others.
    fn raw(&self, request: &str, headers: &str, body: &[u8]) -> String {
        let mut stream = TcpStream::connect(format!("127.0.0.1:{}", self.port)).unwrap();
        write!(stream, "{request} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n\r\n").unwrap();
        // A server that refuses a body may hang up before it has been sent.
        let _ = stream.write_all(body);
        let mut response = Vec::new();
        let _ = stream.read_to_end(&mut response);
        String::from_utf8_lossy(&response).into_owned()
    }

    fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}", self.port)
    }

    fn send(&self, request: &str, body: &str) -> String {
        let headers = format!("{}\r\nContent-Length: {}", self.host(), body.len());
        self.raw(request, &headers, body.as_bytes())
    }

    fn collection_at(&self, address: &str) -> String {
        self.send(&format!("GET /collections/{}", address.split_once("#c=").unwrap().1), "")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn status(response: &str) -> &str {
    response.split(' ').nth(1).unwrap_or(response)
}

#[test]
fn serves_the_page_with_a_policy_and_answers_for_the_engine() {
    let server = Server::start(&[]);
    let page = server.send("GET /", "");
    assert!(page.contains("<!doctype html>") && page.contains("default-src 'self'"), "{page}");
    assert!(server.send("GET /js/main.js", "").contains("content-type: text/javascript"));
    assert_eq!(status(&server.send("GET /../package.json", "")), "404");
    let examine = format!(r#"{{"type": "examine", "clues": "{PUZZLE}"}}"#);
    assert!(server.send("POST /engine", &examine).contains(SOLUTION));
    assert!(server.send("POST /engine", "{").contains(r#""code":"refused""#));
    assert!(server.send("POST /photo", "").contains(r#""problem":"#));
}

#[test]
fn refuses_a_foreign_host_or_origin() {
    let server = Server::start(&[]);
    let (host, port) = (server.host(), &server.port);
    for (headers, expected) in [
        (format!("{host}\r\nOrigin: http://127.0.0.1:{port}"), "200"),
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}"), "200"),
        (format!("Host: sudoku.example:{port}"), "403"),
        (format!("Host: localhost.example:{port}"), "403"),
        ("Host: 127.0.0.1".to_owned(), "403"),
        ("Accept: */*".to_owned(), "403"),
        (format!("{host}\r\nOrigin: http://sudoku.example"), "403"),
        (format!("{host}\r\nOrigin: http://127.0.0.1:1"), "403"),
        (format!("{host}\r\nOrigin: null"), "403"),
    ] {
        for request in ["GET /", "POST /engine", "POST /collections"] {
            assert_eq!(status(&server.raw(request, &headers, b"")), expected, "{headers}");
        }
    }
}

#[test]
fn refuses_an_oversized_request_whether_or_not_it_gives_its_length() {
    let server = Server::start(&[]);
    let limit = 16 << 20;
    assert_eq!(status(&server.send("POST /engine", &" ".repeat(limit))), "200");
    let announced = format!("{}\r\nContent-Length: {}", server.host(), limit + 1);
    assert_eq!(status(&server.raw("POST /engine", &announced, b"")), "413");
    let chunked = format!("{}\r\nTransfer-Encoding: chunked", server.host());
    let chunk = format!("{:x}\r\n{}", limit + 1, " ".repeat(limit + 1));
    assert_eq!(status(&server.raw("POST /engine", &chunked, chunk.as_bytes())), "413");
}

#[test]
fn inputs_become_a_collection_named_after_their_file() {
    let folder = Folder::new();
    let server = Server::start(&[&folder.file("week.txt", format!("{PUZZLE}\n{PUZZLE}\n"))]);
    let collection = server.collection_at(&server.address);
    assert!(collection.contains(r#""title":"week.txt""#), "{collection}");
    assert_eq!(collection.matches(PUZZLE).count(), 2);
    shudu(&["play", "--no-open", "--port", "0", &folder.path("absent.txt")], "").exits(2);
}

#[test]
fn a_second_play_joins_the_first_and_gives_it_the_puzzles() {
    let server = Server::start(&[]);
    let play = ["play", "--no-open", "--port", &server.port];
    assert_eq!(shudu(&play, "").exits(0).says("running already").lines(), [&server.address]);
    let joined = shudu(&[&play[..], &["-"]].concat(), PUZZLE).exits(0);
    assert!(server.collection_at(joined.lines()[0]).contains(PUZZLE));
}

#[test]
fn a_port_that_another_program_has_is_an_error() {
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = other.local_addr().unwrap().port().to_string();
    let run = shudu(&["play", "--no-open", "--port", &port], "").exits(2);
    assert_eq!(run.says("taken by another program").stdout, "");
}
