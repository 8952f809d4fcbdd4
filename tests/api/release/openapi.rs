//! Today's OpenAPI document still offers all that a release's did.

use serde_json::{Value, json};

use super::compare::assert_no_differences;
use super::recording::Release;
use super::schema::{Direction, Documents, entries, items, resolve};
use crate::support::World;

/// Everything in `today` that would break a program written against `released`.
fn breaks(released: &Value, today: &Value) -> Vec<String> {
    let mut breaks = Vec::new();
    for (path, operations) in entries(&released["paths"]) {
        for (method, was) in entries(operations) {
            let found = match today["paths"][path].get(method) {
                Some(is) => Documents { released, today }.breaks_in_operation(was, is),
                None => vec!["it is gone".to_owned()],
            };
            breaks.extend(found.iter().map(|what| format!("{method} {path}: {what}")));
        }
    }
    breaks
}

impl Documents<'_> {
    fn breaks_in_operation(self, was: &Value, is: &Value) -> Vec<String> {
        let mut breaks = self.breaks_in_parameters(was, is);
        // Generated clients name their methods after it.
        if was["operationId"] != is["operationId"] {
            breaks.push("it has another operationId".to_owned());
        }
        if !self.admits_the_same_callers(was, is) {
            breaks.push("its security is stricter".to_owned());
        }
        let old_body = resolve(self.released, &was["requestBody"]);
        let body = resolve(self.today, &is["requestBody"]);
        if body["required"] == true && old_body["required"] != true {
            breaks.push("its body is now required".to_owned());
        }
        breaks.extend(self.breaks_in_content("request", Direction::Request, old_body, body));
        for (status, old) in entries(&was["responses"]) {
            let Some(new) = is["responses"].get(status) else {
                breaks.push(format!("{status} is gone"));
                continue;
            };
            let (old, new) = (resolve(self.released, old), resolve(self.today, new));
            breaks.extend(self.breaks_in_content(status, Direction::Response, old, new));
            breaks.extend(lost_keys(status, &old["headers"], &new["headers"]));
            // An error response has an example under the name of each of its codes.
            let codes = |it: &Value| it["content"]["application/problem+json"]["examples"].clone();
            breaks.extend(lost_keys(status, &codes(old), &codes(new)));
        }
        breaks
    }

    fn breaks_in_parameters(self, was: &Value, is: &Value) -> Vec<String> {
        let released = items(&was["parameters"]).map(|it| resolve(self.released, it));
        let today = items(&is["parameters"]).map(|it| resolve(self.today, it));
        let name = |it: &Value| format!("{} {}", it["in"], it["name"]).replace('"', "");
        let mut breaks = Vec::new();
        for old in released.clone() {
            breaks.extend(match today.clone().find(|new| name(new) == name(old)) {
                Some(new) => {
                    self.breaks(&name(old), Direction::Request, &old["schema"], &new["schema"])
                }
                None => vec![format!("{} is gone", name(old))],
            });
        }
        for new in today.filter(|new| new["required"] == true) {
            if !released.clone().any(|old| name(old) == name(new) && old["required"] == true) {
                breaks.push(format!("{} is now required", name(new)));
            }
        }
        breaks
    }

    fn breaks_in_content(
        self,
        place: &str,
        direction: Direction,
        was: &Value,
        is: &Value,
    ) -> Vec<String> {
        // A body that may be any bytes may still be text.
        if direction == Direction::Request
            && entries(&was["content"]).all(|(media_type, _)| media_type == "text/plain")
            && is["content"].get("application/octet-stream").is_some()
        {
            return Vec::new();
        }
        let mut breaks = lost_keys(place, &was["content"], &is["content"]);
        for (media_type, old) in entries(&was["content"]) {
            if let Some(new) = is["content"].get(media_type) {
                breaks.extend(self.breaks(place, direction, &old["schema"], &new["schema"]));
            }
        }
        breaks
    }

    /// `security` lists alternatives, of which `{}` needs no token. With no list, nothing is asked.
    fn admits_the_same_callers(self, was: &Value, is: &Value) -> bool {
        let alternatives = |document: &Value, operation: &Value| {
            let list = operation.get("security").unwrap_or(&document["security"]);
            list.as_array().filter(|list| !list.is_empty()).cloned().unwrap_or(vec![json!({})])
        };
        let today = alternatives(self.today, is);
        (alternatives(self.released, was).iter())
            .all(|old| today.contains(old) || today.contains(&json!({})))
    }
}

fn lost_keys(place: &str, was: &Value, is: &Value) -> Vec<String> {
    let lost = entries(was).filter(|(key, _)| is.get(key).is_none());
    lost.map(|(key, _)| format!("{place} {key} is gone")).collect()
}

fn document_of(release: &Release) -> Value {
    serde_json::from_str(&release.text("openapi.json")).unwrap()
}

#[tokio::test]
async fn todays_document_honours_every_released_one() {
    let today = World::new().await.raw("GET /openapi.json").send().await.json();
    for release in Release::all() {
        assert_no_differences(&breaks(&document_of(&release), &today));
    }
}

/// A released document, and what a change to it breaks.
struct Trial(Value);

impl Trial {
    fn new() -> Trial {
        let document = include_str!("../../release/format-1/openapi.json");
        Trial(serde_json::from_str(document).unwrap())
    }

    /// Sets the key at the end of a JSON pointer, or removes it if `value` is null. The pointer
    /// begins in the schemas, or with `/play` in the operation that plays a move.
    fn breaks_after(&self, pointer: &str, value: Value) -> Vec<String> {
        let pointer = match pointer.strip_prefix("/play") {
            Some(rest) => format!("/paths/~1v1~1games~1{{id}}~1moves/post{rest}"),
            None => format!("/components/schemas{pointer}"),
        };
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        let key = key.replace("~1", "/");
        let mut changed = self.0.clone();
        let parent = changed.pointer_mut(parent).unwrap().as_object_mut().unwrap();
        match value {
            Value::Null => drop(parent.remove(&key).unwrap()),
            value => drop(parent.insert(key, value)),
        }
        breaks(&self.0, &changed)
    }
}

#[test]
fn each_sort_of_break_is_noticed() {
    let (trial, gone) = (Trial::new(), || Value::Null);
    let codes = "/play/responses/409/content/application~1problem+json/examples/stale_ply";
    for (pointer, value, expected) in [
        ("/play", gone(), "moves: it is gone"),
        ("/play/operationId", json!("make_move"), "another operationId"),
        ("/play/security", json!([{"token": ["admin"]}]), "security is stricter"),
        ("/play/parameters/1/name", json!("style"), "query format is gone"),
        ("/play/parameters/1/required", json!(true), "query format is now required"),
        ("/play/parameters/1/schema/enum", json!(["json"]), r#"can no longer be "text""#),
        ("/play/parameters/1/schema/default", json!("text"), "has another default"),
        ("/play/parameters/2/schema/maxLength", json!(64), "has another maxLength"),
        ("/play/responses/409", gone(), "409 is gone"),
        ("/play/responses/200/content/text~1plain", gone(), "200 text/plain is gone"),
        ("/play/responses/429/headers/Retry-After", gone(), "429 Retry-After is gone"),
        (codes, gone(), "409 stale_ply is gone"),
        ("/MoveRequest/properties/ply", gone(), "request.ply is gone"),
        ("/MoveRequest/required", json!(["move", "ply"]), "request.ply is now required"),
        ("/MoveText/type", json!("string"), r#"request.move can no longer be "integer""#),
        ("/Seats/required", json!(["first"]), "200.seats.second may now be left out"),
        ("/Game/properties/ply/type", json!(["integer", "null"]), r#"ply can now be "null""#),
        ("/BingoState/properties/salt", gone(), "200.state.salt is gone"),
        ("/Tally/properties/draws", gone(), "200.stats[].as_first.draws is gone"),
        ("/Reason/anyOf/0/enum", json!(["completed"]), r#"can no longer be "timeout""#),
    ] {
        let found = trial.breaks_after(pointer, value);
        assert!(found.iter().any(|it| it.contains(expected)), "{pointer}: {found:?}");
    }
}

#[test]
fn additions_and_other_ways_to_write_the_same_are_no_breaks() {
    let trial = Trial::new();
    let schemas = &trial.0["components"]["schemas"];
    let mut flat_othello = schemas["OthelloState"].clone();
    flat_othello["properties"]["kind"] = json!({"type": "string", "const": "othello"});
    flat_othello["required"].as_array_mut().unwrap().push("kind".into());
    let [_, tictactoe, bingo] = [0, 1, 2].map(|index| &schemas["State"]["oneOf"][index]);
    let new_kind = json!({"type": "object", "properties": {"kind": {"const": "gomoku"}}});
    for (pointer, value) in [
        ("/play/security", json!([{}])),
        ("/play/responses/418", json!({"description": "New"})),
        ("/play/parameters/2/schema/maxLength", json!(1000)),
        ("/MoveRequest/properties/comment", json!({"type": "string"})),
        ("/Game/properties/chat", json!({"type": "array"})),
        ("/Game/properties/seats", schemas["Seats"].clone()),
        ("/Level/anyOf/0/enum", json!(["random", "novice", "classic", "club", "expert", "master"])),
        ("/MoveText", json!({"oneOf": [{"type": "integer"}, {"type": "string"}]})),
        ("/State", json!({"anyOf": [new_kind, bingo, tictactoe, flat_othello]})),
    ] {
        assert_no_differences(&trial.breaks_after(pointer, value));
    }
}
