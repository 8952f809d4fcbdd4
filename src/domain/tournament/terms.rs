//! What a director chooses, and until when each choice can be changed.

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::refusal::{invalid, not_allowed};
use super::{Refusal, Result, Stage, Tournament};
use crate::domain::{OpeningChoice, Player, TimeControl};
use crate::games::{Kind, KindOption, PerSeat, StatedScore};

pub const MOST_ROUNDS: u32 = 100;
pub const MOST_MINUTES: u32 = 720;

/// The world championship's constant.
const USUAL_BRIGHTWELL: f64 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
    Arena,
}

impl Format {
    pub fn most_entrants(self) -> usize {
        match self {
            Format::Swiss => 400,
            Format::RoundRobin => 64,
            Format::Knockout => 512,
            Format::Arena => 1000,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Venue {
    /// The server makes the games.
    Online,
    /// People play on real boards, and the director enters the results.
    Board,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Terms {
    pub name: String,
    pub kind: Kind,
    pub format: Format,
    pub venue: Venue,
    /// Of a Swiss.
    pub rounds: Option<u32>,
    /// Of an arena.
    pub minutes: Option<u32>,
    pub games_per_pairing: u32,
    pub time: TimeControl,
    pub opening: Option<OpeningChoice>,
    pub casual: bool,
    pub starts_at: Option<Timestamp>,
    pub auto_advance: bool,
    /// By id. With nobody here, anyone can enter.
    pub invited: Vec<Player>,
    pub brightwell: f64,
    /// `None` for the default, which depends on the kind.
    pub bye_discs: Option<u32>,
    pub country: Option<String>,
}

/// `None` leaves a term as it is.
#[derive(Debug, Clone, Default)]
pub struct TermsChange {
    pub name: Option<String>,
    pub kind: Option<Kind>,
    pub format: Option<Format>,
    pub venue: Option<Venue>,
    pub rounds: Option<u32>,
    pub minutes: Option<u32>,
    pub games_per_pairing: Option<u32>,
    pub time: Option<TimeControl>,
    pub opening: Option<Option<OpeningChoice>>,
    pub casual: Option<bool>,
    pub starts_at: Option<Option<Timestamp>>,
    pub auto_advance: Option<bool>,
    pub invited: Option<Vec<Player>>,
    pub brightwell: Option<f64>,
    pub bye_discs: Option<u32>,
    pub country: Option<Option<String>>,
}

impl Terms {
    /// The defaults, with `chosen` over them.
    pub fn new(chosen: TermsChange) -> Result<Terms> {
        let defaults = Terms {
            name: String::new(),
            kind: Kind::Othello,
            format: Format::Swiss,
            venue: Venue::Online,
            rounds: None,
            minutes: None,
            games_per_pairing: 1,
            time: TimeControl::default(),
            opening: None,
            casual: false,
            starts_at: None,
            auto_advance: true,
            invited: Vec::new(),
            brightwell: USUAL_BRIGHTWELL,
            bye_discs: None,
            country: None,
        };
        defaults.changed(chosen).checked()
    }

    fn changed(self, change: TermsChange) -> Terms {
        let format = change.format.unwrap_or(self.format);
        let mut invited = change.invited.unwrap_or(self.invited);
        invited.sort_by_key(|player| player.id);
        invited.dedup();
        Terms {
            name: change.name.unwrap_or(self.name),
            kind: change.kind.unwrap_or(self.kind),
            format,
            venue: change.venue.unwrap_or(self.venue),
            rounds: change.rounds.or(self.rounds.filter(|_| format == Format::Swiss)),
            minutes: change.minutes.or(self.minutes.filter(|_| format == Format::Arena)),
            games_per_pairing: change.games_per_pairing.unwrap_or(self.games_per_pairing),
            time: change.time.unwrap_or(self.time),
            opening: change.opening.unwrap_or(self.opening),
            casual: change.casual.unwrap_or(self.casual),
            starts_at: change.starts_at.unwrap_or(self.starts_at),
            auto_advance: change.auto_advance.unwrap_or(self.auto_advance),
            invited,
            brightwell: change.brightwell.unwrap_or(self.brightwell),
            bye_discs: change.bye_discs.or(self.bye_discs),
            country: change.country.unwrap_or(self.country),
        }
    }

    fn checked(self) -> Result<Terms> {
        let (is_swiss, is_arena) = (self.format == Format::Swiss, self.format == Format::Arena);
        if let Some(Err(why)) = self.opening.map(|_| self.kind.about().require(KindOption::Opening))
        {
            return invalid(why.to_string());
        }
        if let Some((bye, total)) = self.bye_discs.zip(self.total_discs())
            && bye > total.into()
        {
            return invalid(format!("`bye_discs` is {bye}; it must be from 0 to {total}"));
        }
        invalid(match (self.rounds, self.minutes) {
            (Some(_), _) if !is_swiss => "`rounds` goes only with the format `swiss`",
            (_, Some(_)) if !is_arena => "`minutes` goes only with the format `arena`",
            (None, _) if is_swiss => "a `swiss` needs `rounds`",
            (_, None) if is_arena => "an `arena` needs `minutes`",
            _ if is_arena && self.venue == Venue::Board => "an `arena` can only be `online`",
            _ if is_arena && self.games_per_pairing > 1 => "an `arena` has one game a pairing",
            _ => return Ok(self),
        })
    }

    /// The discs that the two sides of a game share, or `None` in a kind that has no such total.
    pub fn total_discs(&self) -> Option<u8> {
        let wipe_out = StatedScore(PerSeat { first: Some(0), second: None });
        Some(self.kind.outcome_of(wipe_out).ok()?.score?.second)
    }

    /// By default 40 of 64, and the same share on other boards.
    pub fn discs_for_a_bye(&self) -> Option<u32> {
        self.total_discs().map(|total| self.bye_discs.unwrap_or(u32::from(total) * 5 / 8))
    }
}

impl Tournament {
    pub(super) fn change_terms(&mut self, change: TermsChange) -> Result<()> {
        let (old, stage) = (&self.header.terms, self.header.stage);
        let new = old.clone().changed(change);
        let agreed_by_entering = [
            ("kind", old.kind != new.kind),
            ("venue", old.venue != new.venue),
            ("time", old.time != new.time),
            ("opening", old.opening != new.opening),
            ("casual", old.casual != new.casual),
        ];
        let fixed_by_starting = [
            ("format", old.format != new.format),
            ("games_per_pairing", old.games_per_pairing != new.games_per_pairing),
            ("starts_at", old.starts_at != new.starts_at && old.venue == Venue::Online),
        ];
        for (terms, is_fixed, since) in [
            (&agreed_by_entering[..], !self.entrants.is_empty(), "someone has entered"),
            (&fixed_by_starting[..], stage != Stage::Open, "the tournament has started"),
        ] {
            if let Some((term, _)) = terms.iter().find(|&&(_, differs)| differs && is_fixed) {
                return not_allowed(format!("`{term}` is fixed, since {since}"));
            }
        }
        let relabelled =
            Terms { name: new.name.clone(), country: new.country.clone(), ..old.clone() };
        if stage == Stage::Finished && new != relabelled {
            return not_allowed("the tournament is finished; only `name` and `country` can change");
        }
        if new.rounds.is_some_and(|rounds| rounds < self.header.round) {
            return not_allowed(format!("{} rounds are paired already", self.header.round));
        }
        if self.entrants.len() > new.format.most_entrants() {
            return Err(Refusal::Full(new.format.most_entrants()));
        }
        // A director who took the first round back, and now sets a time, wants it kept.
        self.header.is_paused &= old.starts_at == new.starts_at;
        self.header.terms = new.checked()?;
        Ok(())
    }
}
