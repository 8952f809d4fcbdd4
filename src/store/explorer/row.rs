//! An entry as a row of `explorer_games`, both ways.

use crate::domain::GameId;
use crate::domain::explorer::{Entry, Shelf};
use crate::games::{Kind, PerSeat, Seat};
use crate::store::Result;
use crate::store::db::bulk::{Fields, int, text, word};
use crate::store::db::{Row, RowType, row_type};

row_type! {
    pub struct EntryRow {
        number: i64,
        game_id: GameId,
        kind: Kind,
        moves: String,
        winner: Option<Seat>,
        identity: Option<i64>,
        shared_shelf: Option<i64>,
        first_shelf: Option<i64>,
        second_shelf: Option<i64>,
    }
}

/// The entry, with its number in the log.
pub fn read_entry(row: &Row<'_>) -> Result<(i64, Entry)> {
    let row = EntryRow::read(row)?;
    let own = PerSeat { first: row.first_shelf, second: row.second_shelf };
    let entry = Entry {
        game: row.game_id,
        kind: row.kind,
        moves: row.moves,
        winner: row.winner,
        identity: row.identity,
        shared: row.shared_shelf.map(Shelf),
        own: own.map(|shelf| shelf.map(Shelf)),
    };
    Ok((row.number, entry))
}

pub fn entry_fields(number: i64, entry: &Entry) -> Fields<'_> {
    let shelf = |shelf: Option<Shelf>| int(shelf.map(|it| it.0));
    vec![
        ("number", int(number)),
        ("game_id", text(entry.game.as_str())),
        ("kind", text(entry.kind.name())),
        ("moves", text(entry.moves.as_str())),
        ("winner", word(entry.winner)),
        ("identity", int(entry.identity)),
        ("shared_shelf", shelf(entry.shared)),
        ("first_shelf", shelf(entry.own.first)),
        ("second_shelf", shelf(entry.own.second)),
    ]
}
