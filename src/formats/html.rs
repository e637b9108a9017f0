//! Turns an HTML table into lines of tab-separated fields, which are then read like any others.

use quick_xml::escape::unescape;

use super::{LONGEST_LINE, cells};

#[derive(Default)]
pub(super) struct HtmlTable {
    /// How many tables are open.
    depth: usize,
    /// The tag that has begun and not yet ended.
    tag: Option<String>,
    /// The text of each cell of the row so far.
    row: Vec<String>,
    size: usize,
    pub lines: Vec<String>,
}

impl HtmlTable {
    /// Where a table begins, if this is a line of markup that begins one.
    pub fn start(text: &str) -> Option<usize> {
        let (before, _) = text.split_once('<')?;
        // After a quote or a comment's mark, a table is part of something else.
        let is_markup = !before.contains(['"', '\'', '#', '/']);
        is_markup.then(|| text.to_ascii_lowercase().find("<table"))?
    }

    /// Reads a line. Once the table has closed, returns what follows it.
    pub fn feed<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        for (offset, character) in text.char_indices().chain([(text.len(), '\n')]) {
            self.size += character.len_utf8();
            match (&mut self.tag, character) {
                (None, '<') => self.tag = Some(String::new()),
                (None, _) => self.row.last_mut().into_iter().for_each(|cell| cell.push(character)),
                (Some(tag), '>') => {
                    let tag = std::mem::take(tag);
                    self.tag = None;
                    self.end_tag(&tag);
                    if self.depth == 0 {
                        return Some(&text[offset + 1..]);
                    }
                }
                (Some(tag), _) => tag.push(character),
            }
            if self.size > LONGEST_LINE {
                self.tag = None;
                self.end_row();
                self.row.push(String::new());
            }
        }
        None
    }

    fn end_tag(&mut self, tag: &str) {
        let name = tag.split(char::is_whitespace).next().unwrap_or_default();
        match name.trim_end_matches('/').to_ascii_lowercase().as_str() {
            name @ ("table" | "/table") => {
                self.end_row();
                self.lines.push(String::new());
                self.depth = self.depth.saturating_add_signed(if name == "table" { 1 } else { -1 });
            }
            "tr" | "/tr" => self.end_row(),
            "td" | "th" => self.row.push(String::new()),
            "br" => self.write("\n"),
            "input" => {
                let value =
                    tag.split_once(" value=").unwrap_or_default().1.trim_start_matches(['"', '\'']);
                let is_shown = !tag.contains("hidden");
                self.write(
                    value
                        .split(['"', '\'', ' ', '/'])
                        .next()
                        .filter(|_| is_shown)
                        .unwrap_or_default(),
                );
            }
            _ => {}
        }
        // A link in a list of puzzles may hold the grid.
        if let Some(grid) = tag.split(|c| !cells::is_cell(c)).find(|word| word.len() == 81) {
            self.write(&format!(" {grid} "));
        }
    }

    fn write(&mut self, text: &str) {
        self.row.last_mut().into_iter().for_each(|cell| cell.push_str(text));
    }

    pub fn end_row(&mut self) {
        let text = |cell: String| {
            let cell = cell.replace("&nbsp;", " ").replace("&middot;", ".");
            unescape(&cell).map_or_else(|_| cell.clone(), String::from)
        };
        let cells: Vec<_> = self.row.drain(..).map(text).collect();
        self.size = 0;
        // A table that only lays out a page may have whole texts in its cells.
        if cells.iter().any(|cell| {
            cell.trim().lines().count() > 1
                && cell.split_whitespace().map(str::len).sum::<usize>() > 80
        }) {
            self.lines
                .extend(cells.iter().flat_map(|cell| cell.lines().chain([""])).map(str::to_owned));
        } else if !cells.is_empty() {
            let one_line = |cell: &String| cell.split_whitespace().collect::<Vec<_>>().join(" ");
            self.lines.push(cells.iter().map(one_line).collect::<Vec<_>>().join("\t"));
        }
    }
}
