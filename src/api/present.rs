//! From the domain's types to wire types.

use crate::domain::{
    Game, Import, Judgement, Opponent, PlayerId, Rating, Stats, StatsByKind, Tally, TimeControl,
};
use crate::games::{Analysis, GameResult, Kind, Seat};
use crate::service::{Credentials, Imported, Profile};
use crate::store::{RatedGame, Standing};
use crate::wire::{self, Timestamp};

/// The only way from a game to a response or an event.
pub fn game(game: &Game, viewer: Option<PlayerId>) -> wire::Game {
    let you = viewer.and_then(|viewer| game.seat_of(viewer));
    wire::Game {
        id: game.id.to_string(),
        kind: game.options.kind.name().into(),
        status: <&str>::from(game.status.phase()).into(),
        version: game.version,
        ply: game.history.ply() as u32,
        seats: wire::Seats { first: name(game, Seat::First), second: name(game, Seat::Second) },
        you: you.map(seat),
        turn: game.turn().map(seat),
        legal_moves: game.legal_moves(),
        moves: game.history.moves().map(str::to_owned).collect(),
        counted: game.is_counted(),
        result: game.result().ok().map(|it| result(game, it)),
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
        imported: game.import.as_deref().cloned().map(|Import { by, tags }| wire::Imported {
            by: by.name,
            first: tags.first,
            second: tags.second,
            event: tags.event,
            date: tags.date,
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
    wire::svg(&shown)
}

pub fn review(game: &Game, judgements: Vec<Judgement>) -> wire::Review {
    const WORST: usize = 3;
    /// Less than a disc is within the noise of the evaluation.
    const LEAST_MISTAKE: f64 = 1.0;
    let moves = Vec::from_iter(judgements.into_iter().enumerate().filter_map(|(ply, judged)| {
        let (mover, played) = game.history.at(ply)?;
        let (score, loss) = (rounded(judged.score), rounded(judged.loss));
        let (ply, seat, played) = (ply as u32, seat(mover), played.to_owned());
        Some(wire::ReviewedMove {
            ply,
            seat,
            played,
            best: judged.best,
            score,
            loss,
            exact: judged.exact,
        })
    }));
    let of_seat = |seat| {
        let own = || moves.iter().filter(move |reviewed| reviewed.seat == seat);
        let mut mistakes = Vec::from_iter(own().filter(|it| it.loss >= LEAST_MISTAKE).cloned());
        mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        mistakes.truncate(WORST);
        wire::SeatReview { total_loss: rounded(own().map(|it| it.loss).sum()), mistakes }
    };
    let seats = wire::SeatReviews {
        first: of_seat(wire::Seat::First),
        second: of_seat(wire::Seat::Second),
    };
    wire::Review { moves, seats }
}

pub fn imports(entries: Imported) -> wire::Imports {
    let imported = entries.iter().flatten().map(ToString::to_string).collect();
    let rejected = (0..)
        .zip(entries)
        .filter_map(|(index, entry)| Some(wire::RejectedGame { index, detail: entry.err()? }));
    wire::Imports { imported, rejected: rejected.collect() }
}

pub fn result(game: &Game, result: GameResult) -> wire::GameResult {
    wire::GameResult {
        winner: result.winner.map(seat),
        winner_name: result.winner.and_then(|winner| name(game, winner)),
        reason: <&str>::from(result.reason).into(),
        score: game.score().map(wire::Counts::of),
    }
}

fn options(game: &Game) -> wire::Options {
    let (options, opponent) = (&game.options, game.options.opponent);
    wire::Options {
        cpu: if let Opponent::Cpu(level) = opponent {
            Some(<&str>::from(level).into())
        } else {
            None
        },
        hotseat: opponent == Opponent::Hotseat,
        opponent: name(game, !game.host).filter(|_| opponent == Opponent::Challenge),
        open: matches!(opponent, Opponent::Open | Opponent::Unlisted),
        unlisted: opponent == Opponent::Unlisted,
        seat: <&str>::from(options.seat).into(),
        auto_cpu: options.auto_cpu,
        auto_pass: options.auto_pass,
        position: options.position.clone(),
        free_pass: options.free_pass,
        // It gives the deal away.
        seed: game.status.is_over().then_some(options.seed),
        casual: options.casual,
        time: match options.time {
            TimeControl::PerMove(seconds) => wire::TimeControl::per_move(seconds),
            TimeControl::Clock { initial, increment } => {
                wire::TimeControl::clock(initial, increment)
            }
        },
    }
}

pub fn kinds() -> wire::Page<wire::KindInfo> {
    let describe = |kind: &Kind| wire::KindInfo {
        kind: kind.name().into(),
        rules: kind.about().rules.to_owned(),
        levels: Vec::from_iter(kind.about().levels.iter().map(|info| wire::LevelInfo {
            name: <&str>::from(info.level).into(),
            description: info.description.to_owned(),
            rating: info.rating.into(),
        })),
    };
    wire::Page { items: Kind::ALL.iter().map(describe).collect(), next: None }
}

pub fn credentials(Credentials { player, token }: Credentials) -> wire::Credentials {
    wire::Credentials { id: player.id.0, name: player.name, token: token.reveal() }
}

pub fn profile(Profile { account, records }: Profile) -> wire::Profile {
    wire::Profile {
        id: account.player.id.0,
        name: account.player.name,
        created_at: Timestamp(account.created_at),
        total: record(records.total(), None),
        stats: by_kind(records),
    }
}

pub fn versus(name: String, opponent: String, records: StatsByKind) -> wire::Versus {
    wire::Versus { name, opponent, total: record(records.total(), None), stats: by_kind(records) }
}

pub fn standing(row: &Standing) -> wire::Standing {
    wire::Standing {
        rank: row.place.rank,
        name: row.player.name.clone(),
        record: record(row.record, row.rating),
    }
}

pub fn rating_point(rated: RatedGame) -> wire::RatingPoint {
    wire::RatingPoint {
        game: rated.game.to_string(),
        kind: rated.kind.name().into(),
        at: Timestamp(rated.at),
        rating: rounded(rated.rating),
        rating_deviation: rounded(rated.deviation),
    }
}

pub fn analysis(analysis: Analysis<String>) -> wire::Analysis {
    let moves = Vec::from_iter(analysis.moves.into_iter().map(|scored| wire::ScoredMove {
        candidate: scored.candidate,
        score: rounded(scored.score),
    }));
    wire::Analysis {
        best: moves.first().map(|best| best.candidate.clone()).unwrap_or_default(),
        exact: analysis.exact,
        depth: analysis.depth.into(),
        line: analysis.line,
        moves,
    }
}

pub fn record(record: Stats, rating: Option<Rating>) -> wire::Record {
    let tally = |Tally { wins, losses, draws }| wire::Tally { wins, losses, draws };
    let Tally { wins, losses, draws } = record.total();
    wire::Record {
        games: wins + losses + draws,
        wins,
        losses,
        draws,
        as_first: tally(record.0.first),
        as_second: tally(record.0.second),
        rating: rating.map(|rating| rounded(rating.value)),
        rating_deviation: rating.map(|rating| rounded(rating.deviation)),
        provisional: rating.map(Rating::is_provisional),
    }
}

fn by_kind(records: StatsByKind) -> std::collections::BTreeMap<wire::Kind, wire::Record> {
    records.0.into_iter().map(|it| (it.kind.name().into(), record(it.stats, it.rating))).collect()
}

fn name(game: &Game, seat: Seat) -> Option<String> {
    game.seats[seat].as_ref().map(|player| player.name.clone())
}

fn seat(seat: Seat) -> wire::Seat {
    match seat {
        Seat::First => wire::Seat::First,
        Seat::Second => wire::Seat::Second,
    }
}

/// To two decimals. Adding zero turns -0 into 0.
fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}
