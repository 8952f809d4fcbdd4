//! The whole product from outside: the real server on a real database, through the typed client.
//!
//! With `BANMEN_TEST_POSTGRES` set, every test runs on PostgreSQL instead of SQLite.

mod admin;
mod bad_input;
mod bingo;
mod bot;
mod clocks;
mod corpus;
mod engines;
mod faults;
mod games;
mod guides;
mod http;
mod limits;
mod lobby;
mod offers;
mod openapi;
mod page;
mod players;
mod races;
mod random_run;
mod ratings;
mod record_files;
mod records;
mod release;
mod retries;
mod running;
mod scoreboard;
mod streams;
mod support;
mod terminal;
