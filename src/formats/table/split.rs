//! Cuts a row into fields.
//!
//! This is done here rather than by a CSV library because a table shares its lines with titles and
//! comments, and because one stray quote must not swallow the rows after it.

/// No table is wider; the rest of a row stays in its last field.
const MOST_COLUMNS: usize = 4096;

/// The fields of a row, and whether the last is in a quote that is still open.
pub fn split(mut text: &str, delimiter: char) -> (Vec<String>, bool) {
    let mut values = Vec::new();
    loop {
        let (mut value, mut rest) = (String::new(), text.trim_start_matches(' '));
        // `="007"` is how a spreadsheet is told to keep leading zeros.
        if let Some(quoted) = rest.strip_prefix('"').or_else(|| rest.strip_prefix("=\"")) {
            let Some(after) = unquote(quoted, &mut value) else {
                values.push(value);
                return (values, true);
            };
            rest = after;
        }
        let next = rest.split_once(delimiter).filter(|_| values.len() < MOST_COLUMNS);
        value.push_str(next.map_or(rest, |(field, _)| field).trim_end());
        // An apostrophe keeps a spreadsheet from running text as a formula.
        let guarded = value.strip_prefix('\'').unwrap_or_default();
        if guarded.trim_start().starts_with(['=', '+', '-', '@']) {
            value.remove(0);
        }
        values.push(value);
        match next {
            Some((_, after)) => text = after,
            None => return (values, false),
        }
    }
}

/// Copies a quoted field to `value`, and returns what follows its closing quote if it has one.
fn unquote<'a>(mut text: &'a str, value: &mut String) -> Option<&'a str> {
    while let Some((part, after)) = text.split_once('"') {
        value.push_str(part);
        let Some(more) = after.strip_prefix('"') else { return Some(after) };
        value.push('"');
        text = more;
    }
    value.push_str(text);
    None
}
