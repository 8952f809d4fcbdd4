use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, IntoDeserializer, MapAccess, Unexpected, Visitor};
use serde_json::value::RawValue;

use super::error::FieldError;

/// No request nests nearly this deep, and each level costs another pass over its text.
const DEEPEST: usize = 16;

/// A value that a user sent, as a source for serde that fails with a [`FieldError`].
///
/// `serde_json::Value` would drop a repeated field, and refuse a number such as `1e999` before its
/// field is known.
pub enum Input<'a> {
    Null,
    Bool(bool),
    /// As it was written.
    Number(&'a str),
    Text(String),
    /// The value of a query parameter, which is a number or a boolean where one is wanted.
    Parameter(Cow<'a, str>),
    List(Vec<Input<'a>>),
    Object(Vec<(Cow<'a, str>, Input<'a>)>),
}

impl<'a> Input<'a> {
    pub fn from_json(json: &'a str) -> serde_json::Result<Input<'a>> {
        Input::from_raw(serde_json::from_str(json)?, 0)
    }

    fn from_raw(raw: &'a RawValue, depth: usize) -> serde_json::Result<Input<'a>> {
        let (json, nested) = (raw.get(), |raw| Input::from_raw(raw, depth + 1));
        Ok(match json.as_bytes() {
            _ if depth > DEEPEST => return Err(Error::custom("recursion limit exceeded")),
            [b'{', ..] => {
                let members = raw.deserialize_map(Members)?.into_iter();
                let members = members.map(|(name, raw)| Ok((name.into(), nested(raw)?)));
                Input::Object(members.collect::<serde_json::Result<_>>()?)
            }
            [b'[', ..] => {
                let items: Vec<&RawValue> = serde_json::from_str(json)?;
                Input::List(items.into_iter().map(nested).collect::<Result<_, _>>()?)
            }
            [b'"', ..] => Input::Text(serde_json::from_str(json)?),
            b"null" => Input::Null,
            b"true" | b"false" => Input::Bool(json == "true"),
            _ => Input::Number(json),
        })
    }

    /// The value of a number or a parameter, if it is a `T`.
    fn parse<T: FromStr>(&self, expected: &str) -> Result<T, FieldError> {
        let parsed = match self {
            Input::Number(text) => text.parse().ok(),
            Input::Parameter(text) => text.parse().ok(),
            _ => None,
        };
        parsed.ok_or_else(|| Error::invalid_type(self.unexpected(), &expected))
    }

    fn unexpected(&self) -> Unexpected<'_> {
        match self {
            Input::Null => Unexpected::Unit,
            Input::Bool(value) => Unexpected::Bool(*value),
            Input::Number(text) => Unexpected::Other(text),
            Input::Text(text) => Unexpected::Str(text),
            Input::Parameter(text) => Unexpected::Str(text),
            Input::List(_) => Unexpected::Seq,
            Input::Object(_) => Unexpected::Map,
        }
    }
}

/// Reads an object's members in order, repeats included.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl<'de> Deserializer<'de> for Input<'_> {
    type Error = FieldError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self {
            Input::Null => visitor.visit_unit(),
            Input::Bool(value) => visitor.visit_bool(value),
            Input::Number(text) => match (text.parse(), text.parse()) {
                (Ok(whole), _) => visitor.visit_u64(whole),
                (_, Ok(negative @ ..0)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(self.parse("a number")?),
            },
            Input::Text(text) => visitor.visit_string(text),
            Input::Parameter(text) => visitor.visit_str(&text),
            Input::List(items) => visitor.visit_seq(SeqDeserializer::new(items.into_iter())),
            Input::Object(members) => visitor.visit_map(MapDeserializer::new(members.into_iter())),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        if matches!(self, Input::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self {
            Input::Parameter(_) => visitor.visit_bool(self.parse("true or false")?),
            other => other.deserialize_any(visitor),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        visitor.visit_u32(self.parse("a whole number from 0 to 4294967295")?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        visitor.visit_u64(self.parse("a whole number, 0 or more")?)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 i128 u8 u16 u128 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, FieldError> for Input<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
