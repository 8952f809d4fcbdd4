//! `banmen bot`, with real engine processes.

use std::process::{Child, Stdio};

use banmen::wire::{Game, NewGame, Reason, SeatChoice, Status, TimeControl};
use tempfile::NamedTempFile;

use super::proxy::Proxy;
use crate::support::*;

/// A bot named `robo`. Dropping it is a SIGKILL.
pub struct Bot {
    child: Child,
    log: NamedTempFile,
}

impl Bot {
    fn start(world: &World, player: &Player, engine: &str) -> Bot {
        Bot::at(&world.url(), player, engine)
    }

    fn at(server: &str, player: &Player, engine: &str) -> Bot {
        Bot::with_flags(player, &["--server", server, "--engine", engine])
    }

    pub fn with_flags(player: &Player, flags: &[&str]) -> Bot {
        let log = NamedTempFile::new().unwrap();
        let mut command = banmen();
        command.arg("bot").args(flags).env("BANMEN_TOKEN", &player.token);
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        Bot { child: command.stderr(log.reopen().unwrap()).spawn().unwrap(), log }
    }

    /// Waits for it to exit by itself.
    pub async fn exit(mut self) -> Ran {
        let succeeded = eventually(async || self.child.try_wait().unwrap()).await.success();
        let out = std::io::read_to_string(self.child.stdout.take().unwrap()).unwrap();
        Ran { succeeded, out, err: self.log() }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn own_engine() -> String {
    format!("'{}' engine --protocol gtp --level classic", env!("CARGO_BIN_EXE_banmen"))
}

/// An engine that agrees to everything, and runs the shell's `on_genmove` when asked to move.
fn scripted_engine(on_genmove: &str) -> String {
    format!(
        "sh -c 'while read line; do case $line in genmove*) {on_genmove};; *) echo =;; esac; done'"
    )
}

async fn challenge(person: &Player, game: NewGame) -> Game {
    person.start(game.opponent("robo")).await
}

/// Waits until the game needs `person`, or is over.
pub async fn turn_of(person: &Player, game: &Game) -> Game {
    eventually(async || {
        let game = person.game(&game.id).await.unwrap();
        (game.ended_at.is_some() || game.turn == game.you).then_some(game)
    })
    .await
}

/// Plays the first legal move until `ply` is reached or the game is over.
async fn play_until(person: &Player, game: &Game, ply: u32) -> Game {
    loop {
        let game = turn_of(person, game).await;
        match game.legal_moves.first() {
            Some(chosen) if game.ply < ply => person.play(&game.id, chosen, None).await.unwrap(),
            _ => return game,
        };
    }
}

/// One game in each seat at once, one of them from a given opening, through a restart of the server
/// and then of the bot.
async fn plays_whole_games(engine: &str) {
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let early = challenge(&ann, othello().seat(SeatChoice::Second)).await;
    let bot = Bot::start(&world, &robo, engine);
    play_until(&ann, &early, 10).await;
    let late = challenge(&ann, balanced().time(TimeControl::clock(600, 2))).await;
    play_until(&ann, &late, 10).await;

    let world = world.restart(SECOND).await;
    let ann = ann.at(&world.url());
    tokio::join!(play_until(&ann, &early, 20), play_until(&ann, &late, 20));

    let first_log = bot.log();
    drop(bot);
    let bot = Bot::start(&world, &robo, engine);
    let ended = tokio::join!(play_until(&ann, &early, u32::MAX), play_until(&ann, &late, u32::MAX));
    for game in <[Game; 2]>::from(ended) {
        assert_eq!(game.result.unwrap().reason, Reason::Completed);
    }
    let log = first_log + &bot.log();
    assert!(!log.contains("without the engine"), "{log}");
}

#[tokio::test]
async fn the_bot_plays_whole_games_through_restarts() {
    plays_whole_games(&own_engine()).await;
}

#[tokio::test]
#[ignore = "needs Debian's grhino package"]
async fn gtp_rhino_plays_whole_games_through_restarts() {
    const RHINO: &str = "/usr/games/gtp-rhino";
    assert!(std::path::Path::new(RHINO).exists(), "{RHINO} is missing");
    plays_whole_games(&format!("{RHINO} --level=1 --book=0")).await;
}

#[tokio::test]
async fn what_gtp_cannot_play_is_declined() {
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let _bot = Bot::start(&world, &robo, &own_engine());
    let position = format!("XO{} X", "-".repeat(62));
    for game in [tictactoe(), othello().free_pass(true), othello().position(&position)] {
        let game = challenge(&ann, game).await;
        assert_eq!(turn_of(&ann, &game).await.status, Status::Aborted);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_move_is_made_though_the_engine_hangs_dies_or_errs() {
    // The server's clock stands still, so the game is not lost however late the bot's move comes.
    for (on_genmove, time, cause) in [
        (":", 1, "no move came"),
        ("exit", 600, "the engine ended without answering \"genmove black\""),
        ("echo = A1", 600, "it chose \"a1\", which is not legal"),
        ("echo \\? no", 600, "the engine refused \"genmove black\""),
    ] {
        let world = World::new().await;
        let [ann, robo] = world.players(["ann", "robo"]).await;
        let bot = Bot::start(&world, &robo, &scripted_engine(on_genmove));
        let game = othello().seat(SeatChoice::Second).time(TimeControl::per_move(time));
        assert_eq!(turn_of(&ann, &challenge(&ann, game).await).await.moves, ["d3"]);
        assert!(bot.log().contains(cause), "{}", bot.log());
    }
}

#[cfg(unix)]
#[tokio::test]
async fn an_engine_hears_of_a_pass_only_if_it_will_not_go_on_without() {
    let engine = |when_told: &str, when_not: &str| {
        format!(
            "sh -c 'reply=\"{when_not}\"; while read line; do case $line in \
             genmove*) echo \"$reply\";; *pass) reply=\"{when_told}\"; echo =;; *) echo =;; esac; done'"
        )
    };
    for engine in [engine("= F6", "? not my turn"), engine("= resign", "= F6")] {
        let world = World::new().await;
        let [ann, robo] = world.players(["ann", "robo"]).await;
        let game = ann.against(&robo, othello()).await;
        let game = play([&ann, &robo], &game, "d3 c3 b3 b2 f5 a3 a1 c1 pass").await;
        let _bot = Bot::start(&world, &robo, &engine);
        assert_eq!(turn_of(&ann, &game).await.moves[9..], ["f6"], "{engine}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn more_games_than_engines_each_get_the_engines_move() {
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let mut games = Vec::new();
    for _ in 0..14 {
        let game = othello().seat(SeatChoice::Second);
        games.push(challenge(&ann, game).await);
    }
    let bot = Bot::start(&world, &robo, &scripted_engine("echo = F5"));
    for game in &games {
        assert_eq!(turn_of(&ann, game).await.moves, ["f5"], "{}", bot.log());
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_time_for_a_move_is_also_sent_as_main_time_which_is_all_that_edax_reads() {
    let engine = "sh -c 'while read line; do case $line in \
        genmove*) echo = F5;; time_*) echo $line >&2; echo =;; *) echo =;; esac; done'";
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let bot = Bot::start(&world, &robo, engine);
    turn_of(&ann, &challenge(&ann, othello().seat(SeatChoice::Second)).await).await;
    let log = bot.log();
    let sent = Vec::from_iter(log.lines().filter(|line| line.starts_with("time_")));
    assert_eq!(sent, ["time_settings 5 5 1", "time_left black 5 1"], "{log}");
}

#[tokio::test]
async fn the_bot_waits_while_a_proxy_answers_404_for_the_server() {
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let proxy = Proxy::before(&world).await;
    let bot = Bot::at(&proxy.url, &robo, &own_engine());
    let game = play_until(&ann, &challenge(&ann, othello()).await, 2).await;
    proxy.answer_itself("404 Not Found");
    eventually(async || bot.log().contains("status 404").then_some(())).await;
    proxy.pass_on();
    assert!(play_until(&ann, &game, 4).await.ply >= 4);
}

#[cfg(unix)]
#[tokio::test]
async fn an_engine_may_resign() {
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let _bot = Bot::start(&world, &robo, &scripted_engine("echo = resign"));
    let game = play_until(&ann, &challenge(&ann, othello()).await, 2).await;
    assert_eq!(game.result.unwrap().to_string(), "ann (first) wins by resignation.");
}

#[tokio::test]
async fn the_bot_stops_with_the_cause_if_it_cannot_play() {
    let world = World::new().await;
    let [ann, robo] = world.players(["ann", "robo"]).await;
    let without_engine = Bot::start(&world, &robo, "./no-such-engine --gtp");
    let without_token = Bot::start(&world, &robo, &own_engine());
    turn_of(&ann, &challenge(&ann, othello()).await).await;
    robo.replace_token().await.unwrap();
    for (bot, cause) in [(without_engine, "./no-such-engine"), (without_token, "unauthorized")] {
        let ran = bot.exit().await;
        assert!(!ran.succeeded && ran.err.contains(cause), "{}", ran.err);
    }
}
