//! Finds the tags and the main line of each game of a PGN file.

use std::borrow::Cow;

use super::super::comments::{after_braces, strip_comments};
use super::super::line::Lines;
use super::super::partial_game::{Bounds, PartialGame};
use super::super::rejection::Rejection;
use super::super::replay::Entry;
use super::super::text::{is_line_break, scan, span};
use super::fen::read_fen;
use crate::games::core::{InvalidPosition, Tags};
use crate::games::othello::Othello;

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
    tags: Tags,
    start: Option<Result<Othello, InvalidPosition>>,
    /// The main line, without comments.
    movetext: String,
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
        let between = strip_comments(&self.movetext);
        let slot = match name {
            "black" => Some(&mut self.tags.first),
            "white" => Some(&mut self.tags.second),
            "event" => Some(&mut self.tags.event),
            "date" => Some(&mut self.tags.date),
            _ => None,
        };
        // A blank line is two line breaks, and `strip_comments` adds one at the end.
        let follows_a_gap = between.matches('\n').count() > 2;
        let is_repeat = slot.as_ref().is_some_and(|slot| slot.is_some());
        if (is_repeat && follows_a_gap) || Lines::of(&between).next().is_some() {
            return false;
        }
        match slot {
            Some(slot) => drop(slot.get_or_insert(value)),
            None if name == "fen" => drop(self.start.get_or_insert_with(|| read_fen(&value))),
            None => {}
        }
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
                Some(after_comment) => after = after_comment,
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
    fn games(self) -> impl Iterator<Item = Entry> {
        let (movetext, is_followed) = (strip_comments(&self.movetext), self.is_followed);
        let mut tagged = self.has_tags.then_some(self);
        scan(movetext.into(), move |rest| {
            if let Some(section) = tagged.take() {
                return Some(section.tagged_game(rest));
            }
            let game = PartialGame::read(rest, None, Bounds::Marked { is_followed });
            let is_game = game.has_begun() && !game.is_title();
            is_game.then(|| game.into_replay().finish(Tags::default()))
        })
    }

    fn tagged_game(mut self, rest: &mut &str) -> Entry {
        let start = self.start.take().transpose().inspect_err(|_| *rest = "")?;
        let bounds = Bounds::Marked { is_followed: self.is_followed };
        if let Some(unclosed) = self.unclosed(start, bounds) {
            *rest = "";
            return Err(unclosed);
        }
        // `1977.??.??` is 1977.
        self.tags.date = self.tags.date.map(|date| date.trim_end_matches(['?', '.']).to_owned());
        PartialGame::read(rest, start, bounds).into_replay().finish(self.tags.plain())
    }

    /// The rejection for a `{` or `(` among the moves that is never closed. One in a title or after
    /// the end of the game hides no move, and is let through.
    fn unclosed(&self, start: Option<Othello>, bounds: Bounds) -> Option<Rejection> {
        let openers =
            [self.open_comment.map(|at| (at, '{')), self.variations.map(|it| (it.0, '('))];
        let (at, opener) = openers.into_iter().flatten().min()?;
        let game =
            PartialGame::read(&mut strip_comments(&self.movetext[..at]).as_str(), start, bounds);
        let is_within = game.is_under_way() && !game.is_title();
        is_within.then(|| Rejection::Unclosed { opener, after: game.into_replay().discs_placed() })
    }
}
