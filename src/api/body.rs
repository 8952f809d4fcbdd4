//! From the bytes of a body or a query string to a wire type, with errors that name the field.

use std::borrow::Cow;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::dev::Payload;
use actix_web::http::header::CONTENT_LENGTH;
use encoding_rs::{Encoding, UTF_8};
use futures_util::StreamExt;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::failure::{Failure, Result};
use crate::wire::Code;

/// Refuses a body that says that it is too large, before any of it is read.
pub fn check_length(request: &HttpRequest, largest_body: usize) -> Result<()> {
    let declared =
        request.headers().get(CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    if declared > Some(largest_body) { Err(too_large(largest_body)) } else { Ok(()) }
}

/// The whole body, within the limits of size and time.
pub async fn read(
    payload: &mut Payload,
    largest_body: usize,
    request_time: Duration,
) -> Result<Vec<u8>> {
    let reading = async {
        let mut body = Vec::new();
        while let Some(chunk) = payload.next().await {
            let chunk =
                chunk.map_err(|error| malformed(format!("the body cannot be read: {error}")))?;
            if body.len() + chunk.len() > largest_body {
                return Err(too_large(largest_body));
            }
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    };
    tokio::time::timeout(request_time, reading)
        .await
        .unwrap_or_else(|_| Err(too_slow(request_time)))
}

pub fn too_large(limit: usize) -> Failure {
    Failure::new(Code::TooLarge, format!("the body may have {limit} bytes at most"))
}

pub fn too_slow(limit: Duration) -> Failure {
    Failure::new(
        Code::RequestTimeout,
        format!("the body must arrive within {} s", limit.as_secs_f64()),
    )
}

/// Reads a JSON object. A byte-order mark is passed over, and nothing at all is `{}`.
pub fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    let text = decode(body).ok_or_else(|| malformed("the body is not UTF-8 text; send JSON"))?;
    let text = match text.trim_matches(['\u{feff}', ' ', '\t', '\r', '\n']) {
        "" | "null" => "{}",
        text => text,
    };
    let not_json = |error| malformed(format!("the body is not JSON: {error}"));
    // Syntax first and on its own: a field that is wrong must not hide that the rest is broken.
    match serde_json::from_str::<Value>(text) {
        Ok(Value::Object(_)) => {}
        Ok(_) => {
            return Err(Failure::invalid("the body must be a JSON object: {\"field\": value}"));
        }
        // That can still be JSON, and then the last pass names the field.
        Err(error) if error.to_string().starts_with("number out of range") => {
            serde_json::from_str::<IgnoredAny>(text).map_err(not_json)?;
        }
        Err(error) => return Err(not_json(error)),
    }
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| explain("field", &error))
}

pub fn from_query<T: DeserializeOwned>(query: &str) -> Result<T> {
    let pairs = serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes()));
    serde_path_to_error::deserialize(pairs).map_err(|error| explain("query parameter", &error))
}

fn malformed(detail: impl Into<String>) -> Failure {
    Failure::new(Code::MalformedRequest, detail)
}

/// UTF-8, or UTF-16 behind its byte-order mark, which is how Windows PowerShell writes files.
fn decode(body: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, mark) = Encoding::for_bom(body).unwrap_or((UTF_8, 0));
    encoding.decode_without_bom_handling_and_without_replacement(&body[mark..])
}

/// Puts serde's message into the words of someone who writes JSON rather than Rust.
fn explain(noun: &str, error: &serde_path_to_error::Error<impl ToString>) -> Failure {
    const PLAIN_WORDS: [(&str, &str); 9] = [
        ("expected u32", "expected a whole number from 0 to 4294967295"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected a map", "expected an object"),
        ("expected a sequence", "expected a list"),
        ("type: map", "type: object"),
        ("type: sequence", "type: list"),
        ("invalid digit found in string", "expected a whole number, 0 or more"),
        ("cannot parse integer from empty string", "expected a whole number, 0 or more"),
        ("provided string was not", "expected"),
    ];
    let message = error.inner().to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let mut message =
        PLAIN_WORDS.iter().fold(message.to_owned(), |text, (from, to)| text.replace(from, to));
    let path = error.path().to_string();
    if ["unknown field", "missing field", "duplicate field"]
        .iter()
        .any(|start| message.starts_with(start))
    {
        message = message
            .replacen("field", noun, 1)
            .replace("there are no fields", "this route takes none");
    } else {
        message = format!("`{path}`: {message}");
    }
    Failure::invalid(harmless(&message))
}

/// `message` repeats what the user sent: shorten it in the middle, and escape what is not printable.
fn harmless(message: &str) -> String {
    const KEPT_AT_EACH_END: usize = 200;
    let mut characters: Vec<char> = message.chars().collect();
    if characters.len() > 2 * KEPT_AT_EACH_END {
        characters.splice(KEPT_AT_EACH_END..characters.len() - KEPT_AT_EACH_END, ['…']);
    }
    let escape = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    characters.into_iter().map(escape).collect()
}
