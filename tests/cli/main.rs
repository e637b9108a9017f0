//! Tests of the `shudu` command, run as its users run it.

mod check;
mod generate;
mod rewrite;
mod solve;
#[allow(dead_code)] // Until every command is in.
mod support;
