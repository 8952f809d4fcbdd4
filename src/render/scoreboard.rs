//! The scoreboard as a text table and as CSV.

use super::spreadsheet::{self, as_spreadsheet_text};
use super::table::{self, Align};
use crate::wire::{Record, Standing, Tally};

/// The scoreboard as a table for a terminal, with a column of ratings if the rows have any.
///
/// Here and in CSV the points come last and only on request, since programs read these columns.
pub fn scoreboard_text(rows: &[Standing], with_points: bool) -> String {
    const COLUMNS: [(&str, Align); 10] = [
        ("rank", Align::Right),
        ("name", Align::Left),
        ("games", Align::Right),
        ("wins", Align::Right),
        ("losses", Align::Right),
        ("draws", Align::Right),
        ("first W-L-D", Align::Right),
        ("second W-L-D", Align::Right),
        ("rating", Align::Right),
        ("points", Align::Right),
    ];
    let tally = |Tally { wins, losses, draws }| format!("{wins}-{losses}-{draws}");
    let cells = |Standing { rank, name, record }: &Standing| {
        let [games, wins, losses, draws] = totals(record);
        let doubt = if record.provisional == Some(true) { '?' } else { ' ' };
        let rating = format!("{:.0}{doubt}", record.rating.unwrap_or_default());
        let (first, second) = (tally(record.as_first), tally(record.as_second));
        let (rank, points) = (rank.to_string(), format!("{:.1}", record.points));
        [rank, name.clone(), games, wins, losses, draws, first, second, rating, points]
    };
    let is_rated = rows.iter().any(|row| row.record.rating.is_some());
    let rows = rows.iter().map(|row| shown(cells(row), is_rated, with_points));
    table::draw(&shown(COLUMNS, is_rated, with_points), rows.collect())
}

/// A line of the table, with its last two columns only if they are wanted.
fn shown<T>([always @ .., rating, points]: [T; 10], is_rated: bool, with_points: bool) -> Vec<T> {
    always
        .into_iter()
        .chain(is_rated.then_some(rating))
        .chain(with_points.then_some(points))
        .collect()
}

/// Writes the scoreboard as CSV, piece by piece.
pub struct ScoreboardCsv {
    with_points: bool,
    has_begun: bool,
}

impl ScoreboardCsv {
    const TITLES: &str = "rank,name,games,wins,losses,draws,first_wins,first_losses,first_draws,\
                          second_wins,second_losses,second_draws,rating,rating_deviation,provisional";

    pub fn new(with_points: bool) -> ScoreboardCsv {
        ScoreboardCsv { with_points, has_begun: false }
    }

    /// The first piece has the titles before its rows.
    pub fn next_piece(&mut self, rows: impl Iterator<Item = Standing>) -> csv::Result<Vec<u8>> {
        let mut csv =
            if self.has_begun { spreadsheet::continuation() } else { spreadsheet::writer() };
        if !std::mem::replace(&mut self.has_begun, true) {
            csv.write_record(Self::TITLES.split(',').chain(self.with_points.then_some("points")))?;
        }
        for Standing { rank, name, record } in rows {
            let tally = |Tally { wins, losses, draws }| (wins, losses, draws);
            let rating = (record.rating, record.rating_deviation, record.provisional);
            let seats = (tally(record.as_first), tally(record.as_second));
            let points = Vec::from_iter(self.with_points.then_some(record.points));
            csv.serialize((
                rank,
                as_spreadsheet_text(name),
                totals(&record),
                seats,
                rating,
                points,
            ))?;
        }
        csv.into_inner().map_err(|error| error.into_error().into())
    }
}

fn totals(record: &Record) -> [String; 4] {
    [record.games, record.wins, record.losses, record.draws].map(|count| count.to_string())
}
