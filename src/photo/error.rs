use super::{MAX_PIXELS, Reading};

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PhotoError {
    /// The file or the pixels are not a whole picture. The text says what is wrong.
    #[error("the picture cannot be opened: {0}")]
    Damaged(String),
    /// The picture has more than [`MAX_PIXELS`].
    #[error(
        "the picture is {width} by {height} pixels, and the limit is {} million",
        MAX_PIXELS / 1_000_000
    )]
    TooLarge {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// Nothing in the picture looks like a grid.
    #[error("no Sudoku grid was found in the picture")]
    NoGrid,
    /// The grid runs past the edge of the picture.
    #[error("the grid is cut off by the edge of the picture; take it again with all four corners")]
    CutOff,
    /// The grid has more or fewer cells than nine by nine, or some are hidden.
    #[error("the grid in the picture is not 9x9, or part of it is hidden")]
    OtherSize,
    /// The grid has the cages of a variant, such as Killer.
    #[error("the grid in the picture has cages, and only classic Sudoku is read from pictures")]
    Cages,
    /// No likely reading of the clues has exactly one solution. This is the likeliest, for a
    /// person to correct. It may be wrong in cells that it does not name as unsure.
    #[error(
        "the clues in the picture do not have exactly one solution, so one is misread or the \
         puzzle is not classic Sudoku; they were read as {}",
        .0.position.clues
    )]
    Unsolvable(Box<Reading>),
    /// So many clues are doubtful that the reading cannot be trusted. This is the likeliest, for
    /// a person to check.
    #[error(
        "too many digits in the picture are unclear; they were read as {}",
        .0.position.clues
    )]
    Blurred(Box<Reading>),
}
