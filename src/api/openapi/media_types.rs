//! Describes the bodies that are not JSON so that client generators can send and read them.

use serde_json::{Map, Value, json};

use super::schemas::{reference, string_except};

const JSON: &str = "application/json";
const BYTES: &str = "application/octet-stream";

/// The name of [`text_schema`] among the document's schemas.
pub const TEXT: &str = "Text";

/// A JSON answer in another `format`. As a plain string, it would make the route's type
/// `Game | string` in TypeScript.
pub fn text_schema() -> Value {
    let mut schema = string_except(json!({ "not": {} }));
    schema["description"] = "Any text. It is sent in place of JSON only if `format` asks.".into();
    schema
}

/// The server reads an uploaded file by its content, so the file is described as bytes, which every
/// generator can send.
pub fn complete_request(content: &mut Map<String, Value>) {
    if let Some(file) = content.shift_remove("text/plain") {
        content.insert(BYTES.to_owned(), as_bytes(file));
    }
}

pub fn complete_response(content: &mut Map<String, Value>) {
    let is_text = |media_type: &str| media_type.starts_with("text/");
    if content.contains_key(JSON) {
        for (_, body) in content.iter_mut().filter(|(media_type, _)| is_text(media_type)) {
            body["schema"] = reference(TEXT);
        }
    } else if !content.keys().any(|media_type| is_text(media_type) || media_type == BYTES)
        && let Some(file) = content.values().next().cloned()
    {
        // openapi-python-client drops an answer unless it may be JSON, text or bytes.
        let mut file = as_bytes(file);
        file["schema"]["description"] =
            "The same answer, for a client that does not know its media type.".into();
        content.insert(BYTES.to_owned(), file);
    }
}

fn as_bytes(mut body: Value) -> Value {
    body["schema"] = json!({ "type": "string", "format": "binary" });
    body
}
