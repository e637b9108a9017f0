use super::{ReadError, Record};
use crate::Grid;

/// Consecutive records, laid out for [`solve_batch`](crate::solve_batch).
///
/// The clues lie side by side. Whatever else a record has is rare and is kept apart, so that a
/// batch that is used again allocates nothing.
#[derive(Debug, Default)]
pub struct Batch {
    grids: Vec<Grid>,
    /// The records that are more than clues, each with its place among all the records.
    extras: Vec<(usize, Result<Box<Record>, ReadError>)>,
    unreadable: usize,
}

impl Batch {
    /// The clues of each record that could be read.
    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// The number of records, those that could not be read included.
    pub fn len(&self) -> usize {
        self.grids.len() + self.unreadable
    }

    /// Whether there is no record.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every record in order: its clues, and the whole record if it is more than clues.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Result<(&Grid, Option<&Record>), &ReadError>> {
        let (mut grids, mut extras) = (self.grids.iter(), self.extras.as_slice());
        (0..self.len()).map_while(move |place| match extras {
            [(at, extra), rest @ ..] if *at == place => {
                extras = rest;
                match extra {
                    Ok(record) => Some(Ok((grids.next()?, Some(&**record)))),
                    Err(error) => Some(Err(error)),
                }
            }
            _ => Some(Ok((grids.next()?, None))),
        })
    }

    pub(super) fn clear(&mut self) {
        self.grids.clear();
        self.extras.clear();
        self.unreadable = 0;
    }

    #[inline]
    pub(super) fn push_grid(&mut self, clues: Grid) {
        self.grids.push(clues);
    }

    pub(super) fn push(&mut self, record: Result<Record, ReadError>) {
        let place = self.len();
        match record {
            Ok(record) => {
                self.grids.push(record.position.clues);
                if record != Record::from(record.position.clues) {
                    self.extras.push((place, Ok(Box::new(record))));
                }
            }
            Err(error) => {
                self.unreadable += 1;
                self.extras.push((place, Err(error)));
            }
        }
    }

    /// Takes the record out of a batch that holds at most one.
    pub(super) fn into_only(mut self) -> Option<Result<Record, ReadError>> {
        match self.extras.pop() {
            Some((_, extra)) => Some(extra.map(|record| *record)),
            None => self.grids.pop().map(|clues| Ok(clues.into())),
        }
    }
}
