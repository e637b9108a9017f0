//! Reads a picture in a browser. `web/site/photo/worker.js` is the other side.
//!
//! It is a module apart from the game's engine, so that only those who use it download it.

use std::sync::Mutex;

/// The request, and then the response.
static MESSAGE: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// The address of the message, which is first made `length` bytes long.
#[unsafe(no_mangle)]
pub extern "C" fn message(length: usize) -> *mut u8 {
    let mut message = MESSAGE.lock().expect("a panic ends the module");
    message.resize(length, 0);
    message.as_mut_ptr()
}

/// Answers the request, and gives the length of the response.
#[unsafe(no_mangle)]
pub extern "C" fn read() -> usize {
    let mut message = MESSAGE.lock().expect("a panic ends the module");
    *message = shudu::photo::respond(&message).into_bytes();
    message.len()
}
