//! Talking to either database: opening it, binding values and reading rows.
//!
//! One body of SQL serves SQLite and PostgreSQL through sqlx's `Any` driver. That SQL keeps to `$1`
//! placeholders and to integer, float and text columns; `dialect` has what still differs.

mod binds;
pub mod bulk;
mod connection;
mod database;
mod dialect;
mod lookup;
mod migrations;
mod open;
mod readers;
mod registry;
mod row;
mod upgrade;

pub use binds::Binds;
pub use connection::HeldConnection;
pub use database::{Database, InvalidDatabase, Location};
pub use dialect::{Dialect, QUERY_TIMEOUT};
pub use lookup::{Epoch, Keyed, Lanes, Lookup};
pub use open::{Access, OpenError, checked_pool, create_privately, writer_pool};
pub use readers::{Readers, fetch};
pub(super) use row::row_type;
pub use row::{Row, RowType, numbers};
