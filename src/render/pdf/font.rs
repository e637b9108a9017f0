//! Fonts, and the setting of a line of text in them.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::{Permissions, Tag};
use rustybuzz::{Direction, Face, Feature, UnicodeBuffer};
use unicode_script::{Script, UnicodeScript};

use super::BookError;

/// An OpenType or TrueType font, for a title.
#[derive(Clone)]
pub struct Font {
    data: Arc<Vec<u8>>,
    index: u32,
    embedded: krilla::text::Font,
}

impl Font {
    /// The font in the bytes of a file. `index` chooses one from a collection; it is 0 otherwise.
    ///
    /// # Errors
    /// If that is not a font, or is one whose licence forbids embedding it.
    pub fn new(data: Vec<u8>, index: u32) -> Result<Self, BookError> {
        let face = Face::from_slice(&data, index).ok_or(BookError::NotAFont)?;
        if face.permissions() == Some(Permissions::Restricted) {
            return Err(BookError::RestrictedFont);
        }
        let data = Arc::new(data);
        let embedded = krilla::text::Font::new(Arc::clone(&data).into(), index);
        Ok(Self { embedded: embedded.ok_or(BookError::NotAFont)?, data, index })
    }

    /// Whether the font can draw `character` in one ink.
    pub fn has(&self, character: char) -> bool {
        self.typeface().has(character)
    }

    /// The built-in font for text, which has little but ASCII.
    pub(super) fn regular() -> Self {
        Self::built_in(include_bytes!("fonts/Inter-Regular.otf"))
    }

    /// The built-in font for clues and titles: Latin, Greek and Cyrillic.
    pub(super) fn bold() -> Self {
        Self::built_in(include_bytes!("fonts/Inter-SemiBold.otf"))
    }

    fn built_in(data: &[u8]) -> Self {
        Self::new(data.to_vec(), 0).expect("the built-in fonts are sound")
    }

    pub(super) fn typeface(&self) -> Typeface<'_> {
        let face = Face::from_slice(&self.data, self.index).expect("it was read when it was made");
        Typeface { face, embedded: &self.embedded }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").field("bytes", &self.data.len()).finish_non_exhaustive()
    }
}

/// A font that is ready for use.
pub(super) struct Typeface<'a> {
    face: Face<'a>,
    embedded: &'a krilla::text::Font,
}

/// Text in one font, script and direction, as glyphs from left to right. Lengths are in ems.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) font: krilla::text::Font,
    pub(super) text: String,
    pub(super) glyphs: Vec<KrillaGlyph>,
}

impl Run {
    pub(super) fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}

impl Typeface<'_> {
    fn has(&self, character: char) -> bool {
        self.face.glyph_index(character).is_some_and(|glyph| {
            glyph.0 != 0 && (character == ' ' || self.face.glyph_bounding_box(glyph).is_some())
        })
    }

    /// Sets left-to-right text that the font is known to have.
    pub(super) fn set(&self, text: &str) -> Run {
        self.shape(text, Direction::LeftToRight)
    }

    fn shape(&self, text: &str, direction: Direction) -> Run {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        let even_digits = Feature::new(Tag::from_bytes(b"tnum"), 1, ..);
        let shaped = rustybuzz::shape(&self.face, &[even_digits], buffer);
        let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let ems = |units: i32| units as f32 / self.embedded.units_per_em();
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
            let start = info.cluster as usize;
            let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
            let (id, advance) = (GlyphId::new(info.glyph_id), ems(at.x_advance));
            KrillaGlyph::new(id, advance, ems(at.x_offset), ems(at.y_offset), 0.0, start..end, None)
        });
        Run { font: self.embedded.clone(), text: text.to_owned(), glyphs: glyphs.collect() }
    }
}

/// Sets any text, each character in the first of `faces` that has it.
pub(super) fn set_line(text: &str, faces: &[Typeface]) -> Result<Vec<Run>, BookError> {
    let bidi = unicode_bidi::ParagraphBidiInfo::new(text, None);
    let (levels, spans) = bidi.visual_runs(0..text.len());
    let mut runs = Vec::new();
    for span in spans {
        let is_reversed = levels[span.start].is_rtl();
        let direction = if is_reversed { Direction::RightToLeft } else { Direction::LeftToRight };
        let text = &text[span];
        let mut pieces = split(text, faces)?;
        if is_reversed {
            pieces.reverse();
        }
        for Piece { range, face, .. } in pieces {
            let run = faces[face].shape(&text[range.clone()], direction);
            if let Some(blank) = run.glyphs.iter().find(|glyph| glyph.glyph_id.to_u32() == 0) {
                let character = run.text[blank.text_range.clone()].chars().next();
                return Err(BookError::MissingGlyph(character.unwrap_or_default()));
            }
            runs.push(run);
        }
    }
    Ok(runs)
}

struct Piece {
    range: Range<usize>,
    face: usize,
    script: Script,
}

/// Cuts `text` where the font or the script changes.
fn split(text: &str, faces: &[Typeface]) -> Result<Vec<Piece>, BookError> {
    let mut pieces: Vec<Piece> = Vec::new();
    for (start, character) in text.char_indices() {
        let (end, script) = (start + character.len_utf8(), character.script());
        let is_neutral = matches!(script, Script::Common | Script::Inherited);
        let goes_on = |last: &&mut Piece| {
            is_invisible(character)
                || (is_neutral || script == last.script) && faces[last.face].has(character)
        };
        if let Some(last) = pieces.last_mut().filter(goes_on) {
            last.range.end = end;
        } else if !is_invisible(character) {
            let face = faces.iter().position(|face| face.has(character));
            let face = face.ok_or(BookError::MissingGlyph(character))?;
            pieces.push(Piece { range: start..end, face, script });
        }
    }
    Ok(pieces)
}

/// Joiners, marks of direction and variation selectors, which guide the setting of their
/// neighbours and need no glyph.
const fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}
