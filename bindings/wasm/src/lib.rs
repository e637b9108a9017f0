//! Carries the page's messages to the engine in a browser. `web/site/worker.js` is the other side.
//!
//! Text goes in and text comes out, through one buffer, so no generated glue is needed. `unsafe`
//! appears only at the imports and exports.

use std::cell::RefCell;

use shudu::game;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Milliseconds since some fixed moment.
    safe fn now() -> f64;

    /// Writes `bytes` to `text` as UTF-8, which takes up to three times as many, and gives their
    /// number. It is negative if `bytes` are not in the encoding that `label` names.
    fn to_utf8(
        label: *const u8,
        label_length: usize,
        bytes: *const u8,
        length: usize,
        text: *mut u8,
    ) -> isize;
}

fn decode(label: &str, bytes: &[u8]) -> Option<String> {
    let mut text = vec![0; 3 * bytes.len()];
    // SAFETY: the host reads the two slices, and writes no more than `text` has room for.
    let length = unsafe {
        to_utf8(label.as_ptr(), label.len(), bytes.as_ptr(), bytes.len(), text.as_mut_ptr())
    };
    text.truncate(length.try_into().ok()?);
    String::from_utf8(text).ok()
}

/// Makes the buffer `length` bytes long and gives its address, to write a request or read a response.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its response, and gives the response's length.
#[unsafe(no_mangle)]
pub extern "C" fn respond() -> usize {
    let deadline = now() + game::TIME_LIMIT.as_secs_f64() * 1000.0;
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = game::respond_with(buffer, &|| now() > deadline, decode).into_bytes();
        buffer.len()
    })
}
