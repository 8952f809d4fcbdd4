//! What an admin does to the records.

pub mod results;
mod void;
