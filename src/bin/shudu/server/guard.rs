//! Keeps other sites out. Any page in the player's browser can send requests to loopback, under
//! its own origin or, by pointing a name at it, under its own host.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::LARGEST_REQUEST;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'; img-src 'self' blob:; object-src 'none'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    // After an upgrade, the page must not be a mixture of two releases.
    (header::CACHE_CONTROL, "no-cache"),
];

pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match refusal(request.headers(), port) {
        Some(refusal) => refusal.into_response(),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn refusal(headers: &HeaderMap, port: u16) -> Option<(StatusCode, &'static str)> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    let (name, named_port) = host.rsplit_once(':').unwrap_or((host, "80"));
    let length = text(header::CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok());
    if !matches!(name, "127.0.0.1" | "localhost") || named_port.parse() != Ok(port) {
        Some((StatusCode::FORBIDDEN, "the Host is not this computer's game"))
    } else if text(header::ORIGIN).is_some_and(|it| it.strip_prefix("http://") != Some(host)) {
        Some((StatusCode::FORBIDDEN, "the Origin is another site"))
    } else if length.is_some_and(|length| length > LARGEST_REQUEST as u64) {
        Some((StatusCode::PAYLOAD_TOO_LARGE, "a request may be 16 MiB at most"))
    } else {
        None
    }
}
