//! Players: who is calling, the ways in, profiles, and what admins do to accounts.

mod caller;
mod deletion;
mod hasher;
mod invitations;
mod members;
mod passwords;
mod profile;
mod secrets;
mod sign_in;
mod sign_up;
mod tokens;

pub use caller::{Admin, Caller, Owner};
pub(super) use hasher::Hasher;
pub(super) use members::Members;
pub use passwords::PasswordStatus;
pub use profile::Profile;
pub use secrets::{Credentials, SignInCode};
pub use sign_up::{Applicant, Signup};
pub(super) use tokens::TokenUses;
