//! Decides which lines of a transcript make up one game.

use super::line::{Line, Lines};
use super::lookahead::{LIKELY_MEANT, Lookahead, SURELY_MEANT, TolerantReplay};
use super::replay::Replay;
use crate::games::othello::Othello;

/// What is known of where a game ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bounds {
    /// Nothing marks the end, so a line that cannot continue the game may begin the next.
    Unknown,
    /// The text is meant as one game, so a line that cannot continue it is a mistake.
    /// `is_followed` says whether another game comes right after the text.
    Marked { is_followed: bool },
}

/// A game to which the next line may add.
pub struct PartialGame {
    tolerant: TolerantReplay,
    bounds: Bounds,
    lines: usize,
    /// The discs on the board if every written move were legal.
    discs: usize,
    /// Whether the game's last line may be a title.
    may_be_title: bool,
    /// Whether the game has blank lines within it, so that one more does not suggest its end.
    has_gaps: bool,
    /// The sum of the score with which the game's last line ends.
    result: Option<usize>,
}

impl PartialGame {
    /// Takes lines from `rest`, which has no comments, for as long as they belong to one game.
    pub fn read(rest: &mut &str, start: Option<Othello>, bounds: Bounds) -> PartialGame {
        let mut game = PartialGame::new(start, bounds);
        let mut lines = Lines::of(rest);
        while let Some(line) = lines.next() {
            if game.has_begun()
                && game.ends_before(&Lookahead { line: &line, later: lines.clone() })
            {
                if !game.is_title() {
                    return game;
                }
                game = PartialGame::new(start, bounds);
            }
            game.take(&line);
            *rest = lines.rest;
        }
        *rest = lines.rest;
        game
    }

    fn new(start: Option<Othello>, bounds: Bounds) -> PartialGame {
        let replay = Replay::new(start);
        PartialGame {
            discs: replay.discs_on_board(),
            tolerant: TolerantReplay::new(replay),
            bounds,
            lines: 0,
            may_be_title: false,
            has_gaps: false,
            result: None,
        }
    }

    pub fn into_replay(self) -> Replay {
        self.tolerant.replay
    }

    pub fn has_begun(&self) -> bool {
        self.lines > 0
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.result.is_none() && !self.tolerant.replay.is_over()
    }

    /// Whether all that was read is one opening move among words, as in `F5 openings`. If a game
    /// follows, such a line is its title.
    pub fn is_title(&self) -> bool {
        self.may_be_title
            && self.lines == 1
            && self.result.is_none()
            && !self.tolerant.replay.has_bad_move()
    }

    fn take(&mut self, line: &Line) {
        if !self.has_begun() {
            if line.start.is_some() {
                *self = PartialGame::new(line.start, self.bounds);
            } else if line.moves.is_empty() || (line.may_be_title && !self.allows(&line.moves[..1]))
            {
                return;
            }
        } else if !line.moves.is_empty() {
            self.has_gaps |= line.follows_a_gap;
        }
        for token in &line.moves {
            self.tolerant.play(token);
        }
        self.lines += usize::from(line.start.is_some() || !line.moves.is_empty());
        self.discs += line.placements();
        self.may_be_title = line.may_be_title;
        // Some score sheets count the discs after every move.
        self.result = line.result.filter(|&discs| discs != self.discs || discs == 64);
    }

    fn allows(&self, moves: &[&str]) -> bool {
        let replay = &self.tolerant.replay;
        !replay.has_bad_move() && !replay.clone().after(moves).has_bad_move()
    }

    fn is_apart_from(&self, line: &Line) -> bool {
        line.stands_apart() && !self.has_gaps
    }

    /// Whether this game is over before the line that `ahead` looks at.
    fn ends_before(&self, ahead: &Lookahead) -> bool {
        let (line, replay) = (ahead.line, &self.tolerant.replay);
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
            return !is_marked || line.may_be_title || ahead.opens_a_game();
        }
        let is_like_a_title = if self.is_apart_from(line) {
            line.may_be_title || !line.has_a_square()
        } else {
            // A legal square is a move if the words, the line before or the line after say so.
            let is_meant =
                || line.mentions_an_ending || self.may_be_title || ahead.goes_on_from(replay);
            line.may_be_title && !(is_legal && is_meant())
        };
        if is_like_a_title && self.heads_a_game(ahead) {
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
                Some(line) if line.may_be_title => {}
                Some(line) => return Lookahead { line: &line, later }.opens_a_game(),
                None => {
                    return self.is_apart_from(ahead.line)
                        || self.bounds == Bounds::Marked { is_followed: true };
                }
            }
        }
        false
    }

    /// Whether a line that cannot be played here is still part of this game. Otherwise one typo in
    /// a game of many lines would give half a game, and more games or rejections from the rest.
    fn owns_bad_line(&self, ahead: &Lookahead) -> bool {
        /// A full board, and a move or two that were written twice.
        const MOST_DISCS: usize = 66;
        let line = ahead.line;
        if self.discs + line.placements() > MOST_DISCS {
            return false;
        }
        let (fresh, continued) = (ahead.reach_from_the_start(), ahead.reach_after(&self.tolerant));
        let is_one_typo = continued > fresh && continued >= line.moves.len().min(LIKELY_MEANT);
        if ahead.opens_a_game() {
            // The first moves of a game are on the squares of every opening, so may spell another.
            let is_by_chance = self.tolerant.replay.discs_placed() < SURELY_MEANT
                && !self.is_apart_from(line)
                && fresh < ahead.moves()
                && ahead.is_in_mid_game();
            return is_by_chance || (is_one_typo && continued >= SURELY_MEANT);
        }
        // With more than one typo, or an earlier one that was legal, the layout decides.
        if is_one_typo || (line.may_be_title && fresh == 0) {
            true
        } else if self.is_apart_from(line) {
            false
        } else {
            self.lines > 1 || (line.number.is_some() && fresh == 0) || ahead.is_in_mid_game()
        }
    }
}
