//! Finding a puzzle.

use crate::domain::{GameId, PlayerId, Puzzle, PuzzleId};
use crate::games::othello::Othello;
use crate::games::othello::puzzles::{Goal, Problem};
use crate::store::db::{Binds, Row, RowType, row_type};
use crate::store::{Result, Store};

/// A deleted player's imports are gone for readers before their rows are.
const IS_SHOWN: &str = "(SELECT 1 FROM games JOIN deletions ON deletions.player_id = importer_id WHERE games.id = game_id) IS NULL";

row_type! {
    struct PuzzleRow {
        id: PuzzleId,
        start_position: Othello,
        goal: Goal,
        rating: f64,
        game_id: Option<GameId>,
    }
}

impl Store {
    pub async fn puzzle(&self, id: PuzzleId) -> Result<Option<Puzzle>> {
        let mut binds = Binds::default();
        let rest = format!("id = {}", binds.add(id.as_str()));
        self.first_puzzle(&rest, binds).await
    }

    /// The puzzle nearest to `rating` that `player` has not tried, among all or among their misses.
    pub async fn untried_puzzle(
        &self,
        player: PlayerId,
        rating: f64,
        is_own_miss: bool,
    ) -> Result<Option<Puzzle>> {
        let mut nearest = Vec::new();
        for (side, order) in [(">=", "ASC"), ("<", "DESC")] {
            let mut binds = Binds::default();
            let (player, rating) = (binds.add(player.0), binds.add(rating));
            let missed = format!(
                "AND id IN (SELECT puzzle_id FROM puzzle_misses WHERE player_id = {player})"
            );
            let rest = format!(
                "rating {side} {rating} {} AND NOT EXISTS (
                     SELECT 1 FROM puzzle_attempts WHERE player_id = {player} AND puzzle_id = id
                 ) ORDER BY rating {order}",
                if is_own_miss { &missed } else { "" }
            );
            nearest.extend(self.first_puzzle(&rest, binds).await?);
        }
        let distance = |puzzle: &Puzzle| (puzzle.rating - rating).abs();
        Ok(nearest.into_iter().min_by(|one, other| distance(one).total_cmp(&distance(other))))
    }

    /// `rest` is a condition, and any order.
    async fn first_puzzle(&self, rest: &str, binds: Binds) -> Result<Option<Puzzle>> {
        let columns = PuzzleRow::select_list();
        let query = binds
            .query(format!("SELECT {columns} FROM puzzles WHERE {IS_SHOWN} AND {rest} LIMIT 1"));
        let read = |row: &Row<'_>| {
            let PuzzleRow { id, start_position: position, goal, rating, game_id } =
                PuzzleRow::read(row)?;
            Ok(Puzzle { id, problem: Problem { position, goal }, rating, game: game_id })
        };
        Ok(self.readers.rows(query, read).await?.pop())
    }
}
