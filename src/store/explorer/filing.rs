//! Bringing the index up to date with a page of the log: each of its games is taken out, if it was
//! in, and put in as it now stands.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::row::{EntryRow, entry_fields, read_entry};
use super::sums::Sums;
use crate::domain::GameId;
use crate::domain::explorer::{Entry, Node, Shelf};
use crate::store::db::bulk::{Fields, Rows, Statement, int, text};
use crate::store::db::{Row, RowType};
use crate::store::{LogPage, Result, Tx, Write};

/// A node with more visits than this has sums instead.
const MOST_VISITS: i64 = 32;

pub struct Filing {
    games: BTreeSet<GameId>,
    fresh: Vec<Filed>,
}

#[derive(Clone)]
struct Filed {
    number: i64,
    entry: Entry,
    path: Vec<(Node, u8)>,
}

impl Filed {
    fn new((number, entry): (i64, Entry)) -> Filed {
        Filed { number, path: entry.path(), entry }
    }
}

impl Filing {
    /// This replays the games, which is too slow for the writer's thread.
    pub fn of(page: &LogPage) -> Filing {
        let latest = BTreeMap::from_iter(page.entries.iter().map(|logged| (logged.id, logged)));
        let entries = latest.values().filter_map(|logged| {
            Some((logged.number, Entry::of(logged.game.as_ref()?, logged.fingerprint.as_deref())?))
        });
        Filing { fresh: entries.map(Filed::new).collect(), games: latest.into_keys().collect() }
    }
}

impl Write for Filing {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        let ids = self.games.iter().map(|id| vec![("game_id", text(id.as_str()))]).collect();
        let mut stale =
            Vec::from_iter(entries(tx, ids, "game_id").await?.into_iter().map(Filed::new));
        let mut fresh = self.fresh.clone();

        // Of the imports of one game, just one is on the shared shelf. If that one goes, another
        // takes its place.
        let identities = stale.iter().chain(&fresh).filter_map(|it| it.entry.identity);
        let identities = BTreeSet::from_iter(identities).into_iter();
        let mut copies =
            entries(tx, identities.map(|it| vec![("identity", int(it))]).collect(), "identity")
                .await?;
        copies.retain(|(_, copy)| !self.games.contains(&copy.game));
        let mut shelved: HashSet<_> =
            copies.iter().filter_map(|(_, it)| it.shared.and(it.identity)).collect();
        let mut takes_the_place =
            |entry: &Entry| entry.identity.is_some_and(|it| shelved.insert(it));
        for Filed { entry, .. } in &mut fresh {
            entry.shared = entry.shared.or(takes_the_place(entry).then_some(Shelf::IMPORTED));
        }
        for mut heir in copies.into_iter().filter(|(_, copy)| takes_the_place(copy)).map(Filed::new)
        {
            stale.push(heir.clone());
            heir.entry.shared = Some(Shelf::IMPORTED);
            fresh.push(heir);
        }

        take_out(tx, &stale).await?;
        put_in(tx, &fresh).await
    }
}

/// Those that agree with one of `wanted` in `column`.
async fn entries(tx: &mut Tx<'_>, wanted: Rows<'_>, column: &str) -> Result<Vec<(i64, Entry)>> {
    let columns = EntryRow::select_list();
    let query = format!("SELECT {columns} FROM new JOIN explorer_games USING ({column})");
    tx.fetch_for(wanted, &query).await?.iter().map(|row| read_entry(&Row::of(row))).collect()
}

async fn take_out(tx: &mut Tx<'_>, games: &[Filed]) -> Result<()> {
    let (mut sums, mut visits) = (Sums::default(), Vec::new());
    for Filed { number, entry, path } in games {
        for &(node, step) in path {
            sums.count(*number, entry, node, step);
            visits.push(visit_key(node, *number));
        }
    }
    sums.subtract(tx).await?;
    tx.run(Statement::delete("explorer_visits", visits.into_iter().collect())).await?;
    let numbers = games.iter().map(|it| vec![("number", int(it.number))]).collect();
    tx.run(Statement::delete("explorer_games", numbers)).await
}

async fn put_in(tx: &mut Tx<'_>, games: &[Filed]) -> Result<()> {
    let rows = games.iter().map(|it| entry_fields(it.number, &it.entry)).collect();
    tx.run(Statement::insert("explorer_games", rows)).await?;
    let crowded = crowded_nodes(tx, games).await?;
    let mut sums = take_visits(tx, &crowded).await?;
    let mut visits = BTreeMap::new();
    for Filed { number, entry, path } in games {
        for &(node, step) in path {
            match crowded.contains(&node) {
                true => sums.count(*number, entry, node, step),
                false => drop(visits.insert((node, *number), step)),
            }
        }
    }
    let visits = visits.into_iter().map(|((node, number), step)| {
        let mut fields = visit_key(node, number);
        fields.push(("step", int(i64::from(step))));
        fields
    });
    tx.run(Statement::insert("explorer_visits", visits.collect())).await?;
    sums.add(tx).await
}

/// The nodes of `games` that have sums, or would have too many visits with these.
async fn crowded_nodes(tx: &mut Tx<'_>, games: &[Filed]) -> Result<BTreeSet<Node>> {
    let mut coming = BTreeMap::<Node, i64>::new();
    for &(node, _) in games.iter().flat_map(|game| &game.path) {
        *coming.entry(node).or_default() += 1;
    }
    let wanted =
        coming.iter().map(|(node, &count)| vec![("node", int(node.0)), ("coming", int(count))]);
    let query = format!(
        "SELECT node FROM new
         WHERE (SELECT 1 FROM explorer_sums WHERE node = new.node LIMIT 1) = 1
             OR coming + (SELECT COUNT(*) FROM explorer_visits WHERE node = new.node) > {MOST_VISITS}"
    );
    let rows = tx.fetch_for(wanted.collect(), &query).await?;
    rows.iter().map(|row| Row::of(row).get("node").map(Node)).collect()
}

/// Deletes the visits that `nodes` have, and gives their sums.
async fn take_visits(tx: &mut Tx<'_>, nodes: &BTreeSet<Node>) -> Result<Sums> {
    let wanted = || nodes.iter().map(|node| vec![("node", int(node.0))]).collect::<Rows<'_>>();
    let query = format!(
        "SELECT node, step, {} FROM new JOIN explorer_visits USING (node) JOIN explorer_games USING (number)",
        EntryRow::select_list()
    );
    let mut sums = Sums::default();
    for row in tx.fetch_for(wanted(), &query).await? {
        let row = Row::of(&row);
        let (number, entry) = read_entry(&row)?;
        sums.count(number, &entry, Node(row.get("node")?), row.get("step")?);
    }
    tx.run(Statement::delete("explorer_visits", wanted())).await?;
    Ok(sums)
}

fn visit_key(node: Node, number: i64) -> Fields<'static> {
    vec![("node", int(node.0)), ("number", int(number))]
}
