//! The syntax that SGF has and GGF borrows: `(;NAME[value]NAME[value][value]…)`.

use super::ending::Ending;
use super::replay::LONGEST_TOKEN;
use super::text::{span, tokens};
use crate::games::core::transcript::{Class, plain};
use crate::games::core::{Seat, Tags};

/// How many values of a game are kept: several times what it needs, and a bound on memory.
const MOST_VALUES: usize = 1000;

/// The properties along a game's main line, in order, with an entry for each value.
#[derive(Default)]
pub struct Properties(Vec<(Name, String)>);

/// The properties that matter to a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Game,
    Size,
    Type,
    Board,
    /// Sets a square to a side's disc, or empties it.
    Add(Option<Seat>),
    ToPlay,
    Move(Seat),
    Player(Seat),
    Event,
    Place,
    Date,
    Round,
    Result,
    Rules,
}

impl Name {
    fn of(identifier: &str) -> Option<Name> {
        // Early SGF spells names out, as in `PlayerBlack`, and only the capitals count.
        let capitals: String = identifier.chars().filter(char::is_ascii_uppercase).collect();
        let name = if capitals.is_empty() { identifier.to_ascii_uppercase() } else { capitals };
        Some(match name.as_str() {
            "GM" => Name::Game,
            "SZ" => Name::Size,
            "TY" => Name::Type,
            "BO" => Name::Board,
            "AB" => Name::Add(Some(Seat::First)),
            "AW" => Name::Add(Some(Seat::Second)),
            "AE" => Name::Add(None),
            "PL" => Name::ToPlay,
            "B" => Name::Move(Seat::First),
            "W" => Name::Move(Seat::Second),
            "PB" => Name::Player(Seat::First),
            "PW" => Name::Player(Seat::Second),
            "EV" => Name::Event,
            "PC" => Name::Place,
            "DT" => Name::Date,
            "RO" => Name::Round,
            "RE" => Name::Result,
            "RU" => Name::Rules,
            _ => return None,
        })
    }
}

impl Properties {
    pub fn iter(&self) -> impl Iterator<Item = (Name, &str)> {
        self.0.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// The first value of a property, trimmed.
    pub fn get(&self, wanted: Name) -> Option<&str> {
        self.iter().find(|&(name, _)| name == wanted).map(|(_, value)| value.trim())
    }

    pub fn is_ggf(&self) -> bool {
        self.get(Name::Game).map_or(self.get(Name::Board).is_some(), is_ggf_game)
    }

    /// The names, event, round and date. GGF and SGF differ only in which property has the `event`.
    pub fn tags(&self, event: Name) -> Tags {
        let names =
            [Name::Player(Seat::First), Name::Player(Seat::Second), event, Name::Date, Name::Round];
        let [first, second, event, date, round] =
            names.map(|name| self.get(name).map(str::to_owned));
        Tags { first, second, event, date, round }.plain()
    }
}

/// Whether a `GM` value is GGF's, which is a name. SGF's is a number.
fn is_ggf_game(game: &str) -> bool {
    game.trim_start().starts_with(char::is_alphabetic)
}

/// A move's value as the rules spell it. A value that is not one move is returned whole.
pub fn move_token(value: &str) -> String {
    let value = plain(&value.trim().chars().take(LONGEST_TOKEN).collect::<String>());
    let words = tokens(&value).filter(|(class, _)| !matches!(class, Class::Number | Class::Result));
    match Vec::from_iter(words)[..] {
        [(_, only)] => only.to_owned(),
        _ => value,
    }
}

/// How the game ends, if what `side` plays is no move but a word such as `resign`.
pub fn giving_up(side: Seat, token: &str) -> Option<Ending> {
    let ending = Ending::read(Some(token).filter(|it| it.len() > "pass".len() || *it == "time")?);
    ending.has_a_reason().then(|| Ending::new(Some(!side), None).or(ending))
}

/// Whether `text` begins with a game, as in `(;GM[`.
pub fn is_game(text: &str) -> bool {
    first_identifier(text).is_some()
}

fn first_identifier(text: &str) -> Option<&str> {
    let node =
        text.strip_prefix('(')?.trim_start_matches(|it: char| it == ';' || it.is_whitespace());
    let (identifier, after) = split_identifier(node);
    let has_semicolon = text[..text.len() - node.len()].contains(';');
    let is_property = !identifier.is_empty() && after.trim_start().starts_with('[');
    (is_property && (has_semicolon || identifier == "GM")).then_some(identifier)
}

fn split_identifier(text: &str) -> (&str, &str) {
    text.split_at(span(text, |it| it.is_ascii_alphabetic()))
}

/// Skips to the next game and reads it. A game that is never closed ends where the next begins.
pub fn next_game(rest: &mut &str) -> Option<Properties> {
    let (start, _) = rest.match_indices('(').find(|&(at, _)| is_game(&rest[at..]))?;
    *rest = &rest[start + 1..];
    let mut game = Properties::default();
    let mut name = None;
    let mut depth = 1_usize;
    // The first variation is the main line, so that ends at the first closing parenthesis.
    let mut is_main_line = true;
    let mut has_escapes = true;
    while depth > 0
        && let Some(next) = rest.chars().next()
    {
        let mut after = &rest[next.len_utf8()..];
        match next {
            '(' if matches!(first_identifier(rest), Some("GM" | "FF")) => break,
            '(' => depth += 1,
            ')' => (depth, is_main_line) = (depth - 1, false),
            '[' => {
                let value;
                (value, after) = split_value(after, has_escapes);
                if is_main_line
                    && game.0.len() < MOST_VALUES
                    && let Some((name, value)) = name.zip(value)
                {
                    has_escapes &= !(name == Name::Game && is_ggf_game(&value));
                    game.0.push((name, value));
                }
            }
            'A'..='Z' | 'a'..='z' => {
                let identifier;
                (identifier, after) = split_identifier(rest);
                name = Name::of(identifier);
            }
            _ => {}
        }
        *rest = after;
    }
    Some(game)
}

/// The value up to `]`, or `None` if the file ends within it; and the text after it.
fn split_value(text: &str, has_escapes: bool) -> (Option<String>, &str) {
    let mut value = String::new();
    let mut characters = text.chars().peekable();
    let mut length = 0;
    let mut is_escaped = false;
    while let Some(character) = characters.next() {
        length += character.len_utf8();
        match (std::mem::take(&mut is_escaped), character) {
            (false, ']') => return (Some(value), &text[length..]),
            (false, '\\') if has_escapes => is_escaped = true,
            // An escaped line break is not part of the text, and a CRLF is one line break.
            (was_escaped, '\r') if characters.peek() == Some(&'\n') => is_escaped = was_escaped,
            (true, '\n' | '\r') => {}
            _ => value.push(character),
        }
    }
    (None, "")
}
