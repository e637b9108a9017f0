//! The local server of `shudu play`: the page's files, and a door to the engine.

mod engine;
mod guard;
pub mod neighbour;
mod shelf;

use std::io;
use std::sync::{Arc, Mutex};

use axum::extract::DefaultBodyLimit;
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Router, middleware};
use include_dir::{Dir, include_dir};

pub use shelf::Shelf;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/page");

const LARGEST_REQUEST: usize = 16 << 20;
/// What `/about` answers, by which one `shudu play` knows another.
const ABOUT: &str = "shudu play";
const JSON: &str = "application/json";

/// Serves until the process is ended.
pub fn serve(listener: std::net::TcpListener, shelf: Shelf) -> io::Result<()> {
    let app = Router::new()
        .route("/about", get(ABOUT))
        .route("/engine", post(engine::answer))
        .route("/photo", post(engine::read_photo))
        .route("/collections", post(shelf::put))
        .route("/collections/{id}", get(shelf::take))
        .fallback(get(file))
        .with_state(Arc::new(Mutex::new(shelf)))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard::guard));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, app).await })
}

async fn file(uri: Uri) -> Result<impl IntoResponse, StatusCode> {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let file = PAGE.get_file(path).ok_or(StatusCode::NOT_FOUND)?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(CONTENT_TYPE, kind)], file.contents()))
}
