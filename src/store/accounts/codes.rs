//! The codes that sign a player in once.

use jiff::Timestamp;

use super::{NewToken, Proof};
use crate::domain::{Account, AdminAction, CodePurpose, LogEntry, PlayerId, TokenHash};
use crate::store::db::bulk::{Statement, int, string, time, word};
use crate::store::{Commit, Result, Store, Tx, Write};

#[derive(Clone)]
pub struct NewCode {
    pub hash: TokenHash,
    pub purpose: CodePurpose,
    pub made_at: Timestamp,
}

impl Store {
    /// A conflict if `token`, which asks for the code, has ended.
    pub async fn add_own_code(
        &self,
        player: PlayerId,
        code: NewCode,
        token: TokenHash,
    ) -> Result<Commit<()>> {
        self.writer.write(Add { player, code, maker: Maker::Owner(Proof::Token(token)) }).await
    }

    /// A conflict if the player was deleted.
    pub async fn add_recovery_code(
        &self,
        admin: Option<PlayerId>,
        player: PlayerId,
        code: NewCode,
    ) -> Result<Commit<()>> {
        self.writer.write(Add { player, code, maker: Maker::Admin(admin) }).await
    }

    /// The account that the code is for, or `None` if it is not good. Unless that account is
    /// disabled, the code is exchanged for `token`.
    pub async fn redeem_code(&self, code: TokenHash, token: NewToken) -> Result<Option<Account>> {
        // Read first, so that guessing keeps no writer busy.
        let query = sqlx::query("SELECT player_id FROM sign_in_codes WHERE hash = $1");
        let owner = self.readers.rows(query.bind(code.to_hex()), |row| row.get("player_id"));
        let Some(player) = owner.await?.pop() else { return Ok(None) };
        self.writer.write(Redeem { player, code, token }).await
    }
}

impl NewCode {
    pub fn expires_at(&self) -> Timestamp {
        self.made_at + self.purpose.lifetime()
    }

    pub(super) async fn insert(&self, tx: &mut Tx<'_>, player: PlayerId) -> Result<()> {
        let fields = vec![
            ("player_id", int(player.0)),
            ("purpose", word(Some(self.purpose))),
            ("hash", string(self.hash.to_hex())),
            ("expires_at", time(self.expires_at())),
        ];
        let rows = [fields].into_iter().collect();
        tx.run(Statement::upsert("sign_in_codes", &["player_id", "purpose"], rows)).await
    }
}

enum Maker {
    Owner(Proof),
    Admin(Option<PlayerId>),
}

struct Add {
    player: PlayerId,
    code: NewCode,
    maker: Maker,
}

impl Write for Add {
    type Output = Commit<()>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Commit<()>> {
        let is_allowed = match &self.maker {
            Maker::Owner(proof) => proof.holds(tx, self.player).await?,
            Maker::Admin(_) => tx.lock_account(self.player).await?.is_some(),
        };
        if !is_allowed {
            return Ok(Commit::Conflict);
        }
        if let Maker::Admin(admin) = self.maker {
            let entry = LogEntry::new(admin, AdminAction::MakeRecovery, self.code.made_at);
            entry.about(self.player).insert(tx).await?;
        }
        self.code.insert(tx, self.player).await.map(Commit::Done)
    }
}

struct Redeem {
    player: PlayerId,
    code: TokenHash,
    token: NewToken,
}

impl Write for Redeem {
    type Output = Option<Account>;

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<Option<Account>> {
        let account = tx.lock_account(self.player).await?;
        if account.as_ref().is_none_or(|account| account.is_disabled) {
            return Ok(account);
        }
        let now = self.token.info.created_at;
        let purpose: Option<String> = sqlx::query_scalar(
            "DELETE FROM sign_in_codes WHERE hash = $1 AND expires_at > $2 RETURNING purpose",
        )
        .bind(self.code.to_hex())
        .bind(now.as_millisecond())
        .fetch_optional(tx.connection().await?)
        .await?;
        let Some(purpose) = purpose else { return Ok(None) };
        let is_recovery = purpose == <&str>::from(CodePurpose::Recovery);
        self.token.make_room(tx, self.player).await?;
        self.token.insert(tx, self.player, is_recovery.then(|| now + CodePurpose::WAIVER)).await?;
        Ok(account)
    }
}
