//! Reading rows by column name.

use std::borrow::Cow;
use std::fmt;

use jiff::Timestamp;
use serde::de::{Deserialize, Deserializer, Visitor};
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{Column, Row as _, ValueRef};

use crate::domain::tournament::{
    Format, Outcome, Source as VerdictSource, Stage, TournamentId, Venue,
};
use crate::domain::{
    AbortReason, AdminAction, Code, GameId, Handle, OpeningChoice, Origin, PasswordHash, Phase,
    PlayerId, Role, Scope, SeatChoice, TimeControl,
};
use crate::games::othello::Othello;
use crate::games::othello::puzzles::Goal;
use crate::games::{Kind, Reason, Reflection, Seat};
use crate::store::error::{Result, StoreError};
use crate::store::subject::Subject;

/// A struct with a field for each column of a query. [`row_type!`] declares one.
pub trait RowType: Sized {
    /// The name of each column, and the SQL that selects it.
    const COLUMNS: &[(&str, &str)];

    fn read(row: &Row<'_>) -> Result<Self>;

    /// What follows `SELECT` in a query for this type.
    fn select_list() -> String {
        Vec::from_iter(Self::COLUMNS.iter().map(|(name, sql)| format!("{sql} AS {name}")))
            .join(", ")
    }
}

/// Declares a [`RowType`], so that a column is named once for both the query and the reading.
/// A field is the column of its own name, unless `= "SQL"` gives an expression for it.
macro_rules! row_type {
    ($(#[$doc:meta])* $vis:vis struct $name:ident {
        $($field_vis:vis $field:ident: $type:ty $(= $sql:literal)?),+ $(,)?
    }) => {
        $(#[$doc])*
        $vis struct $name {
            $($field_vis $field: $type),+
        }

        impl $crate::store::db::RowType for $name {
            const COLUMNS: &[(&str, &str)] =
                &[$((stringify!($field), [$($sql,)? stringify!($field)][0])),+];

            fn read(row: &$crate::store::db::Row<'_>) -> $crate::store::Result<$name> {
                Ok($name { $($field: row.get(stringify!($field))?),+ })
            }
        }
    };
}
pub(in crate::store) use row_type;

/// One row of an answer.
pub struct Row<'r>(Source<'r>);

enum Source<'r> {
    Sql(&'r AnyRow),
    Json { columns: &'static [(&'static str, &'static str)], values: Vec<Value<'r>> },
}

impl<'r> Row<'r> {
    pub fn of(row: &'r AnyRow) -> Row<'r> {
        Row(Source::Sql(row))
    }

    /// Reads the text that [`Dialect::json_row`](super::Dialect::json_row) selected for a `T`.
    pub fn from_json<T: RowType>(array: &'r str) -> Result<T> {
        let values = serde_json::from_str(array)
            .map_err(|_| StoreError::Broken("a row is not a JSON array".to_owned()))?;
        T::read(&Row(Source::Json { columns: T::COLUMNS, values }))
    }

    pub fn get<T: FromColumn>(&self, name: &str) -> Result<T> {
        let value = match &self.0 {
            Source::Sql(row) => T::from_column(&Value::in_row(row, name)?),
            Source::Json { columns, values } => {
                let index = columns.iter().position(|&(column, _)| column == name);
                index.and_then(|index| values.get(index)).and_then(T::from_column)
            }
        };
        value.ok_or_else(|| unreadable(name))
    }
}

/// The integers that a query joined with spaces into the column `name`, taken `N` at a time. That is
/// many times quicker to read than a row for each.
pub fn numbers<const N: usize>(row: &Row<'_>, name: &str) -> Result<Vec<[i64; N]>> {
    let text = row.get::<Option<String>>(name)?.unwrap_or_default();
    let numbers =
        text.split_ascii_whitespace().map(str::parse).collect::<std::result::Result<Vec<_>, _>>();
    Ok(numbers.map_err(|_| unreadable(name))?.as_chunks().0.to_vec())
}

/// The message leaves out the value, which may be secret.
fn unreadable(column: &str) -> StoreError {
    StoreError::Broken(format!("the column {column} cannot be read"))
}

/// What one column of a row holds.
pub enum Value<'r> {
    Null,
    Int(i64),
    Float(f64),
    Text(Cow<'r, str>),
}

impl<'r> Value<'r> {
    fn in_row(row: &'r AnyRow, name: &str) -> Result<Value<'r>> {
        let index = row.try_column(name)?.ordinal();
        let raw = row.try_get_raw(index)?;
        Ok(match raw.type_info().kind() {
            _ if raw.is_null() => Value::Null,
            AnyTypeInfoKind::Text => Value::Text(Cow::Borrowed(row.try_get(index)?)),
            AnyTypeInfoKind::Double => Value::Float(row.try_get(index)?),
            _ => Value::Int(row.try_get(index)?),
        })
    }

    fn text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }
}

impl<'r> Deserialize<'r> for Value<'r> {
    fn deserialize<D: Deserializer<'r>>(json: D) -> std::result::Result<Value<'r>, D::Error> {
        json.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'r> Visitor<'r> for ValueVisitor {
    type Value = Value<'r>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("null, a number or text")
    }

    fn visit_unit<E>(self) -> std::result::Result<Value<'r>, E> {
        Ok(Value::Null)
    }

    fn visit_i64<E>(self, number: i64) -> std::result::Result<Value<'r>, E> {
        Ok(Value::Int(number))
    }

    fn visit_u64<E>(self, number: u64) -> std::result::Result<Value<'r>, E> {
        Ok(i64::try_from(number).map_or(Value::Float(number as f64), Value::Int))
    }

    fn visit_f64<E>(self, number: f64) -> std::result::Result<Value<'r>, E> {
        Ok(Value::Float(number))
    }

    fn visit_borrowed_str<E>(self, text: &'r str) -> std::result::Result<Value<'r>, E> {
        Ok(Value::Text(Cow::Borrowed(text)))
    }

    fn visit_str<E>(self, text: &str) -> std::result::Result<Value<'r>, E> {
        Ok(Value::Text(Cow::Owned(text.to_owned())))
    }
}

/// A type that a column can be read as.
pub trait FromColumn: Sized {
    /// `None` if `value` is not one of this type.
    fn from_column(value: &Value<'_>) -> Option<Self>;
}

impl<T: FromColumn> FromColumn for Option<T> {
    fn from_column(value: &Value<'_>) -> Option<Option<T>> {
        if matches!(value, Value::Null) { Some(None) } else { T::from_column(value).map(Some) }
    }
}

macro_rules! from_column {
    ($($($type:ty),+ => |$value:ident| $read:expr;)+) => {$($(
        impl FromColumn for $type {
            fn from_column($value: &Value<'_>) -> Option<$type> {
                $read
            }
        }
    )+)+};
}

from_column! {
    i64 => |value| if let Value::Int(number) = *value { Some(number) } else { None };
    f64 => |value| match *value {
        Value::Float(number) => Some(number),
        // JSON writes a whole number without its point.
        _ => i64::from_column(value).map(|number| number as f64),
    };
    u8, u32 => |value| i64::from_column(value)?.try_into().ok();
    bool => |value| i64::from_column(value).map(|flag| flag != 0);
    PlayerId => |value| i64::from_column(value).map(PlayerId);
    Timestamp => |value| Timestamp::from_millisecond(i64::from_column(value)?).ok();
    Kind => |value| Kind::from_name(value.text()?);
    PasswordHash => |value| String::from_column(value).map(PasswordHash);
    AdminAction, Code, Handle, OpeningChoice, Origin, Role, Scope => |value| value.text()?.parse().ok();
    Format, Outcome, Stage, TournamentId, Venue, VerdictSource => |value| value.text()?.parse().ok();
    Goal, Othello, Reflection => |value| value.text()?.parse().ok();
    String, AbortReason, GameId, Phase, Reason, Seat, SeatChoice, Subject, TimeControl =>
        |value| value.text()?.parse().ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    row_type! {
        #[derive(Debug, PartialEq)]
        struct Sample { name: String = "one.name", seat: Option<Seat>, gain: f64 }
    }

    #[test]
    fn a_row_type_selects_and_reads_the_same_columns() {
        assert_eq!(Sample::select_list(), "one.name AS name, seat AS seat, gain AS gain");
        let read = Row::from_json(r#"["a \"b\"", null, -3]"#);
        assert_eq!(read, Ok(Sample { name: "a \"b\"".to_owned(), seat: None, gain: -3.0 }));
    }

    #[test]
    fn a_bad_value_is_reported_by_its_column_and_not_shown() {
        let read = Row::from_json::<Sample>(r#"["a", "secret", 1.5]"#);
        assert_eq!(read, Err(StoreError::Broken("the column seat cannot be read".to_owned())));
    }
}
