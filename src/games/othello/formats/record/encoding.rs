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
    let decoded = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    declared(bytes).and_then(decoded).unwrap_or_else(|| {
        let western = western(bytes);
        // Much Latin-1 is also valid Shift_JIS: the `éd` of `Frédéric` is a kanji. Where both
        // readings look natural, the first bytes of kana and everyday kanji decide.
        let is_likelier = |japanese: &Cow<str>| match (
            oddness(japanese, odd_in_japanese),
            oddness(&western, odd_in_western),
        ) {
            (0, 0) => bytes.iter().any(|byte| matches!(byte, 0x81..=0x9f)),
            (japanese, western) => japanese <= western,
        };
        decoded(SHIFT_JIS).filter(is_likelier).unwrap_or(western.into())
    })
}

/// What an SGF file declares with `CA`. Programs write the two usual values without looking.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let label = &bytes[bytes.windows(3).position(|it| it == b"CA[")? + 3..];
    let encoding = Encoding::for_label(label.split(|&byte| byte == b']').next()?)?;
    (encoding.is_ascii_compatible() && encoding != UTF_8 && encoding != WINDOWS_1252)
        .then_some(encoding)
}

/// How unlike real writing `text` is. `judge` rates a character that is not ASCII, given the ones
/// before and after it.
fn oddness(text: &str, judge: fn([char; 3]) -> usize) -> usize {
    let windows = text.chars().chain([' ']).scan([' '; 3], |window, next| {
        *window = [window[1], window[2], next];
        Some(*window)
    });
    windows.filter(|window| !window[1].is_ascii()).map(judge).sum()
}

/// Western text that is misread has kanji and half-width kana one by one, within Latin words.
fn odd_in_japanese([before, character, after]: [char; 3]) -> usize {
    let touch =
        |it: char| 2 * usize::from(it.is_ascii_alphabetic()) + usize::from(it.is_ascii_digit());
    let is_lone_kana = matches!(character, '｡'..='ﾟ') && before.is_ascii() && after.is_ascii();
    let is_unassigned = matches!(character, '\u{80}' | '\u{e000}'..='\u{f8ff}');
    touch(before) + touch(after) + 2 * usize::from(is_lone_kana || is_unassigned)
}

/// Japanese that is misread has runs of accents and signs, and capitals within words.
fn odd_in_western([before, character, after]: [char; 3]) -> usize {
    let is_usual = match character {
        'ƒ' | 'ˆ' => false,
        '‘' | '“' | '«' | '¡' | '¿' => !before.is_alphanumeric(),
        '”' | '»' | '…' => !after.is_alphabetic(),
        _ if character.is_lowercase() => !after.is_uppercase(),
        _ if character.is_uppercase() => !before.is_lowercase(),
        _ => "’´–—°·×½€©®".contains(character),
    };
    2 * usize::from(!is_usual) + usize::from(!after.is_ascii())
}

/// Windows-1252, which covers Latin-1, except in lines that are UTF-8: collections are often
/// several files joined together.
fn western(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let decode = |line| match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    };
    lines.map(decode).collect::<String>()
}
