//! Files in every documented encoding, with the encoding detected, declared or named.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::*;

const WESTERN: &str = "Frédéric,José,été,O’Brien,Åström,Müller,Søren,Šimon,Open «ÉTÉ»,«Été»,\
                       JÄÄSKELÄINEN,CONCEIÇÃO,Émile,Paris–Lyon,N° 1,À Paris,“Bo” Lee,Ægir,Großé";
/// In Shift_JIS, the second byte of ゾ is a closing bracket.
const JAPANESE: &str = "佐藤 太郎,ゾウ,澤田,齋藤,齊,髙橋";
/// Names whose few bytes are also text in another encoding. 能 ends in the byte of a backslash.
const AMBIGUOUS_JAPANESE: &str = "高梨 悠介,林,能,山田Jr,ﾔﾏﾀﾞ,ｹﾝ,第45回,A級,5月1日";
const AMBIGUOUS_WESTERN: &str = "Þór Ásgeir";

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding.name() {
        "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}

/// A PGN file and an SGF file, with a game for each of the comma-separated `names`.
fn files(names: &str) -> [String; 2] {
    let pgn = |name| format!("[Black \"{name}\"]\n1. f5\n\n");
    let sgf = |name| format!("(;GM[2]PB[{name}];B[f5])");
    [names.split(',').map(pgn).collect(), names.split(',').map(sgf).collect()]
}

/// Black's name in each game, or why the game was rejected, separated by commas.
fn names_in(file: &[u8], named: Option<&'static Encoding>) -> String {
    let name = |entry: Result<Record, Rejection>| {
        entry.map_or_else(|why| why.to_string(), |game| game.tags.first.unwrap_or_default())
    };
    Vec::from_iter(read_with_encoding(file, named).map(name)).join(",")
}

#[track_caller]
fn assert_detected(names: &str, encoding: &'static Encoding) {
    for text in files(names) {
        assert_eq!(names_in(&encode(&text, encoding), None), names, "{encoding:?}");
    }
}

#[test]
fn unicode_is_detected_with_or_without_a_byte_order_mark() {
    let names = [WESTERN, AMBIGUOUS_WESTERN, JAPANESE, AMBIGUOUS_JAPANESE].join(",");
    for (name, encoding) in
        names.split(',').flat_map(|it| [UTF_8, UTF_16LE, UTF_16BE].map(|e| (it, e)))
    {
        assert_detected(name, encoding);
        for text in files(name) {
            assert_eq!(names_in(&encode(&format!("\u{feff}{text}"), encoding), None), name);
        }
    }
}

#[test]
fn a_legacy_encoding_is_detected_from_one_name() {
    WESTERN.split(',').for_each(|name| assert_detected(name, WINDOWS_1252));
    JAPANESE.split(',').for_each(|name| assert_detected(name, SHIFT_JIS));
    assert_eq!(games(encode("f5–d6–c3–d3", WINDOWS_1252)), ["f5d6c3d3"]);
    assert_eq!(games(encode("棋譜f5d6c3d3投了", SHIFT_JIS)), ["f5d6c3d3"]);
}

#[test]
fn ambiguous_names_are_detected_among_others() {
    assert_detected(&[AMBIGUOUS_WESTERN, WESTERN].join(","), WINDOWS_1252);
    assert_detected(&[AMBIGUOUS_JAPANESE, JAPANESE].join(","), SHIFT_JIS);
}

#[test]
fn a_named_encoding_reads_what_cannot_be_detected() {
    for (names, encoding) in [
        (AMBIGUOUS_WESTERN, WINDOWS_1252),
        (AMBIGUOUS_JAPANESE, SHIFT_JIS),
        ("田中\u{3000}一郎", UTF_16LE),
    ] {
        for (name, text) in names.split(',').flat_map(|it| files(it).map(|text| (it, text))) {
            assert_eq!(names_in(&encode(&text, encoding), Some(encoding)), name);
        }
    }
    for encoding in [SHIFT_JIS, UTF_16LE, UTF_16BE] {
        let file = encode(&full_width(DRAWN), encoding);
        assert_eq!(Vec::from_iter(read_with_encoding(&file, Some(encoding))), [Ok(only(DRAWN))]);
    }
}

#[test]
fn a_file_that_is_not_in_the_named_encoding_is_rejected_with_its_line() {
    let file = encode(&files("Ann,José")[0], WINDOWS_1252);
    assert_eq!(
        names_in(&file, Some(UTF_8)),
        "line 4 is not valid UTF-8; name the encoding that the file was saved in"
    );
}

#[test]
fn a_byte_order_mark_overrides_the_named_encoding() {
    let file = encode(&format!("\u{feff}{}", files("林")[0]), UTF_16BE);
    assert_eq!(names_in(&file, Some(SHIFT_JIS)), "林");
}

#[test]
fn a_named_encoding_leaves_a_wthor_file_alone() {
    let file = wtb(&[&only(WIPEOUT).moves]);
    let games = read_with_encoding(&file, Some(UTF_16LE)).map(|game| game.unwrap().moves);
    assert_eq!(Vec::from_iter(games), [only(WIPEOUT).moves]);
}

#[test]
fn an_sgf_declaration_counts_unless_it_is_a_default_or_stale_or_overridden() {
    for (declared, name, actual, named) in [
        ("GB2312", "李四", GBK, None),
        ("Shift_JIS", "林", SHIFT_JIS, None),
        ("ISO-8859-1", "佐藤 太郎", SHIFT_JIS, None),
        ("UTF-8", "José", WINDOWS_1252, None),
        ("GB2312", "李四", UTF_8, None),
        ("Shift_JIS", "José Li", WINDOWS_1252, None),
        ("GB2312", "林", SHIFT_JIS, Some(SHIFT_JIS)),
    ] {
        let file = encode(&format!("(;CA[{declared}]PB[{name}];B[f5])"), actual);
        assert_eq!(names_in(&file, named), name, "{declared} in {actual:?}");
    }
}
