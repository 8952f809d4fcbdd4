//! The whole product from outside: the real server on a real database, through the typed client.
//!
//! With `BANMEN_TEST_POSTGRES` set, every test runs on PostgreSQL instead of SQLite.

mod commands;
mod cross_cutting;
mod guides;
mod public_data;
mod release;
mod routes;
mod soak;
mod support;
