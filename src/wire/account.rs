//! Signing up and in, passwords and tokens.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::words::open_set;
use super::{Timestamp, setters};

/// A password, a token or a code. `Debug` hides it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(pub(crate) String);

impl Secret {
    /// The text itself.
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Secret {
    fn from(text: &str) -> Secret {
        Secret(text.to_owned())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

open_set! {
    /// What sort of player someone is.
    Role { Player = "player", Bot = "bot", Admin = "admin", Cpu = "cpu" }
}

open_set! {
    /// What a token may do. `play` cannot change the account, or use `/v1/me/tokens` or `/v1/admin`.
    Scope { Play = "play", Full = "full" }
}

open_set! {
    /// How a token came to be. `reset` is by a command on the server.
    TokenOrigin { SignUp = "sign_up", SignIn = "sign_in", Made = "made", Reset = "reset" }
}

open_set! {
    /// Who may sign up.
    SignupPolicy { Open = "open", Invited = "invited" }
}

/// What a client needs to know before it has a token.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct ServerInfo {
    /// Whether signing up needs an `invitation`.
    pub signup: SignupPolicy,
    /// Whether everything about players and games needs a token.
    pub private: bool,
}

/// A new player.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SignUp {
    /// 1 to 32 letters, marks and digits of any script, with `_ - . ' ・` and single spaces after
    /// the first. Default: a free `guest-…` name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The code that a server with closed sign-up asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invitation: Option<String>,
    /// For signing in on other devices. It can be added later.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Password, min_length = 8, max_length = 256)]
    pub password: Option<Secret>,
    /// Says that the player is a program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<bool>,
    /// What the list of your tokens calls this one, in up to 64 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
}

setters!(SignUp { name: &str, invitation: &str, password: &str, bot: bool, label: &str });

/// Changes to your own profile.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rename {
    /// The new name, by the rules of signing up.
    pub name: Option<String>,
}

/// Either `name` and `password`, or `recovery`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SignIn {
    /// In any letter case and width.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// That player's password.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Password)]
    pub password: Option<Secret>,
    /// A code that works once, from an admin or from another of your devices, or the link with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub recovery: Option<Secret>,
    /// What the list of your tokens calls this one, in up to 64 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
}

impl SignIn {
    /// By a name and its password.
    pub fn with_password(name: &str, password: &str) -> SignIn {
        SignIn { name: Some(name.into()), password: Some(password.into()), ..SignIn::default() }
    }

    /// By a code that works once.
    pub fn with_recovery(code: &str) -> SignIn {
        SignIn { recovery: Some(code.into()), ..SignIn::default() }
    }
}

setters!(SignIn { label: &str });

/// A code that signs a player in once, as the `recovery` of `POST /v1/sessions`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Recovery {
    /// The player's id.
    pub id: i64,
    /// The player's name.
    pub name: String,
    /// The code. It is shown this once: the server keeps only its hash.
    #[schema(value_type = String)]
    pub recovery: Secret,
    /// A link to the page that uses the code. The code stands after `#`, so no browser sends it.
    #[schema(value_type = String)]
    pub url: Secret,
    /// `url` as a QR code without its margin: rows in which `1` is a dark square and `0` a light one.
    #[schema(value_type = Vec<String>)]
    pub qr: Vec<Secret>,
    /// When the code stops working.
    pub expires_at: Timestamp,
}

/// A first or a new password.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PasswordChange {
    /// The new one.
    #[schema(value_type = String, format = Password, min_length = 8, max_length = 256)]
    pub password: Secret,
    /// Needed if there is one, except for an hour after an admin's recovery code was used.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Password)]
    pub current_password: Option<Secret>,
}

/// The proof that it is you who deletes your account.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DeleteRequest {
    /// Needed if you have one.
    #[schema(value_type = Option<String>, format = Password)]
    pub password: Option<Secret>,
}

/// Whether you have a password.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct PasswordStatus {
    /// Without one, your tokens are your only way in.
    pub is_set: bool,
    /// Whether a change with this token needs `current_password`.
    pub needs_current: bool,
}

/// A token for a program.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewToken {
    /// What the list of your tokens calls it, in up to 64 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Default: `play`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scope: Option<Scope>,
}

setters!(NewToken { label: &str, scope: Scope });

/// One of your tokens.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct TokenInfo {
    /// It is no secret, and stays the same when the token is replaced.
    pub id: String,
    /// What you called it.
    pub label: Option<String>,
    /// What it may do.
    pub scope: Scope,
    /// A change of password ends the other tokens from `sign_in`.
    pub origin: TokenOrigin,
    /// When it was made.
    pub created_at: Timestamp,
    /// To within a few minutes.
    pub last_used_at: Option<Timestamp>,
    /// Whether it is the token that asks.
    pub current: bool,
    /// The token itself, only in the answer that makes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub token: Option<Secret>,
}
