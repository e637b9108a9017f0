//! Rows that have fields and no header.

/// Where the puzzle stands in lines that have fields and no header.
#[derive(Clone, Copy)]
pub struct Slot {
    delimiter: char,
    column: usize,
    width: usize,
}

impl Slot {
    /// The slot of the puzzle that begins at `offset` in `text`.
    pub fn of(text: &str, offset: usize) -> Option<Self> {
        let delimiter = [',', ';', '\t'].into_iter().find(|&mark| text.contains(mark))?;
        let column = text[..offset].matches(delimiter).count();
        Some(Self { delimiter, column, width: text.split(delimiter).count() })
    }

    /// Whether `text` is such a line but for its puzzle.
    pub fn is_vacant_in(self, text: &str) -> bool {
        let is_empty = |field: &str| field.trim_matches([' ', '"']).is_empty();
        let fields = text.split(self.delimiter);
        fields.clone().count() == self.width
            && fields.clone().nth(self.column).is_some_and(is_empty)
            && !fields.clone().all(is_empty)
    }
}
