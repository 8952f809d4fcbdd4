//! The commands of the real binary.

mod account;
mod admin;
mod bot;
mod bot_tournament;
mod engine;
mod import;
mod play;
mod proxy;
mod redirects;
mod scoreboard;
mod serve;
mod solve;
mod tokens;
mod user;
