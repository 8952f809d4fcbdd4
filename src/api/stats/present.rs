//! From the domain's counts and ratings to the wire's.

use std::collections::BTreeMap;

use crate::api::answer::rounded;
use crate::api::games::present::word;
use crate::domain::{Ladder, Rating, Stats, StatsByKind, Tally};
use crate::store::{RatedGame, Standing};
use crate::wire::{self, Timestamp};

pub fn versus(name: String, opponent: String, stats: StatsByKind) -> wire::Versus {
    wire::Versus { name, opponent, total: record(stats.total(), None), stats: by_kind(stats) }
}

pub fn ladders(name: String, ladders: Vec<Ladder>) -> wire::Ladders {
    let entry = |Ladder { kind, beaten, next }| {
        let beaten = beaten.into_iter().map(word).collect();
        (kind.name().into(), wire::Ladder { beaten, next: next.map(word) })
    };
    wire::Ladders { name, kinds: ladders.into_iter().map(entry).collect() }
}

pub fn standing(row: &Standing) -> wire::Standing {
    wire::Standing {
        rank: row.key.rank,
        name: row.player.name.clone(),
        record: record(row.stats, row.rating),
    }
}

pub fn rating_point(rated: RatedGame) -> wire::RatingPoint {
    wire::RatingPoint {
        game: rated.game_id.to_string(),
        kind: rated.kind.name().into(),
        at: Timestamp(rated.at),
        voided: rated.is_reversal,
        rating: rounded(rated.rating),
        rating_deviation: rounded(rated.deviation),
    }
}

pub fn record(stats: Stats, rating: Option<Rating>) -> wire::Record {
    let tally = |Tally { wins, losses, draws }| wire::Tally { wins, losses, draws };
    let Tally { wins, losses, draws } = stats.total();
    wire::Record {
        games: wins + losses + draws,
        wins,
        losses,
        draws,
        points: stats.total().half_points() as f64 / 2.0,
        as_first: tally(stats.0.first),
        as_second: tally(stats.0.second),
        rating: rating.map(|rating| rounded(rating.value)),
        rating_deviation: rating.map(|rating| rounded(rating.deviation)),
        provisional: rating.map(Rating::is_provisional),
    }
}

pub fn by_kind(stats: StatsByKind) -> BTreeMap<wire::Kind, wire::Record> {
    stats.0.into_iter().map(|it| (it.kind.name().into(), record(it.stats, it.rating))).collect()
}
