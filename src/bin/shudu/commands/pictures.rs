//! The folder that `--svg` names.

use std::fmt::Display;
use std::path::Path;

use shudu::{Language, Picture, Step};

use crate::shell::{Destination, Failure, Item, Result};

pub struct PictureFolder<'a>(&'a Path);

impl<'a> PictureFolder<'a> {
    pub fn create(path: &'a Path) -> Result<Self> {
        let failure =
            |error| Failure::io(format_args!("make the folder {}", path.display()), &error);
        std::fs::create_dir_all(path).map(|()| Self(path)).map_err(failure)
    }

    /// Draws each of `steps` in the position that the ones before it leave.
    pub fn save_steps(&self, item: Item, steps: &[Step], language: Language) -> Result<()> {
        let mut position = item.position();
        for (number, step) in (1..).zip(steps) {
            let name = format!("puzzle-{:04}-step-{number:03}-{}", item.index, step.technique);
            self.save(name, Picture::new(position).step(step).language(language))?;
            step.apply(&mut position);
        }
        Ok(())
    }

    pub fn save(&self, name: impl Display, picture: Picture) -> Result<()> {
        Destination::save(&self.0.join(format!("{name}.svg")), picture.to_string().as_bytes())
    }
}
