//! Values in JSON and CSV.

use std::io::Write;

use serde::Serialize;
use shudu::Grid;
use shudu::formats::Column;

use super::style::printable;

/// A value in a row of results.
pub trait Field {
    fn json(&self, out: &mut Vec<u8>);

    fn csv(&self, out: &mut Vec<u8>) {
        self.json(out);
    }
}

/// Any structure. In CSV it is the same JSON, as text in one column.
pub struct Json<T>(pub T);

impl<T: Serialize> Field for Json<T> {
    fn json(&self, out: &mut Vec<u8>) {
        serde_json::to_writer(out, &self.0).expect("results have string keys and memory takes all");
    }

    fn csv(&self, out: &mut Vec<u8>) {
        let mut json = Vec::new();
        self.json(&mut json);
        String::from_utf8_lossy(&json).csv(out);
    }
}

macro_rules! plain_fields {
    ($($type:ty),*) => {$(
        impl Field for $type {
            fn json(&self, out: &mut Vec<u8>) {
                Json(self).json(out);
            }
        }
    )*};
}

plain_fields!(bool, u8, u32, u64, usize, f32, f64);

impl Field for Grid {
    fn json(&self, out: &mut Vec<u8>) {
        out.push(b'"');
        self.csv(out);
        out.push(b'"');
    }

    fn csv(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.to_ascii());
    }
}

impl Field for str {
    fn json(&self, out: &mut Vec<u8>) {
        if self.bytes().all(|byte| byte < 0x7f) {
            return Json(self).json(out);
        }
        // JSON allows the upper control codes as they are, but a terminal would obey them.
        for character in serde_json::Value::from(self).to_string().chars() {
            let _ = match character.is_control() {
                true => write!(out, "\\u{:04x}", u32::from(character)),
                false => write!(out, "{character}"),
            };
        }
    }

    fn csv(&self, out: &mut Vec<u8>) {
        if self.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return out.extend_from_slice(self.as_bytes());
        }
        let mut text = self.lines().map(printable).collect::<Vec<_>>().join("\n");
        // A spreadsheet would run such text as a formula.
        if text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err() {
            text.insert(0, '\'');
        }
        if text.contains([',', ';', '"', '\n']) {
            text = format!("\"{}\"", text.replace('"', "\"\""));
        }
        out.extend_from_slice(text.as_bytes());
    }
}

impl Field for String {
    fn json(&self, out: &mut Vec<u8>) {
        self.as_str().json(out);
    }

    fn csv(&self, out: &mut Vec<u8>) {
        self.as_str().csv(out);
    }
}

/// A list in JSON; joined with `; ` in CSV.
impl Field for Vec<String> {
    fn json(&self, out: &mut Vec<u8>) {
        Json(self).json(out);
    }

    fn csv(&self, out: &mut Vec<u8>) {
        self.join("; ").csv(out);
    }
}

impl Field for Column {
    fn json(&self, out: &mut Vec<u8>) {
        match self.is_json {
            true => out.extend_from_slice(printable(&self.value).as_bytes()),
            false => self.value.json(out),
        }
    }

    fn csv(&self, out: &mut Vec<u8>) {
        if !(self.is_json && self.value == "null") {
            self.value.csv(out);
        }
    }
}

/// `None` is `null` in JSON and empty in CSV.
impl<T: Field> Field for Option<T> {
    fn json(&self, out: &mut Vec<u8>) {
        match self {
            Some(value) => value.json(out),
            None => out.extend_from_slice(b"null"),
        }
    }

    fn csv(&self, out: &mut Vec<u8>) {
        if let Some(value) = self {
            value.csv(out);
        }
    }
}

impl<T: Field + ?Sized> Field for &T {
    fn json(&self, out: &mut Vec<u8>) {
        (**self).json(out);
    }

    fn csv(&self, out: &mut Vec<u8>) {
        (**self).csv(out);
    }
}
