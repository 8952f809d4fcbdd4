//! CSV that a spreadsheet reads as it was meant.

use crate::domain::fold;

/// It begins with a byte-order mark, without which Excel does not read UTF-8.
pub fn writer() -> csv::Writer<Vec<u8>> {
    writer_after("\u{feff}")
}

/// For further rows of a file that [`writer`] began.
pub fn continuation() -> csv::Writer<Vec<u8>> {
    writer_after("")
}

fn writer_after(start: &str) -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start.into())
}

/// Puts an apostrophe before a name that a spreadsheet would turn into a formula, a number, a date
/// or a truth value.
pub fn as_spreadsheet_text(name: String) -> String {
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
    let is_formula = folded.starts_with(['=', '+', '-', '@', '\'']);
    if is_formula || is_number_or_date || folded == "true" || folded == "false" {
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
        for name in [
            "007", "1e5", "3-4", "1.50", "MARCH1", "2 Sept", "5 pm", "True", "１２", "3月4日",
            "=A1", "＋x", "@x",
        ] {
            assert_eq!(as_spreadsheet_text(name.to_owned()), format!("'{name}"));
        }
        for name in ["alice", "May", "e", "7up", "player1", "guest-1e5", "山田3"] {
            assert_eq!(as_spreadsheet_text(name.to_owned()), name);
        }
    }
}
