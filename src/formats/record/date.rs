//! The date of a game, which each format spells in its own way.

/// The year, month and day with which `text` begins, as many as it has. Empty unless it begins with
/// a year: in any other order, day and month cannot be told apart.
pub fn parts(text: &str) -> Vec<&str> {
    let day = text.split(['T', '_', ' ']).next().unwrap_or_default();
    let parts: Vec<&str> = day.split(['-', '.', '/']).collect();
    let is_number = |(part, digits): (&&str, usize)| {
        part.len() == digits && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_date = parts.len() <= 3 && parts.iter().zip([4, 2, 2]).all(is_number);
    if is_date && (parts.len() == 3 || day == text) { parts } else { Vec::new() }
}

/// `text` with `separator` between its parts, or as it is if it has none.
pub fn respelled(text: &str, separator: &str) -> String {
    let parts = parts(text);
    if parts.is_empty() { text.to_owned() } else { parts.join(separator) }
}
