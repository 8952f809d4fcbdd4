//! An operation's parameters in the document.

use serde_json::{Value, json};

use crate::api::request::LIST_PARAMETER;

/// Puts the parameters of `path` before the operation's own.
pub fn complete(path: &str, operation: &mut Value) {
    let names = path.split('/').filter_map(|segment| segment.strip_prefix('{')?.strip_suffix('}'));
    let handle = super::account_examples::HANDLE.to_string();
    let puzzle = super::study_examples::puzzle().id;
    let in_path = names.map(|name| {
        if matches!(name, "round" | "board" | "entrant") {
            let description = if name == "entrant" { "The entrant's `id`." } else { "From 1." };
            return parameter(
                name,
                description,
                json!({ "type": "integer", "minimum": 1 }),
                json!(1),
            );
        }
        let (description, example) = match name {
            "id" if path.contains("/tournaments/") => {
                ("The tournament's id.", super::tournament_examples::ID)
            }
            "id" if path.contains("/puzzles/") => ("The puzzle's id.", puzzle.as_str()),
            "id" if !path.contains("/games/") => ("Its id.", handle.as_str()),
            "id" => ("The game's id.", super::examples::GAME_ID),
            "code" => ("An error code.", "stale_ply"),
            "other" => ("Another player's name.", "bob"),
            _ => ("A player's name.", "alice"),
        };
        parameter(name, description, json!({ "type": "string" }), example.into())
    });
    let mut own = operation["parameters"].as_array().cloned().unwrap_or_default();
    for list in own.iter_mut().filter(|parameter| parameter["name"] == LIST_PARAMETER) {
        let one = list["schema"].take();
        list["schema"] = json!({ "anyOf": [one, { "type": "array", "items": one }] });
    }
    operation["parameters"] = in_path.chain(own).collect();
}

fn parameter(name: &str, description: &str, schema: Value, example: Value) -> Value {
    json!({
        "name": name, "in": "path", "required": true,
        "description": description, "schema": schema, "example": example,
    })
}

pub fn named<'a>(operation: &'a Value, name: &str) -> Option<&'a Value> {
    operation["parameters"].as_array()?.iter().find(|parameter| parameter["name"] == name)
}

/// What the operation's `format` takes.
pub fn formats(operation: &Value) -> Vec<Value> {
    named(operation, "format")
        .and_then(|format| format["schema"]["enum"].as_array())
        .cloned()
        .unwrap_or_default()
}
