//! Puzzles: which there are, and which a game gives.

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::{Game, GameId, Opponent, PlayerId};
use crate::games::othello::puzzles::{self, Problem, Solver};
use crate::games::{Hosted, Rules, Seat, State};

/// Spelt as a game's id is. It is made from the position, so it is the same on every server, and
/// no puzzle is there twice.
pub type PuzzleId = GameId;

#[derive(Debug, Clone, Copy)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub problem: Problem,
    pub rating: f64,
    /// `None` for one that the server started with.
    pub game: Option<GameId>,
}

/// A puzzle from a game.
#[derive(Debug, Clone, Copy)]
pub struct Find {
    pub puzzle: Puzzle,
    /// The person who had it on the board, if they played something else.
    pub missed_by: Option<PlayerId>,
}

impl Puzzle {
    fn new(problem: Problem, game: Option<GameId>) -> Puzzle {
        let canonical = problem.position.layout().map(|layout| layout.canonical().text().to_vec());
        let digest = Sha256::digest(canonical.unwrap_or_default());
        let id = PuzzleId::new(std::array::from_fn(|index| digest[index]));
        Puzzle { id, problem, rating: problem.difficulty(), game }
    }

    pub fn starters() -> impl Iterator<Item = Puzzle> {
        puzzles::starters().map(|problem| Puzzle::new(problem, None))
    }

    /// One of the starters, for each day in UTC. The stride is a prime, so each comes once before
    /// any comes again, and easy and hard days mix.
    pub fn daily(now: Timestamp) -> Option<PuzzleId> {
        const STRIDE: i64 = 211;
        let day = now.as_second().div_euclid(24 * 60 * 60);
        let place = (day * STRIDE).checked_rem_euclid(puzzles::starters().count() as i64)?;
        Some(Puzzle::new(puzzles::starters().nth(place as usize)?, None).id)
    }

    /// The last puzzle that each person in `game` missed or, if none did, the game's first. An
    /// unlisted game gives none, since its players did not ask for an audience.
    pub fn mine(game: &Game, solver: &mut Solver<'_>) -> Vec<Find> {
        let options = &game.options;
        if options.free_pass || options.opponent == Opponent::Unlisted || game.result().is_err() {
            return Vec::new();
        }
        let plies = game.history.states().into_iter().zip(game.history.moves());
        let finds = plies.filter_map(|(state, played)| {
            let State::Othello(position) = state else { return None };
            let (problem, right) = solver.problem_in(position)?;
            let mover = game.seats[position.turn()?].as_ref().filter(|it| it.cpu_level().is_none());
            let missed_by = mover.filter(|_| right.to_string() != played).map(|player| player.id);
            Some(Find { puzzle: Puzzle::new(problem, Some(game.id)), missed_by })
        });
        let finds = Vec::from_iter(finds);
        let last_miss = |seat| {
            let is_own = |it: &Find| it.puzzle.problem.position.turn() == Some(seat);
            finds.iter().copied().rfind(|it| it.missed_by.is_some() && is_own(it))
        };
        let misses = Vec::from_iter(Seat::BOTH.into_iter().filter_map(last_miss));
        if misses.is_empty() { Vec::from_iter(finds.first().copied()) } else { misses }
    }
}
