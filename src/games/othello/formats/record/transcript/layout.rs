//! Gives each line of a transcript to a game, looking a fixed number of lines ahead.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::super::header::Key;
use super::super::position::Position;
use super::super::replay::Replay;
use super::super::text::is_square;
use super::draft::Draft;
use super::lines::{Content, Line, Lines};
use super::move_line::MoveLine;

const LINES_AHEAD: usize = 16;
const LINES_OF_A_TITLE: usize = 3;
/// This many moves are hardly ever legal from the start by chance.
const AN_OPENING: usize = 8;
/// A full board, and a move or two that were written twice.
const MOST_DISCS: usize = 66;

/// What is known of where a game ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bounds {
    /// Nothing marks the end, so a line that cannot continue the game may begin the next.
    Unknown,
    /// The text is meant as one game, so a line that cannot continue it is a mistake.
    /// `is_followed` says whether another game comes right after the text.
    Marked { is_followed: bool },
}

/// Where a line belongs.
enum Place {
    ThisGame,
    NextGame,
    Nowhere,
}

pub struct Layout<'a> {
    lines: Lines<'a>,
    /// The lines after the one that is being placed.
    ahead: VecDeque<Line>,
    bounds: Bounds,
}

impl<'a> Layout<'a> {
    pub fn of(text: Cow<'a, str>, bounds: Bounds) -> Layout<'a> {
        Layout { lines: Lines::of(text), ahead: VecDeque::new(), bounds }
    }

    /// The next game, which begins at `start` unless it has a board of its own.
    pub fn next_game(&mut self, start: Option<Position>) -> Option<Draft> {
        let mut game = Draft::new(start);
        while let Some(line) = self.ahead.pop_front().or_else(|| self.lines.next()) {
            let missing = LINES_AHEAD.saturating_sub(self.ahead.len());
            self.ahead.extend(self.lines.by_ref().take(missing));
            match self.place(&line, &game) {
                Place::Nowhere => {}
                Place::ThisGame => match line.content {
                    Content::Field(key, value) => game.take_field(key, value),
                    Content::Board(board) => game.set_up(board),
                    Content::Moves(moves) => game.take(&moves, line.follows_a_gap),
                },
                Place::NextGame => {
                    self.ahead.push_front(line);
                    if !game.may_be_a_title() {
                        return Some(game);
                    }
                    let header = game.header;
                    game = Draft::new(start);
                    game.header = header;
                }
            }
        }
        game.has_begun().then_some(game)
    }

    fn place(&self, line: &Line, game: &Draft) -> Place {
        let is_next = match &line.content {
            Content::Field(key, _) => return self.place_field(*key, line, game),
            Content::Board(board) => {
                let position = game.replay.clone().end().ok().filter(|_| game.lines > 0);
                if board.may_be_a_picture && position.is_some_and(|it| board.shows(it)) {
                    return Place::Nowhere;
                }
                game.has_begun()
            }
            Content::Moves(moves) if !moves.has_moves() => {
                return if game.lines > 0 { Place::ThisGame } else { Place::Nowhere };
            }
            Content::Moves(moves) if self.is_a_title(line, moves, game) => return Place::Nowhere,
            Content::Moves(moves) => game.lines > 0 && self.begins_another(line, moves, game),
        };
        if is_next { Place::NextGame } else { Place::ThisGame }
    }

    /// Fields stand above their game, or else directly below it and apart from the next.
    fn place_field(&self, key: Key, line: &Line, game: &Draft) -> Place {
        let is_field = |line: &&Line| matches!(line.content, Content::Field(..));
        let after_fields = self.ahead.iter().find(|line| !is_field(line));
        let is_cut_off = after_fields.is_none_or(|line| line.follows_a_gap)
            || self.ahead.iter().take_while(is_field).any(|line| line.follows_a_gap);
        let is_below =
            after_fields.is_none() || (!line.follows_a_gap && (is_cut_off || key == Key::Result));
        if game.lines == 0 || (is_below && game.header.get(key).is_none()) {
            Place::ThisGame
        } else if after_fields
            .and_then(Line::moves)
            .is_some_and(|it| it.is_mid_game() && game.allows(it))
        {
            Place::Nowhere
        } else {
            Place::NextGame
        }
    }

    /// A loose line is a title outside a game, above a game, or apart at the end of the text.
    fn is_a_title(&self, line: &Line, moves: &MoveLine, game: &Draft) -> bool {
        let is_apart = game.lines > 0 && line.stands_apart() && !game.has_gaps;
        if !(moves.is_loose || (is_apart && !moves.moves().any(is_square))) {
            return false;
        }
        let is_outside = game.lines == 0 || (game.score.is_some() && moves.opening == 0);
        if is_outside && game.replay.legal_prefix(moves.moves().take(1)) == 0 {
            return true;
        }
        // A legal square is a move if its words, the line before or the line after say so.
        let leads_on = |next: &MoveLine| {
            let both = || moves.moves().chain(next.moves());
            next.has_moves() && game.replay.legal_prefix(both()) == both().count()
        };
        let is_meant = || {
            moves.score.is_some()
                || moves.ending.is_in_words()
                || game.ends_loosely
                || self.ahead.front().and_then(Line::moves).is_some_and(leads_on)
        };
        if !is_apart && game.allows(moves) && is_meant() {
            return false;
        }
        let is_loose =
            |at: usize| self.ahead.get(at).and_then(Line::moves).is_some_and(|it| it.is_loose);
        (0..LINES_OF_A_TITLE).find(|&at| !is_loose(at)).is_some_and(|at| match self.ahead.get(at) {
            Some(next) => {
                next.moves().is_none_or(|next| self.opens_a_game(next, at + 1, AN_OPENING))
            }
            None => is_apart || self.bounds == Bounds::Marked { is_followed: true },
        })
    }

    /// Whether a line of moves begins another game than the one that is being read.
    fn begins_another(&self, line: &Line, moves: &MoveLine, game: &Draft) -> bool {
        let (is_legal, is_marked) = (game.allows(moves), self.bounds != Bounds::Unknown);
        // After a typo in the opening, the rest of a game often spells another opening.
        let enough = if game.replay.discs_placed() < AN_OPENING { usize::MAX } else { AN_OPENING };
        let opens = || self.opens_a_game(moves, 0, enough);
        if let Some(sum) = game.score {
            // A `*` also marks a good move, and `1-2` may be a page.
            let may_be_no_score = moves.number.map_or(sum == 0, |number| number > 1);
            !(may_be_no_score && is_legal) || opens()
        } else if moves.number == Some(1) {
            // White's first move may have the number too.
            let is_reply = game.lines == 1 && game.replay.discs_placed() < 2;
            !(is_reply && (is_legal || (is_marked && !game.may_be_a_title())))
        } else if game.replay.is_over() {
            !is_marked || moves.is_loose || opens()
        } else if is_legal || game.may_be_a_title() {
            !is_legal
        } else {
            let goes_further = game.replay.legal_prefix(moves.moves()) > moves.opening;
            !is_marked && !goes_further && (opens() || !self.has_a_typo(line, moves, game))
        }
    }

    /// Whether a line that neither continues the game nor opens one is this game's, with a typo.
    fn has_a_typo(&self, line: &Line, moves: &MoveLine, game: &Draft) -> bool {
        let has_new_squares = moves.placements() >= AN_OPENING / 2 && game.repeats_in(moves) <= 1;
        let is_wrapped = || {
            game.lines > 1
                || (moves.moves().count() == 1
                    && (moves.opening == 0 || game.replay.discs_placed() == 1))
                || (moves.opening == 0 && moves.number.is_some())
                || (moves.opening <= 1 && has_new_squares)
                || usize::from(moves.opening == 0) + self.mid_game_lines(0) >= 2
        };
        game.discs + moves.placements() <= MOST_DISCS
            && ((moves.is_loose && moves.opening == 0)
                || ((game.has_gaps || !line.stands_apart()) && is_wrapped()))
    }

    /// Whether `first` and the lines ahead, from the one at `next`, are legal from the start for
    /// `enough` moves, or for two moves and up to where another game begins.
    fn opens_a_game(&self, first: &MoveLine, next: usize, enough: usize) -> bool {
        let is_an_opening = |line: &MoveLine| line.opening == line.moves().count();
        if first.is_a_first_line() || !is_an_opening(first) {
            return first.is_a_first_line();
        }
        let mut replay = Replay::default().after(first.moves());
        for (at, (line, moves)) in (next..).zip(self.same_game(next)) {
            let placed = replay.discs_placed();
            replay = replay.after(moves.moves());
            if replay.discs_placed() >= enough {
                return true;
            } else if replay.has_bad_move() {
                let is_listed =
                    is_an_opening(moves) && moves.opening >= 2 && self.mid_game_lines(at) < 2;
                return placed >= 2 && (line.stands_apart() || is_listed);
            }
        }
        replay.discs_placed() >= 2
    }

    /// How many lines, from the one at `next`, begin as no line of a list of games would.
    fn mid_game_lines(&self, next: usize) -> usize {
        self.same_game(next).filter(|(_, moves)| moves.is_mid_game()).count()
    }

    /// The lines ahead, from the one at `next`, up to one that plainly begins a game.
    fn same_game(&self, next: usize) -> impl Iterator<Item = (&Line, &MoveLine)> {
        let lines = self.ahead.iter().skip(next).map_while(|line| Some((line, line.moves()?)));
        lines.take_while(|(_, moves)| !moves.is_a_first_line())
    }
}
