//! Putting a scoreboard in order: by the indexes of `stats`, and a season by its own counts.

use jiff::Timestamp;
use sqlx::AnyConnection;

use super::row::{ALL_KINDS, CountsRow, RatingRow};
use super::scoreboard::{ScoreboardKey, ScoreboardQuery, Sort, Standing};
use super::season::Season;
use crate::domain::{Player, PlayerId, Stats};
use crate::games::Kind;
use crate::store::accounts::is_person;
use crate::store::db::bulk::{Rows, int};
use crate::store::db::{Binds, Dialect, Row, RowType, fetch};
use crate::store::{Result, Store};

/// Up to this many players of a season are sorted by rating. More are met soon enough by going down
/// the ratings of all.
const MOST_SORTED_BY_RATING: usize = 4096;
/// How many rows a query reads at least, when some may be of no use.
const LEAST_STEP: usize = 128;
const LARGEST_STEP: usize = 8192;

impl Store {
    /// Hands `each` the rows after `after`, as of one moment. Without a `limit` it gets all of them.
    pub async fn scoreboard(
        &self,
        query: ScoreboardQuery,
        after: Option<ScoreboardKey>,
        limit: Option<usize>,
        now: Timestamp,
        each: &mut (dyn FnMut(Standing) + Send),
    ) -> Result<()> {
        let is_scan = query.is_season() || limit.is_none();
        let turn = if is_scan { Some(self.readers.turn_to_scan().await?) } else { None };
        let read = async |snapshot: &mut _| {
            let season = match query.is_season() {
                true => Some(Season::count(snapshot, &query).await?),
                false => None,
            };
            let mut ranking = Ranking {
                dialect: self.readers.dialect(),
                query,
                season: season.as_ref(),
                as_of: after.as_ref().map_or(now, |key| key.as_of),
                rank: after.as_ref().map_or(0, |key| key.rank),
                is_provisional: after.as_ref().is_some_and(|key| key.is_provisional),
                after,
                room: limit.unwrap_or(u32::MAX as usize),
                each,
            };
            ranking.go_down(snapshot).await?;
            // By rating, the provisional players are a second list that follows the first.
            if query.sort == Sort::Rating && !ranking.is_provisional {
                (ranking.is_provisional, ranking.after) = (true, None);
                ranking.go_down(snapshot).await?;
            }
            Ok(())
        };
        self.readers.at_one_moment(turn.as_ref(), read).await
    }
}

/// A scoreboard that is being read from the top down.
struct Ranking<'a> {
    dialect: Dialect,
    query: ScoreboardQuery,
    season: Option<&'a Season>,
    as_of: Timestamp,
    is_provisional: bool,
    /// The last row that was read, and the last rank that was given.
    after: Option<ScoreboardKey>,
    rank: u32,
    /// How many more rows are wanted.
    room: usize,
    each: &'a mut (dyn FnMut(Standing) + Send),
}

/// A player of a season, behind what sorts them before their name does.
type Placed = ([i64; 2], PlayerId);

impl Ranking<'_> {
    async fn go_down(&mut self, snapshot: &mut AnyConnection) -> Result<()> {
        let Some(season) = self.season else {
            return self.read(snapshot, None, self.room).await.map(drop);
        };
        let sort = self.query.sort;
        let players = season.players().map(|(player, stats)| (sort.numbers(stats.total()), player));
        let mut players = Vec::from_iter(players);
        match sort {
            Sort::Rating if players.len() > MOST_SORTED_BY_RATING => {
                self.sift_all_ratings(snapshot).await
            }
            Sort::Rating => self.read(snapshot, Some(&players), self.room).await.map(drop),
            Sort::Wins | Sort::Points => {
                if let Some(key) = &self.after {
                    players.retain(|&(numbers, _)| numbers >= key.numbers(sort));
                }
                self.read_the_best_first(snapshot, players).await
            }
        }
    }

    /// Only the database knows the names that break ties, and who is not shown. So it is given the
    /// best few of `players`, with all who tie with the last, until there are enough.
    async fn read_the_best_first(
        &mut self,
        snapshot: &mut AnyConnection,
        mut players: Vec<Placed>,
    ) -> Result<()> {
        while self.room > 0 && !players.is_empty() {
            let place = self.step().min(players.len()) - 1;
            let (last, _) = *players.select_nth_unstable_by_key(place, |&(numbers, _)| numbers).1;
            let best = Vec::from_iter(players.extract_if(.., |&mut (numbers, _)| numbers <= last));
            self.read(snapshot, Some(&best), self.room).await?;
        }
        Ok(())
    }

    /// Reads everyone in the order of their ratings, and drops those with no game in the season.
    async fn sift_all_ratings(&mut self, snapshot: &mut AnyConnection) -> Result<()> {
        loop {
            let step = self.step();
            if self.read(snapshot, None, step).await? < step {
                return Ok(());
            }
        }
    }

    fn step(&self) -> usize {
        self.room.clamp(LEAST_STEP, LARGEST_STEP)
    }

    /// Reads up to `limit` further rows, of everyone or `among` some. Tells how many there were.
    async fn read(
        &mut self,
        snapshot: &mut AnyConnection,
        among: Option<&[Placed]>,
        limit: usize,
    ) -> Result<usize> {
        if self.room == 0 || among.is_some_and(<[_]>::is_empty) {
            return Ok(0);
        }
        let mut binds = Binds::default();
        let source = among.map_or("stats".to_owned(), |players| self.table_of(players, &mut binds));
        let (conditions, order) = (self.conditions(&mut binds), self.query.sort.columns());
        let (counts, rating) = (CountsRow::select_list(), RatingRow::select_list());
        let limit = binds.add(limit as i64);
        let query = binds.query(format!(
            "SELECT player_id, (SELECT name FROM players WHERE id = player_id) AS name, name_key,
                 {counts}, {rating}
             FROM {source} WHERE {conditions} ORDER BY {order} LIMIT {limit}"
        ));
        Ok(fetch(snapshot, query, |row| self.take(row)).await?.len())
    }

    /// The rows of `stats` for `players`, with the season's numbers under the names that
    /// [`Sort::columns`] gives. Whichever order it is, `lead` is its first number.
    fn table_of(&self, players: &[Placed], binds: &mut Binds) -> String {
        let rows = Rows::from_iter(players.iter().map(|&([lead, losses], player)| {
            vec![("id", int(player.0)), ("lead", int(lead)), ("lost", int(losses))]
        }));
        let with_new = rows.with_clause(self.dialect, binds);
        let (counts, rating) = (CountsRow::select_list(), RatingRow::select_list());
        format!(
            "({with_new} SELECT player_id, kind, name_key, {counts}, {rating}, minus_rating, provisional_from,
                 lead AS minus_wins, lead AS minus_half_points, lost AS losses
             FROM new CROSS JOIN stats WHERE player_id = new.id) AS season"
        )
    }

    fn conditions(&self, binds: &mut Binds) -> String {
        let ScoreboardQuery { kind, sort, include_cpu, include_bots, .. } = self.query;
        let mut conditions =
            vec![format!("kind = {}", binds.add(kind.map_or(ALL_KINDS, Kind::name)))];
        if !include_cpu {
            conditions.push(is_person("player_id"));
        }
        if sort == Sort::Rating {
            let as_of = binds.add(self.as_of.as_millisecond());
            let comparison = if self.is_provisional { "<" } else { ">=" };
            conditions.push(format!(
                "minus_rating IS NOT NULL AND provisional_from {comparison} {as_of}"
            ));
        }
        if let Some(key) = &self.after {
            let numbers = match sort {
                Sort::Rating => binds.add(-key.rating()),
                Sort::Wins | Sort::Points => binds.list(key.numbers(sort)),
            };
            let name_key = binds.add(key.name_key.replace('\0', ""));
            conditions.push(format!("({}) > ({numbers}, {name_key})", sort.columns()));
        }
        // As a subquery for each row, which leaves the order to the index of `stats`.
        let no_bot = if include_bots { "" } else { "AND role <> 'bot'" };
        conditions.push(format!(
            "(SELECT disabled_at IS NULL {no_bot} FROM players WHERE id = player_id)"
        ));
        conditions.join(" AND ")
    }

    /// Notes the row's place, and hands it on if it is wanted.
    fn take(&mut self, row: &Row<'_>) -> Result<()> {
        let player = Player { id: row.get("player_id")?, name: row.get("name")? };
        let rating = RatingRow::rating_in(row)?;
        let stats = match self.season {
            Some(season) => season.of(player.id),
            None => Some(CountsRow::stats_in(row)?),
        };
        let total = stats.map(Stats::total).unwrap_or_default();
        let mut key =
            ScoreboardKey::new(self.query.sort, total, rating, row.get("name_key")?, self.as_of)?;
        (key.rank, key.is_provisional) = (self.rank.saturating_add(1), self.is_provisional);
        self.after = Some(key.clone());
        if let Some(stats) = stats.filter(|_| self.room > 0) {
            (self.rank, self.room) = (key.rank, self.room - 1);
            (self.each)(Standing { player, stats, rating, key });
        }
        Ok(())
    }
}
