//! What a sign-in costs, what its time gives away, and moves during a flood of them.

use std::time::Duration;

use anyhow::{Result, ensure};
use banmen::internal::games::Kind;
use futures_util::future::try_join_all;

use crate::connection::Connection;
use crate::latency::Latencies;
use crate::pair::{self, Pair, for_a_time, together};
use crate::server::Server;

const PLAYING: usize = 16;
const FLOODING: usize = 200;
const TIMED_GUESSES: usize = 100;
const RIGHT: &str = r#"{"name":"alice","password":"corner edge parity"}"#;

pub async fn run(database: Option<&str>, time: Duration) -> Result<()> {
    let server = Server::start(database)?;
    let mut connection = server.connect().await?;
    connection.call("POST /v1/players", None, RIGHT).await?;
    time_guesses(&mut connection).await?;

    let mut playing = pair::sign_up(&server, PLAYING).await?;
    let mut flooding = try_join_all((0..FLOODING).map(|_| server.connect())).await?;
    measure("no sign-ins", &mut playing, time).await?;
    tokio::select! {
        measured = measure("in a flood", &mut playing, time) => measured?,
        failed = try_join_all(flooding.iter_mut().map(keep_signing_in)) => drop(failed?),
    }
    let refusals: u64 = flooding.iter().map(|connection| connection.refusals).sum();
    let memory = server.peak_megabytes()?;
    println!("sign-ins refused with 503: {refusals}; peak memory {memory:.1} MB");
    Ok(())
}

/// The two sorts take turns, so that a change in the machine's speed falls on both.
async fn time_guesses(connection: &mut Connection) -> Result<()> {
    let mut sorts = ["alice", "nobody"].map(|name| (name, Latencies::default()));
    for _ in 0..TIMED_GUESSES {
        for (name, latencies) in &mut sorts {
            let guess = format!(r#"{{"name":"{name}","password":"a guess"}}"#);
            let answer = latencies.time(connection.call("POST /v1/sessions", None, &guess)).await;
            ensure!(answer.is_err_and(|why| why.to_string().contains("unauthorized")));
        }
    }
    let [(_, wrong_password), (_, unknown_name)] = sorts;
    println!("a wrong password  {wrong_password}\nan unknown name   {unknown_name}");
    Ok(())
}

async fn measure(when: &str, pairs: &mut [Pair], time: Duration) -> Result<()> {
    let play = async |pair: &mut Pair, latencies: &mut Latencies| {
        pair.step(Kind::Othello, latencies).await
    };
    let moves = together(pairs, for_a_time(time), play).await?;
    let rate = moves.count() as f64 / time.as_secs_f64();
    println!("moves {when:11}  {moves}  {rate:.0} a second");
    Ok(())
}

async fn keep_signing_in(connection: &mut Connection) -> Result<()> {
    loop {
        connection.call("POST /v1/sessions", None, RIGHT).await?;
    }
}
