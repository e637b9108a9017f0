//! Pictures and printed pages.

#[cfg(feature = "pdf")]
pub mod pdf;
mod picture;
#[doc(hidden)]
pub mod scene;
mod statement;
mod svg;

pub use picture::Picture;
