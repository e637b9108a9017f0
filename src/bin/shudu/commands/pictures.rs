//! The folder that `--svg` names.

use std::fmt::Display;
use std::path::Path;

use shudu::Picture;

use crate::shell::{Destination, Failure, Result};

pub struct PictureFolder<'a>(&'a Path);

impl<'a> PictureFolder<'a> {
    pub fn create(path: &'a Path) -> Result<Self> {
        let failure =
            |error| Failure::io(format_args!("make the folder {}", path.display()), &error);
        std::fs::create_dir_all(path).map(|()| Self(path)).map_err(failure)
    }

    pub fn save(&self, name: impl Display, picture: Picture) -> Result<()> {
        Destination::save(&self.0.join(format!("{name}.svg")), picture.to_string().as_bytes())
    }
}
