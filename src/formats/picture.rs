//! A photo or a screenshot as an input.

use super::{Found, ReadError, Record};
use crate::photo;

/// A record for each grid in a JPEG, PNG or WebP file, or one error.
pub(super) fn read(file: &[u8]) -> Vec<Found> {
    let record = |it: photo::Reading| Ok(Record { unsure: Some(it.unsure), ..it.position.into() });
    match photo::read(file) {
        Ok(readings) => readings.into_iter().map(record).collect(),
        Err(error) => vec![Err(ReadError::unplaced(error))],
    }
}
