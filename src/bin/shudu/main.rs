//! The `shudu` command.

fn main() {}
