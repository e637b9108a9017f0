//! Carries the page's messages to the engine, off the thread that serves requests.

use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use shudu::{Stop, game, photo};
use tokio::sync::Semaphore;

use super::JSON;

/// Enough that a few slow searches do not hold up a quick one.
static WORKERS: Semaphore = Semaphore::const_new(8);

pub async fn answer(request: Bytes) -> Result<impl IntoResponse, StatusCode> {
    work(move |stop| game::respond(&request, stop)).await
}

/// The work is bounded by the size of the picture, so it needs no stop.
pub async fn read_photo(pixels: Bytes) -> Result<impl IntoResponse, StatusCode> {
    work(move |_| photo::respond(&pixels)).await
}

async fn work(
    respond: impl FnOnce(Stop) -> String + Send + 'static,
) -> Result<impl IntoResponse, StatusCode> {
    let deadline = Instant::now() + game::TIME_LIMIT;
    let permit = WORKERS.acquire().await;
    // Dropped with this future when the page hangs up, which stops the search.
    let waiting = Arc::new(());
    let wanted = Arc::downgrade(&waiting);
    let work = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        respond(&|| wanted.strong_count() == 0 || Instant::now() > deadline)
    });
    let response = work.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, JSON)], response))
}
