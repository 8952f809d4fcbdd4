//! What a record says of a game besides its moves.

use super::date::Date;

/// The players, event and date of a game.
///
/// The readers give each as one trimmed line of at most 200 characters, with no control character
/// and nothing that changes the direction of the text around it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tags {
    /// The name of the player who moves first.
    pub first: Option<String>,
    /// The name of the player who moves second.
    pub second: Option<String>,
    pub event: Option<String>,
    /// The round of the event.
    pub round: Option<String>,
    /// The date as the file has it. Each writer converts it to its own format.
    pub date: Option<String>,
}

impl Tags {
    /// The part of each tag that survives an export and an import in any format that has tags.
    ///
    /// An import's fingerprint is made from this, so the result for given tags must never change.
    pub fn essence(&self) -> [String; 4] {
        let [first, second, event] = [&self.first, &self.second, &self.event]
            .map(|tag| escape_for_ggf(tag.as_deref().unwrap_or_default()));
        let date = self.date.as_deref().and_then(Date::find);
        [first, second, event, date.map(|date| date.format("-")).unwrap_or_default()]
    }

    /// These tags, with those that are missing taken from `other`.
    pub fn or(&self, other: &Tags) -> Tags {
        let either = |tag: fn(&Tags) -> &Option<String>| tag(self).clone().or(tag(other).clone());
        Tags {
            first: either(|it| &it.first),
            second: either(|it| &it.second),
            event: either(|it| &it.event),
            round: either(|it| &it.round),
            date: either(|it| &it.date),
        }
    }

    /// Makes every tag plain text, and drops those that say nothing.
    pub fn plain(&self) -> Tags {
        let [first, second, event, date] = [&self.first, &self.second, &self.event, &self.date]
            .map(|tag| plain_line(tag.as_deref()?));
        Tags { first, second, event, date, round: self.round.as_deref().and_then(plain_line) }
    }
}

/// `text` as one line that is safe to show, or `None` if it says nothing.
pub fn plain_line(text: &str) -> Option<String> {
    const LONGEST: usize = 200;
    let spaced = text.chars().map(|character| match character {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        other => other,
    });
    let shown = spaced.filter(|&character| !character.is_control() && !is_layout_mark(character));
    let line: String = shown.skip_while(|it| it.is_whitespace()).take(LONGEST).collect();
    // A question mark is PGN's word for unknown.
    Some(line.trim_end()).filter(|line| !matches!(*line, "" | "?")).map(str::to_owned)
}

/// Whether `character` is one of the invisible marks that come along with copied text. The
/// zero-width joiners do not count, since some scripts need them.
pub fn is_layout_mark(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
    )
}

/// Makes `text` safe as a GGF value. GGF has no escapes, so a character that would end a value or
/// a game becomes its full-width form.
pub fn escape_for_ggf(text: &str) -> String {
    text.replace('[', "［").replace(']', "］").replace(";)", "；)").replace("(;", "(；")
}
