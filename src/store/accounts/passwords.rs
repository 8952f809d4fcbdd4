use jiff::Timestamp;

use super::Proof;
use crate::domain::{NameKey, PasswordHash, PlayerId, TokenHash};
use crate::store::db::{Binds, Row, RowType, row_type};
use crate::store::feed::Change;
use crate::store::{Commit, Result, Store, Subject, Tx, Write};

row_type! {
    /// A player's password, as one of their tokens finds it.
    #[derive(Clone, PartialEq)]
    pub struct PasswordState {
        pub hash: Option<PasswordHash> = "password_hash",
        waiver_until: Option<Timestamp>,
    }
}

impl PasswordState {
    /// Whether the token can set a password without knowing the old one.
    pub fn is_waived(&self, now: Timestamp) -> bool {
        self.waiver_until.is_some_and(|until| now < until)
    }

    fn query(token: TokenHash) -> sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments> {
        let mut binds = Binds::default();
        let (columns, hash) = (PasswordState::select_list(), binds.add(token.to_hex()));
        binds.query(format!(
            "SELECT {columns} FROM tokens JOIN players p ON p.id = player_id WHERE tokens.hash = {hash}"
        ))
    }
}

pub struct NewPassword {
    pub player: PlayerId,
    pub token: TokenHash,
    /// What the change was checked against. If that has changed, it is a conflict.
    pub seen: PasswordState,
    pub hash: PasswordHash,
    pub now: Timestamp,
}

impl Store {
    /// `None` if the token has ended.
    pub async fn password_state(&self, token: TokenHash) -> Result<Option<PasswordState>> {
        Ok(self.readers.rows(PasswordState::query(token), PasswordState::read).await?.pop())
    }

    /// It is one query, whether or not there is such a player or password.
    pub async fn password_by_name(&self, key: &NameKey) -> Result<Option<PasswordHash>> {
        let query = sqlx::query("SELECT password_hash FROM players WHERE name_key = $1");
        let rows = self.readers.rows(query.bind(key.as_str()), |row| row.get("password_hash"));
        Ok(rows.await?.pop().flatten())
    }

    /// Also ends the player's codes and their other sign-ins or, under a waiver, all their other
    /// tokens.
    pub async fn set_password(&self, password: NewPassword) -> Result<Commit<()>> {
        self.writer.write(password).await
    }
}

impl Write for NewPassword {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        if !Proof::Token(self.token).holds(tx, self.player).await? {
            return Ok(Commit::Conflict);
        }
        let (player, token) = (self.player.0, self.token.to_hex());
        let connection = tx.connection().await?;
        let stored = PasswordState::query(self.token).fetch_one(&mut *connection).await?;
        if PasswordState::read(&Row::of(&stored))? != self.seen {
            return Ok(Commit::Conflict);
        }
        let end_others = match self.seen.is_waived(self.now) {
            true => "DELETE FROM tokens WHERE player_id = $1 AND hash <> $2",
            false => {
                "DELETE FROM tokens WHERE player_id = $1 AND hash <> $2 AND origin = 'sign_in'"
            }
        };
        for query in [
            sqlx::query("UPDATE players SET password_hash = $2 WHERE id = $1")
                .bind(player)
                .bind(&self.hash.0),
            sqlx::query(end_others).bind(player).bind(&token),
            sqlx::query("UPDATE tokens SET waiver_until = NULL WHERE hash = $1").bind(&token),
            sqlx::query("DELETE FROM sign_in_codes WHERE player_id = $1").bind(player),
        ] {
            query.execute(&mut *connection).await?;
        }
        tx.changes.push(Change::Other(Subject::Account(self.player)));
        Ok(Commit::Done(()))
    }
}
