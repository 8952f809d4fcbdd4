//! What the deletion of a very busy player does to a game that is being played meanwhile.

use std::time::Duration;

use anyhow::Result;
use banmen::client::Client;
use banmen::internal::games::Kind;
use banmen::wire::{self, NewGame, SignUp};

use crate::fill;
use crate::latency::Latencies;
use crate::pair::{self, Pair, for_a_time, meanwhile, together};
use crate::server::Server;

/// The player has so many ended `games`, as many imports, and a hundredth as many unfinished games.
pub async fn run(database: Option<&str>, games: usize, time: Duration) -> Result<()> {
    let server = Server::start(database)?;
    let player = busy_player(&server, games, database.is_none()).await?;
    let mut pairs = pair::sign_up(&server, 1).await?;
    let play = async |pair: &mut Pair, latencies: &mut Latencies| {
        pair.step(Kind::Othello, latencies).await
    };
    let before = together(&mut pairs, for_a_time(time), play).await?;

    let deleting = async { Ok(player.delete_me(None).await?) };
    let ((), took, during) = meanwhile(&mut pairs, play, deleting).await?;
    println!("deleted in {took:.1?}");
    for (when, moves) in [("before", before), ("during", during)] {
        println!("moves {when}  {}", moves.in_full());
    }
    println!("{}", server.check()?);
    Ok(())
}

/// The ended games are written straight into the database, which takes SQLite.
async fn busy_player(server: &Server, games: usize, has_ended_games: bool) -> Result<Client> {
    let anyone = Client::new(&server.address)?;
    if has_ended_games {
        fill::everything(server, 2, games).await?;
    } else {
        anyone.sign_up(&SignUp::default().name("p0")).await?;
    }
    let player = anyone.with_token(&server.command(&["player", "reset-token", "p0"])?);
    for _ in 0..games / 100 {
        player.create_game(&NewGame::new(wire::Kind::Othello)).await?;
    }
    fill::imports(&player, games).await?;
    Ok(player)
}
