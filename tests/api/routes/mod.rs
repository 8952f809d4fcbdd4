//! The HTTP API, with a module for each resource.

mod accounts;
mod analysis;
mod events;
mod games;
mod import_files;
mod imports;
mod kinds;
mod players;
mod ratings;
mod reviews;
mod scoreboard;
mod server;
