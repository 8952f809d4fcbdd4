//! Helpers for writing statements and reading rows.

use jiff::Timestamp;
use serde::Deserialize;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, Arguments, AssertSqlSafe, Decode, Encode, Row, Type};

use super::{Result, StoreError};

/// The values of a statement whose text is put together at run time.
///
/// Values go in only through [`add`](Binds::add), which hands back their placeholder, so the text
/// holds nothing that a user wrote and no placeholder lacks its value.
#[derive(Default)]
pub struct Binds(AnyArguments);

impl Binds {
    pub fn add<'q>(&mut self, value: impl Encode<'q, Any> + Type<Any>) -> String {
        self.0.add(value).expect("integers, floats and text always encode");
        format!("${}", self.0.len())
    }

    /// Placeholders for `values`, separated by commas.
    pub fn list<'q, T>(&mut self, values: impl IntoIterator<Item = T>) -> String
    where
        T: Encode<'q, Any> + Type<Any>,
    {
        values.into_iter().map(|value| self.add(value)).collect::<Vec<_>>().join(", ")
    }

    /// For `IN`: the list is filled up to a power of two with nulls, so that a connection has few
    /// statements to prepare.
    pub fn padded_list<'q, T>(&mut self, values: impl ExactSizeIterator<Item = T>) -> String
    where
        Option<T>: Encode<'q, Any> + Type<Any>,
    {
        let length = values.len().next_power_of_two();
        self.list(values.map(Some).chain(std::iter::repeat_with(|| None)).take(length))
    }

    pub fn query(self, text: String) -> Query<'static, Any, AnyArguments> {
        sqlx::query_with(AssertSqlSafe(text), self.0)
    }
}

/// Reads a row's columns from left to right.
pub struct Columns<'r> {
    row: Source<'r>,
    taken: usize,
}

enum Source<'r> {
    Row(&'r AnyRow),
    /// What is left of an array.
    Json(&'r str),
}

impl<'r> Columns<'r> {
    pub fn of(row: &'r AnyRow) -> Columns<'r> {
        Columns { row: Source::Row(row), taken: 0 }
    }

    /// Of a row that the database made into a JSON array. Text that may hold a quote, a backslash
    /// or a control character must be taken as a `String`.
    pub fn of_json(array: &'r str) -> Columns<'r> {
        Columns { row: Source::Json(array), taken: 0 }
    }

    pub fn take<T: Decode<'r, Any> + Type<Any> + Deserialize<'r>>(&mut self) -> Result<T> {
        let index = self.taken;
        self.taken += 1;
        match self.row {
            Source::Row(row) => Ok(row.try_get(index)?),
            Source::Json(rest) => {
                let rest = rest.trim_start_matches(['[', ',']);
                let mut values = serde_json::Deserializer::from_str(rest).into_iter();
                let value = values.next().and_then(std::result::Result::ok);
                self.row = Source::Json(&rest[values.byte_offset()..]);
                value.ok_or_else(|| self.unreadable())
            }
        }
    }

    pub fn flag(&mut self) -> Result<bool> {
        Ok(self.take::<i64>()? != 0)
    }

    pub fn time(&mut self) -> Result<Timestamp> {
        self.optional_time()?.ok_or_else(|| self.unreadable())
    }

    pub fn optional_time(&mut self) -> Result<Option<Timestamp>> {
        let millis: Option<i64> = self.take()?;
        millis.map(Timestamp::from_millisecond).transpose().map_err(|_| self.unreadable())
    }

    pub fn word<T>(&mut self, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        self.optional_word(parse)?.ok_or_else(|| self.unreadable())
    }

    pub fn optional_word<T>(&mut self, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>> {
        let text: Option<&str> = self.take()?;
        text.map(|text| parse(text).ok_or_else(|| self.unreadable())).transpose()
    }

    /// It leaves out the value, which may be secret.
    fn unreadable(&self) -> StoreError {
        StoreError::Broken(format!(
            "column {} of a row holds a value that cannot be read",
            self.taken
        ))
    }
}
