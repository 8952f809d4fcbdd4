//! Today's code against what each release stored, answered and documented.
//!
//! Every folder `tests/release/format-*` holds the recording of one release, and is never edited.

mod client;
mod compare;
mod database;
mod flags;
mod golden;
mod openapi;
mod recording;
mod schema;
mod upgrade;

#[path = "../../release/format-1/program/mod.rs"]
mod format_1_program;
