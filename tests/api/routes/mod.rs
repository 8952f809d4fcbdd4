//! The HTTP API, with a module for each resource.

mod accounts;
mod admin;
mod delete_imports;
mod deletion;
mod events;
mod games;
mod import_files;
mod imports;
mod kinds;
mod ladder;
mod players;
mod ratings;
mod scoreboard;
mod seasons;
mod server;
mod study;
mod tournaments;
