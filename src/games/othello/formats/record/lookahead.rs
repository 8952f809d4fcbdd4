//! How well a line, with those after it, reads as the beginning of a game or as more of one.

use super::line::{Line, Lines};
use super::replay::Replay;

/// So many moves in a row are seldom legal by chance.
pub const LIKELY_MEANT: usize = 4;
/// And so many hardly ever, even with a slip forgiven.
pub const SURELY_MEANT: usize = 8;
const MOST_LINES: usize = 16;

/// A game, and once it has a bad move, the games that it may be if that is its only slip.
#[derive(Clone, Default)]
pub struct Reading {
    pub replay: Replay,
    mended: Vec<Replay>,
}

impl Reading {
    pub fn new(replay: Replay) -> Reading {
        Reading { replay, mended: Vec::new() }
    }

    /// Whether one slip at most explains all the moves so far.
    pub fn play(&mut self, token: &str) -> bool {
        if self.replay.is_broken() {
            self.mended.retain_mut(|guess| {
                guess.play(None, token);
                !guess.is_broken()
            });
        } else {
            self.replay.play(None, token);
            if self.replay.is_broken() {
                self.mended = self.replay.mendings();
            }
        }
        !self.replay.is_broken() || !self.mended.is_empty()
    }
}

/// A line and the text after it.
pub struct Lookahead<'a> {
    pub line: &'a Line<'a>,
    pub later: Lines<'a>,
}

impl<'a> Lookahead<'a> {
    /// How many moves are in sight.
    pub fn moves(&self) -> usize {
        self.reach(|_| true)
    }

    /// How many of the moves are legal from the start.
    pub fn reach_from_the_start(&self) -> usize {
        let mut replay = Replay::default();
        self.reach(|token| {
            replay.play(None, token);
            !replay.is_broken()
        })
    }

    /// How many of the moves can follow `reading`, if it is forgiven one slip.
    pub fn reach_after(&self, reading: &Reading) -> usize {
        let mut reading = reading.clone();
        self.reach(|token| reading.play(token))
    }

    fn reach(&self, mut play: impl FnMut(&str) -> bool) -> usize {
        let later = self.later_lines().flat_map(|line| line.moves);
        self.line.moves.iter().copied().chain(later).take_while(|token| play(token)).count()
    }

    /// Whether a game plainly begins here: the moves are legal from the start, and either they are
    /// many, or they stop where a game may stop.
    pub fn opens_a_game(&self) -> bool {
        if is_a_first_line(self.line) {
            return true;
        }
        let mut replay = from_the_start(self.line);
        if replay.is_broken() {
            return false;
        }
        let is_a_game = |replay: &Replay| !replay.is_broken() && replay.discs_placed() >= 2;
        for line in self.later_lines() {
            let continued = replay.clone().after(&line.moves);
            if continued.discs_placed() >= SURELY_MEANT {
                return true;
            } else if continued.is_broken() {
                return is_a_game(&replay)
                    && (line.stands_apart() || is_a_game(&from_the_start(&line)));
            }
            replay = continued;
        }
        is_a_game(&replay)
    }

    /// Whether the line after this one can be played too.
    pub fn goes_on_from(&self, replay: &Replay) -> bool {
        let replay = replay.clone().after(&self.line.moves);
        self.later_lines().next().is_some_and(|next| !replay.after(&next.moves).is_broken())
    }

    /// Whether several lines begin with a move that no game begins with, as in a list of games
    /// they would not.
    pub fn is_in_mid_game(&self) -> bool {
        let is_no_opening = |line: &Line| from_the_start(line).discs_placed() == 0;
        let is_a_game =
            |line: &Line| from_the_start(line).discs_placed() >= line.moves.len().max(3);
        let later = self.later_lines().take_while(|line| !is_a_game(line));
        let with_moves = later.filter(|line| !line.moves.is_empty() && !line.is_doubtful);
        usize::from(is_no_opening(self.line)) + with_moves.filter(is_no_opening).count() >= 2
    }

    /// The next lines, as long as they may be of the same game as `line`.
    fn later_lines(&self) -> impl Iterator<Item = Line<'a>> {
        self.later.clone().take(MOST_LINES).take_while(|line| !is_a_first_line(line))
    }
}

fn from_the_start(line: &Line) -> Replay {
    Replay::default().after(&line.moves)
}

fn is_a_first_line(line: &Line) -> bool {
    line.is_marked_first() || from_the_start(line).discs_placed() >= LIKELY_MEANT
}
