//! The explorer's index.
//!
//! Most positions are reached by one game, and a few by very many. So a position has a small row for
//! each of its games, its visits, until it has more than a look-up should read. From then on it has
//! only sums, one for each shelf and step. Either way a look-up reads a few dozen rows.

mod filing;
mod row;
mod sums;

pub use filing::Filing;

use super::db::{Binds, Row};
use super::{Result, Store};
use crate::domain::explorer::{Endings, Node, Shelf, Sighting};

impl Store {
    /// What the games on any of `shelves` did in a position.
    pub async fn sightings(&self, node: Node, shelves: &[Shelf]) -> Result<Vec<Sighting>> {
        let mut binds = Binds::default();
        let (node, shelves) = (binds.add(node.0), binds.padded_list(shelves.iter().map(|it| it.0)));
        let ended =
            |condition| format!("CAST(CASE WHEN winner {condition} THEN 1 ELSE 0 END AS BIGINT)");
        let endings = ["= 'first'", "= 'second'", "IS NULL"].map(ended).join(", ");
        let example = "(SELECT id FROM games WHERE id = game_id AND void_reason IS NULL)";
        let query = binds.query(format!(
            "SELECT step, first_wins, second_wins, draws, example, {example} AS example_id
             FROM explorer_sums LEFT JOIN explorer_games ON number = example
             WHERE node = {node} AND shelf IN ({shelves})
             UNION ALL SELECT step, {endings}, number, {example}
             FROM explorer_visits JOIN explorer_games USING (number) WHERE node = {node}
                 AND (shared_shelf IN ({shelves}) OR first_shelf IN ({shelves}) OR second_shelf IN ({shelves}))"
        ));
        let read = |row: &Row<'_>| {
            let (first_wins, second_wins) = (row.get("first_wins")?, row.get("second_wins")?);
            Ok(Sighting {
                step: row.get("step")?,
                endings: Endings { first_wins, second_wins, draws: row.get("draws")? },
                example: Some(row.get("example")?).zip(row.get("example_id")?),
            })
        };
        self.readers.rows(query, read).await
    }
}
