//! Puzzles, who missed and who has tried them, and the ratings of both sides.

mod attempts;
mod finds;
mod read;

pub use attempts::{Attempt, SolverRecord};
pub use finds::Finds;

use super::db::bulk::Fields;
use super::stats::RatingRow;
use crate::domain::Rating;

/// The columns that a [`RatingRow`] reads.
fn rating_fields(rating: Rating) -> Fields<'static> {
    let mut fields = RatingRow::fields(Some(rating));
    fields.retain(|&(column, _)| column != "provisional_from");
    fields
}
