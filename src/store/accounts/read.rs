use jiff::Timestamp;

use crate::domain::{Account, NameKey, Player, PlayerId, TokenHash};
use crate::store::db::{Binds, Keyed, RowType, row_type};
use crate::store::{Result, Store};

row_type! {
    pub struct AccountRow {
        id: PlayerId,
        name: String,
        created_at: Timestamp,
        disabled_at: Option<Timestamp>,
    }
}

impl Keyed for Account {
    type Row = AccountRow;
    const KEY: &str = "token_hash";
    const TABLES: &str = "players";

    fn from_row(AccountRow { id, name, created_at, disabled_at }: AccountRow) -> Result<Account> {
        Ok(Account { player: Player { id, name }, created_at, is_disabled: disabled_at.is_some() })
    }
}

impl Store {
    pub async fn account_by_name(&self, key: &NameKey) -> Result<Option<Account>> {
        let mut binds = Binds::default();
        let (columns, key) = (AccountRow::select_list(), binds.add(key.as_str()));
        let query = binds.query(format!("SELECT {columns} FROM players WHERE name_key = {key}"));
        self.readers.rows(query, AccountRow::read).await?.pop().map(Account::from_row).transpose()
    }

    pub async fn account_by_token(&self, token: TokenHash) -> Result<Option<Account>> {
        self.accounts_by_token.get(token.to_hex()).await
    }
}
