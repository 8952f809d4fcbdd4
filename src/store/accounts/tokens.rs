//! The `tokens` table.

use jiff::Timestamp;

use crate::domain::{
    AdminAction, Handle, LogEntry, Origin, PasswordHash, PlayerId, Scope, TokenHash, TokenInfo,
};
use crate::store::db::bulk::{Statement, int, string, text, time, word};
use crate::store::db::{Binds, Row, RowType, row_type};
use crate::store::feed::Change;
use crate::store::{Commit, Result, Store, StoreError, Subject, Tx, Write};

/// The most tokens that a player has of each origin. One more sign-in ends the stalest sign-in.
const MOST_TOKENS: i64 = 50;

#[derive(Clone)]
pub struct NewToken {
    pub hash: TokenHash,
    pub info: TokenInfo,
}

/// What a write was allowed by. If that no longer holds at the commit, the write is a conflict,
/// so nothing slips past a change of password or the end of a token.
pub enum Proof {
    Token(TokenHash),
    Password(PasswordHash),
}

#[derive(Clone)]
pub struct TokenUse {
    pub player: PlayerId,
    pub token: TokenHash,
    pub at: Timestamp,
}

row_type! {
    struct TokenRow {
        hash: String,
        id: Handle,
        label: Option<String>,
        scope: Scope,
        origin: Origin,
        created_at: Timestamp,
        last_used_at: Option<Timestamp>,
    }
}

impl Store {
    /// A player's tokens, each with whether it is `current`.
    pub async fn tokens(
        &self,
        player: PlayerId,
        current: TokenHash,
    ) -> Result<Vec<(TokenInfo, bool)>> {
        let mut binds = Binds::default();
        let (columns, player) = (TokenRow::select_list(), binds.add(player.0));
        let query = binds.query(format!("SELECT {columns} FROM tokens WHERE player_id = {player}"));
        let read = |row: &Row<'_>| {
            let TokenRow { hash, id, label, scope, origin, created_at, last_used_at } =
                TokenRow::read(row)?;
            let info = TokenInfo { id, label, scope, origin, created_at, last_used_at };
            Ok((info, hash == current.to_hex()))
        };
        self.readers.rows(query, read).await
    }

    pub async fn add_token(
        &self,
        player: PlayerId,
        token: NewToken,
        proof: Proof,
    ) -> Result<Commit<()>> {
        self.writer.write(Add { player, token, proof }).await
    }

    /// A conflict unless `old` is still good.
    pub async fn replace_token(
        &self,
        player: PlayerId,
        old: TokenHash,
        new: TokenHash,
    ) -> Result<Commit<()>> {
        self.writer.write(Replace { player, old, new }).await
    }

    /// Tells whether the player had such a token.
    pub async fn revoke_token(&self, player: PlayerId, id: Handle) -> Result<bool> {
        self.writer.write(Revoke { player, id }).await
    }

    /// Leaves `token` as the player's only way in. A conflict if they were deleted.
    pub async fn reset_access(&self, player: PlayerId, token: NewToken) -> Result<Commit<()>> {
        self.writer.write(Reset { player, token }).await
    }

    pub async fn note_token_uses(&self, uses: Vec<TokenUse>) -> Result<()> {
        self.writer.write(uses.clone()).await?;
        uses.iter().for_each(|used| self.cached_bearers.forget(&used.token));
        Ok(())
    }
}

impl NewToken {
    pub(super) async fn insert(
        &self,
        tx: &mut Tx<'_>,
        player: PlayerId,
        waiver_until: Option<Timestamp>,
    ) -> Result<()> {
        let TokenInfo { id, label, scope, origin, created_at, .. } = &self.info;
        let fields = vec![
            ("hash", string(self.hash.to_hex())),
            ("id", string(id.to_string())),
            ("player_id", int(player.0)),
            ("label", text(label.as_deref())),
            ("scope", word(Some(scope))),
            ("origin", word(Some(origin))),
            ("created_at", time(*created_at)),
            ("waiver_until", time(waiver_until)),
        ];
        tx.run(Statement::insert("tokens", [fields].into_iter().collect())).await
    }

    /// Keeps the player within [`MOST_TOKENS`] once this one is added.
    pub(super) async fn make_room(&self, tx: &mut Tx<'_>, player: PlayerId) -> Result<()> {
        let stalest: Option<String> = sqlx::query_scalar(
            "SELECT id FROM tokens WHERE player_id = $1 AND origin = $2
             ORDER BY COALESCE(last_used_at, created_at) DESC LIMIT 1 OFFSET $3",
        )
        .bind(player.0)
        .bind(<&str>::from(self.info.origin))
        .bind(MOST_TOKENS - 1)
        .fetch_optional(tx.connection().await?)
        .await?;
        match stalest {
            Some(id) if self.info.origin == Origin::SignIn => {
                revoke(tx, player, id).await.map(drop)
            }
            Some(_) => Err(StoreError::TooManyTokens(MOST_TOKENS)),
            None => Ok(()),
        }
    }
}

impl Proof {
    /// Locks the player, so the answer holds until `tx` ends.
    pub(super) async fn holds(&self, tx: &mut Tx<'_>, player: PlayerId) -> Result<bool> {
        tx.lock_players(&[player]).await?;
        let (sql, hash) = match self {
            Proof::Token(hash) => {
                ("SELECT 1 FROM tokens WHERE player_id = $1 AND hash = $2", hash.to_hex())
            }
            Proof::Password(PasswordHash(hash)) => {
                ("SELECT 1 FROM players WHERE id = $1 AND password_hash = $2", hash.clone())
            }
        };
        let query = sqlx::query(sql).bind(player.0).bind(hash);
        Ok(query.fetch_optional(tx.connection().await?).await?.is_some())
    }
}

/// Ends a locked player's tokens, codes and password, and so their streams.
pub(super) async fn end_access(tx: &mut Tx<'_>, player: PlayerId) -> Result<()> {
    for sql in [
        "DELETE FROM tokens WHERE player_id = $1",
        "DELETE FROM sign_in_codes WHERE player_id = $1",
        "UPDATE players SET password_hash = NULL WHERE id = $1",
    ] {
        sqlx::query(sql).bind(player.0).execute(tx.connection().await?).await?;
    }
    tx.changes.push(Change::Other(Subject::Account(player)));
    Ok(())
}

async fn revoke(tx: &mut Tx<'_>, player: PlayerId, id: String) -> Result<bool> {
    let query = sqlx::query("DELETE FROM tokens WHERE player_id = $1 AND id = $2");
    let deleted = query.bind(player.0).bind(id).execute(tx.connection().await?).await?;
    tx.changes.push(Change::Other(Subject::Account(player)));
    Ok(deleted.rows_affected() > 0)
}

struct Add {
    player: PlayerId,
    token: NewToken,
    proof: Proof,
}

impl Write for Add {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        if !self.proof.holds(tx, self.player).await? {
            return Ok(Commit::Conflict);
        }
        self.token.make_room(tx, self.player).await?;
        self.token.insert(tx, self.player, None).await.map(Commit::Done)
    }
}

struct Replace {
    player: PlayerId,
    old: TokenHash,
    new: TokenHash,
}

impl Write for Replace {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        if !Proof::Token(self.old).holds(tx, self.player).await? {
            return Ok(Commit::Conflict);
        }
        sqlx::query("UPDATE tokens SET hash = $2 WHERE hash = $1")
            .bind(self.old.to_hex())
            .bind(self.new.to_hex())
            .execute(tx.connection().await?)
            .await?;
        tx.changes.push(Change::Other(Subject::Account(self.player)));
        Ok(Commit::Done(()))
    }
}

struct Revoke {
    player: PlayerId,
    id: Handle,
}

impl Write for Revoke {
    type Output = bool;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<bool> {
        tx.lock_players(&[self.player]).await?;
        revoke(tx, self.player, self.id.to_string()).await
    }
}

struct Reset {
    player: PlayerId,
    token: NewToken,
}

impl Write for Reset {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        if tx.lock_account(self.player).await?.is_none() {
            return Ok(Commit::Conflict);
        }
        end_access(tx, self.player).await?;
        self.token.insert(tx, self.player, None).await?;
        let entry = LogEntry::new(None, AdminAction::ResetToken, self.token.info.created_at);
        entry.about(self.player).insert(tx).await.map(Commit::Done)
    }
}

impl Write for Vec<TokenUse> {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        tx.lock_players(&Vec::from_iter(self.iter().map(|used| used.player))).await?;
        let fields =
            |used: &TokenUse| vec![("hash", string(used.token.to_hex())), ("at", time(used.at))];
        let sql = "UPDATE tokens SET last_used_at = at FROM new
                   WHERE tokens.hash = new.hash AND COALESCE(last_used_at, 0) < at";
        tx.run(Statement { rows: self.iter().map(fields).collect(), sql: sql.to_owned() }).await
    }
}
