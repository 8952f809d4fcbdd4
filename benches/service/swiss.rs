//! The time to pair each round of a large Swiss, and what that does to other games meanwhile.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use banmen::client::Client;
use banmen::internal::games::{GameRng, Kind};
use banmen::wire::{self, NewEntrant, NewRound, NewTournament, SignUp, TournamentFormat};

use crate::latency::Latencies;
use crate::pair::{self, Pair, for_a_time, meanwhile, together};
use crate::server::Server;

const ROUNDS: u32 = 13;
const OTHER_GAMES: usize = 4;

pub async fn run(database: Option<&str>, entrants: usize, time: Duration) -> Result<()> {
    let server = Server::start(database)?;
    let anyone = Client::new(&server.address)?;
    let director = anyone.with_token(&anyone.sign_up(&SignUp::default()).await?.token);
    let terms = NewTournament::new("Swiss", wire::Kind::Othello, TournamentFormat::Swiss);
    let id = director.create_tournament(&terms.rounds(ROUNDS).auto_advance(false)).await?.id;
    let mut players = HashMap::new();
    for _ in 0..entrants {
        let player = anyone.with_token(&anyone.sign_up(&SignUp::default()).await?.token);
        players.insert(player.enter(&id, &NewEntrant::default()).await?.name, player);
    }

    let mut pairs = pair::sign_up(&server, OTHER_GAMES).await?;
    let play = async |pair: &mut Pair, latencies: &mut Latencies| {
        pair.step(Kind::Othello, latencies).await
    };
    let (mut rng, mut before, mut during) = (GameRng::seeded(2, 0), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        before.push(together(&mut pairs, for_a_time(time / ROUNDS), play).await?);
        let pairing = async { Ok(director.start_round(&id, &NewRound::default()).await?) };
        let (round, took, moves) = meanwhile(&mut pairs, play, pairing).await?;
        ensure!(round.boards.len() == entrants / 2, "someone was left out");
        println!("round {:2}: {} boards paired in {took:.1?}", round.round, round.boards.len());
        during.push(moves);
        for board in round.boards {
            let loser = rng.pick(&[&board.first, &board.second]).context("no seats")?;
            players[loser].resign(board.games.first().context("no game")?).await?;
        }
    }
    for (when, moves) in [("before", before), ("during", during)] {
        println!("moves {when} pairing  {}", Latencies::from_iter(moves).in_full());
    }
    println!("{}", server.check()?);
    Ok(())
}
