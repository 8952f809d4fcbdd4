//! What an admin does to the records.

mod results;
mod void;
