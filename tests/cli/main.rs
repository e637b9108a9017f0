//! Tests of the `shudu` command, run as its users run it.

mod check;
mod convert;
mod explain;
mod generate;
mod hint;
mod man;
mod play;
mod print;
mod rate;
mod rewrite;
mod shell;
mod solve;
mod streams;
mod study;
mod support;
mod variant_corpus;
mod variants;
