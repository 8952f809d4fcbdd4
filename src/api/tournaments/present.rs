//! From a tournament of the domain to the wire's types.

use crate::api::answer::rounded;
use crate::api::games::present::{seat, time_control, word};
use crate::domain::tournament::{Board, Entrant, EntrantId, Leg, Summary, Tournament};
use crate::service::Caller;
use crate::wire::{self, Counts, Timestamp};

pub fn tournament(summary: &Summary, viewer: Option<&Caller>) -> wire::Tournament {
    let (header, terms) = (&summary.header, &summary.header.terms);
    let invited = Vec::from_iter(terms.invited.iter().map(|player| player.name.clone()));
    wire::Tournament {
        id: header.id.to_string(),
        name: terms.name.clone(),
        kind: terms.kind.name().into(),
        format: word(terms.format),
        venue: word(terms.venue),
        status: word(header.stage),
        version: header.version,
        director: header.director.name.clone(),
        round: header.round,
        rounds: summary.planned_rounds(),
        minutes: terms.minutes,
        games_per_pairing: terms.games_per_pairing,
        time: time_control(terms.time),
        opening: terms.opening.map(word),
        casual: terms.casual,
        counted: header.is_counted(),
        starts_at: terms.starts_at.map(Timestamp),
        auto_advance: terms.auto_advance,
        paused: header.is_paused,
        invited: Some(invited).filter(|invited| !invited.is_empty()),
        brightwell: terms.brightwell,
        bye_discs: terms.discs_for_a_bye(),
        total_discs: terms.total_discs().map(u32::from),
        country: terms.country.clone(),
        entrants: summary.entrants,
        entered: summary.has_viewer,
        can_direct: viewer.is_some_and(|it| header.can_be_directed_by(it.id(), it.is_admin())),
        created_at: Timestamp(header.created_at),
        started_at: header.started_at.map(Timestamp),
        ends_at: header.ends_at().map(Timestamp),
        ended_at: header.ended_at.map(Timestamp),
    }
}

pub fn entrant(tournament: &Tournament, entrant: &Entrant) -> wire::Entrant {
    let federation = entrant.federation.clone();
    wire::Entrant {
        id: entrant.id.0,
        name: entrant.name().to_owned(),
        guest: entrant.player().is_none(),
        cpu: entrant.cpu_level().map(word),
        rating: entrant.rating.map(rounded),
        withdrawn: entrant.is_withdrawn,
        seed: entrant.seed,
        line: tournament.bracket_line(entrant),
        federation: wire::Federation {
            number: federation.number,
            surname: federation.surname,
            first_name: federation.first_name,
            country: federation.country,
            rating: federation.rating,
            new: federation.is_new,
        },
    }
}

pub fn entrants(tournament: &Tournament) -> Vec<wire::Entrant> {
    tournament.entrants.values().map(|it| entrant(tournament, it)).collect()
}

pub fn round(tournament: &Tournament, round: u32) -> wire::Round {
    wire::Round {
        round,
        boards: tournament.boards(round).iter().map(|it| board(tournament, it)).collect(),
        byes: tournament.byes_of(round).map(|id| name(tournament, id)).collect(),
    }
}

pub fn rounds(tournament: &Tournament) -> Vec<wire::Round> {
    (1..=tournament.header.round).map(|number| round(tournament, number)).collect()
}

pub fn board(tournament: &Tournament, board: &Board<'_>) -> wire::Board {
    wire::Board {
        board: board.number,
        first: name(tournament, board.seats().first),
        second: name(tournament, board.seats().second),
        outcome: board.outcome().map(word),
        score: board.score().map(|it| Counts { first: it.first, second: it.second }),
        games: board.legs.iter().filter_map(|leg| Some(leg.game?.to_string())).collect(),
        results: board.legs.iter().map(|leg| board_game(tournament, leg)).collect(),
    }
}

fn board_game(tournament: &Tournament, leg: &Leg) -> wire::BoardGame {
    let (verdict, total) = (leg.verdict.as_ref(), tournament.header.terms.total_discs());
    wire::BoardGame {
        first: name(tournament, leg.seats.first),
        second: name(tournament, leg.seats.second),
        outcome: verdict.map(|it| word(it.outcome)),
        score: verdict.and_then(|it| it.counted_score(total)).map(Counts::of),
        source: verdict.map(|it| word(it.source)),
        game: leg.game.map(|id| id.to_string()),
    }
}

pub fn standings(tournament: &Tournament) -> Vec<wire::TournamentStanding> {
    let standings = (1..).zip(tournament.standings()).map(|(rank, standing)| {
        let rounds = (1..).zip(standing.rounds).map(|(round, result)| wire::RoundResult {
            round,
            result: word(result.fate),
            board: result.place.map(|(board, ..)| board),
            seat: result.place.map(|(_, own, _)| seat(own)),
            opponent: result.place.map(|(.., opponent)| name(tournament, opponent)),
            points: f64::from(result.half_points) / 2.0,
            discs: result.discs,
        });
        wire::TournamentStanding {
            rank,
            name: standing.entrant.name().to_owned(),
            points: standing.points,
            tiebreak: standing.tiebreak,
            discs: standing.discs,
            games: standing.games,
            withdrawn: standing.entrant.is_withdrawn,
            rounds: rounds.collect(),
            recent: standing.entrant.form.recent.clone(),
            streak: standing.entrant.form.scores_double(),
        }
    });
    standings.collect()
}

fn name(tournament: &Tournament, entrant: EntrantId) -> String {
    tournament.entrants[&entrant].name().to_owned()
}
