//! Pictures and printed pages.

#[cfg(feature = "pdf")]
pub mod pdf;
mod svg;

pub use svg::Picture;
