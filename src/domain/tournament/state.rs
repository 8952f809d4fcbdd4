//! A tournament as it stands.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::{SignedDuration, Timestamp};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    Actor, Entrant, EntrantId, Format, Leg, Refusal, Result, Slot, Terms, TournamentId, Venue,
};
use crate::domain::{Game, GameId, Player, PlayerId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Stage {
    Open,
    Running,
    Finished,
}

/// A tournament without its entrants and games.
#[derive(Debug, Clone, PartialEq)]
pub struct Header {
    pub id: TournamentId,
    /// Rises by one with every change.
    pub version: i64,
    pub director: Player,
    pub is_directed_by_admin: bool,
    /// The openings are drawn from this, so that nobody can prepare for one.
    pub secret: String,
    pub terms: Terms,
    pub stage: Stage,
    /// How many rounds are paired. In an arena, each batch of pairings is a round.
    pub round: u32,
    /// How many entrants were in at the start.
    pub field: u32,
    /// Whether the director has taken a round back. Nothing is then paired until they do it.
    pub is_paused: bool,
    /// Whether results from real boards are still to go into the players' records.
    pub is_recording: bool,
    /// When it can next advance, if no game ends and no command comes before.
    pub due_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub started_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
}

#[derive(Debug, Clone)]
pub struct Tournament {
    pub header: Header,
    pub entrants: BTreeMap<EntrantId, Entrant>,
    /// An arena can have very many, so it is usually loaded with only the open ones.
    pub legs: BTreeMap<Slot, Leg>,
    /// By round.
    pub byes: BTreeSet<(u32, EntrantId)>,
    /// At least those games of open legs that are over.
    pub games: HashMap<GameId, Game>,
}

/// What a list shows of a tournament.
#[derive(Debug, Clone)]
pub struct Summary {
    pub header: Header,
    /// How many are in, and have not withdrawn.
    pub entrants: u32,
    /// Whether the viewer is one of them.
    pub has_viewer: bool,
}

impl Header {
    /// Of an arena that has started.
    pub fn ends_at(&self) -> Option<Timestamp> {
        Some(self.started_at? + SignedDuration::from_mins(self.terms.minutes?.into()))
    }

    /// Whether its games go into the players' records.
    pub fn is_counted(&self) -> bool {
        !self.terms.casual && (self.terms.venue == Venue::Online || self.is_directed_by_admin)
    }

    /// Whether it is finished, and its results from real boards go into the records.
    pub fn records_boards(&self) -> bool {
        self.stage == Stage::Finished && self.terms.venue == Venue::Board && self.is_counted()
    }

    /// How many rounds it has with so many entrants. An arena has any number.
    pub(super) fn rounds_for(&self, field: u32) -> Option<u32> {
        match self.terms.format {
            Format::Swiss | Format::Arena => self.terms.rounds,
            Format::RoundRobin => Some(field.max(2).next_multiple_of(2) - 1),
            Format::Knockout => Some(field.max(2).next_power_of_two().ilog2()),
        }
    }
}

impl Summary {
    /// Before the start, this goes by those who have entered so far.
    pub fn planned_rounds(&self) -> Option<u32> {
        let Header { stage, field, .. } = self.header;
        self.header.rounds_for(if stage == Stage::Open { self.entrants } else { field })
    }
}

impl Tournament {
    pub fn new(
        id: TournamentId,
        secret: String,
        terms: Terms,
        director: &Actor,
        now: Timestamp,
    ) -> Tournament {
        Tournament::of(Header {
            id,
            version: 1,
            director: director.player.clone(),
            is_directed_by_admin: director.is_admin,
            secret,
            terms,
            stage: Stage::Open,
            round: 0,
            field: 0,
            is_paused: false,
            is_recording: false,
            due_at: None,
            created_at: now,
            started_at: None,
            ended_at: None,
        })
    }

    /// With no entrants and no games.
    pub fn of(header: Header) -> Tournament {
        let (entrants, legs, byes, games) = Default::default();
        Tournament { header, entrants, legs, byes, games }
    }

    pub fn summary(&self, viewer: Option<PlayerId>) -> Summary {
        Summary {
            header: self.header.clone(),
            entrants: self.present().count() as u32,
            has_viewer: viewer.is_some_and(|viewer| self.present().any(|it| it.is(viewer))),
        }
    }

    pub fn entrant(&self, id: EntrantId) -> Result<&Entrant> {
        self.entrants.get(&id).ok_or_else(|| Refusal::Missing(format!("entrant {}", id.0)))
    }

    pub fn require_round(&self, round: u32) -> Result<()> {
        let is_paired = (1..=self.header.round).contains(&round);
        if is_paired { Ok(()) } else { Err(Refusal::Missing(format!("round {round}"))) }
    }

    pub fn byes_of(&self, round: u32) -> impl Iterator<Item = EntrantId> {
        self.byes.range((round, EntrantId(0))..=(round, EntrantId(u32::MAX))).map(|&(_, id)| id)
    }

    pub(super) fn legs_of(&self, round: u32) -> impl Iterator<Item = (Slot, &Leg)> {
        let slot = |board| Slot { round, board, leg: 0 };
        self.legs.range(slot(0)..slot(u32::MAX)).map(|(&slot, leg)| (slot, leg))
    }

    pub(super) fn open_legs(&self) -> impl Iterator<Item = (Slot, &Leg)> {
        self.legs.iter().filter(|(_, leg)| leg.is_open()).map(|(&slot, leg)| (slot, leg))
    }

    /// The entrants who have not withdrawn.
    pub(super) fn present(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.values().filter(|entrant| !entrant.is_withdrawn)
    }

    /// Changes an entrant who is known to exist, such as one of a leg.
    pub(super) fn update_entrant(&mut self, id: EntrantId, update: impl FnOnce(&mut Entrant)) {
        self.entrants.entry(id).and_modify(update);
    }

    pub(super) fn is(&self, format: Format) -> bool {
        self.header.terms.format == format
    }

    pub(super) fn is_online(&self) -> bool {
        self.header.terms.venue == Venue::Online
    }
}
