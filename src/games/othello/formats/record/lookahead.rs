//! Looks at a line and the lines after it, to judge whether they begin a game or continue one.

use super::line::{Line, Lines};
use super::replay::Replay;

/// A run of this many moves is seldom legal by chance.
pub const LIKELY_MEANT: usize = 4;
/// A run of this many moves is hardly ever legal by chance, even with one typo corrected.
pub const SURELY_MEANT: usize = 8;
/// How many lines are looked at.
const MOST_LINES: usize = 16;

/// A replay that tolerates one typo, by trying every legal move in its place.
#[derive(Clone, Default)]
pub struct TolerantReplay {
    pub replay: Replay,
    /// After a bad move, the corrections under which all later moves have been legal.
    corrections: Vec<Replay>,
}

impl TolerantReplay {
    pub fn new(replay: Replay) -> TolerantReplay {
        TolerantReplay { replay, corrections: Vec::new() }
    }

    /// Plays a move, and returns whether one typo at most explains all the moves so far.
    pub fn play(&mut self, token: &str) -> bool {
        if self.replay.has_bad_move() {
            self.corrections.retain_mut(|guess| {
                guess.play(None, token);
                !guess.has_bad_move()
            });
        } else {
            self.replay.play(None, token);
            if self.replay.has_bad_move() {
                self.corrections = self.replay.corrections();
            }
        }
        !self.replay.has_bad_move() || !self.corrections.is_empty()
    }
}

/// A line and the text after it.
pub struct Lookahead<'a> {
    pub line: &'a Line<'a>,
    pub later: Lines<'a>,
}

impl<'a> Lookahead<'a> {
    /// How many moves the line and the lines after it have.
    pub fn moves(&self) -> usize {
        self.reach(|_| true)
    }

    /// How many of the moves are legal from the start.
    pub fn reach_from_the_start(&self) -> usize {
        let mut replay = Replay::default();
        self.reach(|token| {
            replay.play(None, token);
            !replay.has_bad_move()
        })
    }

    /// How many of the moves can follow `tolerant`, with one typo tolerated.
    pub fn reach_after(&self, tolerant: &TolerantReplay) -> usize {
        let mut tolerant = tolerant.clone();
        self.reach(|token| tolerant.play(token))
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
        if replay.has_bad_move() {
            return false;
        }
        let is_a_game = |replay: &Replay| !replay.has_bad_move() && replay.discs_placed() >= 2;
        for line in self.later_lines() {
            let continued = replay.clone().after(&line.moves);
            if continued.discs_placed() >= SURELY_MEANT {
                return true;
            } else if continued.has_bad_move() {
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
        self.later_lines().next().is_some_and(|next| !replay.after(&next.moves).has_bad_move())
    }

    /// Whether the lines are the middle of a game: at least two begin with a move that cannot open
    /// a game. In a list with one game to a line, none would.
    pub fn is_in_mid_game(&self) -> bool {
        let is_no_opening = |line: &Line| from_the_start(line).discs_placed() == 0;
        let is_a_game =
            |line: &Line| from_the_start(line).discs_placed() >= line.moves.len().max(3);
        let later = self.later_lines().take_while(|line| !is_a_game(line));
        let with_moves = later.filter(|line| !line.moves.is_empty() && !line.may_be_title);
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
