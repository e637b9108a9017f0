//! Fonts from files and from the system.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::io::Read;
use std::path::Path;

use fontdb::{Database, FaceInfo, Stretch, Style};
use shudu::pdf::{Book, BookError, Font, Puzzle};

use crate::shell::{Failure, Result};

/// No font is larger, and a device may have no end.
const LARGEST_FONT: u64 = 256 << 20;
/// The weights of the built-in fonts, for titles and for text.
const SEMIBOLD: u16 = 600;
const REGULAR: u16 = 400;
/// A search that fails reads every installed font, so the puzzles' names get only this many.
const MOST_FAILURES: usize = 8;

/// The installed fonts, which are not looked for until one is needed.
#[derive(Default)]
pub struct Fonts(OnceCell<Database>);

impl Fonts {
    /// The font in a file, or else the installed family of this name.
    pub fn named(&self, name: &Path) -> Result<Font> {
        let mut data = Vec::new();
        let read = std::fs::File::open(name);
        let Err(error) = read.and_then(|file| file.take(LARGEST_FONT).read_to_end(&mut data))
        else {
            let failure = |error| Failure::new(format_args!("{}: {error}", name.display()));
            return Font::new(data, 0).map_err(failure);
        };
        let is_named = |face: &&FaceInfo| {
            face.families.iter().any(|(family, _)| name.as_os_str().eq_ignore_ascii_case(family))
        };
        let font = self
            .ranked(han_region(""), SEMIBOLD)
            .into_iter()
            .filter(is_named)
            .find_map(|face| self.load(face));
        let action = format!("find a font family or open a file named {}", name.display());
        font.ok_or_else(|| Failure::io(action, &error))
    }

    /// Prints, with installed fonts for the characters that the book's own lack.
    pub fn print(&self, mut book: Book, puzzles: &[Puzzle]) -> Result<Vec<u8>> {
        let mut sought = Vec::new();
        let missing = book.missing_characters(puzzles);
        let text: String = book.title.chars().chain(missing.iter().copied()).collect();
        let region = han_region(&text);
        for character in missing {
            let is_found = book.fallback_fonts.iter().any(|font| font.has(character));
            if !is_found && sought.len() < MOST_FAILURES && !self.add(character, region, &mut book)
            {
                sought.push(character);
            }
        }
        loop {
            let (error, character) = match book.print(puzzles) {
                Err(error @ BookError::MissingGlyph(character)) => (error, character),
                result => return result.map_err(Failure::new),
            };
            if sought.contains(&character) || !self.add(character, region, &mut book) {
                let advice = match book.title.contains(character) {
                    true => "install one, name one with --font, or change --title",
                    false => "install one, such as Noto Sans CJK, or name one with --font",
                };
                return Err(Failure::new(format_args!("{error}; {advice}")));
            }
            sought.push(character);
        }
    }

    /// Gives `book` the best installed fonts that have `character`, and says if there is any.
    fn add(&self, character: char, region: &str, book: &mut Book) -> bool {
        let mut added = None;
        for weight in [SEMIBOLD, REGULAR] {
            let faces = self.ranked(region, weight).into_iter();
            let mut fonts = faces.filter_map(|face| Some((face.id, self.load(face)?)));
            let Some((id, font)) = fonts.find(|(_, font)| font.has(character)) else {
                return false;
            };
            book.fallback_fonts.extend((added.replace(id) != Some(id)).then_some(font));
        }
        true
    }

    /// Plain sans-serif faces first, since those match the rest of the page.
    fn ranked(&self, region: &str, weight: u16) -> Vec<&FaceInfo> {
        let mut faces: Vec<_> = self.database().faces().collect();
        // Apple's font of last resort has every character, as a box.
        faces.retain(|face| !face.post_script_name.contains("LastResort"));
        faces.sort_by_cached_key(|face| {
            let family = face.families.first().map_or("", |(family, _)| family);
            (
                (face.style != Style::Normal, face.stretch != Stretch::Normal),
                (face.monospaced || family.contains("Mono"), family.contains("Serif")),
                Reverse(family.ends_with(region)),
                face.weight.0.abs_diff(weight),
                face.post_script_name.clone(),
            )
        });
        faces
    }

    fn load(&self, face: &FaceInfo) -> Option<Font> {
        self.database().with_face_data(face.id, |data, index| Font::new(data.to_vec(), index))?.ok()
    }

    fn database(&self) -> &Database {
        self.0.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        })
    }
}

/// Chinese characters take different shapes in Japan and Korea. This is the ending of the names of
/// the families made for the text's region.
fn han_region(text: &str) -> &'static str {
    let region = |character| match character {
        '\u{3040}'..='\u{30ff}' => Some(" JP"),
        '\u{ac00}'..='\u{d7af}' => Some(" KR"),
        _ => None,
    };
    text.chars().find_map(region).unwrap_or(" SC")
}
