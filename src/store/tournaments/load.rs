//! Reading one tournament.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::row::{EntrantRow, HeaderRow, LegRow};
use crate::domain::Game;
use crate::domain::tournament::{EntrantId, Format, Tournament, TournamentId};
use crate::store::db::{Keyed, Row, RowType, fetch};
use crate::store::games::GameRow;
use crate::store::{Result, Store};

pub(super) const IN_PLAY: &str = "outcome IS NULL AND game_id IS NOT NULL";

/// Which of an arena's legs to read. Any other format has few enough to read them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Legs {
    Open,
    OpenAndRound(u32),
    All,
}

/// Which of the legs' games to read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Games {
    /// Those that are over, though their legs are still open.
    JustEnded,
    OfOpenLegs,
    All,
}

impl Store {
    pub async fn tournament(
        &self,
        id: TournamentId,
        legs: Legs,
        games: Games,
    ) -> Result<Option<Tournament>> {
        let read = async |snapshot: &mut _| load(snapshot, id, legs, games).await;
        self.readers.at_one_moment(None, read).await
    }
}

/// `connection` must be in a snapshot.
pub async fn load(
    connection: &mut AnyConnection,
    id: TournamentId,
    legs: Legs,
    games: Games,
) -> Result<Option<Tournament>> {
    let select = |columns: String, rest: String| {
        sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {rest}"))).bind(id.to_string())
    };
    let query = select(HeaderRow::select_list(), format!("{} WHERE t.id = $1", HeaderRow::TABLES));
    let Some(row) = fetch(connection, query, HeaderRow::read).await?.pop() else { return Ok(None) };
    let mut tournament = Tournament::of(row.into_header());
    let (kind, format) = (tournament.header.terms.kind, tournament.header.terms.format);

    let rest = format!("{} WHERE tournament_id = $1", EntrantRow::TABLES);
    let query = select(EntrantRow::select_list(), rest).bind(kind.name());
    let read = |row: &Row<'_>| EntrantRow::read(row)?.into_entrant(kind).map(|it| (it.id, it));
    tournament.entrants.extend(fetch(connection, query, read).await?);

    let legs_where =
        |condition: &str| format!("tournament_legs WHERE tournament_id = $1 AND {condition}");
    let legs_query = |condition: &str| select(LegRow::select_list(), legs_where(condition));
    // In the order of their index, or SQLite would go through all the tournament's legs instead.
    let in_play = format!("{IN_PLAY} ORDER BY outcome, game_id");
    let queries = match if format == Format::Arena { legs } else { Legs::All } {
        Legs::Open => vec![legs_query(&in_play)],
        Legs::OpenAndRound(round) => {
            vec![legs_query(&in_play), legs_query("round = $2").bind(i64::from(round))]
        }
        Legs::All => vec![legs_query("TRUE")],
    };
    for query in queries {
        let read = |row: &Row<'_>| LegRow::read(row).map(LegRow::into_leg);
        tournament.legs.extend(fetch(connection, query, read).await?);
    }

    let rest = "tournament_byes WHERE tournament_id = $1".to_owned();
    let read = |row: &Row<'_>| Ok((row.get("round")?, EntrantId(row.get("entrant")?)));
    tournament
        .byes
        .extend(fetch(connection, select("round, entrant".to_owned(), rest), read).await?);

    let wanted = legs_where(if games == Games::All { "TRUE" } else { IN_PLAY });
    let over = if games == Games::JustEnded { "AND g.ended_at IS NOT NULL" } else { "" };
    let rest = format!("{} WHERE g.id IN (SELECT game_id FROM {wanted}) {over}", Game::TABLES);
    let read = |row: &Row<'_>| Game::from_row(GameRow::read(row)?).map(|game| (game.id, game));
    tournament.games.extend(fetch(connection, select(GameRow::select_list(), rest), read).await?);
    Ok(Some(tournament))
}
