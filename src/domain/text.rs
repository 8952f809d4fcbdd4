//! Text as people type it.

use icu_casemap::CaseMapper;
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

/// The form in which words are matched: `" Ｄ３"` is `"d3"`.
pub fn fold(text: &str) -> String {
    nfkc_casefold(text).trim().to_owned()
}

/// Unicode's `NFKC_Casefold`: no letter case, no compatibility forms, no invisible characters.
pub(super) fn nfkc_casefold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let mut visible = DecomposingNormalizer::new_nfkd().normalize(text).into_owned();
    visible.retain(|character| !invisible.contains(character));
    let caseless = CaseMapper::new().fold_string(&visible);
    ComposingNormalizer::new_nfkc().normalize(&caseless).into_owned()
}

/// A user's text for an error message: in quotes, cut short, and with nothing in it that a
/// terminal would act on.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{:?}…", &text[..cut]),
        None => format!("{text:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_drops_case_width_padding_and_invisible_characters() {
        for (typed, folded) in [
            (" D3\n", "d3"),
            ("\u{3000}Ｄ３", "d3"),
            ("Stra\u{df}e", "strasse"),
            ("E\u{301}", "\u{e9}"),
            ("e\u{34f}\u{301}", "\u{e9}"),
            ("a\u{200b}b\u{fe0f}\u{3164}", "ab"),
            ("ｶﾞ", "ガ"),
            ("ΟΔΟΣ οδος", "οδοσ οδοσ"),
            ("𝐀㎒", "amhz"),
        ] {
            assert_eq!(fold(typed), folded, "{typed:?}");
        }
    }

    #[test]
    fn a_folded_character_folds_no_further() {
        for character in '\0'..'\u{20000}' {
            let once = nfkc_casefold(&character.to_string());
            assert_eq!(nfkc_casefold(&once), once, "{character:?}");
        }
    }

    #[test]
    fn quoted_text_is_inert_and_short() {
        assert_eq!(quoted("\u{1b}[2J\u{202e}"), r#""\u{1b}[2J\u{202e}""#);
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}\"…", "é".repeat(40)));
    }
}
