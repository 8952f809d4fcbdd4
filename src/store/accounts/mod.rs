//! The `players` table: people, and the CPU levels.

mod read;
mod writes;

use crate::domain::LAST_CPU_ID;

/// The SQL condition that the player id in `column` is a person's and not a CPU level's.
pub fn is_person(column: &str) -> String {
    format!("{column} > {LAST_CPU_ID}")
}
