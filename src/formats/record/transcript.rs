//! Transcripts: nothing but the squares, as in `f5d6c3`.

use super::replay::Replay;
use super::tokens::{MoveLine, fold, is_line_break, span, without_comments};
use super::{Entry, Record, Tags};
use crate::games::PASS;
use crate::games::othello::{Move, Othello};

/// Takes lines from `rest` for as long as they belong to one game.
pub fn next_game(rest: &mut &str) -> Option<Entry> {
    let mut game: Option<Draft> = None;
    let mut follows_a_gap = false;
    while !rest.is_empty() {
        let (line, after) = split_line(rest);
        let line = without_comments(&fold(line));
        let (start, line) = split_position(&line);
        match (&mut game, MoveLine::of(line)) {
            (Some(_), _) if start.is_some() => break,
            (None, line) if start.is_some() => game = Some(Draft::new(start, line)),
            (None, Some(line)) if placements(&line) > 0 => {
                game = Some(Draft::new(None, Some(line)))
            }
            (Some(game), Some(line)) => {
                if !game.take(&line, std::mem::take(&mut follows_a_gap)) {
                    break;
                }
            }
            (game, _) => follows_a_gap = game.is_some(),
        }
        *rest = after;
    }
    game.map(|game| game.replay.finish(Tags::default()))
}

fn split_line(text: &str) -> (&str, &str) {
    let (line, after) = text.split_at(span(text, |it| !is_line_break(it)));
    (line, after.strip_prefix("\r\n").or(after.strip_prefix(is_line_break)).unwrap_or(after))
}

/// The position with which a line begins, if it does, and the rest of the line.
fn split_position(line: &str) -> (Option<Othello>, &str) {
    const LENGTH: usize = 64 + " X".len();
    let split = line.trim_start().split_at_checked(LENGTH);
    split.and_then(|(start, rest)| Some((Some(start.parse().ok()?), rest))).unwrap_or((None, line))
}

fn placements(line: &MoveLine) -> usize {
    line.moves.iter().filter(|&&token| token != PASS).count()
}

/// A game to which the next line may add.
struct Draft {
    replay: Replay,
    lines: usize,
    /// Counted as written, so also past a bad move.
    placements: usize,
}

impl Draft {
    fn new(start: Option<Othello>, line: Option<MoveLine>) -> Draft {
        let replay = Replay::new(start);
        match line {
            Some(line) => {
                Draft { replay: replay.after(&line.moves), lines: 1, placements: placements(&line) }
            }
            None => Draft { replay, lines: 0, placements: 0 },
        }
    }

    /// Adds `line` to the game, unless it begins the next one.
    fn take(&mut self, line: &MoveLine, follows_a_gap: bool) -> bool {
        let continued = self.replay.clone().after(&line.moves);
        if placements(line) == 0 {
            // A `--` that is not a pass is a rule between two games.
            if !continued.is_broken() {
                self.replay = continued;
            }
            return true;
        }
        let belongs = !self.replay.is_over()
            && (!continued.is_broken() || self.owns_bad_line(line, &continued, follows_a_gap));
        if belongs {
            self.replay = continued;
            self.lines += 1;
            self.placements += placements(line);
        }
        belongs
    }

    /// Whether a line that cannot be played here is still part of this game. Otherwise one slip in
    /// a game of many lines would give half a game, and a rejection for every later line.
    fn owns_bad_line(&self, line: &MoveLine, continued: &Replay, follows_a_gap: bool) -> bool {
        /// So many moves from the middle of a game are hardly ever legal from the start.
        const SURELY_AN_OPENING: usize = 4;
        let fresh = Replay::default().after(&line.moves);
        let opens_a_game = line.number == Some(1)
            || fresh.discs_placed() >= SURELY_AN_OPENING
            || (!fresh.is_broken() && !self.replay.is_broken());
        let carries_on = line.number.is_some()
            || (self.lines != 1 && !follows_a_gap)
            || continued.discs_placed() - self.replay.discs_placed() > fresh.discs_placed();
        !opens_a_game && carries_on && self.placements + placements(line) <= 60
    }
}

/// One line, after the starting position if that is not the standard one.
pub fn write(record: &Record) -> String {
    let start =
        if record.has_standard_start() { String::new() } else { format!("{} ", record.start) };
    let written = record.plies().filter(|ply| !ply.is_implied).map(|ply| match ply.chosen {
        Move::Place(square) => square.to_string(),
        Move::Pass => "pa".to_owned(),
    });
    format!("{}\n", (start + &written.collect::<String>()).trim_end())
}
