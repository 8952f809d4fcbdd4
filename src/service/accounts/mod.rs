//! Players: who is calling, signing up, and profiles.

mod caller;
mod profile;
mod tokens;

pub use caller::Caller;
pub use profile::Profile;
pub use tokens::Credentials;
