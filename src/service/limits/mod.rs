//! Rates and quotas. Each instance counts rates, streams and heavy work for itself.

mod address;
mod guesses;
mod limiter;
mod rate;
mod settings;
mod slots;
mod streams;

pub use address::Address;
pub use guesses::Guess;
pub use limiter::Limiter;
pub use settings::Limits;
pub use slots::{Slot, Slots, may_take};
pub use streams::StreamSlot;
