//! The parts of a tournament as rows, both ways.

use jiff::Timestamp;
use serde::Serialize;

use crate::domain::tournament::{
    Entrant, EntrantId, Format, Header, Identity, Leg, Outcome, Slot, Source, Stage, Terms,
    TournamentId, Venue, Verdict,
};
use crate::domain::{GameId, OpeningChoice, Player, PlayerId, TimeControl};
use crate::games::{Kind, PerSeat, Seat};
use crate::store::db::bulk::{Field, Fields, flag, float, int, string, text, time, word};
use crate::store::db::row_type;
use crate::store::{Result, StoreError};

row_type! {
    /// SQLite's migration explains the columns.
    pub struct HeaderRow {
        id: TournamentId = "t.id",
        director_id: PlayerId,
        director: String = "director.name",
        is_directed_by_admin: bool = "CAST(director.role = 'admin' AS INTEGER)",
        secret: String,
        created_at: Timestamp = "t.created_at",
        name: String = "t.name",
        kind: Kind,
        format: Format,
        venue: Venue,
        rounds: Option<u32>,
        minutes: Option<u32>,
        games_per_pairing: u32,
        time_control: TimeControl,
        opening: Option<OpeningChoice>,
        casual: bool,
        starts_at: Option<Timestamp>,
        auto_advance: bool,
        invited: Option<String> = "(SELECT string_agg(p.id || ':' || p.name, ',')
            FROM tournament_invitees JOIN players p ON p.id = player_id WHERE tournament_id = t.id)",
        brightwell: f64,
        bye_discs: Option<u32>,
        country: Option<String>,
        version: i64,
        status: Stage,
        round: u32,
        field: u32,
        is_paused: bool,
        is_recording: bool,
        due_at: Option<Timestamp>,
        started_at: Option<Timestamp>,
        ended_at: Option<Timestamp>,
    }
}

impl HeaderRow {
    pub const TABLES: &str = "tournaments t JOIN players director ON director.id = director_id";

    pub fn into_header(self) -> Header {
        // A player's name has no comma.
        let invited = self.invited.iter().flat_map(|list| list.split(',')).filter_map(|invitee| {
            let (id, name) = invitee.split_once(':')?;
            Some(Player { id: PlayerId(id.parse().ok()?), name: name.to_owned() })
        });
        let mut invited = Vec::from_iter(invited);
        invited.sort_by_key(|player| player.id);
        Header {
            id: self.id,
            version: self.version,
            director: Player { id: self.director_id, name: self.director },
            is_directed_by_admin: self.is_directed_by_admin,
            secret: self.secret,
            terms: Terms {
                name: self.name,
                kind: self.kind,
                format: self.format,
                venue: self.venue,
                rounds: self.rounds,
                minutes: self.minutes,
                games_per_pairing: self.games_per_pairing,
                time: self.time_control,
                opening: self.opening,
                casual: self.casual,
                starts_at: self.starts_at,
                auto_advance: self.auto_advance,
                invited,
                brightwell: self.brightwell,
                bye_discs: self.bye_discs,
                country: self.country,
            },
            stage: self.status,
            round: self.round,
            field: self.field,
            is_paused: self.is_paused,
            is_recording: self.is_recording,
            due_at: self.due_at,
            created_at: self.created_at,
            started_at: self.started_at,
            ended_at: self.ended_at,
        }
    }
}

pub fn header_fields(header: &Header) -> Fields<'_> {
    let terms = &header.terms;
    vec![
        ("id", text(header.id.as_str())),
        ("director_id", int(header.director.id.0)),
        ("secret", text(header.secret.as_str())),
        ("created_at", time(header.created_at)),
        ("name", text(terms.name.as_str())),
        ("kind", text(terms.kind.name())),
        ("format", word(Some(terms.format))),
        ("venue", word(Some(terms.venue))),
        ("rounds", count(terms.rounds)),
        ("minutes", count(terms.minutes)),
        ("games_per_pairing", count(terms.games_per_pairing)),
        ("time_control", string(terms.time.to_string())),
        ("opening", word(terms.opening)),
        ("casual", flag(terms.casual)),
        ("starts_at", time(terms.starts_at)),
        ("auto_advance", flag(terms.auto_advance)),
        ("brightwell", float(terms.brightwell)),
        ("bye_discs", count(terms.bye_discs)),
        ("country", text(terms.country.as_deref())),
        ("version", int(header.version)),
        ("status", word(Some(header.stage))),
        ("round", count(header.round)),
        ("field", count(header.field)),
        ("is_paused", flag(header.is_paused)),
        ("is_recording", flag(header.is_recording)),
        ("due_at", time(header.due_at)),
        ("started_at", time(header.started_at)),
        ("ended_at", time(header.ended_at)),
    ]
}

row_type! {
    pub struct EntrantRow {
        number: u32,
        player_id: Option<PlayerId> = "e.player_id",
        name: String = "COALESCE(p.name, guest_name)",
        disabled_at: Option<Timestamp>,
        rating: Option<f64>,
        is_withdrawn: bool,
        seed: Option<u32>,
        federation: String,
        form: String,
        free_since: Timestamp,
    }
}

impl EntrantRow {
    /// `$2` is the kind.
    pub const TABLES: &str = "tournament_entrants e LEFT JOIN players p ON p.id = e.player_id
        LEFT JOIN stats ON stats.player_id = e.player_id AND stats.kind = $2";

    pub fn into_entrant(self, kind: Kind) -> Result<Entrant> {
        let broken = |_| StoreError::Broken(format!("entrant {} cannot be read", self.number));
        let identity = match self.player_id {
            Some(id) => Identity::Player(Player { id, name: self.name }),
            None => Identity::Guest(self.name),
        };
        let level = identity.player().and_then(|player| kind.level(player.cpu_level()?));
        Ok(Entrant {
            id: EntrantId(self.number),
            identity,
            rating: level.map(|level| level.rating.into()).or(self.rating),
            is_barred: self.disabled_at.is_some(),
            is_withdrawn: self.is_withdrawn,
            seed: self.seed,
            federation: serde_json::from_str(&self.federation).map_err(broken)?,
            form: serde_json::from_str(&self.form).map_err(broken)?,
            free_since: self.free_since,
        })
    }
}

pub fn entrant_key(id: EntrantId) -> Fields<'static> {
    vec![("number", count(id.0))]
}

pub fn entrant_fields(entrant: &Entrant) -> Fields<'_> {
    let player = entrant.player().map(|player| player.id.0);
    vec![
        ("player_id", int(player)),
        ("guest_name", text(player.is_none().then(|| entrant.name()))),
        ("is_withdrawn", flag(entrant.is_withdrawn)),
        ("seed", count(entrant.seed)),
        ("federation", json(&entrant.federation)),
        ("form", json(&entrant.form)),
        ("free_since", time(entrant.free_since)),
    ]
}

row_type! {
    pub struct LegRow {
        round: u32,
        board: u32,
        leg: u32,
        first_entrant: u32,
        second_entrant: u32,
        game_id: Option<GameId>,
        outcome: Option<Outcome>,
        source: Option<Source>,
        first_score: Option<u8>,
        second_score: Option<u8>,
        moves: Option<String>,
    }
}

impl LegRow {
    pub fn into_leg(self) -> (Slot, Leg) {
        let score = self.first_score.zip(self.second_score);
        let verdict = self.outcome.zip(self.source).map(|(outcome, source)| Verdict {
            outcome,
            score: score.map(|(first, second)| PerSeat { first, second }),
            source,
            moves: self.moves.unwrap_or_default(),
        });
        let seats = PerSeat { first: self.first_entrant, second: self.second_entrant };
        let slot = Slot { round: self.round, board: self.board, leg: self.leg };
        (slot, Leg { seats: seats.map(EntrantId), game: self.game_id, verdict })
    }
}

pub fn leg_key(Slot { round, board, leg }: Slot) -> Fields<'static> {
    vec![("round", count(round)), ("board", count(board)), ("leg", count(leg))]
}

pub fn leg_fields(leg: &Leg) -> Fields<'_> {
    let verdict = leg.verdict.as_ref();
    let score = |seat: Seat| int(verdict.and_then(|it| Some(i64::from(it.score?[seat]))));
    vec![
        ("first_entrant", count(leg.seats.first.0)),
        ("second_entrant", count(leg.seats.second.0)),
        ("game_id", text(leg.game.as_ref().map(GameId::as_str))),
        ("outcome", word(verdict.map(|it| it.outcome))),
        ("source", word(verdict.map(|it| it.source))),
        ("first_score", score(Seat::First)),
        ("second_score", score(Seat::Second)),
        ("moves", text(verdict.map(|it| it.moves.as_str()))),
    ]
}

pub fn bye_key((round, entrant): (u32, EntrantId)) -> Fields<'static> {
    vec![("round", count(round)), ("entrant", count(entrant.0))]
}

pub fn invitee_key(player: PlayerId) -> Fields<'static> {
    vec![("player_id", int(player.0))]
}

fn count(value: impl Into<Option<u32>>) -> Field<'static> {
    int(value.into().map(i64::from))
}

fn json(value: &impl Serialize) -> Field<'static> {
    string(serde_json::to_string(value).expect("numbers and text are JSON values"))
}
