//! The scoreboard: from `stats` for all time, and counted from `results` for a season.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use strum::{EnumString, VariantNames};

use super::row::{ALL_KINDS, COUNTS_FROM_RESULTS, CountsRow, RatingRow};
use crate::domain::{Player, Rating, Stats};
use crate::games::Kind;
use crate::store::accounts::is_person;
use crate::store::db::{Binds, Row, RowType, ScanTurn};
use crate::store::{Result, Store, StoreError};

#[derive(Debug, Clone, Copy)]
pub struct ScoreboardQuery {
    pub kind: Option<Kind>,
    pub sort: Sort,
    pub include_cpu: bool,
    pub include_bots: bool,
    pub against: Against,
    /// The first moment at which a counted game may have ended.
    pub since: Option<Timestamp>,
    /// The moment before which it must have ended.
    pub until: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Sort {
    Wins,
    /// This needs a `kind`.
    Rating,
    Points,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Against {
    #[default]
    All,
    People,
    Cpu,
}

#[derive(Debug, Clone)]
pub struct Standing {
    pub player: Player,
    pub stats: Stats,
    /// The rating as the last game left it. `None` for all kinds together.
    pub rating: Option<Rating>,
    pub key: ScoreboardKey,
}

/// A row's place in its order, from which the next page goes on. Cursors hold this as JSON, so
/// the names of its fields must stay.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ScoreboardKey {
    pub rank: u32,
    wins: u32,
    losses: u32,
    /// The rating's bits, since text need not bring a float back exactly.
    rating: u64,
    is_provisional: bool,
    name_key: String,
    /// The moment at which ratings are judged provisional: the same on every page.
    pub as_of: Timestamp,
    /// Only in the order by points, so that the cursors of the others stay as they were released.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    half_points: Option<u32>,
}

impl ScoreboardQuery {
    fn is_season(&self) -> bool {
        self.against != Against::All || self.since.is_some() || self.until.is_some()
    }

    /// A table with the columns of `stats`, whose counts are of only the games that this query picks.
    fn season(self, binds: &mut Binds) -> String {
        let mut conditions = vec!["fate IS NOT NULL".to_owned()];
        conditions.extend(self.kind.map(|kind| format!("kind = {}", binds.add(kind.name()))));
        conditions
            .extend(self.since.map(|at| format!("ended_at >= {}", binds.add(at.as_millisecond()))));
        conditions
            .extend(self.until.map(|at| format!("ended_at < {}", binds.add(at.as_millisecond()))));
        match self.against {
            Against::All => {}
            Against::People => conditions.push(is_person("opponent_id")),
            Against::Cpu => conditions.push(format!("NOT {}", is_person("opponent_id"))),
        }
        let rating = RatingRow::select_list();
        format!(
            "(SELECT counts.*, kind, name_key, {rating}, minus_rating, provisional_from FROM (
                 SELECT player_id, {COUNTS_FROM_RESULTS},
                     -COUNT(*) FILTER (WHERE fate = 'win') AS minus_wins,
                     -SUM(CASE fate WHEN 'win' THEN 2 WHEN 'draw' THEN 1 ELSE 0 END) AS minus_half_points,
                     COUNT(*) FILTER (WHERE fate = 'loss') AS losses
                 FROM results WHERE {} GROUP BY player_id
             ) AS counts JOIN stats USING (player_id)) AS season",
            conditions.join(" AND ")
        )
    }
}

impl Store {
    /// The rows after `after`. Without a `limit`, all of them, as of one moment.
    pub async fn scoreboard(
        &self,
        query: ScoreboardQuery,
        after: Option<ScoreboardKey>,
        limit: Option<usize>,
        now: Timestamp,
    ) -> Result<Vec<Standing>> {
        let is_scan = query.is_season() || limit.is_none();
        let turn = if is_scan { Some(self.readers.turn_to_scan().await?) } else { None };
        let mut page = Page {
            query,
            rows: Vec::new(),
            ranks_before: after.as_ref().map_or(0, |key| key.rank),
            as_of: after.as_ref().map_or(now, |key| key.as_of),
            limit: limit.unwrap_or(u32::MAX as usize),
        };
        // By rating, the provisional players are a second list that follows the first.
        let by_rating = query.sort == Sort::Rating;
        let starts_provisional = by_rating && after.as_ref().is_some_and(|it| it.is_provisional);
        self.fill(&mut page, turn.as_ref(), starts_provisional, after.as_ref()).await?;
        if by_rating && !starts_provisional && page.rows.len() < page.limit {
            self.fill(&mut page, turn.as_ref(), true, None).await?;
        }
        Ok(page.rows)
    }

    async fn fill(
        &self,
        page: &mut Page,
        turn: Option<&ScanTurn<'_>>,
        is_provisional: bool,
        after: Option<&ScoreboardKey>,
    ) -> Result<()> {
        let mut binds = Binds::default();
        let query = page.query;
        let mut conditions =
            vec![format!("kind = {}", binds.add(query.kind.map_or(ALL_KINDS, Kind::name)))];
        if !query.include_cpu {
            conditions.push(is_person("player_id"));
        }
        // As a subquery for each row, which leaves the order to the index of `stats`.
        let no_bot = if query.include_bots { "" } else { "AND role <> 'bot'" };
        conditions.push(format!(
            "(SELECT disabled_at IS NULL {no_bot} FROM players WHERE id = player_id)"
        ));
        if query.sort == Sort::Rating {
            let as_of = binds.add(page.as_of.as_millisecond());
            let comparison = if is_provisional { "<" } else { ">=" };
            conditions.push(format!(
                "minus_rating IS NOT NULL AND provisional_from {comparison} {as_of}"
            ));
        }
        let order = match query.sort {
            Sort::Wins => "minus_wins, losses, name_key",
            Sort::Rating => "minus_rating, name_key",
            Sort::Points => "minus_half_points, losses, name_key",
        };
        if let Some(key) = after {
            let with_losses = |lead: u32| [-i64::from(lead), i64::from(key.losses)];
            let numbers = match query.sort {
                Sort::Wins => binds.list(with_losses(key.wins)),
                Sort::Rating => binds.add(-f64::from_bits(key.rating)),
                Sort::Points => binds.list(with_losses(key.half_points.unwrap_or_default())),
            };
            let name_key = binds.add(key.name_key.replace('\0', ""));
            conditions.push(format!("({order}) > ({numbers}, {name_key})"));
        }
        let source = if query.is_season() { query.season(&mut binds) } else { "stats".to_owned() };
        let (counts, rating) = (CountsRow::select_list(), RatingRow::select_list());
        let sql = format!(
            "SELECT player_id, (SELECT name FROM players WHERE id = player_id) AS name, name_key,
                 {counts}, {rating}
             FROM {source} WHERE {} ORDER BY {order} LIMIT {}",
            conditions.join(" AND "),
            binds.add((page.limit - page.rows.len()) as i64),
        );
        let push = |row: &Row<'_>| page.push(row, is_provisional);
        self.readers.rows_in_turn(turn, binds.query(sql), push).await?;
        Ok(())
    }
}

struct Page {
    query: ScoreboardQuery,
    rows: Vec<Standing>,
    ranks_before: u32,
    as_of: Timestamp,
    limit: usize,
}

impl Page {
    fn push(&mut self, row: &Row<'_>, is_provisional: bool) -> Result<()> {
        let player = Player { id: row.get("player_id")?, name: row.get("name")? };
        let (stats, rating) = (CountsRow::stats_in(row)?, RatingRow::rating_in(row)?);
        let count = |games: i64| {
            u32::try_from(games).map_err(|error| StoreError::Broken(error.to_string()))
        };
        let key = ScoreboardKey {
            rank: self.ranks_before.saturating_add(self.rows.len() as u32 + 1),
            wins: count(stats.total().wins)?,
            losses: count(stats.total().losses)?,
            rating: rating.map_or(0, |rating| rating.value.to_bits()),
            is_provisional,
            name_key: row.get("name_key")?,
            as_of: self.as_of,
            half_points: Some(count(stats.total().half_points())?)
                .filter(|_| self.query.sort == Sort::Points),
        };
        self.rows.push(Standing { player, stats, rating, key });
        Ok(())
    }
}
