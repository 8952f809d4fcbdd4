//! Stores imported games, each once for its importer.

use super::row::{GameRow, all_fields};
use crate::domain::{Fingerprints, Game, GameId, PlayerId};
use crate::store::db::bulk::{Fields, Statement, int, text};
use crate::store::db::{Binds, Keyed, Row, RowType};
use crate::store::feed::Change;
use crate::store::{Result, Store, StoreError, Tx, Write, ended_log};

impl Store {
    /// Stores `games` and gives their ids. A game that `importer` has imported before is not stored
    /// again. It keeps its id, and gains any names, round or result that it lacked.
    pub async fn add_imports(
        &self,
        importer: PlayerId,
        games: Vec<(Game, Fingerprints)>,
    ) -> Result<Vec<GameId>> {
        self.writer.write(AddImports { importer, games }).await
    }
}

struct AddImports {
    importer: PlayerId,
    games: Vec<(Game, Fingerprints)>,
}

/// An import with the columns by which it is recognised.
struct Filed {
    game: Game,
    fingerprint: String,
    base_fingerprint: Option<String>,
    has_all_tags: bool,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Stored,
    Completed,
    New,
}

impl Write for AddImports {
    type Output = Vec<GameId>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Vec<GameId>> {
        tx.lock_account(self.importer).await?.ok_or(StoreError::Deleted(self.importer))?;
        let mut filed = self.candidates(tx).await?;
        let ids =
            Vec::from_iter(self.games.iter().map(|(game, prints)| file(&mut filed, game, prints)));
        let those = |state| filed.iter().filter(move |it| it.state == state);
        tx.run(Statement::update("games", those(State::Completed).map(Filed::fields).collect()))
            .await?;
        tx.run(Statement::insert("games", those(State::New).map(Filed::fields).collect())).await?;
        let changed = those(State::Completed).chain(those(State::New));
        ended_log::append(tx, &Vec::from_iter(changed.map(|it| it.game.id))).await?;
        tx.changes.extend(those(State::Completed).map(|it| Change::Game(it.game.clone().into())));
        Ok(ids)
    }
}

impl AddImports {
    /// The importer's stored games that share a fingerprint with one of these.
    async fn candidates(&self, tx: &mut Tx<'_>) -> Result<Vec<Filed>> {
        let prints = || self.games.iter().map(|(_, prints)| prints);
        let by_tags = prints().flat_map(|it| [Some(&*it.own), it.former.as_deref()]).flatten();
        let mut binds = Binds::default();
        let importer = binds.add(self.importer.0);
        let by_tags = binds.padded_list(Vec::from_iter(by_tags).into_iter());
        let by_base = Vec::from_iter(prints().filter_map(|it| it.in_base.as_deref()));
        let by_base = binds.padded_list(by_base.into_iter());
        let select = format!(
            "SELECT {}, fingerprint, base_fingerprint, has_all_tags FROM {} WHERE importer_id = {importer}",
            GameRow::select_list(),
            Game::TABLES
        );
        let sql = format!(
            "{select} AND fingerprint IN ({by_tags}) UNION {select} AND base_fingerprint IN ({by_base})"
        );
        let rows = binds.query(sql).fetch_all(tx.connection().await?).await?;
        rows.iter().map(|row| Filed::read(&Row::of(row))).collect()
    }
}

/// Finds `game` among the `filed` ones or adds it to them, and gives its id.
fn file(filed: &mut Vec<Filed>, game: &Game, prints: &Fingerprints) -> GameId {
    let is_free = filed.iter().all(|it| it.fingerprint != prints.own);
    let closest =
        filed.iter_mut().filter_map(|it| Some((it.distance(prints)?, it))).min_by_key(|it| it.0);
    let Some((_, known)) = closest else {
        // Only other players of a base, with no names to tell them by, can have the same tags.
        let fingerprint = prints.in_base.as_ref().filter(|_| !is_free).unwrap_or(&prints.own);
        filed.push(Filed {
            game: game.clone(),
            fingerprint: fingerprint.clone(),
            base_fingerprint: prints.in_base.clone(),
            has_all_tags: true,
            state: State::New,
        });
        return game.id;
    };
    if known.game.complete_from(game) {
        if known.state == State::Stored {
            known.state = State::Completed;
        }
        // Its export will have the names too, and should lead back to it.
        if known.base_fingerprint.is_some() && is_free {
            known.fingerprint.clone_from(&prints.own);
        }
    }
    known.game.id
}

impl Filed {
    /// `None` if this is another game than the one with `prints`. Otherwise, the less the surer.
    fn distance(&self, prints: &Fingerprints) -> Option<u8> {
        match (&self.base_fingerprint, &prints.in_base) {
            (Some(one), Some(other)) => (one == other).then_some(0),
            _ if self.fingerprint == prints.own => Some(1),
            _ => (!self.has_all_tags && prints.former.as_ref() == Some(&self.fingerprint))
                .then_some(2),
        }
    }

    fn read(row: &Row<'_>) -> Result<Filed> {
        Ok(Filed {
            game: Game::from_row(GameRow::read(row)?)?,
            fingerprint: row.get("fingerprint")?,
            base_fingerprint: row.get("base_fingerprint")?,
            has_all_tags: row.get::<Option<i64>>("has_all_tags")?.is_some(),
            state: State::Stored,
        })
    }

    fn fields(&self) -> Fields<'_> {
        let mut fields = all_fields(&self.game);
        fields.extend([
            ("fingerprint", text(self.fingerprint.as_str())),
            ("base_fingerprint", text(self.base_fingerprint.as_deref())),
            ("has_all_tags", int(self.has_all_tags.then_some(1))),
        ]);
        fields
    }
}
