//! What all commands share: inputs, threads, output in order, messages and the exit status.
//!
//! A command flattens [`Input`] and [`Common`] into its options, and gives [`Run`] its field names
//! and a function that answers a record or a batch by writing to an [`Out`].

mod arrival;
mod collect;
mod destination;
mod draft;
pub mod draw;
mod failure;
mod field;
mod input;
mod item;
mod layout;
mod options;
mod order;
mod out;
mod pipeline;
mod progress;
mod run;
pub mod style;

pub use destination::Destination;
pub use failure::{Failure, Result, Status, say};
pub use field::{Field, Json};
pub use input::protect_puzzle;
pub use item::{Item, Items};
pub use options::{Common, Format, Input, Threads, language_parser, time_limit};
pub use order::Messages;
pub use out::Out;
pub use pipeline::Pace;
pub use progress::Progress;
pub use run::Run;
