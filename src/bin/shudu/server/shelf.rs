//! Collections from the command line, waiting for the page to fetch and store them.

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

use super::JSON;

const CAPACITY: usize = 8;

#[derive(Default)]
pub struct Shelf(VecDeque<(String, Bytes)>);

type Shared = State<Arc<Mutex<Shelf>>>;

impl Shelf {
    /// Gives the collection's id, which depends on its contents alone.
    pub fn add(&mut self, json: Bytes) -> String {
        let id = format!("{:x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(&json));
        self.0.push_front((id.clone(), json));
        self.0.truncate(CAPACITY);
        id
    }
}

pub async fn put(State(shelf): Shared, json: Bytes) -> String {
    shelf.lock().unwrap_or_else(PoisonError::into_inner).add(json)
}

pub async fn take(
    State(shelf): Shared,
    Path(wanted): Path<String>,
) -> Result<impl IntoResponse, StatusCode> {
    let shelf = shelf.lock().unwrap_or_else(PoisonError::into_inner);
    let (_, json) = shelf.0.iter().find(|(id, _)| *id == wanted).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, JSON)], json.clone()))
}
