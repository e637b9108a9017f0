//! Colour, and text that is safe on a terminal.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
/// A digit that was found or entered, as against a clue.
pub const FOUND: Style = AnsiColor::Cyan.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Applies styles if the output takes colour.
#[derive(Clone, Copy)]
pub struct Palette {
    colour: bool,
}

impl Palette {
    pub const NONE: Self = Self { colour: false };

    /// Follows the terminal, `NO_COLOR` and `CLICOLOR_FORCE`.
    pub fn for_stdout() -> Self {
        use anstream::ColorChoice::{Always, AlwaysAnsi};
        Self { colour: matches!(anstream::stdout().current_choice(), Always | AlwaysAnsi) }
    }

    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

/// Text from an input, without the codes that would steer a terminal or reorder the line.
pub fn printable(text: &str) -> String {
    let tame = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(tame).collect()
}
