//! `/v1/games`, with the kinds that can be played and the ways to find an opponent.

mod answer;
pub mod create;
pub mod events;
pub mod export;
pub mod input;
pub mod kinds;
pub mod list;
pub mod moves;
pub mod present;
pub mod read;
