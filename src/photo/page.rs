//! What the game's page asks about a picture, over HTTP or WebAssembly. The other side is
//! `web/page/js/photo/reader.js`.

use serde_json::{Value, json};

use super::mesh::Mesh;
use super::{PhotoError, Reading, picture_of, read_grids};

/// `request` is a width, as four bytes with the lowest first, and then rows of RGBA. The response
/// is JSON: the `grids` that were read, or else a `problem`.
pub fn respond(request: &[u8]) -> String {
    let (width, rgba) = request.split_first_chunk().unwrap_or((&[0; 4], &[]));
    let found = picture_of(rgba, u32::from_le_bytes(*width) as usize).and_then(|picture| {
        let size = [picture.colour.width, picture.colour.height].map(|side| side as f32);
        read_grids(&picture)?.into_iter().map(|(mesh, it)| grid(&mesh, it, size)).collect()
    });
    let response = match found {
        Ok(grids) => json!({ "grids": Value::Array(grids) }),
        Err(error) => json!({ "problem": problem(&error) }),
    };
    response.to_string()
}

/// The page lets the player correct a reading, so it takes those that the command refuses.
fn grid(
    mesh: &Mesh,
    reading: Result<Reading, PhotoError>,
    [width, height]: [f32; 2],
) -> Result<Value, PhotoError> {
    let trusted = reading.is_ok();
    let Reading { position, unsure } = match reading {
        Err(PhotoError::Unsolvable(reading) | PhotoError::Blurred(reading)) => *reading,
        other => other?,
    };
    Ok(json!({
        "clues": position.clues.to_string(),
        "digits": position.digits().to_string(),
        "unsure": unsure.iter().map(|cell| cell.index()).collect::<Vec<_>>(),
        "trusted": trusted,
        "corners": mesh.corners().map(|it| [it.x / width, it.y / height]).collect::<Vec<_>>(),
    }))
}

fn problem(error: &PhotoError) -> &'static str {
    match error {
        PhotoError::Damaged(_) => "damaged",
        PhotoError::TooLarge { .. } => "too-large",
        PhotoError::CutOff => "cut-off",
        PhotoError::OtherSize => "other-size",
        PhotoError::Cages => "cages",
        PhotoError::NoGrid | PhotoError::Unsolvable(_) | PhotoError::Blurred(_) => "no-grid",
    }
}
