//! The engine behind the game's page: one request in, one response out.
//!
//! The local server and the WebAssembly build are two carriers of the same messages. This module
//! is public only for their sake: it and its messages may change in any release.

mod bank;
mod branches;
mod coach;
mod collection;
mod daily;
mod drawing;
mod messages;
mod practice;
mod verdict;

use std::time::Duration;

use messages::{Answer, Refusal, Request, Response};

pub use collection::{MOST_PUZZLES, collection};

use crate::formats::text::{Decode, decode_by_own_tables};
use crate::logic::search::Stop;

/// How long a carrier lets the engine work on one request.
pub const TIME_LIMIT: Duration = Duration::from_secs(20);

/// Answers a request of the page. Both are JSON. A long search gives up once `stop` is true.
///
/// ```
/// let request = br#"{"type": "new", "level": "hard", "seed": 7, "clues": 0}"#;
/// let response = shudu::game::respond(request, &|| false);
/// assert!(response.contains(r#""level":"hard""#));
/// ```
pub fn respond(request: &[u8], stop: &(dyn Fn() -> bool + Sync)) -> String {
    respond_with(request, stop, decode_by_own_tables)
}

/// [`respond`] for a carrier that can decode legacy encodings, and so need not link their tables.
pub fn respond_with(request: &[u8], stop: &(dyn Fn() -> bool + Sync), decode: Decode) -> String {
    let request = serde_json::from_slice(request).map_err(Refusal::because);
    let response = match request.and_then(|request| answer(request, stop, decode)) {
        Ok(answer) => Response::Answer(answer),
        Err(refusal) => Response::Error(refusal),
    };
    serde_json::to_string(&response).expect("a response has only text as keys")
}

fn answer(request: Request, stop: Stop, decode: Decode) -> Result<Answer, Refusal> {
    Ok(match request {
        Request::New { level, seed, clues } => Answer::Puzzle(bank::draw(level, seed, clues)?),
        Request::Daily { date } => Answer::Puzzle(daily::puzzle(&date)?),
        Request::Examine { clues } => Answer::Verdict(verdict::examine(&clues.0)),
        Request::Read { base64 } => Answer::Contents(collection::read(&base64, stop, decode)?),
        Request::Hint { position, language } => {
            Answer::Hint(coach::hint(&position, language, stop)?)
        }
        Request::Rate { clues } => Answer::Rating { rating: coach::rating(&clues.0, stop)? },
        Request::Techniques { language } => Answer::Lessons(practice::lessons(language)),
        Request::Practice { technique, seed, language } => {
            Answer::Exercise(practice::exercise(technique, seed, language, stop)?.into())
        }
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn error(request: &Value, stop: bool) -> Value {
        let response = respond(request.to_string().as_bytes(), &|| stop);
        serde_json::from_str::<Value>(&response).unwrap()["error"].take()
    }

    fn hint_request(clues: &str, notes: &[u16]) -> Value {
        let position = json!({ "clues": clues, "digits": clues, "notes": notes });
        json!({ "type": "hint", "language": "en", "position": position })
    }

    #[test]
    fn a_bad_request_is_refused_with_its_cause() {
        let empty = ".".repeat(81);
        for (request, cause) in [
            (json!("hint"), "invalid type"),
            (json!({ "type": "dance" }), "unknown variant `dance`"),
            (json!({ "type": "examine", "clues": "123" }), "81 cells, not 3"),
            (json!({ "type": "new", "level": "odd", "seed": 1, "clues": 0 }), "not a level"),
            (json!({ "type": "daily", "date": "2031-02-30" }), "not a date"),
            (json!({ "type": "read", "base64": "?" }), "base 64"),
            (json!({ "type": "rate", "clues": empty }), "more than one solution"),
            (hint_request(&empty, &[511; 80]), "81 sets of digits"),
            (hint_request(&empty, &[512; 81]), "81 sets of digits"),
            (hint_request(&empty, &[511; 81]), "more than one solution"),
            (
                json!({ "type": "practice", "technique": "template", "seed": 1, "language": "en" }),
                "no exercise",
            ),
        ] {
            let error = error(&request, false);
            assert_eq!(error["code"], "refused", "{request}");
            assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
        }
    }

    #[test]
    fn a_stopped_search_is_a_timeout() {
        let clues = bank::puzzles(crate::Level::Extreme)[0];
        assert_eq!(error(&hint_request(clues, &[511; 81]), true)["code"], "timeout");
    }
}
