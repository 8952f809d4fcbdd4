//! From a game of the domain to the wire's.

use crate::api::answer::rounded;
use crate::domain::{Game, Import, Opponent, PlayerId, TimeControl};
use crate::games::{GameResult, NamedOpening, Seat};
use crate::wire::{self, Timestamp};

/// The game as `viewer` may see it. Every response and event goes through here, so this is where
/// secrets are kept.
pub fn game(game: &Game, viewer: Option<PlayerId>) -> wire::Game {
    let you = viewer.and_then(|viewer| game.seat_of(viewer));
    wire::Game {
        id: game.id.to_string(),
        kind: game.options.kind.name().into(),
        status: word(game.status.phase()),
        version: game.version,
        ply: game.history.ply() as u32,
        seats: wire::Seats { first: name(game, Seat::First), second: name(game, Seat::Second) },
        awaiting: game.awaited().map(|player| player.name.clone()),
        you: you.map(seat),
        turn: game.turn().map(seat),
        legal_moves: game.legal_moves(),
        moves: game.history.moves().map(str::to_owned).collect(),
        opening_plies: game.history.opening_plies() as u32,
        opening: game.history.named_opening().map(opening),
        counted: game.is_counted(),
        void_reason: game.void_reason.clone(),
        result: game.result().ok().map(|it| result(game, it)),
        abort_reason: game.abort_reason().map(word),
        aborted_by: game.abort.and_then(|abort| abort.by).map(seat),
        state: wire::State::of(game.view(you)),
        options: options(game),
        deadline: game.deadline.map(Timestamp),
        clocks: game.clocks.map(|clocks| wire::Clocks {
            first: clocks.first.as_millis() as i64,
            second: clocks.second.as_millis() as i64,
        }),
        draw_offer: game.draw_offer.map(seat),
        rematch: game.rematch.map(|id| id.to_string()),
        rating_change: (game.rating_change).map(|change| wire::RatingChange {
            first: rounded(change.first),
            second: rounded(change.second),
        }),
        imported: game.import.as_deref().cloned().map(|Import { by, tags, reflection }| {
            wire::Imported {
                by: by.name,
                first: tags.first,
                second: tags.second,
                event: tags.event,
                round: tags.round,
                date: tags.date,
                reflection: reflection.map(word),
            }
        }),
        tournament: game.placement.as_deref().map(|it| wire::Placement {
            id: it.tournament.to_string(),
            round: it.round,
            board: it.board,
        }),
        created_at: Timestamp(game.created_at),
        updated_at: Timestamp(game.updated_at),
        ended_at: game.ended_at.map(Timestamp),
    }
}

pub fn states(game: &Game, viewer: Option<PlayerId>) -> wire::Page<wire::State> {
    let views = game.past_views(viewer.and_then(|viewer| game.seat_of(viewer)));
    wire::Page { items: views.into_iter().map(wire::State::of).collect(), next: None }
}

/// An SVG of the position at `ply`, which is at most the game's.
pub fn picture(stored: &Game, viewer: Option<PlayerId>, ply: usize) -> String {
    let mut shown = game(stored, viewer);
    if let Some((mover, _)) = stored.history.at(ply) {
        shown.state = states(stored, viewer).items.swap_remove(ply);
        shown.moves.truncate(ply);
        shown.legal_moves.clear();
        (shown.ply, shown.turn) = (ply as u32, Some(seat(mover)));
        (shown.status, shown.result) = (wire::Status::Active, None);
    }
    crate::render::svg(&shown)
}

pub fn result(game: &Game, result: GameResult) -> wire::GameResult {
    wire::GameResult {
        winner: result.winner.map(seat),
        winner_name: result.winner.and_then(|winner| name(game, winner)),
        reason: word(result.reason),
        score: game.score().map(wire::Counts::of),
    }
}

fn options(game: &Game) -> wire::Options {
    let (options, opponent) = (&game.options, game.options.opponent);
    wire::Options {
        cpu: if let Opponent::Cpu(level) = opponent { Some(word(level)) } else { None },
        hotseat: opponent == Opponent::Hotseat,
        opponent: name(game, !game.host).filter(|_| opponent == Opponent::Challenge),
        open: matches!(opponent, Opponent::Open | Opponent::Unlisted),
        unlisted: opponent == Opponent::Unlisted,
        real_board: opponent == Opponent::RealBoard,
        seat: word(options.seat),
        auto_cpu: options.auto_cpu,
        auto_pass: options.auto_pass,
        position: options.position.clone(),
        free_pass: options.free_pass,
        opening: options.opening.map(word),
        // The seed gives the deal away, so it is shown only at the end.
        seed: game.status.is_over().then_some(options.seed),
        casual: options.casual,
        time: time_control(options.time),
    }
}

pub fn opening(named: &NamedOpening) -> wire::Opening {
    wire::Opening {
        name: named.english.to_owned(),
        name_ja: named.japanese.map(str::to_owned),
        moves: named.moves.iter().map(|&square| square.to_owned()).collect(),
    }
}

pub fn time_control(time: TimeControl) -> wire::TimeControl {
    match time {
        TimeControl::PerMove(seconds) => wire::TimeControl::per_move(seconds),
        TimeControl::Clock { initial, increment } => wire::TimeControl::clock(initial, increment),
    }
}

fn name(game: &Game, seat: Seat) -> Option<String> {
    game.seats[seat].as_ref().map(|player| player.name.clone())
}

pub fn seat(seat: Seat) -> wire::Seat {
    wire::Seat::of(seat)
}

/// The wire's word for a variant of one of the domain's enums.
pub fn word<W: for<'a> From<&'a str>>(variant: impl Into<&'static str>) -> W {
    variant.into().into()
}
