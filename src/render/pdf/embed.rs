//! The glyphs that a book uses, as fonts in its file.
//!
//! A font is embedded as a subset of itself. PDF has no variable fonts, so the glyphs of one are
//! written as their outlines at the chosen weight, in fonts of Type 3.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};
use rustybuzz::ttf_parser::{self, GlyphId, OutlineBuilder, name_id};
use subsetter::GlyphRemapper;

use super::BookError;
use super::font::Typeface;
use super::objects::Objects;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The glyphs in a font of Type 3.
const OUTLINES: u16 = 256;

/// The glyphs of one typeface that are in use, numbered in the order of their first use.
#[derive(Default)]
pub(super) struct Subset {
    glyphs: GlyphRemapper,
    /// What the glyph of each number stands for, for searching and copying.
    texts: BTreeMap<u16, String>,
}

impl Subset {
    /// Notes a glyph. Gives which of the typeface's fonts has it, and its code there.
    pub(super) fn add(
        &mut self,
        typeface: &Typeface,
        glyph: GlyphId,
        text: &str,
    ) -> (u16, Vec<u8>) {
        let number = self.glyphs.remap(glyph.0);
        if !text.is_empty() {
            self.texts.entry(number).or_insert_with(|| text.to_owned());
        }
        match is_outlined(typeface) {
            true => (number / OUTLINES, vec![number as u8]),
            false => (0, number.to_be_bytes().into()),
        }
    }

    /// Writes the typeface's fonts, which are none if it was not used.
    pub(super) fn write(
        &self,
        typeface: &Typeface,
        out: &mut Objects,
    ) -> Result<Vec<Ref>, BookError> {
        // The first glyph is always there: it stands for a missing one.
        let glyphs: Vec<_> = self.glyphs.remapped_gids().map(GlyphId).collect();
        Ok(match glyphs.len() {
            0 | 1 => Vec::new(),
            _ if is_outlined(typeface) => (glyphs.chunks(OUTLINES.into()).zip(0..))
                .map(|(glyphs, font)| self.write_outlines(typeface, glyphs, font, out))
                .collect(),
            _ => vec![self.write_subset(typeface, &glyphs, out)?],
        })
    }

    fn write_subset(
        &self,
        typeface: &Typeface,
        glyphs: &[GlyphId],
        out: &mut Objects,
    ) -> Result<Ref, BookError> {
        let (face, name) = (&typeface.face, subset_name(typeface, glyphs));
        let failure =
            |error| BookError::Pdf(format!("the font {name} cannot be embedded: {error}"));
        let data =
            subsetter::subset(typeface.data, typeface.index, &self.glyphs).map_err(failure)?;
        let tables = ttf_parser::RawFace::parse(&data, 0).ok();
        let compact = tables.and_then(|it| it.table(ttf_parser::Tag::from_bytes(b"CFF ")));
        let file = out.stream(compact.unwrap_or(&data), compact.map(|_| Name(b"CIDFontType0C")));
        let mut unicode = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.texts.iter().for_each(|(&code, text)| unicode.pair_with_multiple(code, text.chars()));
        let unicode = out.stream(&unicode.finish(), None);

        let ([font, descendant, descriptor], name) =
            ([(); 3].map(|()| out.id()), Name(name.as_bytes()));
        let scaled = |units: i16| 1000.0 * typeface.ems(units);
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        (out.pdf.font_descriptor(descriptor).name(name).flags(FontFlags::SYMBOLIC))
            .bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)))
            .italic_angle(face.italic_angle())
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(f32::from(typeface.weight) / 5.0)
            .pair(Name(if compact.is_some() { b"FontFile3" } else { b"FontFile2" }), file);
        let mut cid = out.pdf.cid_font(descendant);
        cid.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        match compact {
            Some(_) => cid.subtype(CidFontType::Type0),
            None => cid.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        cid.widths().consecutive(0, glyphs.iter().map(|&glyph| width(typeface, glyph)));
        drop(cid);
        (out.pdf.type0_font(font).base_font(name).encoding_predefined(Name(b"Identity-H")))
            .descendant_font(descendant)
            .to_unicode(unicode);
        Ok(font)
    }

    fn write_outlines(
        &self,
        typeface: &Typeface,
        glyphs: &[GlyphId],
        font: u16,
        out: &mut Objects,
    ) -> Ref {
        let mut unicode = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&number, text) in self.texts.iter().filter(|(number, _)| *number / OUTLINES == font) {
            unicode.pair_with_multiple(number as u8, text.chars());
        }
        let unicode = out.stream(&unicode.finish(), None);
        let outlines: Vec<_> =
            glyphs.iter().map(|&it| out.stream(&outline(typeface, it), None)).collect();
        let names: Vec<_> = (0..glyphs.len()).map(|code| format!("g{code}")).collect();
        let names = || names.iter().map(|name| Name(name.as_bytes()));

        let id = out.id();
        let mut font = out.pdf.type3_font(id);
        // An empty box tells a reader to go by each glyph's own.
        font.bbox(Rect::new(0.0, 0.0, 0.0, 0.0)).matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]);
        font.first_char(0).last_char((glyphs.len() - 1) as u8).to_unicode(unicode);
        font.widths(glyphs.iter().map(|&glyph| width(typeface, glyph)));
        font.encoding_custom().differences().consecutive(0, names());
        font.char_procs().pairs(names().zip(outlines));
        id
    }
}

fn is_outlined(typeface: &Typeface) -> bool {
    typeface.face.is_variable() || typeface.face.tables().cff2.is_some()
}

/// In thousandths of an em, as are outlines.
fn width(typeface: &Typeface, glyph: GlyphId) -> f32 {
    1000.0 * typeface.ems(typeface.face.glyph_hor_advance(glyph).unwrap_or(0))
}

/// The font's name, after six letters that tell this subset from others.
fn subset_name(typeface: &Typeface, glyphs: &[GlyphId]) -> String {
    let mut names = typeface.face.names().into_iter();
    let name =
        names.find_map(|it| it.to_string().filter(|_| it.name_id == name_id::POST_SCRIPT_NAME));
    let mut sum = flate2::Crc::new();
    glyphs.iter().for_each(|glyph| sum.update(&glyph.0.to_be_bytes()));
    let letters = (0..6).map(|place| char::from(b'A' + (sum.sum() / 26_u32.pow(place) % 26) as u8));
    format!("{}+{}", letters.collect::<String>(), name.as_deref().unwrap_or("Font"))
}

fn outline(typeface: &Typeface, glyph: GlyphId) -> Vec<u8> {
    let scale = 1000.0 * typeface.ems(1);
    let mut tracer = Tracer { content: Content::new(), scale, at: (0.0, 0.0) };
    let extent = typeface.face.glyph_bounding_box(glyph);
    let [left, bottom, right, top] = extent.map_or([0.0; 4], |it| {
        [it.x_min, it.y_min, it.x_max, it.y_max].map(|units| f32::from(units) * scale)
    });
    tracer.content.start_shape_glyph(width(typeface, glyph), left, bottom, right, top);
    if typeface.face.outline_glyph(glyph, &mut tracer).is_some() {
        tracer.content.fill_nonzero();
    }
    tracer.content.finish().into_vec()
}

struct Tracer {
    content: Content,
    scale: f32,
    at: (f32, f32),
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = (x, y);
        self.content.move_to(x * self.scale, y * self.scale);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.at = (x, y);
        self.content.line_to(x * self.scale, y * self.scale);
    }

    fn quad_to(&mut self, bend_x: f32, bend_y: f32, x: f32, y: f32) {
        let (pull, (from_x, from_y)) = (|end: f32, bend: f32| (end + 2.0 * bend) / 3.0, self.at);
        self.curve_to(
            pull(from_x, bend_x),
            pull(from_y, bend_y),
            pull(x, bend_x),
            pull(y, bend_y),
            x,
            y,
        );
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.at = (x, y);
        let [x1, y1, x2, y2, x, y] = [x1, y1, x2, y2, x, y].map(|units| units * self.scale);
        self.content.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.content.close_path();
    }
}
