use std::fmt::Display;

use serde::de::{Expected, Unexpected};

/// Why a request's fields do not fit their type. serde reports each case with its data, and
/// [`explain`](FieldError::explain) words it for someone who writes JSON rather than Rust.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum FieldError {
    Unknown { name: String, known: &'static [&'static str] },
    Missing(&'static str),
    Duplicate(&'static str),
    Mismatch { expected: String, found: String },
    Other(String),
}

impl FieldError {
    /// `noun` is "field" or "query parameter", and `path` leads to the value that was being read.
    pub fn explain(&self, noun: &str, path: &dyn Display) -> String {
        match self {
            FieldError::Unknown { name, known: [] } => {
                format!("unknown {noun} `{name}`, this route takes none")
            }
            FieldError::Unknown { name, known } => {
                format!("unknown {noun} `{name}`, expected one of `{}`", known.join("`, `"))
            }
            FieldError::Missing(name) => format!("missing {noun} `{name}`"),
            FieldError::Duplicate(name) => format!("duplicate {noun} `{name}`"),
            FieldError::Mismatch { expected, found } => {
                format!("`{path}`: expected {expected}, but got {found}")
            }
            FieldError::Other(message) => format!("`{path}`: {message}"),
        }
    }
}

impl serde::de::Error for FieldError {
    fn custom<T: Display>(message: T) -> FieldError {
        FieldError::Other(message.to_string())
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> FieldError {
        let found = match found {
            Unexpected::Unit => "null".to_owned(),
            Unexpected::Bool(value) => value.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Float(number) => format!("{number:?}"),
            Unexpected::Str(text) => format!("\"{text}\""),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "an object".to_owned(),
            Unexpected::Other(text) => text.to_owned(),
            other => other.to_string(),
        };
        FieldError::Mismatch { expected: expected.to_string(), found }
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> FieldError {
        FieldError::invalid_type(found, expected)
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> FieldError {
        FieldError::Unknown { name: name.to_owned(), known }
    }

    fn missing_field(name: &'static str) -> FieldError {
        FieldError::Missing(name)
    }

    fn duplicate_field(name: &'static str) -> FieldError {
        FieldError::Duplicate(name)
    }
}
