//! Adding puzzles.

use jiff::Timestamp;

use super::rating_fields;
use crate::domain::{Find, GameId, Puzzle, Rating};
use crate::store::db::bulk::{Rows, Statement, int, string, text, word};
use crate::store::{Result, Store, Tx, Write};

/// A puzzle that is there already stays as it is, and one whose game is gone is left out.
pub struct Finds {
    pub finds: Vec<Find>,
    pub now: Timestamp,
}

impl Store {
    pub async fn add_puzzles(&self, puzzles: Vec<Puzzle>, now: Timestamp) -> Result<()> {
        let finds = puzzles.into_iter().map(|puzzle| Find { puzzle, missed_by: None }).collect();
        self.writer.write(Finds { finds, now }).await
    }
}

impl Write for Finds {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        let puzzles = self.finds.iter().map(|Find { puzzle, .. }| {
            let mut fields = vec![
                ("id", text(puzzle.id.as_str())),
                ("start_position", string(puzzle.problem.position.to_string())),
                ("goal", word(Some(puzzle.problem.goal))),
                ("game_id", text(puzzle.game.as_ref().map(GameId::as_str))),
            ];
            fields.extend(rating_fields(Rating::guessed(puzzle.rating, self.now)));
            fields
        });
        let has_game = "game_id IS NULL OR (SELECT 1 FROM games WHERE games.id = game_id) = 1";
        tx.run(add_new("puzzles", puzzles.collect(), has_game)).await?;

        let misses = self.finds.iter().filter_map(|Find { puzzle, missed_by }| {
            Some(vec![
                ("player_id", int(missed_by.as_ref()?.0)),
                ("puzzle_id", text(puzzle.id.as_str())),
            ])
        });
        let has_puzzle = "(SELECT 1 FROM puzzles WHERE id = puzzle_id) = 1";
        tx.run(add_new("puzzle_misses", misses.collect(), has_puzzle)).await
    }
}

fn add_new<'a>(table: &str, rows: Rows<'a>, condition: &str) -> Statement<'a> {
    let columns = rows.column_list();
    let sql = format!(
        "INSERT INTO {table} ({columns}) SELECT * FROM new WHERE {condition} ON CONFLICT DO NOTHING"
    );
    Statement { rows, sql }
}
