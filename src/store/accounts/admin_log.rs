//! The log of what admins did. An entry is stored in the transaction of the deed itself.

use jiff::Timestamp;

use crate::domain::{AdminAction, GameId, LogEntry};
use crate::store::db::bulk::{Statement, int, string, text, time, word};
use crate::store::db::{Binds, RowType, row_type};
use crate::store::{Result, Store, Tx};

row_type! {
    /// A [`LogEntry`] with its players' present names.
    #[derive(Debug, Clone)]
    pub struct LoggedAction {
        pub number: i64,
        pub at: Timestamp,
        pub admin: Option<String> = "doer.name",
        pub action: AdminAction,
        pub player: Option<String> = "target.name",
        pub game_id: Option<GameId>,
        pub detail: Option<String>,
    }
}

impl Store {
    /// The entries before number `before`, newest first.
    pub async fn admin_log(&self, before: Option<i64>, limit: usize) -> Result<Vec<LoggedAction>> {
        let mut binds = Binds::default();
        let (before, limit) = (binds.add(before.unwrap_or(i64::MAX)), binds.add(limit as i64));
        let columns = LoggedAction::select_list();
        let query = binds.query(format!(
            "SELECT {columns} FROM admin_log
             LEFT JOIN players doer ON doer.id = admin_id
             LEFT JOIN players target ON target.id = player_id
             WHERE number < {before} ORDER BY number DESC LIMIT {limit}"
        ));
        self.readers.rows(query, LoggedAction::read).await
    }
}

impl LogEntry {
    pub(in crate::store) async fn insert(&self, tx: &mut Tx<'_>) -> Result<()> {
        let fields = vec![
            ("at", time(self.at)),
            ("admin_id", int(self.admin.map(|admin| admin.0))),
            ("action", word(Some(self.action))),
            ("player_id", int(self.player.map(|player| player.0))),
            ("game_id", string(self.game.map(|game| game.to_string()))),
            ("detail", text(self.detail.as_deref())),
        ];
        tx.run(Statement::insert("admin_log", [fields].into_iter().collect())).await
    }
}
