//! Finding games.

use std::ops::Range;

use jiff::Timestamp;
use sqlx::AnyConnection;

use super::period::stretches_created;
use super::read::{read_numbered, select_numbered};
use crate::domain::tournament::TournamentId;
use crate::domain::{Game, LAST_CPU_ID, Phase, PlayerId, fold};
use crate::games::Kind;
use crate::store::db::{Binds, RowType, fetch, row_type};
use crate::store::{Result, Store};

/// How many imports a search reads in one query.
const SEARCHED_AT_ONCE: i64 = 2000;

/// Which games to list. The default is all that were played here.
#[derive(Debug, Clone, Default)]
pub struct GameFilter {
    pub player: Option<PlayerId>,
    /// Who has the other seat. This needs a `player`.
    pub opponent: Option<PlayerId>,
    pub kind: Option<Kind>,
    pub tournament: Option<TournamentId>,
    /// Empty for any. Waiting games of no particular player are the lobby.
    pub statuses: Vec<Phase>,
    /// The first moment at which a game may have been created.
    pub since: Option<Timestamp>,
    /// The moment before which it must have been created.
    pub until: Option<Timestamp>,
    /// An unlisted game is listed for its creator alone until it starts.
    pub viewer: Option<PlayerId>,
    /// The imported games instead of those played here. `player` is then the importer.
    pub imported: bool,
    /// Folded words, each of which must occur in an import's names or event.
    pub words: Vec<String>,
}

row_type! {
    struct SearchedRow {
        seq: i64,
        first_name: Option<String>,
        second_name: Option<String>,
        event: Option<String>,
    }
}

impl Store {
    /// A page of games, newest first, each with its `seq`. The next page has the last `seq` as
    /// `after`.
    pub async fn games(
        &self,
        filter: &GameFilter,
        after: Option<i64>,
        limit: i64,
    ) -> Result<Vec<(i64, Game)>> {
        let before = after.unwrap_or(i64::MAX);
        let is_search = !filter.words.is_empty() || filter.has_period();
        // No index has the opponent, so then too a page may be far to seek.
        let may_scan = is_search || filter.opponent.is_some();
        let turn = if may_scan { Some(self.readers.turn_to_scan().await?) } else { None };
        if is_search {
            let search = async |snapshot: &mut _| filter.search(snapshot, before, limit).await;
            return self.readers.at_one_moment(turn.as_ref(), search).await;
        }
        let mut binds = Binds::default();
        let page = filter.page_query(0..before, limit, &mut binds);
        self.numbered_games("seq", &newest_first(&page), binds).await
    }
}

/// The end of a query for the games that have one of `seqs`.
fn newest_first(seqs: &str) -> String {
    format!("WHERE seq IN ({seqs}) ORDER BY seq DESC")
}

impl SearchedRow {
    fn has_all(&self, words: &[String]) -> bool {
        let texts = [&self.first_name, &self.second_name, &self.event];
        let texts = texts.map(|text| fold(text.as_deref().unwrap_or_default()));
        words.iter().all(|word| texts.iter().any(|text| text.contains(word)))
    }
}

impl GameFilter {
    fn has_period(&self) -> bool {
        self.since.is_some() || self.until.is_some()
    }

    /// A page of the games that have the period and the words. The words are matched here and not in
    /// SQL, since neither database folds text as names are folded.
    async fn search(
        &self,
        snapshot: &mut AnyConnection,
        before: i64,
        limit: i64,
    ) -> Result<Vec<(i64, Game)>> {
        let at_once = if self.words.is_empty() { limit } else { SEARCHED_AT_ONCE };
        let mut found = Vec::new();
        for mut unread in stretches_created(snapshot, self.since, self.until).await? {
            unread.end = unread.end.min(before);
            while found.len() < limit as usize && !unread.is_empty() {
                let mut binds = Binds::default();
                let page = newest_first(&self.page_query(unread.clone(), at_once, &mut binds));
                let query =
                    binds.query(format!("SELECT {} FROM games {page}", SearchedRow::select_list()));
                let rows = fetch(snapshot, query, SearchedRow::read).await?;
                // Fewer rows than were asked for are the last of this stretch.
                unread.end = rows.get(at_once as usize - 1).map_or(unread.start, |last| last.seq);
                found.extend(rows.iter().filter(|row| row.has_all(&self.words)).map(|row| row.seq));
            }
        }
        let mut binds = Binds::default();
        let page = newest_first(&binds.padded_list(found.into_iter().take(limit as usize)));
        fetch(snapshot, binds.query(select_numbered("seq", &page)), |row| read_numbered("seq", row))
            .await
    }

    /// A query for the `seq` of the newest games among `seqs`, whatever the filter's `words`.
    fn page_query(&self, seqs: Range<i64>, limit: i64, binds: &mut Binds) -> String {
        let (limit, mut conditions) = (binds.add(limit), self.conditions(binds));
        conditions.push(format!(
            "seq >= {} AND seq < {}",
            binds.add(seqs.start),
            binds.add(seqs.end)
        ));
        let conditions = conditions.join(" AND ");
        let newest = self.owners(binds).into_iter().map(|owner| {
            format!(
                "SELECT seq FROM (
                     SELECT seq FROM games WHERE {owner} AND {conditions} ORDER BY seq DESC LIMIT {limit}
                 ) AS newest"
            )
        });
        format!("{} ORDER BY seq DESC LIMIT {limit}", Vec::from_iter(newest).join(" UNION "))
    }

    /// Whose games are wanted, as conditions of which any may hold. Each has an index in the order
    /// of `seq`.
    fn owners(&self, binds: &mut Binds) -> Vec<String> {
        let mut bind = |player: Option<PlayerId>| player.map(|player| binds.add(player.0));
        // The games of `player` are looked through, and a CPU level is in most games.
        let (player, opponent) = match (self.player, self.opponent) {
            (Some(level), Some(other)) if level.0 <= LAST_CPU_ID && !self.imported => {
                (Some(other), Some(level))
            }
            as_given => as_given,
        };
        match (bind(player), self.imported) {
            (Some(player), false) => {
                let opponent = bind(opponent);
                let seated = |(own, other)| match &opponent {
                    // `+ 0` leaves the choice of index to `player`.
                    Some(opponent) => format!("{own} = {player} AND {other} + 0 = {opponent}"),
                    None => format!("{own} = {player}"),
                };
                [("first_id", "second_id"), ("second_id", "first_id")].map(seated).into()
            }
            (Some(player), true) => vec![format!("importer_id = {player}")],
            (None, false) => vec!["importer_id IS NULL".to_owned()],
            (None, true) => vec![
                "importer_id IS NOT NULL AND importer_id NOT IN (SELECT player_id FROM deletions)"
                    .to_owned(),
            ],
        }
    }

    fn conditions(&self, binds: &mut Binds) -> Vec<String> {
        let statuses = &self.statuses;
        let viewer = binds.add(self.viewer.map(|viewer| viewer.0));
        let mut conditions = vec![format!(
            "(opponent <> 'unlisted' OR started_at IS NOT NULL OR COALESCE(first_id, second_id) = {viewer})"
        )];
        if self.player.is_none() && statuses.contains(&Phase::Waiting) {
            conditions.push("(status <> 'waiting' OR opponent = 'open')".to_owned());
        }
        // Most games are finished, and any other status narrows the search more than a kind does.
        // `|| ''` keeps the index of the wider column out of the plan.
        let is_rare = !statuses.is_empty() && !statuses.contains(&Phase::Finished);
        if let Some(kind) = self.kind {
            let column = if is_rare { "kind || ''" } else { "kind" };
            conditions.push(format!("{column} = {}", binds.add(kind.name())));
        }
        // The games that go on are few, whereas an arena's past ones have no end.
        let is_unfinished = is_rare && !statuses.contains(&Phase::Aborted);
        if !statuses.is_empty() {
            let is_indexed = is_rare || (self.kind.is_none() && statuses.len() == 1);
            let is_indexed = is_indexed && (self.tournament.is_none() || is_unfinished);
            let column = if is_indexed { "status" } else { "status || ''" };
            conditions
                .push(format!("{column} IN ({})", binds.list(statuses.iter().map(<&str>::from))));
        }
        if let Some(tournament) = self.tournament {
            let column = if is_unfinished { "tournament_id || ''" } else { "tournament_id" };
            conditions.push(format!("{column} = {}", binds.add(tournament.to_string())));
        }
        if self.player.is_some() && is_unfinished {
            conditions.push("ended_at IS NULL".to_owned());
        }
        for (comparison, moment) in [(">=", self.since), ("<", self.until)] {
            let bound = moment.map(|moment| binds.add(moment.as_millisecond()));
            conditions.extend(bound.map(|bound| format!("created_at {comparison} {bound}")));
        }
        conditions
    }
}
