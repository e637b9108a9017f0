//! Fonts, and the shaping of text in one of them.

use std::fmt;
use std::sync::Arc;

use rustybuzz::ttf_parser::{GlyphId, Permissions, Tag};
use rustybuzz::{Direction, Face, Feature, UnicodeBuffer, Variation};

use super::BookError;

/// The weights of the built-in fonts.
pub(super) const REGULAR: u16 = 400;
pub(super) const SEMIBOLD: u16 = 600;

/// An OpenType or TrueType font, for a title or for characters that the built-in font lacks.
#[derive(Clone)]
pub struct Font {
    data: Arc<Vec<u8>>,
    index: u32,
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
        Ok(Self { data: Arc::new(data), index })
    }

    /// Whether the font can draw `character` in one ink.
    pub fn has(&self, character: char) -> bool {
        self.typeface(REGULAR).has(character)
    }

    /// A variable font is set to `weight`. Its own default may be a hairline.
    pub(super) fn typeface(&self, weight: u16) -> Typeface<'_> {
        Typeface::new(&self.data, self.index, weight)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").field("bytes", &self.data.len()).finish_non_exhaustive()
    }
}

/// A font that is ready for use.
pub(super) struct Typeface<'a> {
    pub(super) face: Face<'a>,
    pub(super) data: &'a [u8],
    pub(super) index: u32,
    pub(super) weight: u16,
}

/// Characters that are drawn as one, with their glyphs.
pub(super) struct Cluster {
    pub(super) text: String,
    pub(super) glyphs: Vec<Glyph>,
}

/// Lengths are in ems.
pub(super) struct Glyph {
    pub(super) id: GlyphId,
    pub(super) advance: f32,
    /// To the right, and up.
    pub(super) offset: (f32, f32),
}

impl<'a> Typeface<'a> {
    /// The built-in font for text, which has little but ASCII.
    pub(super) fn regular() -> Self {
        Self::new(include_bytes!("fonts/Inter-Regular.otf"), 0, REGULAR)
    }

    /// The built-in font for clues and titles: Latin, Greek and Cyrillic.
    pub(super) fn bold() -> Self {
        Self::new(include_bytes!("fonts/Inter-SemiBold.otf"), 0, SEMIBOLD)
    }

    fn new(data: &'a [u8], index: u32, weight: u16) -> Self {
        let mut face = Face::from_slice(data, index).expect("it was read when it was made");
        face.set_variations(&[Variation { tag: Tag::from_bytes(b"wght"), value: weight.into() }]);
        let weight = if face.is_variable() { weight } else { face.weight().to_number() };
        Self { face, data, index, weight }
    }

    /// A colour glyph's outline, if it has one, may be a mere box around its layers.
    pub(super) fn has(&self, character: char) -> bool {
        self.face.glyph_index(character).is_some_and(|glyph| {
            let is_inked =
                character.is_whitespace() || self.face.glyph_bounding_box(glyph).is_some();
            glyph.0 != 0 && is_inked && !self.face.is_color_glyph(glyph)
        })
    }

    /// From font units.
    pub(super) fn ems(&self, units: impl Into<f64>) -> f32 {
        (units.into() / f64::from(self.face.units_per_em())) as f32
    }

    /// Text of one script and direction, as clusters from left to right.
    pub(super) fn shape(&self, text: &str, direction: Direction) -> Vec<Cluster> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        // Even digits line up in a grid, but that feature also widens hyphens and commas.
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        let even_digits = Feature::new(Tag::from_bytes(b"tnum"), is_number.into(), ..);
        let shaped = rustybuzz::shape(&self.face, &[even_digits], buffer);
        let glyphs: Vec<_> = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).collect();
        let clusters =
            glyphs.chunk_by(|one, other| one.0.cluster == other.0.cluster).map(|members| {
                let start = members[0].0.cluster as usize;
                let later =
                    glyphs.iter().map(|it| it.0.cluster as usize).filter(|&other| other > start);
                let glyphs = members.iter().map(|(info, at)| Glyph {
                    id: GlyphId(info.glyph_id as u16),
                    advance: self.ems(at.x_advance),
                    offset: (self.ems(at.x_offset), self.ems(at.y_offset)),
                });
                let text = text[start..later.min().unwrap_or(text.len())].to_owned();
                Cluster { text, glyphs: glyphs.collect() }
            });
        clusters.collect()
    }
}
