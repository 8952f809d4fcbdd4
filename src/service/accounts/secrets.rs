//! Making the secrets that let a player in. Each is handed out once, and only its hash is stored.

use jiff::Timestamp;

use crate::domain::{Code, CodePurpose, Handle, Label, Origin, Player, Scope, Token, TokenInfo};
use crate::service::random;
use crate::store::{NewCode, NewToken};

#[derive(Debug)]
pub struct Credentials {
    pub player: Player,
    pub token: Token,
}

/// A code that signs `player` in once.
#[derive(Debug)]
pub struct SignInCode {
    pub player: Player,
    pub code: Code,
    pub expires_at: Timestamp,
}

pub(super) fn new_token(
    origin: Origin,
    scope: Scope,
    label: Option<Label>,
    created_at: Timestamp,
) -> (Token, NewToken) {
    let (token, id) = (Token::new(random::bytes()), Handle::new(random::bytes()));
    let label = label.map(|Label(text)| text);
    let info = TokenInfo { id, label, scope, origin, created_at, last_used_at: None };
    let stored = NewToken { hash: token.hash(), info };
    (token, stored)
}

pub(super) fn new_code(purpose: CodePurpose, made_at: Timestamp) -> (Code, NewCode) {
    let code = Code::new(random::bytes());
    (code, NewCode { hash: code.hash(), purpose, made_at })
}
