//! Two players on one connection, who play counted games of random legal moves against each other.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use banmen::internal::games::{GameRng, Kind, Seat, State};

use crate::connection::Connection;
use crate::latency::Latencies;
use crate::server::Server;

pub struct Pair {
    pub connection: Connection,
    pub players: Players,
}

/// A pair without a connection of its own.
pub struct Players {
    pub tokens: [String; 2],
    rng: GameRng,
    /// Every game so far, the last of them perhaps unfinished.
    pub games: Vec<Acknowledged>,
    state: Option<State>,
}

pub struct Acknowledged {
    pub id: String,
    pub moves: Vec<String>,
}

impl Pair {
    pub async fn sign_up(server: &Server, number: usize) -> Result<Pair> {
        let mut connection = server.connect().await?;
        Ok(Pair { players: Players::sign_up(&mut connection, number).await?, connection })
    }

    pub async fn step(&mut self, kind: Kind, latencies: &mut Latencies) -> Result<()> {
        self.players.step(&mut self.connection, kind, latencies).await
    }

    /// Reads the latest game, as its first player.
    pub async fn read(&mut self, latencies: &mut Latencies) -> Result<()> {
        let Players { games, tokens, .. } = &self.players;
        let line = format!("GET /v1/games/{}", games.last().context("no game")?.id);
        latencies.time(self.connection.call(&line, Some(&tokens[0]), "")).await.map(drop)
    }
}

impl Players {
    pub async fn sign_up(connection: &mut Connection, number: usize) -> Result<Players> {
        let mut sign_up = async || connection.field("token", "POST /v1/players", None, "").await;
        let tokens = [sign_up().await?, sign_up().await?];
        let rng = GameRng::seeded(1, number as u64);
        Ok(Players { tokens, rng, games: Vec::new(), state: None })
    }

    pub async fn new_game(&mut self, connection: &mut Connection, kind: Kind) -> Result<String> {
        let request = format!(r#"{{"kind":"{kind}","open":true}}"#);
        let id = connection.field("id", "POST /v1/games", Some(&self.tokens[0]), &request).await?;
        connection.call(&format!("POST /v1/games/{id}/join"), Some(&self.tokens[1]), "").await?;
        self.games.push(Acknowledged { id: id.clone(), moves: Vec::new() });
        self.state = kind.start("");
        Ok(id)
    }

    pub fn has_game(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.turn().is_some())
    }

    /// Plays one move, in a new game of `kind` if the last is over. Only the move is timed.
    pub async fn step(
        &mut self,
        connection: &mut Connection,
        kind: Kind,
        latencies: &mut Latencies,
    ) -> Result<()> {
        if !self.has_game() {
            self.new_game(connection, kind).await?;
        }
        let (state, game) = self.state.as_mut().zip(self.games.last_mut()).context("no game")?;
        let mut moves = state.legal_moves();
        let chosen = moves.swap_remove(self.rng.below(moves.len()));
        let token = &self.tokens[usize::from(state.turn() == Some(Seat::Second))];
        let line = format!("POST /v1/games/{}/moves", game.id);
        let body = format!(r#"{{"move":"{chosen}","ply":{}}}"#, game.moves.len());
        latencies.time(connection.call(&line, Some(token), &body)).await?;
        state.play(&chosen)?;
        game.moves.push(chosen);
        Ok(())
    }
}

/// Has every pair repeat `step` for as long as `goes_on` says.
pub async fn together(
    pairs: &mut [Pair],
    goes_on: impl Fn(&Pair) -> bool,
    step: impl AsyncFn(&mut Pair, &mut Latencies) -> Result<()>,
) -> Result<Latencies> {
    let repeat = async |pair: &mut Pair| {
        let mut latencies = Latencies::default();
        while goes_on(pair) {
            step(pair, &mut latencies).await?;
        }
        anyhow::Ok(latencies)
    };
    // Unconstrained, or Tokio would make all of them yield as if they were one busy task.
    let all = futures_util::future::try_join_all(pairs.iter_mut().map(repeat));
    Ok(tokio::task::unconstrained(all).await?.into_iter().collect())
}

/// Has every pair repeat `step` until `work` is done. Gives what that made, and how long it took.
pub async fn meanwhile<T>(
    pairs: &mut [Pair],
    step: impl AsyncFn(&mut Pair, &mut Latencies) -> Result<()>,
    work: impl Future<Output = Result<T>>,
) -> Result<(T, Duration, Latencies)> {
    let (start, took) = (Instant::now(), Cell::new(None));
    let timed = async { work.await.inspect(|_| took.set(Some(start.elapsed()))) };
    let (made, latencies) =
        tokio::try_join!(timed, together(pairs, |_| took.get().is_none(), step))?;
    Ok((made, took.get().unwrap_or_default(), latencies))
}

pub async fn sign_up(server: &Server, count: usize) -> Result<Vec<Pair>> {
    futures_util::future::try_join_all((0..count).map(|number| Pair::sign_up(server, number))).await
}

/// A test for [`together`] that holds for `time` from now.
pub fn for_a_time(time: Duration) -> impl Fn(&Pair) -> bool + Copy {
    let end = Instant::now() + time;
    move |_| Instant::now() < end
}
