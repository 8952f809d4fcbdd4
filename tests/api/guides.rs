//! The scripts in the docs, run as they are written there.

use std::process::{Command, Stdio};

use banmen::wire::{Kind, NewGame, SeatChoice};

use crate::support::*;

/// The first block of `language` in `page` that has `mention`.
fn script<'a>(page: &'a str, language: &str, mention: &str) -> &'a str {
    let mut blocks = page.split("```").filter_map(|block| block.strip_prefix(language));
    blocks.find(|block| block.contains(mention)).unwrap()
}

struct Killed(std::process::Child);

impl Drop for Killed {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn guides_bot(world: &World, player: &Player) -> Killed {
    let mut python = Command::new("python3");
    python.args(["-c", script(include_str!("../../docs/bot.md"), "python", "def choose")]);
    python.env("BANMEN_SERVER", world.url()).env("BANMEN_TOKEN", &player.token);
    Killed(python.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
}

#[tokio::test]
#[ignore = "needs python3"]
async fn the_guides_bot_plays_the_cpu_and_stops_when_its_token_is_refused() {
    let world = World::new().await;
    let randy = world.player("randy").await;
    let mut bot = guides_bot(&world, &randy);
    let game = randy.start(tictactoe()).await;
    eventually(async || randy.game(&game.id).await.unwrap().result).await;
    randy.replace_token().await.unwrap();
    assert!(!eventually(async || bot.0.try_wait().unwrap()).await.success());
}

#[tokio::test]
#[ignore = "needs python3"]
async fn the_guides_bot_plays_every_kind_and_carries_on_after_a_restart() {
    let mut world = World::new().await;
    let [alice, randy] = world.players(["alice", "randy"]).await;
    let _bot = guides_bot(&world, &randy);
    for kind in [Kind::Othello, Kind::TicTacToe, Kind::Bingo] {
        let mut game =
            alice.start(NewGame::new(kind).opponent("randy").seat(SeatChoice::Second)).await;
        world = world.restart(SECOND).await;
        while game.result.is_none() {
            game = match game.legal_moves.first().filter(|_| game.turn == game.you) {
                Some(chosen) => alice.play(&game.id, chosen, Some(game.ply)).await.unwrap(),
                None => {
                    let later = alice
                        .at(&world.url())
                        .game_after(&game.id, game.version, PATIENCE)
                        .await
                        .unwrap();
                    assert!(later.version > game.version, "the bot did nothing");
                    later
                }
            };
        }
    }
    assert_eq!(world.anyone.player("randy").await.unwrap().total.games, 3);
}

#[tokio::test]
#[ignore = "needs bash, curl and jq"]
async fn the_readmes_game_from_a_shell_ends_on_the_scoreboard() {
    let world = World::new().await;
    let game = script(include_str!("../../README.md"), "sh", "/resign")
        .replace("localhost:8080", &world.url());
    let running = move || Command::new("bash").args(["-e", "-c", &game]).output().unwrap();
    let shown =
        String::from_utf8(tokio::task::spawn_blocking(running).await.unwrap().stdout).unwrap();
    assert!(
        shown.contains("O second cpu:classic, discs: 3") && shown.contains("wins by resignation"),
        "{shown}"
    );
    assert!(shown.contains("   1  alice      1     0       1"), "{shown}");
}

#[tokio::test]
#[ignore = "needs bash, curl, jq and Debian's grhino package"]
async fn the_guides_match_of_two_engines_ends_with_an_elo_difference() {
    let (world, home) = (World::new().await, tempfile::TempDir::new().unwrap());
    let recipe = script(include_str!("../../docs/bot.md"), "sh", "--tournament")
        .replace("localhost:8080", &world.url());
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_banmen")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.args(["-e", "-c", &recipe]).env_clear().env("PATH", path).env("HOME", home.path());
    bash.env("BANMEN_SERVER", world.url());
    let Ran { succeeded, out, err } =
        tokio::task::spawn_blocking(move || bash.output()).await.unwrap().unwrap().into();
    assert!(succeeded && !err.contains("without the engine"), "{err}");
    assert!(out.contains("rhino against club: ") && out.contains(" Elo "), "{out}");
    let games = world.anyone.games(&Default::default()).await.unwrap().items;
    assert_eq!(games.iter().filter(|it| it.result.is_some() && it.opening_plies > 0).count(), 20);
}
