//! What counted games add up to: the scoreboard, and one player's ratings and head-to-head records.

pub mod player;
pub mod present;
pub mod scoreboard;
