//! The date of a game, which each format spells in its own way.

use jiff::Timestamp;
use jiff::civil;
use jiff::tz::TimeZone;

/// A year, with its month and day as far as they are known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Date {
    year: i16,
    month: Option<i8>,
    day: Option<i8>,
}

impl Date {
    /// Finds the date in `text`. Unless the year comes first, only the year is taken: in any
    /// other order, day and month cannot be told apart.
    pub fn find(text: &str) -> Option<Date> {
        let is_not_digit = |it: char| !it.is_ascii_digit();
        let mut numbers = text.split(is_not_digit).filter(|it| !it.is_empty());
        let first = numbers.clone().next()?;
        match first.len() {
            4 => {
                let (_, after_year) = text.split_once(first)?;
                let mut parts = after_year.split(['-', '.', '/', '年', '月']);
                let is_joined = parts.next() == Some("");
                let mut part = || {
                    let part = parts.next().filter(|_| is_joined);
                    part.and_then(|it| it.split(is_not_digit).next()).unwrap_or_default()
                };
                Date::of(first, part(), part())
            }
            8 => Date::of(&first[..4], &first[4..6], &first[6..]),
            9 | 10 => Date::of_unix_time(first.parse().ok()?),
            13 => Date::of_unix_time(first[..10].parse().ok()?),
            _ => Date::of(numbers.find(|it| it.len() == 4)?, "", ""),
        }
    }

    /// A date from its parts. A month or a day that does not exist is left unknown.
    fn of(year: &str, month: &str, day: &str) -> Option<Date> {
        let year = year.parse().ok().filter(|&year| year >= 1000)?;
        let month = month.parse().ok().filter(|month| (1..=12).contains(month));
        let exists = |&day: &i8| month.is_some_and(|it| civil::Date::new(year, it, day).is_ok());
        Some(Date { year, month, day: day.parse().ok().filter(exists) })
    }

    fn of_unix_time(seconds: i64) -> Option<Date> {
        let date = TimeZone::UTC.to_datetime(Timestamp::from_second(seconds).ok()?);
        Some(Date { year: date.year(), month: Some(date.month()), day: Some(date.day()) })
    }

    /// Joins the known parts with `separator`, as in `2024-05` or `2024.05.01`.
    pub fn format(self, separator: &str) -> String {
        let parts = [self.month, self.day].into_iter().flatten();
        parts.fold(self.year.to_string(), |text, part| format!("{text}{separator}{part:02}"))
    }
}
