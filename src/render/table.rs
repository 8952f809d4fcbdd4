//! A table as text in aligned columns.

use unicode_width::UnicodeWidthStr;

/// The side of its column that a cell keeps to.
#[derive(Debug, Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// A line with the titles of `columns`, and then a line for each of `rows`. Cells beyond the last
/// column are left out.
pub fn draw(columns: &[(&str, Align)], mut rows: Vec<Vec<String>>) -> String {
    rows.insert(0, columns.iter().map(|&(title, _)| title.to_owned()).collect());
    let widest = |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.width())).max();
    let widths = Vec::from_iter((0..columns.len()).map(|column| widest(column).unwrap_or(0)));
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(columns).zip(&widths);
        let cells = cells.map(|((cell, &(_, align)), &width)| pad(cell, width, align));
        format!("{}\n", Vec::from_iter(cells).join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

/// `text` with spaces to fill `width` columns of a terminal, in which a character such as 山 takes
/// two.
pub fn pad(text: &str, width: usize, align: Align) -> String {
    let padding = " ".repeat(width.saturating_sub(text.width()));
    match align {
        Align::Left => format!("{text}{padding}"),
        Align::Right => format!("{padding}{text}"),
    }
}
