use jiff::Timestamp;

use super::{NewCode, NewToken, invitations};
use crate::domain::{AdminAction, Code, LogEntry, Name, PasswordHash, Player, PlayerId, Role};
use crate::store::{Result, Store, StoreError, Tx, Write};

pub struct NewPlayer {
    pub name: Name,
    pub role: Role,
    pub password: Option<PasswordHash>,
    pub entrance: Entrance,
    pub now: Timestamp,
}

/// How a new player gets in.
#[derive(Clone)]
pub enum Entrance {
    /// They sign up, and use up one place of `invitation` if there is one.
    SignUp { token: NewToken, invitation: Option<Code> },
    /// An admin adds them, or else a command on the server does.
    Added { code: NewCode, admin: Option<PlayerId> },
}

impl Store {
    pub async fn add_player(&self, player: NewPlayer) -> Result<Player> {
        self.writer.write(player).await
    }
}

impl Write for NewPlayer {
    type Output = Player;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Player> {
        // The invitation is checked before the name, so that a stranger cannot probe for names.
        if let Entrance::SignUp { invitation: Some(code), .. } = self.entrance {
            invitations::reserve(tx, code, self.now).await?;
        }
        let id = self.insert(tx).await?;
        match &self.entrance {
            Entrance::SignUp { token, invitation } => {
                token.insert(tx, id, None).await?;
                if let Some(code) = *invitation {
                    invitations::spend(tx, code).await?;
                }
            }
            Entrance::Added { code, admin } => {
                code.insert(tx, id).await?;
                LogEntry::new(*admin, AdminAction::AddPlayer, self.now)
                    .about(id)
                    .insert(tx)
                    .await?;
            }
        }
        Ok(Player { id, name: self.name.as_str().to_owned() })
    }
}

impl NewPlayer {
    async fn insert(&self, tx: &mut Tx<'_>) -> Result<PlayerId> {
        let key = self.name.key();
        let id: Option<i64> = sqlx::query_scalar(
            "INSERT INTO players (name, name_key, role, password_hash, created_at)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (name_key) DO NOTHING RETURNING id",
        )
        .bind(self.name.as_str())
        .bind(key.as_str())
        .bind(<&str>::from(self.role))
        .bind(self.password.as_ref().map(|hash| hash.0.as_str()))
        .bind(self.now.as_millisecond())
        .fetch_optional(tx.connection().await?)
        .await?;
        id.map(PlayerId).ok_or(StoreError::NameTaken)
    }
}
