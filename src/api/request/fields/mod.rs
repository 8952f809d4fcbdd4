//! From a JSON body or a query string to a wire type, with errors that name the field.

mod error;
mod input;

use std::borrow::Cow;

use encoding_rs::UTF_8;
use serde::de::DeserializeOwned;

use crate::api::error::{ApiError, Result};
use crate::wire::Code;
use input::Input;

/// Reads a JSON object. Nothing at all is `{}`.
///
/// The text is UTF-8, or UTF-16 behind its byte-order mark, which is how Windows PowerShell writes
/// files.
pub fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    read(parse_object(&decode(body)?)?, "field")
}

pub fn from_query<T: DeserializeOwned>(pairs: Vec<(Cow<'_, str>, Cow<'_, str>)>) -> Result<T> {
    let pairs = pairs.into_iter().map(|(name, value)| (name, Input::Parameter(value)));
    read(Input::Object(pairs.collect()), "query parameter")
}

fn decode(body: &[u8]) -> Result<Cow<'_, str>> {
    match UTF_8.decode(body) {
        (text, _, false) => Ok(text),
        _ => Err(ApiError::new(Code::MalformedRequest, "the body is not UTF-8 text; send JSON")),
    }
}

/// The whole of the syntax is checked here, so a wrong field cannot hide that the rest is broken.
fn parse_object(text: &str) -> Result<Input<'_>> {
    let json = match text.trim_matches(['\u{feff}', ' ', '\t', '\r', '\n']) {
        "" | "null" => return Ok(Input::Object(Vec::new())),
        json => json,
    };
    match Input::from_json(json) {
        Ok(object @ Input::Object(_)) => Ok(object),
        Ok(_) => Err(ApiError::invalid(r#"the body must be a JSON object: {"field": value}"#)),
        Err(why) => {
            Err(ApiError::new(Code::MalformedRequest, format!("the body is not JSON: {why}")))
        }
    }
}

/// `noun` is what the members of `input` are called in an error.
fn read<T: DeserializeOwned>(input: Input<'_>, noun: &str) -> Result<T> {
    serde_path_to_error::deserialize(input)
        .map_err(|error| ApiError::invalid(harmless(&error.inner().explain(noun, error.path()))))
}

/// Shortens `message` in the middle and escapes what is not printable, since it repeats what the
/// user sent.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::{GamesQuery, NewGame};

    #[test]
    fn an_error_is_in_the_words_of_json() {
        let expected_seed = "`seed`: expected a whole number, 0 or more";
        for (field, detail) in [
            (r#""seed":-1"#, &*format!("{expected_seed}, but got -1")),
            (r#""seed":1e999"#, &format!("{expected_seed}, but got 1e999")),
            (r#""seed":"7""#, &format!(r#"{expected_seed}, but got "7""#)),
            (r#""open":{}"#, "`open`: expected a boolean, but got an object"),
            (r#""time":[60]"#, "`time`: expected an object, but got a list"),
            (r#""cpu":5"#, "`cpu`: expected a string, but got 5"),
            (r#""kind":"bingo""#, "duplicate field `kind`"),
            (
                r#""time":{"x":1}"#,
                "unknown field `x`, expected one of `per_move`, `initial`, `increment`",
            ),
        ] {
            let body = format!(r#"{{"kind":"othello",{field}}}"#);
            assert_eq!(from_json::<NewGame>(body.as_bytes()).unwrap_err().problem.detail, detail);
        }
    }

    #[test]
    fn a_parameter_is_read_as_the_type_that_is_wanted() {
        let read = |query: &str| from_query(form_urlencoded::parse(query.as_bytes()).collect());
        let wanted = GamesQuery::default().player("7").limit(7).imported(true);
        assert_eq!(read("player=7&limit=7&imported=true").ok(), Some(wanted));
        let detail = read("imported=1").unwrap_err().problem.detail;
        assert_eq!(detail, r#"`imported`: expected true or false, but got "1""#);
    }
}
