//! The errors of each operation, with an example of every code.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::{examples, params};
use crate::api::error::{ApiError, PROBLEM_JSON};
use crate::api::request::{Access, body, check, fields};
use crate::api::routes::Operation;
use crate::domain::{Action, Refusal};
use crate::service::Error;
use crate::store::StoreError;
use crate::wire::{self, Code};

/// Adds a response to `operation` for each status that it can fail with.
pub fn add(path: &str, method: &str, route: &Operation, operation: &mut Value) {
    use Code::*;
    let mut codes = route.codes.to_vec();
    let is_api = route.access != Access::Public;
    let is_keyed = params::named(operation, "Idempotency-Key").is_some();
    let shared = [
        (path.contains('{'), &[NotFound][..]),
        (is_api, &[Unauthorized, InvalidRequest, RateLimited, Busy, StorageUnavailable, Internal]),
        (method != "get", &[RequestTimeout, TooLarge, MalformedRequest]),
        (route.access.needs_token() || route.access == Access::Anyone, &[Forbidden]),
        (is_keyed, &[IdempotencyKeyReused]),
    ];
    codes.extend(
        shared.into_iter().filter(|(applies, _)| *applies).flat_map(|(_, codes)| codes.to_vec()),
    );
    codes.sort_by_key(|code| (code.about().0, code.clone()));
    codes.dedup();
    for group in codes.chunk_by(|one, other| one.about().0 == other.about().0) {
        let status = group[0].about().0;
        let lines: Vec<_> =
            group.iter().map(|code| format!("- `{code}`: {}", code.about().2)).collect();
        let example = |code: &Code| {
            (code.to_string(), json!({ "$ref": format!("#/components/examples/{code}") }))
        };
        let mut response = json!({
            "description": lines.join("\n"),
            "content": { PROBLEM_JSON: {
                "schema": { "$ref": "#/components/schemas/Problem" },
                "examples": Map::from_iter(group.iter().map(example)),
            }},
        });
        if status >= 429 {
            response["headers"]["Retry-After"] =
                json!({ "description": "Seconds.", "schema": { "type": "integer" } });
        }
        operation["responses"][status.to_string()] = response;
    }
}

/// An example of every error code. Where possible it is made by provoking the real error.
pub fn examples() -> Value {
    let refusal = |mut game: crate::domain::Game, player, action| -> Option<ApiError> {
        game.apply(&player, &action, examples::NOW).err().map(ApiError::from)
    };
    let play = |text: &str, ply| Action::Move { text: text.to_owned(), ply };
    let (alice, bob) = (examples::alice, examples::bob);
    let (fresh, waiting) = (|| examples::cpu_game(&[]), examples::open_game);
    let refused = [
        fields::from_json::<wire::NewGame>(b"kind=othello").err(),
        check::kind(&"chess".into()).err(),
        refusal(fresh(), bob(), Action::Resign),
        refusal(examples::cpu_game(&["d3", "c3"]), alice(), play("c4", Some(0))),
        refusal(examples::resigned_game(), alice(), Action::Resign),
        refusal(waiting(), alice(), play("d3", None)),
        refusal(examples::cpu_game(&["d3"]), alice(), play("c3", None)),
        refusal(waiting(), alice(), Action::Join),
        refusal(fresh(), alice(), Action::Undo),
        refusal(fresh(), alice(), play("z9", None)),
        refusal(fresh(), alice(), play("a1", None)),
        refusal(fresh(), alice(), play("pass", None)),
        fresh().result().err().map(ApiError::from),
    ];
    let errors = [
        Error::NoSuchGame("000000000000".to_owned()),
        Error::WrongToken,
        Error::KeyReused,
        Error::NoRecord(Vec::new()),
        Error::Disabled,
        Error::NameTaken,
        Refusal::NotCpuTurn.into(),
        StoreError::TooManyWaiting(30).into(),
        StoreError::Busy.into(),
        Error::RateLimited {
            limit: "the limit is 1000 sign-ups an hour from one address".to_owned(),
            wait: Duration::from_secs(3),
        },
        Error::Unavailable(String::new()),
        Error::Bug(String::new()),
    ];
    let framing = [
        body::too_large(65536),
        body::too_slow(Duration::from_secs(10)),
        ApiError::wrong_method("POST"),
    ];
    let failures = refused.into_iter().flatten().chain(errors.map(ApiError::from)).chain(framing);
    Map::from_iter(failures.map(|it| (it.problem.code.to_string(), json!({ "value": it.problem }))))
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_has_an_example() {
        let examples = examples();
        let missing: Vec<_> =
            Code::WORDS.iter().filter(|&&code| examples.get(code).is_none()).collect();
        assert_eq!(missing, [] as [&&str; 0]);
    }
}
