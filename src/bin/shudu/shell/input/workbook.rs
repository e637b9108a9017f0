//! Reads an Excel workbook as the CSV of its sheets, and lets anything else pass.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Xlsx, XlsxError};

const LARGEST_FILE: u64 = 64 << 20;
const LARGEST_TEXT: usize = 256 << 20;
/// No cell of a drawn grid is longer, while a whole puzzle is.
const LONGEST_LABEL: usize = 80;

/// Bytes that are looked at only when they are first read, since a pipe may keep them waiting.
pub struct Unpacked {
    bytes: Box<dyn Read + Send>,
    is_known: bool,
}

impl Unpacked {
    pub fn new(bytes: Box<dyn Read + Send>) -> Self {
        Self { bytes, is_known: false }
    }
}

impl Read for Unpacked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        if std::mem::replace(&mut self.is_known, true)
            || !buffer[..count].starts_with(b"PK\x03\x04")
        {
            return Ok(count);
        }
        let mut file = buffer[..count].to_vec();
        self.bytes.by_ref().take(LARGEST_FILE).read_to_end(&mut file)?;
        if file.len() as u64 > LARGEST_FILE {
            return Err(io::Error::other(
                "is an archive of over 64 MiB: unpack it, or save it as CSV",
            ));
        }
        // Any other archive goes on to the reader, which says what to do with it.
        let book = Xlsx::new(Cursor::new(&file)).ok().filter(|book| !book.sheet_names().is_empty());
        let text = book.map(sheets).transpose();
        let text =
            text.map_err(|error| io::Error::other(format!("cannot read the workbook: {error}")))?;
        self.bytes = Box::new(Cursor::new(text.map_or(file, String::into_bytes)));
        self.bytes.read(buffer)
    }
}

fn sheets(mut book: Xlsx<Cursor<&Vec<u8>>>) -> Result<String, XlsxError> {
    let too_large = || XlsxError::Unexpected("its cells take over 256 MiB; save it as CSV");
    let mut text = String::new();
    for name in book.sheet_names() {
        let mut sheet = match book.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            sheet => sheet?,
        };
        let (mut cells, mut size) = (BTreeMap::new(), text.len());
        while let Some(cell) = sheet.next_cell()? {
            let field = field(&cell.get_value().clone().into());
            size += field.len() + 64;
            cells.insert(cell.get_position(), field);
            if size > LARGEST_TEXT {
                return Err(too_large());
            }
        }
        let is_table = cells.values().any(|field| field.len() > LONGEST_LABEL);
        let rows = extent(cells.keys().map(|&(row, _)| row), is_table);
        let columns = extent(cells.keys().map(|&(_, column)| column), is_table);
        if size.saturating_add(rows.len().saturating_mul(columns.len())) > LARGEST_TEXT {
            return Err(too_large());
        }
        for row in rows {
            let field = |column| cells.get(&(row, column)).map_or("", String::as_str);
            text += &(columns.clone().map(field).collect::<Vec<_>>().join(",") + "\n");
        }
        text.push('\n');
    }
    Ok(text)
}

/// The rows or the columns to write. A grid's empty edge has no cells in the file, so a short
/// extent is widened: to nine from the sheet's edge, or else on both sides, which leaves the reader
/// to say that the grid could lie in two places.
fn extent(places: impl Iterator<Item = u32> + Clone, is_table: bool) -> std::ops::Range<u32> {
    let Some((first, last)) = places.clone().min().zip(places.max()) else { return 0..0 };
    match last - first + 1 {
        used @ 7..9 if !is_table => first.saturating_sub(9 - used)..first.saturating_add(9),
        _ => first..last.saturating_add(1),
    }
}

fn field(value: &Data) -> String {
    match value {
        Data::Float(number) if number.abs() >= 1e20 => format!("{number:E}"),
        Data::String(text) if text.contains([',', '"', '\n', '\r']) => {
            format!("\"{}\"", text.replace('"', "\"\""))
        }
        value => value.to_string(),
    }
}
