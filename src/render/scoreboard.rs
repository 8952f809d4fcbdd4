//! The scoreboard as a text table and as CSV.

use super::table::{self, Align};
use crate::domain::fold;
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

/// The scoreboard as CSV, after a byte-order mark without which Excel does not read UTF-8.
pub fn scoreboard_csv(
    rows: impl Iterator<Item = Standing>,
    with_points: bool,
) -> csv::Result<Vec<u8>> {
    const TITLES: &str = "rank,name,games,wins,losses,draws,first_wins,first_losses,first_draws,\
                          second_wins,second_losses,second_draws,rating,rating_deviation,provisional";
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    csv.write_record(TITLES.split(',').chain(with_points.then_some("points")))?;
    for Standing { rank, name, record } in rows {
        let tally = |Tally { wins, losses, draws }| (wins, losses, draws);
        let rating = (record.rating, record.rating_deviation, record.provisional);
        let seats = (tally(record.as_first), tally(record.as_second));
        let points = Vec::from_iter(with_points.then_some(record.points));
        csv.serialize((rank, as_spreadsheet_text(name), totals(&record), seats, rating, points))?;
    }
    csv.into_inner().map_err(|error| error.into_error().into())
}

fn totals(record: &Record) -> [String; 4] {
    [record.games, record.wins, record.losses, record.draws].map(|count| count.to_string())
}

/// Puts an apostrophe before a name that a spreadsheet would turn into a number, a date or a truth
/// value. A name cannot be taken for a formula, since it begins with a letter or a digit.
fn as_spreadsheet_text(name: String) -> String {
    const MONTHS: [&str; 12] = [
        "january",
        "february",
        "march",
        "april",
        "may",
        "june",
        "july",
        "august",
        "september",
        "october",
        "november",
        "december",
    ];
    const UNITS: [&str; 11] = ["", "e", "a", "p", "am", "pm", "年", "月", "日", "時", "分"];
    let folded = fold(&name);
    let is_numeric = |word: &str| {
        UNITS.contains(&word)
            || (word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word)))
    };
    let is_number_or_date = folded.contains(char::is_numeric)
        && folded.split(|it: char| !it.is_alphabetic()).all(is_numeric);
    if is_number_or_date || folded == "true" || folded == "false" {
        format!("'{name}")
    } else {
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_that_a_spreadsheet_would_convert_get_an_apostrophe() {
        for name in
            ["007", "1e5", "3-4", "1.50", "MARCH1", "2 Sept", "5 pm", "True", "１２", "3月4日"]
        {
            assert_eq!(as_spreadsheet_text(name.to_owned()), format!("'{name}"));
        }
        for name in ["alice", "May", "e", "7up", "player1", "guest-1e5", "山田3"] {
            assert_eq!(as_spreadsheet_text(name.to_owned()), name);
        }
    }
}
