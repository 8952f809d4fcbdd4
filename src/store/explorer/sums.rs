//! Changes to `explorer_sums`.

use std::collections::BTreeMap;

use crate::domain::explorer::{Endings, Entry, Node, Shelf};
use crate::store::db::bulk::{Rows, Statement, int};
use crate::store::{Result, Tx};

/// Keeps a statement within PostgreSQL's limit on its values.
const ROWS_AT_ONCE: usize = 4096;

const SAME_ROW: &str = "(sums.node, sums.shelf, sums.step) = (new.node, new.shelf, new.step)";

/// By node, shelf and step: how some games ended, and the number of the latest.
#[derive(Default)]
pub struct Sums(BTreeMap<(Node, Shelf, u8), (Endings, i64)>);

impl Sums {
    pub fn count(&mut self, number: i64, entry: &Entry, node: Node, step: u8) {
        for shelf in entry.shelves() {
            let (endings, latest) = self.0.entry((node, shelf, step)).or_default();
            *endings += Endings::of_one_game(entry.winner);
            *latest = number.max(*latest);
        }
    }

    pub async fn add(&self, tx: &mut Tx<'_>) -> Result<()> {
        let set = assignments("+", "excluded");
        let sql = format!(
            "INSERT INTO explorer_sums AS sums SELECT * FROM new WHERE TRUE
             ON CONFLICT (node, shelf, step) DO UPDATE SET {set}, example = excluded.example"
        );
        self.run(tx, &sql).await
    }

    /// A node that has no sums is left alone.
    pub async fn subtract(&self, tx: &mut Tx<'_>) -> Result<()> {
        let set = assignments("-", "new");
        self.run(tx, &format!("UPDATE explorer_sums AS sums SET {set} FROM new WHERE {SAME_ROW}"))
            .await?;
        let drop_empty = "DELETE FROM explorer_sums WHERE first_wins + second_wins + draws = 0
            AND (node, shelf, step) IN (SELECT node, shelf, step FROM new)";
        self.run(tx, drop_empty).await
    }

    async fn run(&self, tx: &mut Tx<'_>, sql: &str) -> Result<()> {
        for sums in Vec::from_iter(&self.0).chunks(ROWS_AT_ONCE) {
            let rows = sums.iter().map(|&(&(node, shelf, step), &(endings, latest))| {
                vec![
                    ("node", int(node.0)),
                    ("shelf", int(shelf.0)),
                    ("step", int(i64::from(step))),
                    ("first_wins", int(endings.first_wins)),
                    ("second_wins", int(endings.second_wins)),
                    ("draws", int(endings.draws)),
                    ("example", int(latest)),
                ]
            });
            let rows = Rows::from_iter(rows);
            tx.run(Statement { rows, sql: sql.to_owned() }).await?;
        }
        Ok(())
    }
}

fn assignments(operator: &str, source: &str) -> String {
    let columns = ["first_wins", "second_wins", "draws"];
    columns.map(|it| format!("{it} = sums.{it} {operator} {source}.{it}")).join(", ")
}
