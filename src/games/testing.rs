//! Helpers for the games' unit tests.

use std::collections::BTreeSet;

use super::core::{
    Analysis, Budget, GameRng, Hosted, Level, Rules, SearchContext, Seat, SetupEntropy,
    SetupOptions, Tables, Visibility,
};

/// `game` after the space-separated `moves`.
pub fn after<G: Rules>(mut game: G, moves: &str) -> G {
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap()).unwrap_or_else(|why| panic!("{text}: {why}"));
    }
    game
}

/// How many lines of `depth` plies begin at `game`. A game that ends sooner counts once.
pub fn perft<G: Rules>(game: &G, depth: u32) -> u64 {
    let moves = game.legal_moves();
    if depth == 1 || moves.is_empty() {
        return moves.len().max(1) as u64;
    }
    let below = |chosen| {
        let mut next = game.clone();
        next.play(chosen).unwrap();
        perft(&next, depth - 1)
    };
    moves.into_iter().map(below).sum()
}

/// The move that `level` plays in `game`, within a budget that is the same on every machine.
pub fn choice<G: Hosted>(game: &G, level: Level, rng: GameRng, tables: &mut Tables) -> G::Move {
    let view = game.view(Visibility::Seat(game.turn().unwrap()));
    G::choose(&view, level, &mut SearchContext { rng, budget: nodes(30_000), tables }).unwrap()
}

/// A budget of `limit` nodes and no time limit.
pub fn nodes(limit: u64) -> Budget<'static> {
    Budget { nodes: Some(limit), ..Budget::default() }
}

/// The analysis of `game`, with fresh tables.
pub fn analysis<G: Hosted>(game: &G, budget: Budget<'_>) -> Option<Analysis<G::Move>> {
    let context =
        &mut SearchContext { rng: GameRng::seeded(0, 0), budget, tables: &mut Tables::default() };
    G::analyse(&game.view(Visibility::Public), context)
}

/// Every move that `level` picks here under some seed, sorted and space-separated.
pub fn choices<G: Hosted>(game: &G, level: Level) -> String {
    let mut tables = Tables::default();
    let picked: BTreeSet<String> = (0..300)
        .map(|seed| choice(game, level, GameRng::seeded(seed, 0), &mut tables).to_string())
        .collect();
    Vec::from_iter(picked).join(" ")
}

/// The share of the points that `level` takes from `rival`, with seats alternating.
pub fn share_of_points<G: Hosted>(level: Level, rival: Level, games: u64) -> f64 {
    let mut tables = Tables::default();
    let points = (0..games).map(|seed| {
        let seat = Seat::BOTH[seed as usize % 2];
        let entropy = SetupEntropy { rng: GameRng::seeded(seed, 0), salt: [0; 16] };
        let mut game = G::start(&G::set_up(SetupOptions::default(), entropy).unwrap()).unwrap();
        let mut ply = 0;
        while let Some(turn) = game.turn() {
            ply += 1;
            let mover = if turn == seat { level } else { rival };
            game.play(choice(&game, mover, GameRng::seeded(seed, ply), &mut tables)).unwrap();
        }
        game.outcome().unwrap().winner.map_or(0.5, |winner| f64::from(winner == seat))
    });
    points.sum::<f64>() / games as f64
}
