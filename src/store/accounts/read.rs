use jiff::Timestamp;

use super::is_person;
use crate::domain::{Account, NameKey, Player, PlayerId, Role, Scope, TokenHash};
use crate::store::db::{Binds, Epoch, Keyed, Row, RowType, row_type};
use crate::store::{Result, Store, Tx};

row_type! {
    struct AccountRow {
        id: PlayerId = "p.id",
        name: String,
        role: Role,
        created_at: Timestamp = "p.created_at",
        disabled_at: Option<Timestamp>,
    }
}

impl From<AccountRow> for Account {
    fn from(AccountRow { id, name, role, created_at, disabled_at }: AccountRow) -> Account {
        let player = Player { id, name };
        let role = if player.cpu_level().is_some() { Role::Cpu } else { role };
        Account { player, role, created_at, is_disabled: disabled_at.is_some() }
    }
}

fn read_account(row: &Row<'_>) -> Result<Account> {
    AccountRow::read(row).map(Account::from)
}

row_type! {
    pub struct BearerRow {
        id: PlayerId = "p.id",
        name: String,
        role: Role,
        created_at: Timestamp = "p.created_at",
        disabled_at: Option<Timestamp>,
        scope: Scope,
        last_used_at: Option<Timestamp>,
    }
}

/// What every request needs to know of its token.
#[derive(Clone)]
pub struct Bearer {
    pub account: Account,
    pub scope: Scope,
    /// There may have been a later use, which is no change of epoch.
    pub last_used_at: Option<Timestamp>,
}

impl Keyed for Bearer {
    type Row = BearerRow;
    const KEY: &str = "hash";
    const TABLES: &str = "tokens JOIN players p ON p.id = player_id";

    fn from_row(row: BearerRow) -> Result<Bearer> {
        let BearerRow { id, name, role, created_at, disabled_at, scope, last_used_at } = row;
        let account = AccountRow { id, name, role, created_at, disabled_at }.into();
        Ok(Bearer { account, scope, last_used_at })
    }
}

/// A person as an admin sees them.
#[derive(Debug, Clone)]
pub struct Member {
    pub account: Account,
    pub has_password: bool,
    /// The last use of any token that they still have.
    pub last_seen_at: Option<Timestamp>,
}

impl Store {
    /// A deleted player's name is no longer theirs, and their stand-in names nobody.
    pub async fn account_by_name(&self, key: &NameKey) -> Result<Option<Account>> {
        let mut binds = Binds::default();
        let (columns, key) = (AccountRow::select_list(), binds.add(key.as_str()));
        let query = binds.query(format!(
            "SELECT {columns} FROM players p WHERE name_key = {key} AND deleted_at IS NULL"
        ));
        Ok(self.readers.rows(query, read_account).await?.pop())
    }

    /// Whoever has `token`, and the present epoch.
    pub async fn bearer(&self, token: TokenHash) -> Result<Option<(Epoch, Bearer)>> {
        if let Some((copied_in, copy)) = self.cached_bearers.get(&token)
            && copied_in == self.versions.epoch().await?
        {
            return Ok(Some((copied_in, copy)));
        }
        let (epoch, Some(bearer)) = self.bearers.get(token.to_hex()).await? else {
            return Ok(None);
        };
        self.cached_bearers.keep(token, epoch, bearer.clone());
        Ok(Some((epoch, bearer)))
    }

    /// A disabled one does not count.
    pub async fn has_admin(&self) -> Result<bool> {
        let query = sqlx::query(
            "SELECT id FROM players WHERE role = 'admin' AND disabled_at IS NULL LIMIT 1",
        );
        Ok(!self.readers.rows(query, |_| Ok(())).await?.is_empty())
    }

    /// The people whose names contain `part` and come after `after`, by name.
    pub async fn members(
        &self,
        part: &NameKey,
        after: &NameKey,
        limit: usize,
    ) -> Result<Vec<Member>> {
        let mut binds = Binds::default();
        let (part, after) = (binds.add(part.as_str()), binds.add(after.as_str()));
        let condition = format!(
            "name_key > {after} AND ({part} = '' OR replace(name_key, {part}, '') <> name_key)"
        );
        self.members_where(binds, &condition, limit).await
    }

    pub async fn member(&self, player: PlayerId) -> Result<Option<Member>> {
        let mut binds = Binds::default();
        let condition = format!("p.id = {}", binds.add(player.0));
        Ok(self.members_where(binds, &condition, 1).await?.pop())
    }

    async fn members_where(
        &self,
        mut binds: Binds,
        condition: &str,
        limit: usize,
    ) -> Result<Vec<Member>> {
        // `+ 0` keeps the planner on the index of names.
        let (columns, is_person) = (AccountRow::select_list(), is_person("p.id + 0"));
        let limit = binds.add(limit as i64);
        let query = binds.query(format!(
            "SELECT {columns}, CAST(password_hash IS NOT NULL AS INTEGER) AS has_password,
                 (SELECT MAX(last_used_at) FROM tokens WHERE player_id = p.id) AS last_seen_at
             FROM players p WHERE {is_person} AND deleted_at IS NULL AND {condition}
             ORDER BY name_key LIMIT {limit}"
        ));
        let read = |row: &Row<'_>| {
            let (has_password, last_seen_at) = (row.get("has_password")?, row.get("last_seen_at")?);
            Ok(Member { account: read_account(row)?, has_password, last_seen_at })
        };
        self.readers.rows(query, read).await
    }
}

impl Tx<'_> {
    /// The account of `player`, which stays as it is until this transaction ends.
    /// `None` if it was deleted.
    pub(in crate::store) async fn lock_account(
        &mut self,
        player: PlayerId,
    ) -> Result<Option<Account>> {
        self.lock_players(&[player]).await?;
        let mut binds = Binds::default();
        let (columns, id) = (AccountRow::select_list(), binds.add(player.0));
        let query = binds.query(format!(
            "SELECT {columns} FROM players p WHERE id = {id} AND deleted_at IS NULL"
        ));
        let row = query.fetch_optional(self.connection().await?).await?;
        row.map(|row| read_account(&Row::of(&row))).transpose()
    }
}
