//! The query parameters of lists, exports and imports.

use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::words::open_set;
use super::{Against, Kind, Sort, Status, setters};

/// Which games to list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct GamesQuery {
    /// Only those in which the player of this name has a seat.
    pub player: Option<String>,
    /// With `player`: only those against the player of this name, which can be a CPU level's.
    pub opponent: Option<String>,
    /// Only those of this kind.
    pub kind: Option<Kind>,
    /// Only those of the tournament with this id.
    pub tournament: Option<String>,
    /// Only those with this status, or with any of several: `waiting,active`. `waiting` without
    /// `player` is the lobby.
    pub status: Option<Status>,
    /// Only those created at or after this: an RFC 3339 time, or a date in UTC.
    pub since: Option<String>,
    /// Only those created before this: an RFC 3339 time, or a date in UTC.
    pub until: Option<String>,
    /// Only the imported games whose names or event have each of these words, in any letter case
    /// and width. This implies `imported`.
    pub search: Option<String>,
    /// List the imported games instead of those played here. `player` is then the importer.
    pub imported: Option<bool>,
    /// The most rows on a page.
    #[param(minimum = 1, maximum = 200, default = 50)]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

setters!(GamesQuery {
    player: &str,
    opponent: &str,
    kind: Kind,
    tournament: &str,
    status: Status,
    since: &str,
    until: &str,
    search: &str,
    imported: bool,
    limit: u32,
    cursor: &str
});

impl GamesQuery {
    /// Sets `status` to several at once.
    #[must_use]
    pub fn statuses(self, statuses: &[Status]) -> Self {
        self.status(Vec::from_iter(statuses.iter().map(Status::as_str)).join(",").into())
    }
}

open_set! {
    /// Which end of a list comes first.
    Order { Oldest = "oldest", Newest = "newest" }
}

/// Which page of a list to show.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct PageQuery {
    /// The most rows on a page.
    #[param(minimum = 1, maximum = 200, default = 50)]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

setters!(PageQuery { limit: u32, cursor: &str });

/// Which of a player's ratings to list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct RatingsQuery {
    /// Only those of this kind.
    pub kind: Option<Kind>,
    /// Default: `oldest` first.
    pub order: Option<Order>,
    /// The most rows on a page.
    #[param(minimum = 1, maximum = 200, default = 50)]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

setters!(RatingsQuery { kind: Kind, order: Order, limit: u32, cursor: &str });

/// Which scoreboard to show.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct ScoreboardQuery {
    /// Count only this kind. Default: all, summed.
    pub kind: Option<Kind>,
    /// `wins` (the default): most wins, fewest losses, name. `points`: most points, fewest losses,
    /// name; text and CSV then end with a column of them. `rating` needs `kind`, and puts the
    /// provisional ratings last.
    pub sort: Option<Sort>,
    /// Add the rows of the CPU levels.
    pub include_cpu: Option<bool>,
    /// Keep the rows of the bots. Without them, the others' games against bots still count.
    #[param(default = true)]
    pub include_bots: Option<bool>,
    /// Count only the games against `people`, or against the `cpu`. Default: `all`.
    pub against: Option<Against>,
    /// Count only the games that ended at or after this: an RFC 3339 time, or a date in UTC.
    pub since: Option<String>,
    /// Count only the games that ended before this: an RFC 3339 time, or a date in UTC.
    pub until: Option<String>,
    /// The most rows on a page.
    #[param(minimum = 1, maximum = 200, default = 50)]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

setters!(ScoreboardQuery {
    kind: Kind,
    sort: Sort,
    include_cpu: bool,
    include_bots: bool,
    against: Against,
    since: &str,
    until: &str,
    limit: u32,
    cursor: &str,
});

/// Which of a player's games to export.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct ExportQuery {
    /// The games that the player imported, instead of those that they played here.
    pub imported: Option<bool>,
    /// Only those against the player of this name.
    pub opponent: Option<String>,
    /// Only those of this kind.
    pub kind: Option<Kind>,
    /// One status, or several separated by commas. Default: `finished`.
    pub status: Option<Status>,
    /// Only those created at or after this: an RFC 3339 time, or a date in UTC.
    pub since: Option<String>,
    /// Only those created before this: an RFC 3339 time, or a date in UTC.
    pub until: Option<String>,
    /// Only the imported games whose names or event have each of these words, in any letter case
    /// and width. This implies `imported`.
    pub search: Option<String>,
}

setters!(ExportQuery {
    imported: bool,
    opponent: &str,
    kind: Kind,
    status: Status,
    since: &str,
    until: &str,
    search: &str,
});

/// How to read an imported file.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct ImportQuery {
    /// The character encoding of a text file, as a WHATWG label such as `shift_jis`,
    /// `windows-1252` or `utf-16le`. Default: detected from the file's bytes.
    pub encoding: Option<String>,
}

setters!(ImportQuery { encoding: &str });
