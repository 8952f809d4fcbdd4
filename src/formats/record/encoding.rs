//! From the bytes of a file to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// `None` if the bytes are not text.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != UTF_8 => encoding.decode(bytes).0,
        Some((_, mark)) => eight_bit(&bytes[mark..]),
        None => match unmarked_utf16(bytes) {
            Some(encoding) => encoding.decode(bytes).0,
            None => eight_bit(bytes),
        },
    };
    (!text.trim_end_matches('\0').contains('\0')).then_some(text)
}

/// In UTF-16 the high byte of most characters of a record is 0, or 0xff if they are full-width.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_high_byte = |offset: usize| {
        let high = bytes.iter().skip(offset).step_by(2).filter(|byte| matches!(byte, 0 | 0xff));
        high.count() * 4 > bytes.len()
    };
    match (is_high_byte(0), is_high_byte(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let legacy = declared(bytes).or_else(|| looks_japanese(bytes).then_some(SHIFT_JIS));
    legacy
        .and_then(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| western(bytes).into())
}

/// What an SGF file declares with `CA`. Programs write the two usual values without looking.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let label = &bytes[bytes.windows(3).position(|it| it == b"CA[")? + 3..];
    let encoding = Encoding::for_label(label.split(|&byte| byte == b']').next()?)?;
    (encoding.is_ascii_compatible() && encoding != UTF_8 && encoding != WINDOWS_1252)
        .then_some(encoding)
}

/// Much Latin-1 is also valid Shift_JIS: the `éd` of `Frédéric` is a rare kanji. So this looks for
/// kana and everyday kanji, whose first bytes are not letters in Latin-1.
fn looks_japanese(bytes: &[u8]) -> bool {
    bytes.windows(4).any(|window| match *window {
        [0x81..=0x9f, _, 0x81..=0x9f, _] => true,
        // On its own within a word, it is more likely the apostrophe of Windows-1252.
        [before, 0x81..=0x9f, _, after] => {
            !before.is_ascii_alphabetic() && !after.is_ascii_alphabetic()
        }
        // Half-width katakana.
        [0xa6..=0xdf, 0xa6..=0xdf, 0xa6..=0xdf, _] => true,
        _ => false,
    })
}

/// Windows-1252, which covers Latin-1, except where the bytes are UTF-8: collections are often
/// several files joined together.
fn western(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}
