//! Turns the bytes of a file into text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// A file that is not valid in the encoding that was named for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not valid {encoding}; name the encoding that the file was saved in")]
pub struct InvalidText {
    pub encoding: &'static str,
    /// The first line with a malformed byte, counted from 1.
    pub line: usize,
}

/// Decodes `bytes` from the `named` encoding, or else from the one that is detected. As in a
/// browser, a byte-order mark overrides both.
///
/// Only a named encoding can fail. In a detected one, a malformed byte becomes U+FFFD.
pub fn decode<'a>(
    bytes: &'a [u8],
    named: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, InvalidText> {
    let (text, encoding, is_malformed) = named.unwrap_or_else(|| detect(bytes)).decode(bytes);
    if is_malformed && named.is_some() {
        let valid = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(InvalidText { encoding: encoding.name(), line: valid.split('\n').count() });
    }
    Ok(text)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    Encoding::for_label(disarm::api::detect_encoding(bytes).label.as_bytes()).unwrap_or(UTF_8)
}
