//! Checks of single values, each with an error that names the field and says what would do.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::Timestamp;
use strum::VariantNames;

use crate::api::error::{ApiError, Result};
use crate::domain::{fold, quoted};
use crate::games::Kind;
use crate::wire;

pub fn not_one_of<'a>(
    field: &str,
    given: &str,
    words: impl IntoIterator<Item = &'a str>,
) -> ApiError {
    let words = Vec::from_iter(words).join(", ");
    ApiError::invalid(format!("`{field}` cannot be {}; use one of {words}", quoted(given)))
}

pub fn within<T: PartialOrd + Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(ApiError::invalid(format!(
        "`{field}` is {value}; it must be from {} to {}",
        range.start(),
        range.end()
    )))
}

/// The one of `choices` whose word was `given`, in any letter case and width.
pub fn one_of<T: Copy + Into<&'static str>>(
    field: &str,
    given: &str,
    choices: impl IntoIterator<Item = T, IntoIter: Clone>,
) -> Result<T> {
    let (folded, choices) = (fold(given), choices.into_iter());
    let chosen = choices.clone().find(|&choice| choice.into() == folded);
    chosen.ok_or_else(|| not_one_of(field, given, choices.map(Into::into)))
}

/// Like [`one_of`], among all the variants of an enum.
pub fn word<T>(field: &str, given: &str) -> Result<T>
where
    T: FromStr + VariantNames,
{
    fold(given).parse().map_err(|_| not_one_of(field, given, T::VARIANTS.iter().copied()))
}

/// The parameter `status`, which can have several words between commas.
pub fn statuses<T: FromStr + VariantNames + PartialEq>(list: &str) -> Result<Vec<T>> {
    let mut statuses = Vec::new();
    for given in fold(list).split(',') {
        let status = word("status", given)?;
        if !statuses.contains(&status) {
            statuses.push(status);
        }
    }
    Ok(statuses)
}

pub fn kind(kind: &wire::Kind) -> Result<Kind> {
    let names = Kind::ALL.iter().map(|kind| kind.name());
    Kind::from_name(&fold(kind.as_str())).ok_or_else(|| not_one_of("kind", kind.as_str(), names))
}

/// The parameters `since` and `until`.
pub fn period(
    since: Option<&str>,
    until: Option<&str>,
) -> Result<(Option<Timestamp>, Option<Timestamp>)> {
    let since = since.map(|text| moment("since", text)).transpose()?;
    let until = until.map(|text| moment("until", text)).transpose()?;
    if since.zip(until).is_some_and(|(since, until)| since > until) {
        return Err(ApiError::invalid("`since` is after `until`; swap them"));
    }
    Ok((since, until))
}

/// A time in RFC 3339, or a date, which stands for its start in UTC.
pub fn moment(field: &str, text: &str) -> Result<Timestamp> {
    let text = text.trim();
    // The + of an offset arrives as a space unless it was escaped.
    let offset_restored = text.rsplit_once(' ').map(|(time, offset)| format!("{time}+{offset}"));
    let readings =
        [text.to_owned(), format!("{text}T00:00:00Z")].into_iter().chain(offset_restored);
    readings.into_iter().find_map(|reading| reading.parse().ok()).ok_or_else(|| {
        let text = quoted(text);
        ApiError::invalid(format!(
            "`{field}` cannot be {text}; write 2026-04-01 or 2026-04-01T09:00:00Z"
        ))
    })
}

/// A [`moment`] to the millisecond, as it is stored.
pub fn stored_moment(field: &str, text: &str) -> Result<Timestamp> {
    let at = Timestamp::from_millisecond(moment(field, text)?.as_millisecond()).ok();
    at.filter(|&at| at >= Timestamp::UNIX_EPOCH)
        .ok_or_else(|| ApiError::invalid(format!("`{field}` is before 1970; check the year")))
}
