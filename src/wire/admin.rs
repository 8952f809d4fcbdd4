//! What admins send and see.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::words::open_set;
use super::{Role, Secret, Timestamp, setters};

/// A person, as an admin sees them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Member {
    /// It stays the same when the name changes.
    pub id: i64,
    /// As it was registered.
    pub name: String,
    /// `player`, `bot` or `admin`.
    pub role: Role,
    /// A disabled player can do nothing that needs a token.
    pub disabled: bool,
    /// Whether they can sign in by themselves on a new device.
    pub has_password: bool,
    /// When they signed up or were added.
    pub created_at: Timestamp,
    /// The last use of a token that they still have, to within a few minutes.
    pub last_seen_at: Option<Timestamp>,
}

/// Which members to list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct MembersQuery {
    /// Only those whose name contains this, in any letter case and width.
    pub search: Option<String>,
    /// The most rows on a page.
    #[param(minimum = 1, maximum = 200, default = 50)]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

setters!(MembersQuery { search: &str, limit: u32, cursor: &str });

/// A member whom an admin adds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewMember {
    /// By the rules of signing up.
    pub name: String,
}

/// Changes to a member. What is left out stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MemberChange {
    /// By the rules of signing up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// `player`, `bot` or `admin`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// Disabling also calls off their waiting games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disabled: Option<bool>,
}

setters!(MemberChange { name: &str, role: Role, disabled: bool });

/// How many people an invitation lets in, and for how long.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewInvitation {
    /// Default: 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 10000)]
    pub uses: Option<u32>,
    /// Default: 7.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 365)]
    pub days: Option<u32>,
}

setters!(NewInvitation { uses: u32, days: u32 });

/// An invitation that still lets someone in.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Invitation {
    /// For revoking it. It lets nobody in.
    pub id: String,
    /// For the `invitation` of `POST /v1/players`.
    #[schema(value_type = String)]
    pub invitation: Secret,
    /// A link to the page that uses it. The code stands after `#`, so no browser sends it.
    #[schema(value_type = String)]
    pub url: Secret,
    /// `url` as a QR code without its margin: rows in which `1` is a dark square and `0` a light one.
    #[schema(value_type = Vec<String>)]
    pub qr: Vec<Secret>,
    /// How many people it was for.
    pub uses: i64,
    /// How many more it lets in.
    pub uses_left: i64,
    /// When it was made.
    pub created_at: Timestamp,
    /// When it stops working.
    pub expires_at: Timestamp,
}

open_set! {
    /// Something that an admin can do.
    AdminAction {
        AddPlayer = "add_player",
        Rename = "rename",
        SetRole = "set_role",
        Disable = "disable",
        Enable = "enable",
        DeletePlayer = "delete_player",
        MakeRecovery = "make_recovery",
        ResetToken = "reset_token",
        MakeInvitation = "make_invitation",
        RevokeInvitation = "revoke_invitation",
        RecordResult = "record_result",
        VoidGame = "void_game",
        RecordTournament = "record_tournament",
    }
}

/// One thing that an admin did. Players have their present names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct LogEntry {
    /// Later entries have higher ones.
    pub id: i64,
    /// When.
    pub at: Timestamp,
    /// Who. Null for a command on the server.
    pub admin: Option<String>,
    /// What.
    pub action: AdminAction,
    /// To whom.
    pub player: Option<String>,
    /// To which game.
    pub game: Option<String>,
    /// The name before a rename, the new role, the id of an invitation or a tournament, or why
    /// a game was voided.
    pub detail: Option<String>,
}
