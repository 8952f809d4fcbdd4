//! The routes under `/v1/games`, and matchmaking.

mod bingo;
mod bots;
mod clocks;
mod connect_four;
mod create;
mod list;
mod lobby;
mod moves;
mod offers;
mod openings;
mod read;
mod records;
mod variants;
