use jiff::Timestamp;

use crate::domain::{Name, NameKey, Player, PlayerId, TokenHash};
use crate::store::feed::Change;
use crate::store::{Commit, Result, Store, StoreError, Subject, Tx, Write};

impl Store {
    pub async fn add_player(
        &self,
        name: &Name,
        token: TokenHash,
        now: Timestamp,
    ) -> Result<Player> {
        let (key, name) = (name.key(), name.as_str().to_owned());
        self.writer.write(AddPlayer { name, key, token, now }).await
    }

    pub async fn rename_player(&self, player: PlayerId, name: Name) -> Result<()> {
        self.writer.write(Rename { player, name }).await
    }

    /// With `old`, this is a conflict unless that is still the player's token.
    pub async fn replace_token(
        &self,
        player: PlayerId,
        old: Option<TokenHash>,
        new: TokenHash,
    ) -> Result<Commit<()>> {
        self.writer.write(ReplaceToken { player, old, new }).await
    }

    /// `None` enables the player again.
    pub async fn disable_player(&self, player: PlayerId, since: Option<Timestamp>) -> Result<()> {
        self.writer.write(Disable { player, since }).await
    }
}

struct AddPlayer {
    name: String,
    key: NameKey,
    token: TokenHash,
    now: Timestamp,
}

impl Write for AddPlayer {
    type Output = Player;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Player> {
        let id: Option<i64> = sqlx::query_scalar(
            "INSERT INTO players (name, name_key, token_hash, created_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (name_key) DO NOTHING RETURNING id",
        )
        .bind(&self.name)
        .bind(self.key.as_str())
        .bind(self.token.to_hex())
        .bind(self.now.as_millisecond())
        .fetch_optional(tx.connection().await?)
        .await?;
        Ok(Player { id: PlayerId(id.ok_or(StoreError::NameTaken)?), name: self.name.clone() })
    }
}

struct Rename {
    player: PlayerId,
    name: Name,
}

impl Write for Rename {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        let key = self.name.key();
        sqlx::query("UPDATE players SET name = $2, name_key = $3 WHERE id = $1")
            .bind(self.player.0)
            .bind(self.name.as_str())
            .bind(key.as_str())
            .execute(tx.connection().await?)
            .await
            .map_err(|error| match error.as_database_error() {
                Some(cause) if cause.is_unique_violation() => StoreError::NameTaken,
                _ => error.into(),
            })?;
        sqlx::query("UPDATE stats SET name_key = $2 WHERE player_id = $1")
            .bind(self.player.0)
            .bind(key.as_str())
            .execute(tx.connection().await?)
            .await?;
        Ok(())
    }
}

struct ReplaceToken {
    player: PlayerId,
    old: Option<TokenHash>,
    new: TokenHash,
}

impl Write for ReplaceToken {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        let replaced = sqlx::query(
            "UPDATE players SET token_hash = $2 WHERE id = $1 AND token_hash = COALESCE($3, token_hash)",
        )
        .bind(self.player.0)
        .bind(self.new.to_hex())
        .bind(self.old.map(TokenHash::to_hex))
        .execute(tx.connection().await?)
        .await?;
        if replaced.rows_affected() == 0 {
            return Ok(Commit::Conflict);
        }
        tx.changes.push(Change::Other(Subject::Account(self.player)));
        Ok(Commit::Done(()))
    }
}

struct Disable {
    player: PlayerId,
    since: Option<Timestamp>,
}

impl Write for Disable {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        sqlx::query("UPDATE players SET disabled_at = $2 WHERE id = $1")
            .bind(self.player.0)
            .bind(self.since.map(Timestamp::as_millisecond))
            .execute(tx.connection().await?)
            .await?;
        tx.changes.push(Change::Other(Subject::Account(self.player)));
        Ok(())
    }
}
