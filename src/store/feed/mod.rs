//! Tells whoever is waiting, in any instance, of the changes that have been committed.

mod change;
mod hub;
mod relay;

pub use change::{Change, Notice, Topic};
pub use hub::{Feed, Subscription};
pub use relay::Relay;
