use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use super::PlayerId;
use crate::domain::GameId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum AdminAction {
    AddPlayer,
    Rename,
    SetRole,
    Disable,
    Enable,
    DeletePlayer,
    MakeRecovery,
    ResetToken,
    MakeInvitation,
    RevokeInvitation,
    RecordResult,
    VoidGame,
    RecordTournament,
}

/// One thing that an admin did. It never holds a secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LogEntry {
    pub at: Timestamp,
    /// `None` for a command on the server.
    pub admin: Option<PlayerId>,
    pub action: AdminAction,
    pub player: Option<PlayerId>,
    pub game: Option<GameId>,
    /// The name before a rename, the new role, the id of an invitation or a tournament, or why
    /// a game was voided.
    pub detail: Option<String>,
}

impl LogEntry {
    pub fn new(admin: Option<PlayerId>, action: AdminAction, at: Timestamp) -> LogEntry {
        LogEntry { at, admin, action, player: None, game: None, detail: None }
    }

    pub fn about(self, player: PlayerId) -> LogEntry {
        LogEntry { player: Some(player), ..self }
    }

    pub fn with_detail(self, detail: impl ToString) -> LogEntry {
        LogEntry { detail: Some(detail.to_string()), ..self }
    }
}
