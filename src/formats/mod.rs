//! Puzzles as people keep them: a reader that detects the format from the content.

mod batch;
mod cells;
mod error;
mod reader;
mod record;

pub use batch::Batch;
pub use error::ReadError;
pub use reader::{ReadOptions, Reader};
pub use record::{Column, Record};
