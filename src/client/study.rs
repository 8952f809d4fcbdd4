//! A method for each route about hints, openings and puzzles.

use super::{Client, Error};
use crate::wire::{
    Attempt, Explored, ExplorerQuery, Hint, Line, LineRequest, Moves, NewAttempt, NextPuzzleQuery,
    Opening, Page, Puzzle, PuzzleRecord,
};

/// Studying positions.
impl Client {
    /// Your best move in a hot-seat game, or an uncounted one against the CPU.
    pub async fn hint(&self, id: &str) -> Result<Hint, Error> {
        self.post(&["games", id, "hint"], &()).await
    }

    /// Every position of a line, with its legal moves.
    pub async fn line(&self, request: &LineRequest) -> Result<Line, Error> {
        self.post(&["lines"], request).await
    }

    /// What was played in a position on this server.
    pub async fn explore(&self, query: &ExplorerQuery) -> Result<Explored, Error> {
        self.get(&["explorer"], query).await
    }

    /// All the named Othello openings.
    pub async fn openings(&self) -> Result<Vec<Opening>, Error> {
        self.get(&["openings"], &()).await.map(|page: Page<_>| page.items)
    }
}

/// Puzzles.
impl Client {
    /// One puzzle.
    pub async fn puzzle(&self, id: &str) -> Result<Puzzle, Error> {
        self.get(&["puzzles", id], &()).await
    }

    /// Today's puzzle.
    pub async fn daily_puzzle(&self) -> Result<Puzzle, Error> {
        self.puzzle("daily").await
    }

    /// One that you have not tried, near your rating. With `mine`, one that you missed in a game.
    pub async fn next_puzzle(&self, mine: bool) -> Result<Puzzle, Error> {
        self.get(&["puzzles", "next"], &NextPuzzleQuery { mine: Some(mine) }).await
    }

    /// Your puzzle rating.
    pub async fn puzzle_record(&self) -> Result<PuzzleRecord, Error> {
        self.get(&["puzzles", "record"], &()).await
    }

    /// Tries a line: both sides' moves so far, up to one of yours.
    pub async fn attempt_puzzle(&self, id: &str, moves: &[String]) -> Result<Attempt, Error> {
        let attempt = NewAttempt { moves: Some(Moves(moves.to_vec())), give_up: None };
        self.post(&["puzzles", id, "attempts"], &attempt).await
    }

    /// Fails a puzzle, to see its solution.
    pub async fn give_up_puzzle(&self, id: &str) -> Result<Attempt, Error> {
        self.post(&["puzzles", id, "attempts"], &NewAttempt { moves: None, give_up: Some(true) })
            .await
    }
}
