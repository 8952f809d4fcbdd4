//! A file for each resource. A handler's doc comment is its text in the OpenAPI document.

pub mod analysis;
pub mod games;
pub mod live;
pub mod meta;
pub mod moves;
pub mod players;
pub mod records;
pub mod scoreboard;
