//! Which lines make up a game.

use super::line::{Line, Lines};
use super::lookahead::{LIKELY_MEANT, Lookahead, Reading, SURELY_MEANT};
use super::replay::Replay;
use crate::games::othello::Othello;

/// What is known of where a game ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bounds {
    /// A line that cannot continue the game may begin the next.
    Unknown,
    /// Such a line is a mistake. `is_followed` if another game comes right after the text.
    Marked { is_followed: bool },
}

/// A game to which the next line may add.
pub struct Draft {
    reading: Reading,
    bounds: Bounds,
    lines: usize,
    /// Counted as written, so also past a bad move.
    discs: usize,
    /// Whether its last line may be a title.
    is_doubtful: bool,
    /// Whether blank lines stand within it, so that another says nothing.
    has_gaps: bool,
    /// The discs of the result with which its last line ends.
    result: Option<usize>,
}

impl Draft {
    /// Takes lines from the cleaned text `rest` for as long as they belong to one game.
    pub fn read(rest: &mut &str, start: Option<Othello>, bounds: Bounds) -> Draft {
        let mut game = Draft::new(start, bounds);
        let mut lines = Lines::of(rest);
        while let Some(line) = lines.next() {
            if game.has_begun()
                && game.ends_before(&Lookahead { line: &line, later: lines.clone() })
            {
                if !game.is_title() {
                    return game;
                }
                game = Draft::new(start, bounds);
            }
            game.take(&line);
            *rest = lines.rest;
        }
        *rest = lines.rest;
        game
    }

    fn new(start: Option<Othello>, bounds: Bounds) -> Draft {
        let replay = Replay::new(start);
        Draft {
            discs: replay.discs_on_board(),
            reading: Reading::new(replay),
            bounds,
            lines: 0,
            is_doubtful: false,
            has_gaps: false,
            result: None,
        }
    }

    pub fn into_replay(self) -> Replay {
        self.reading.replay
    }

    pub fn has_begun(&self) -> bool {
        self.lines > 0
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.result.is_none() && !self.reading.replay.is_over()
    }

    /// Whether it is one opening move among words, as in `F5 openings`. Above a game, that is none.
    pub fn is_title(&self) -> bool {
        self.is_doubtful
            && self.lines == 1
            && self.result.is_none()
            && !self.reading.replay.is_broken()
    }

    fn take(&mut self, line: &Line) {
        if !self.has_begun() {
            if line.start.is_some() {
                *self = Draft::new(line.start, self.bounds);
            } else if line.moves.is_empty() || (line.is_doubtful && !self.allows(&line.moves[..1]))
            {
                return;
            }
        } else if !line.moves.is_empty() {
            self.has_gaps |= line.follows_a_gap;
        }
        for token in &line.moves {
            self.reading.play(token);
        }
        self.lines += usize::from(line.start.is_some() || !line.moves.is_empty());
        self.discs += line.placements();
        self.is_doubtful = line.is_doubtful;
        // Some score sheets count the discs after every move.
        self.result = line.result.filter(|&discs| discs != self.discs || discs == 64);
    }

    fn allows(&self, moves: &[&str]) -> bool {
        let replay = &self.reading.replay;
        !replay.is_broken() && !replay.clone().after(moves).is_broken()
    }

    fn is_apart_from(&self, line: &Line) -> bool {
        line.stands_apart() && !self.has_gaps
    }

    fn ends_before(&self, ahead: &Lookahead) -> bool {
        let (line, replay) = (ahead.line, &self.reading.replay);
        if line.moves.is_empty() || line.start.is_some() {
            return line.start.is_some() || self.result.is_some();
        }
        let is_legal = self.allows(&line.moves);
        if let Some(discs) = self.result {
            // A `*` also marks a move, and `1-2` may be a page.
            let may_be_none = line.number.map_or(discs == 0, |number| number > 1);
            return !(may_be_none && is_legal && !ahead.opens_a_game());
        }
        let is_marked = self.bounds != Bounds::Unknown;
        if line.number == Some(1) {
            // White's first move may have the number too.
            let is_reply = self.lines == 1 && replay.discs_placed() < 2;
            return !(is_reply && (is_legal || (is_marked && !self.is_title())));
        }
        if replay.is_over() {
            return !is_marked || line.is_doubtful || ahead.opens_a_game();
        }
        let may_be_title = if self.is_apart_from(line) {
            line.is_doubtful || !line.has_a_square()
        } else {
            // A legal square is a move if the words, the line before or the line after say so.
            let is_meant =
                || line.tells_an_ending || self.is_doubtful || ahead.goes_on_from(replay);
            line.is_doubtful && !(is_legal && is_meant())
        };
        if may_be_title && self.heads_a_game(ahead) {
            return true;
        }
        !is_legal && (!is_marked || self.is_title()) && !self.owns_bad_line(ahead)
    }

    /// Whether a line stands where a title would: above another game, or apart at the very end.
    fn heads_a_game(&self, ahead: &Lookahead) -> bool {
        const MOST_LINES_OF_A_TITLE: usize = 3;
        let mut later = ahead.later.clone();
        for _ in 0..MOST_LINES_OF_A_TITLE {
            match later.next() {
                Some(line) if line.is_doubtful => {}
                Some(line) => return Lookahead { line: &line, later }.opens_a_game(),
                None => {
                    return self.is_apart_from(ahead.line)
                        || self.bounds == Bounds::Marked { is_followed: true };
                }
            }
        }
        false
    }

    /// Whether a line that cannot be played here is still part of this game. Otherwise one slip in
    /// a game of many lines would give half a game, and more games or rejections from the rest.
    fn owns_bad_line(&self, ahead: &Lookahead) -> bool {
        /// A full board, and a move or two that were written twice.
        const MOST_DISCS: usize = 66;
        let line = ahead.line;
        if self.discs + line.placements() > MOST_DISCS {
            return false;
        }
        let (fresh, mended) = (ahead.reach_from_the_start(), ahead.reach_after(&self.reading));
        let is_one_slip = mended > fresh && mended >= line.moves.len().min(LIKELY_MEANT);
        if ahead.opens_a_game() {
            // The first moves of a game are on the squares of every opening, so may spell another.
            let is_by_chance = self.reading.replay.discs_placed() < SURELY_MEANT
                && !self.is_apart_from(line)
                && fresh < ahead.moves()
                && ahead.is_in_mid_game();
            return is_by_chance || (is_one_slip && mended >= SURELY_MEANT);
        }
        // With more than one slip, or an earlier one that was legal, the layout decides.
        if is_one_slip || (line.is_doubtful && fresh == 0) {
            true
        } else if self.is_apart_from(line) {
            false
        } else {
            self.lines > 1 || (line.number.is_some() && fresh == 0) || ahead.is_in_mid_game()
        }
    }
}
