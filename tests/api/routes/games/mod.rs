//! The routes under `/v1/games`, and matchmaking.

mod bingo;
mod bots;
mod clocks;
mod create;
mod list;
mod lobby;
mod moves;
mod offers;
mod read;
mod records;
