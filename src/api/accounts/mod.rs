//! `/v1/players`, `/v1/sessions` and `/v1/me`: a player's own account.

pub mod deletion;
pub mod input;
pub mod players;
pub mod present;
pub mod sessions;
pub mod tokens;
