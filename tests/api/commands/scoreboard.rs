//! `banmen scoreboard`.

use banmen::wire::{Seat, Status};

use super::user::User;
use crate::support::*;

#[tokio::test]
async fn the_scoreboard_is_the_servers_own() {
    let world = World::new().await;
    let user = User::of(&world);
    assert_eq!(user.output("scoreboard", "").await, "No counted game has ended yet.\n");
    let [ann, bo] = world.players(["山田", "bo"]).await;
    let game = play([&ann, &bo], &ann.against(&bo, tictactoe()).await, "a1 a2 b1 b2 c1").await;
    assert_eq!((game.status, game.result.unwrap().winner), (Status::Finished, Some(Seat::First)));
    for (flags, query) in [
        ("", "format=text"),
        (" --csv", "format=csv"),
        (" --kind tictactoe --sort rating", "format=text&kind=tictactoe&sort=rating"),
    ] {
        let served = reqwest::get(format!("{}/v1/scoreboard?{query}", world.url())).await.unwrap();
        let out = user.output(&format!("scoreboard{flags}"), "").await;
        assert_eq!(out.as_bytes(), served.bytes().await.unwrap(), "{out}");
    }
    assert_eq!(user.output("scoreboard --limit 1", "").await.lines().count(), 2);
    for (flags, message) in [
        ("--until 2001-01-01", "No counted game ended in that period.\n"),
        ("--kind bingo", "No counted game of that sort has ended yet.\n"),
        (
            "--against cpu --since 2001-01-01",
            "No counted game of that sort ended in that period.\n",
        ),
    ] {
        assert_eq!(user.output(&format!("scoreboard {flags}"), "").await, message);
    }
    assert!(!user.token_folder().exists());
}
