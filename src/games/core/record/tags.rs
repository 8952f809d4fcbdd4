//! What a record says of a game besides its moves.

use super::date::Date;

/// The readers give each as one trimmed line of at most 200 characters, with no control character
/// and nothing that changes the direction of the text around it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tags {
    /// Black's name.
    pub first: Option<String>,
    /// White's name.
    pub second: Option<String>,
    pub event: Option<String>,
    /// As the file has it. The writers respell it.
    pub date: Option<String>,
}

impl Tags {
    /// As much of each tag as comes back from every format that has tags. Two records of one game
    /// agree in this, whichever formats they have been through.
    pub fn essence(&self) -> [String; 4] {
        let [first, second, event] = [&self.first, &self.second, &self.event]
            .map(|tag| defused(tag.as_deref().unwrap_or_default()));
        let date = self.date.as_deref().and_then(Date::find);
        [first, second, event, date.map(|date| date.spelled("-")).unwrap_or_default()]
    }

    /// Makes every tag plain text, and drops those that say nothing.
    pub fn plain(&self) -> Tags {
        let [first, second, event, date] =
            [&self.first, &self.second, &self.event, &self.date].map(|tag| plain(tag.as_deref()?));
        Tags { first, second, event, date }
    }
}

fn plain(text: &str) -> Option<String> {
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

/// The invisible marks that come along with copied text. The joiners are not among them, since
/// some scripts spell with those.
pub fn is_layout_mark(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
    )
}

/// GGF has no escapes, so what would end a value or a game becomes its full-width form.
pub fn defused(text: &str) -> String {
    text.replace('[', "［").replace(']', "］").replace(";)", "；)").replace("(;", "(；")
}
