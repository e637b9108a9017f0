//! Benchmarks of shudu beside its peers. Each prints a Markdown table.

mod formats;
mod generate;
mod harness;
mod logic;
mod photo;
mod python;
mod rate;
mod scale;
mod solve;
mod traps;
mod variant_steps;
mod variants;

use clap::Parser;

/// Measures shudu beside its peers, in turns, on one thread unless a table says otherwise.
#[derive(Parser)]
#[command(name = "shudu-bench")]
enum Benchmark {
    Solve(solve::Args),
    Traps(traps::Args),
    Scale(scale::Args),
    Rate(rate::Args),
    Logic(logic::Args),
    Formats(formats::Args),
    Python(python::Args),
    Photo(photo::Args),
    Generate(generate::Args),
    Variants(variants::Args),
    VariantSteps(variant_steps::Args),
}

fn main() -> anyhow::Result<()> {
    match Benchmark::parse() {
        Benchmark::Solve(args) => solve::run(&args),
        Benchmark::Traps(args) => traps::run(&args),
        Benchmark::Scale(args) => scale::run(&args),
        Benchmark::Rate(args) => rate::run(&args),
        Benchmark::Logic(args) => logic::run(&args),
        Benchmark::Formats(args) => formats::run(&args),
        Benchmark::Python(args) => python::run(&args),
        Benchmark::Photo(args) => photo::run(&args),
        Benchmark::Generate(args) => generate::run(&args),
        Benchmark::Variants(args) => variants::run(&args),
        Benchmark::VariantSteps(args) => variant_steps::run(&args),
    }
}
