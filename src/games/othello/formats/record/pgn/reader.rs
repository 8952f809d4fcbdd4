//! Finds the tags and the main line of each game of a PGN file.

use std::borrow::Cow;

use super::super::ending::Ending;
use super::super::header::{Header, Key};
use super::super::position::Position;
use super::super::rejection::Rejection;
use super::super::replay::{Entry, Replay};
use super::super::ruleset::Ruleset;
use super::super::text::{after_braces, is_line_break, scan, span};
use super::super::transcript::{Bounds, Draft, Layout, has_play, other_boards};
use super::fen::read_fen;

const QUOTES: [char; 3] = ['"', '“', '”'];

/// Whether `text` begins with a tag such as `[Event "`.
pub fn is_tag(text: &str) -> bool {
    tag_name(text).is_some()
}

/// The name of the tag with which `text` begins, and what follows its opening quote.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, after) = text.split_at(span(text, |it| it.is_ascii_alphanumeric() || it == '_'));
    let value = after.trim_start_matches([' ', '\t', '\u{a0}']).strip_prefix(QUOTES)?;
    name.starts_with(char::is_alphabetic).then_some((name, value))
}

/// A tag's value, and the text after the tag. The value ends only at a quote before `]`, so that
/// quotes in a name need not have been escaped.
fn tag_value(text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next().filter(|&it| !is_line_break(it)) {
        let after = characters.as_str();
        if character == '\\' && after.starts_with(['"', '\\']) {
            value.extend(characters.next());
        } else if QUOTES.contains(&character)
            && let Some(rest) = after.trim_start_matches(' ').strip_prefix(']')
            && (character == '"' || rest.is_empty() || rest.starts_with(is_line_break))
        {
            return (value, rest);
        } else {
            value.push(character);
        }
    }
    (value.trim_end().trim_end_matches([']', '"']).to_owned(), characters.as_str())
}

fn after_this_line(text: &str) -> &str {
    &text[span(text, |it| !is_line_break(it))..]
}

/// The games of a PGN file, in order.
pub fn games(text: Cow<'_, str>) -> impl Iterator<Item = Entry> {
    scan(text, |rest| (!rest.is_empty()).then(|| Section::read(rest))).flat_map(Section::games)
}

/// One block of tags, and all the text up to the next block.
#[derive(Default)]
struct Section {
    has_tags: bool,
    header: Header,
    /// The main line, without comments.
    movetext: String,
    /// The last comment, and where in `movetext` it stands.
    remark: (String, usize),
    /// Where in `movetext` the outermost open variation begins, and how many are open.
    variations: Option<(usize, usize)>,
    /// Where in `movetext` a comment begins that has no end.
    open_comment: Option<usize>,
    /// Whether another block of tags comes next.
    is_followed: bool,
}

impl Section {
    fn read(rest: &mut &str) -> Section {
        let mut section = Section::default();
        while !rest.is_empty() && !section.is_followed {
            if let Some((name, after)) = tag_name(rest) {
                let (value, after) = tag_value(after);
                if section.take_tag(&name.to_ascii_lowercase(), value) {
                    *rest = after;
                } else {
                    section.is_followed = true;
                }
            } else {
                *rest = section.take_movetext(rest);
            }
        }
        section
    }

    /// Stores a tag, or returns `false` if it belongs to the next game: it follows moves, or it is
    /// repeated after a blank line. Of a tag that is repeated in one block, the first value counts.
    fn take_tag(&mut self, name: &str, value: String) -> bool {
        let key = match name {
            "black" => Some(Key::Black),
            "white" => Some(Key::White),
            "event" => Some(Key::Event),
            "date" => Some(Key::Date),
            "round" => Some(Key::Round),
            "result" => Some(Key::Result),
            "termination" => Some(Key::Termination),
            "variant" | "rules" | "gametype" => Some(Key::Variant),
            "fen" => Some(Key::Position),
            _ => None,
        };
        let is_repeat = matches!(key, Some(Key::Black | Key::White | Key::Event | Key::Date))
            && key.and_then(|key| self.header.get(key)).is_some();
        let follows_a_gap = || ['\n', '\r'].iter().any(|&it| self.movetext.matches(it).count() > 1);
        if (is_repeat && follows_a_gap()) || has_play(self.movetext.trim()) {
            return false;
        }
        match key {
            // `1977.??.??` is 1977.
            Some(Key::Date) => {
                self.header.set(Key::Date, value.trim_end_matches(['?', '.']).to_owned())
            }
            Some(key) => self.header.set(key, value),
            None => {}
        }
        self.remark = Default::default();
        self.movetext.clear();
        (self.has_tags, self.variations, self.open_comment) = (true, None, None);
        true
    }

    /// Takes a comment, a parenthesis or a stretch of moves from `text`, and returns the rest.
    fn take_movetext<'a>(&mut self, text: &'a str) -> &'a str {
        let mut characters = text.chars();
        let (first, mut after) = (characters.next(), characters.as_str());
        let here = self.movetext.len();
        match first {
            Some(';' | '%') => return after_this_line(after),
            Some('#') if !after.starts_with(char::is_numeric) => return after_this_line(after),
            Some('{') => match after_braces(after) {
                Some(after_comment) => {
                    if self.variations.is_none() {
                        self.remark.0.clear();
                        self.remark.0.push_str(&after[..after.len() - after_comment.len() - 1]);
                        self.remark.1 = here;
                    }
                    after = after_comment;
                }
                None => self.open_comment = self.open_comment.or(Some(here)),
            },
            Some('(') => self.variations.get_or_insert((here, 0)).1 += 1,
            Some(')') => self.close_variation(),
            Some('[') => {}
            Some(first) if is_line_break(first) => {
                self.movetext.push(first);
                return after;
            }
            _ => {
                let length = span(text, |it| !is_line_break(it) && !";{()[".contains(it));
                self.movetext.push_str(&text[..length]);
                return &text[length..];
            }
        }
        self.movetext.push(' ');
        after
    }

    fn close_variation(&mut self) {
        match &mut self.variations {
            Some((start, 1)) => {
                self.movetext.truncate(*start);
                self.open_comment = self.open_comment.map(|at| at.min(*start));
                self.variations = None;
            }
            Some((_, depth)) => *depth -= 1,
            None => {}
        }
    }

    /// The game that the tags describe, and then any games that follow it without tags.
    fn games(mut self) -> impl Iterator<Item = Entry> {
        let bounds = Bounds::Marked { is_followed: self.is_followed };
        let (start, closing) = (self.start(bounds), self.closing_remark());
        let laid_out = match start {
            Ok((ruleset, _)) if ruleset.size() == 8 => std::mem::take(&mut self.movetext),
            Ok((ruleset, _)) => {
                self.movetext.split_off(other_boards::length_of_game(ruleset, &self.movetext))
            }
            Err(_) => String::new(),
        };
        let mut layout = Layout::of(laid_out.into(), bounds);
        let tagged = self.has_tags.then(|| {
            let (ruleset, start) = start?;
            let (replay, ending) = if ruleset.size() == 8 {
                layout.next_game(start).unwrap_or_default().into_play()?
            } else {
                other_boards::play(Replay::new(ruleset, start), &self.movetext)?
            };
            self.header.finish(replay, ending.or(closing))
        });
        let untagged = std::iter::from_fn(move || layout.next_game(None));
        tagged.into_iter().chain(untagged.filter(|game| !game.may_be_a_title()).map(Draft::finish))
    }

    /// The tagged game's rules and starting position, or why its moves cannot be read.
    fn start(&self, bounds: Bounds) -> Result<(Ruleset, Option<Position>), Rejection> {
        let ruleset = self.header.ruleset()?;
        let start = self.header.get(Key::Position).map(|fen| read_fen(fen, ruleset)).transpose()?;
        let unclosed = self.unclosed(ruleset, start, bounds).filter(|_| self.has_tags);
        unclosed.map_or(Ok((ruleset, start)), Err)
    }

    /// What a comment after the last move says, as in `{Black resigns}`.
    fn closing_remark(&self) -> Ending {
        let (remark, at) = &self.remark;
        let is_square = |it: &[u8]| matches!(it, [b'a'..=b'j' | b'A'..=b'J', b'1'..=b'9']);
        let is_last = !self.movetext.as_bytes()[*at..].windows(2).any(is_square);
        if is_last { Ending::read_remark(remark).without_score() } else { Ending::default() }
    }

    /// The rejection for a `{` or `(` among the moves that is never closed. One in a title or after
    /// the end of the game hides no move, and is let through.
    fn unclosed(
        &self,
        ruleset: Ruleset,
        start: Option<Position>,
        bounds: Bounds,
    ) -> Option<Rejection> {
        let openers =
            [self.open_comment.map(|at| (at, '{')), self.variations.map(|it| (it.0, '('))];
        let (at, opener) = openers.into_iter().flatten().min()?;
        let before = &self.movetext[..at];
        let (is_within, replay) = if ruleset.size() == 8 {
            let game = Layout::of(before.into(), bounds).next_game(start)?;
            (game.is_under_way() && !game.may_be_a_title(), game.into_play().ok()?.0)
        } else {
            let (replay, _) = other_boards::play(Replay::new(ruleset, start), before).ok()?;
            (!replay.is_unplayed() && !replay.is_over(), replay)
        };
        is_within.then_some(Rejection::Unclosed { opener, after: replay.discs_placed() })
    }
}
