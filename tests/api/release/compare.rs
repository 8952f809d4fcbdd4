//! Compares today's answer with a release's. An answer may gain fields, and must keep the rest.

use serde_json::{Value, json};

/// Levels that exist only in Othello. Format 1 gave them a newcomer's rating in the other kinds,
/// which was wrong: null is the right answer there.
const OTHELLO_ONLY_LEVELS: [&str; 2] = ["cpu:club", "cpu:expert"];

#[track_caller]
pub fn assert_no_differences(differences: &[String]) {
    let first = differences[..differences.len().min(20)].join("\n");
    assert!(differences.is_empty(), "{} differences from the release:\n{first}", differences.len());
}

/// What the answer to `request_line` has lost. `released` is JSON as it is, or else a string.
pub fn differences_in_body(
    request_line: &str,
    media_type: &str,
    released: &Value,
    today: &str,
) -> Vec<String> {
    let mut released = released.as_str().map_or(released.clone(), |text| parse(media_type, text));
    let mut today = parse(media_type, today);
    if request_line.starts_with("GET /v1/kinds") {
        drop_new_kinds_and_levels(&released, &mut today);
    }
    if OTHELLO_ONLY_LEVELS.iter().any(|level| released["name"] == *level) {
        accept_null_ratings(&mut released, &today);
    }
    // Format 1 marked an agreed draw in GGF with `:s`, which NBoard cannot read.
    if let Some(ggf) = released.as_str().filter(|_| request_line.contains("format=ggf")) {
        released = ggf.replace("RE[+0.00:s]", "RE[+0.00]").into();
    }
    differences_in_json("body", &released, &today)
}

/// Every place under `place` where `today` lacks a field of `released`, or has another value.
/// The `detail` of an error is for people, so its wording is free.
pub fn differences_in_json(place: &str, released: &Value, today: &Value) -> Vec<String> {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => (released.iter())
            .flat_map(|(name, was)| match today.get(name) {
                None => vec![format!("{place}.{name} is gone")],
                Some(Value::String(_)) if name == "detail" => Vec::new(),
                Some(is) => differences_in_json(&format!("{place}.{name}"), was, is),
            })
            .collect(),
        (Value::Array(released), Value::Array(today)) if released.len() == today.len() => {
            (released.iter().zip(today).enumerate())
                .flat_map(|(at, (was, is))| differences_in_json(&format!("{place}[{at}]"), was, is))
                .collect()
        }
        _ if released == today => Vec::new(),
        _ => vec![format!("{place} was {released}, and is {today}")],
    }
}

/// The part of a body that is promised, as JSON.
fn parse(media_type: &str, text: &str) -> Value {
    let json = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    match media_type {
        "application/json" | "application/problem+json" => json(text),
        "application/x-ndjson" => text.lines().map(json).collect(),
        "text/event-stream" => {
            text.lines().map(|line| json(line.strip_prefix("data: ").unwrap_or(line))).collect()
        }
        "image/svg+xml" => {
            json!({ "title": contents(text, "title"), "labels": contents(text, "text") })
        }
        _ => text.into(),
    }
}

/// What the SVG elements named `tag` say, sorted. How a picture is drawn may change.
fn contents<'a>(svg: &'a str, tag: &str) -> Vec<&'a str> {
    let mut pieces: Vec<&str> = svg.split(&format!("</{tag}>")).collect();
    pieces.pop();
    let mut contents = Vec::from_iter(pieces.iter().filter_map(|piece| piece.rsplit('>').next()));
    contents.sort_unstable();
    contents
}

fn drop_new_kinds_and_levels(released: &Value, today: &mut Value) {
    fn keep_known(released: &Value, today: &mut Value, key: &str) {
        if let (Some(released), Some(today)) = (released.as_array(), today.as_array_mut()) {
            today.retain(|item| released.iter().any(|known| known[key] == item[key]));
        }
    }
    keep_known(&released["items"], &mut today["items"], "kind");
    for (index, kind) in today["items"].as_array_mut().into_iter().flatten().enumerate() {
        keep_known(&released["items"][index]["levels"], &mut kind["levels"], "name");
    }
    // New kinds may follow what was the last page.
    if released["next"].is_null() && today["next"].is_string() {
        today["next"] = Value::Null;
    }
}

fn accept_null_ratings(released: &mut Value, today: &Value) {
    for kind in ["tictactoe", "bingo"] {
        for field in ["rating", "rating_deviation", "provisional"] {
            if today["stats"][kind][field].is_null() {
                released["stats"][kind][field] = Value::Null;
            }
        }
    }
}

#[test]
fn a_new_field_is_no_difference_and_a_lost_or_changed_one_is() {
    let released = json!({"ply": 2, "you": null, "moves": ["f5"], "detail": "old words"});
    let differences = |today: Value| {
        differences_in_body("GET /", "application/json", &released, &today.to_string())
    };
    let grown = json!({"ply": 2, "you": null, "moves": ["f5"], "detail": "new words", "chat": []});
    assert_eq!(differences(grown), [""; 0]);
    assert_eq!(
        differences(json!({"ply": "2", "moves": ["f5", "d6"], "detail": null})),
        [
            r#"body.ply was 2, and is "2""#,
            "body.you is gone",
            r#"body.moves was ["f5"], and is ["f5","d6"]"#,
            r#"body.detail was "old words", and is null"#,
        ]
    );
}

#[test]
fn a_new_kind_or_level_is_no_difference_and_a_lost_one_is() {
    let kind = |name: &str, levels: &[&str]| {
        let levels = Vec::from_iter(levels.iter().map(|level| json!({ "name": level })));
        json!({ "kind": name, "levels": levels })
    };
    let released = json!({"items": [kind("othello", &["random", "master"])], "next": null});
    let count = |items: &[Value]| {
        let today = json!({"items": items, "next": "more"}).to_string();
        differences_in_body("GET /v1/kinds", "application/json", &released, &today).len()
    };
    assert_eq!(count(&[kind("go", &[]), kind("othello", &["random", "novice", "master"])]), 0);
    assert_eq!(count(&[kind("othello", &["random"])]), 1);
    assert_eq!(count(&[kind("go", &["random", "master"])]), 1);
}

#[test]
fn a_picture_may_be_redrawn_but_keeps_its_words() {
    let released = json!("<svg><title>A v B</title><text>A</text><text>B</text></svg>");
    let count = |today| differences_in_body("GET /", "image/svg+xml", &released, today).len();
    assert_eq!(count(r#"<title>A v B</title><rect/><text x="1">B</text><text>A</text>"#), 0);
    assert_eq!(count("<title>A v C</title><text>A</text>"), 2);
}
