//! Many rows as one table for a statement to read from, so that a batch needs few statements.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::Serialize;

use super::binds::Binds;
use super::dialect::Dialect;

/// A column's value. A null keeps its type, which PostgreSQL needs.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Field<'a> {
    Int(Option<i64>),
    Float(Option<f64>),
    Text(Option<Cow<'a, str>>),
}

impl Field<'_> {
    /// Adds the value to `binds`, and gives its placeholder.
    pub fn bind(self, binds: &mut Binds) -> String {
        match self {
            Field::Int(value) => binds.add(value),
            Field::Float(value) => binds.add(value),
            Field::Text(value) => binds.add(value.map(Cow::into_owned)),
        }
    }

    fn postgres_type(&self) -> &'static str {
        match self {
            Field::Int(_) => "BIGINT",
            Field::Float(_) => "DOUBLE PRECISION",
            Field::Text(_) => "TEXT",
        }
    }

    /// The value as it is written in an array.
    fn postgres_element(&self) -> String {
        let quoted = |text: &str| format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""));
        let written = match self {
            Field::Int(value) => value.map(|value| value.to_string()),
            Field::Float(value) => value.map(|value| format!("{value:e}")),
            Field::Text(value) => value.as_deref().map(quoted),
        };
        written.unwrap_or_else(|| "NULL".to_owned())
    }
}

/// Columns with their values.
pub type Fields<'a> = Vec<(&'static str, Field<'a>)>;

pub fn int(value: impl Into<Option<i64>>) -> Field<'static> {
    Field::Int(value.into())
}

pub fn float(value: impl Into<Option<f64>>) -> Field<'static> {
    Field::Float(value.into())
}

pub fn time(value: impl Into<Option<Timestamp>>) -> Field<'static> {
    int(value.into().map(Timestamp::as_millisecond))
}

pub fn text<'a>(value: impl Into<Option<&'a str>>) -> Field<'a> {
    Field::Text(value.into().map(Cow::Borrowed))
}

/// An enum, as the word that names it.
pub fn word(value: Option<impl Into<&'static str>>) -> Field<'static> {
    text(value.map(Into::into))
}

pub fn flag(value: bool) -> Field<'static> {
    int(i64::from(value))
}

pub fn string(value: impl Into<Option<String>>) -> Field<'static> {
    Field::Text(value.into().map(Cow::Owned))
}

/// Rows that all have the same columns.
#[derive(Default)]
pub struct Rows<'a> {
    columns: Vec<&'static str>,
    values: Vec<Vec<Field<'a>>>,
}

impl<'a> FromIterator<Fields<'a>> for Rows<'a> {
    fn from_iter<I: IntoIterator<Item = Fields<'a>>>(all: I) -> Rows<'a> {
        let mut rows = Rows::default();
        for fields in all {
            let values;
            (rows.columns, values) = fields.into_iter().unzip();
            rows.values.push(values);
        }
        rows
    }
}

impl Rows<'_> {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn column_list(&self) -> String {
        self.columns.join(", ")
    }

    /// Makes these rows the table `new`. There must be at least one. The text of the statement is the
    /// same for any number of rows, so a connection prepares it once.
    pub fn with_clause(self, dialect: Dialect, binds: &mut Binds) -> String {
        let each_column = 0..self.columns.len();
        let query = match dialect {
            Dialect::Sqlite => {
                let json = serde_json::to_string(&self.values).expect("fields are JSON values");
                let values = Vec::from_iter(each_column.map(|index| format!("value ->> {index}")));
                format!("SELECT {} FROM jsonb_each({})", values.join(", "), binds.add(json))
            }
            // Its planner would take JSON for a hundred rows, and scan whole tables to join them.
            Dialect::Postgres => {
                let arrays = each_column.map(|index| self.postgres_array(index, binds));
                format!("SELECT * FROM unnest({})", Vec::from_iter(arrays).join(", "))
            }
        };
        format!("WITH new ({}) AS ({query})", self.columns.join(", "))
    }

    /// One column as an array. It is sent as text, since sqlx's `Any` driver has no arrays.
    fn postgres_array(&self, column: usize, binds: &mut Binds) -> String {
        let elements = Vec::from_iter(self.values.iter().map(|row| row[column].postgres_element()));
        let array = binds.add(format!("{{{}}}", elements.join(",")));
        format!("CAST({array} AS {}[])", self.values[0][column].postgres_type())
    }
}

/// A change to a table. Its `sql` reads `rows` as the table `new`.
pub struct Statement<'a> {
    pub rows: Rows<'a>,
    pub sql: String,
}

impl<'a> Statement<'a> {
    pub fn insert(table: &str, rows: Rows<'a>) -> Statement<'a> {
        // Without a WHERE, SQLite would read the ON of an upsert as part of a join.
        let columns = rows.column_list();
        Statement {
            sql: format!("INSERT INTO {table} ({columns}) SELECT * FROM new WHERE TRUE"),
            rows,
        }
    }

    /// A row whose `key` is taken replaces the other columns of the row that has it.
    pub fn upsert(table: &str, key: &[&str], rows: Rows<'a>) -> Statement<'a> {
        let set = assignments(&rows, key, "excluded");
        let action =
            if set.is_empty() { "NOTHING".to_owned() } else { format!("UPDATE SET {set}") };
        let Statement { rows, sql } = Statement::insert(table, rows);
        Statement { sql: format!("{sql} ON CONFLICT ({}) DO {action}", key.join(", ")), rows }
    }

    /// Removes the rows that agree with one of `keys` in each of its columns.
    pub fn delete(table: &str, keys: Rows<'a>) -> Statement<'a> {
        let sql =
            format!("DELETE FROM {table} WHERE ({}) IN (SELECT * FROM new)", keys.column_list());
        Statement { rows: keys, sql }
    }

    /// Sets the other columns of the rows that have the same `id`.
    pub fn update(table: &str, rows: Rows<'a>) -> Statement<'a> {
        let set = assignments(&rows, &["id"], "new");
        Statement {
            sql: format!("UPDATE {table} SET {set} FROM new WHERE {table}.id = new.id"),
            rows,
        }
    }
}

fn assignments(rows: &Rows<'_>, key: &[&str], source: &str) -> String {
    let others = rows.columns.iter().filter(|column| !key.contains(column));
    Vec::from_iter(others.map(|column| format!("{column} = {source}.{column}"))).join(", ")
}
