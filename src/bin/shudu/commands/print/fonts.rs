//! Fonts from files and from the system.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::io::Read;
use std::path::Path;

use fontdb::{Database, FaceInfo, Stretch, Style};
use shudu::pdf::Font;

use crate::shell::{Failure, Result};

/// No font is larger, and a device may have no end.
const LARGEST_FONT: u64 = 256 << 20;
/// The weight of the built-in font for titles.
const SEMIBOLD: u16 = 600;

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
        let font = self.ranked("").into_iter().filter(is_named).find_map(|face| self.load(face));
        let action = format!("find a font family or open a file named {}", name.display());
        font.ok_or_else(|| Failure::io(action, &error))
    }

    /// The installed font that best suits `title`, among those that have `character`.
    pub fn with(&self, character: char, title: &str) -> Option<Font> {
        let mut fonts = self.ranked(title).into_iter().filter_map(|face| self.load(face));
        fonts.find(|font| font.has(character))
    }

    /// Plain sans-serif faces first, since those match the rest of the page.
    fn ranked(&self, title: &str) -> Vec<&FaceInfo> {
        let region = han_region(title);
        let mut faces: Vec<_> = self.database().faces().collect();
        // Apple's font of last resort has every character, as a box.
        faces.retain(|face| !face.post_script_name.contains("LastResort"));
        faces.sort_by_cached_key(|face| {
            let family = face.families.first().map_or("", |(family, _)| family);
            (
                (face.style != Style::Normal, face.stretch != Stretch::Normal),
                (face.monospaced || family.contains("Mono"), family.contains("Serif")),
                Reverse(family.ends_with(region)),
                face.weight.0.abs_diff(SEMIBOLD),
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
/// the families made for the title's region.
fn han_region(title: &str) -> &'static str {
    let region = |character| match character {
        '\u{3040}'..='\u{30ff}' => Some(" JP"),
        '\u{ac00}'..='\u{d7af}' => Some(" KR"),
        _ => None,
    };
    title.chars().find_map(region).unwrap_or(" SC")
}
