//! Tests of the public library.

mod checker;
mod explain;
mod forcing;
mod guide;
mod rate;
mod reglib;
mod short;
mod time;
mod variant_steps;

/// The text of a file of the public test data, for tests marked `#[ignore = "needs SHUDU_CORPUS"]`.
fn corpus(file: &str) -> String {
    let folder = std::env::var_os("SHUDU_CORPUS").expect("SHUDU_CORPUS names the test data");
    let bytes = std::fs::read(std::path::Path::new(&folder).join(file)).expect(file);
    String::from_utf8_lossy(&bytes).into_owned()
}
