//! A route's query parameters.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{check, fields};
use crate::api::error::{ApiError, Result};
use crate::wire::PageQuery;

/// The query parameters of one route, apart from `format`.
pub trait Params: DeserializeOwned {
    /// What `format` takes, the default first. With none, `format` is an unknown parameter.
    const FORMATS: &[Format] = &[];
}

/// The form that an answer is wanted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Json,
    Text,
    Csv,
    Ndjson,
    Pgn,
    Elo,
}

impl Format {
    pub const JSON_OR_TEXT: &[Format] = &[Format::Json, Format::Text];
}

/// No parameters, or a body with no fields.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

impl Params for Nothing {}

impl Params for PageQuery {}

/// No parameters but `format=text`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FormatOnly {}

impl Params for FormatOnly {
    const FORMATS: &[Format] = Format::JSON_OR_TEXT;
}

/// The parameter that takes several values: between commas, or by being repeated, which is how
/// generated clients send a list.
pub const LIST_PARAMETER: &str = "status";

pub fn read<P: Params>(query: &str) -> Result<(Format, P)> {
    let (formats, others): (Vec<_>, Vec<_>) = form_urlencoded::parse(query.as_bytes())
        .partition(|(name, _)| name == "format" && !P::FORMATS.is_empty());
    let format = match &formats[..] {
        [] => P::FORMATS.first().copied().unwrap_or(Format::Json),
        [(_, given)] => check::one_of("format", given, P::FORMATS.iter().copied())?,
        _ => return Err(ApiError::invalid("duplicate query parameter `format`")),
    };
    let (list, mut others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|(name, _)| name == LIST_PARAMETER);
    others.extend(list.into_iter().reduce(|(name, all), (_, next)| (name, all + "," + next)));
    Ok((format, fields::from_query(others)?))
}
