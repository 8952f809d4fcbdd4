//! `banmen play`.

use banmen::wire::Reason;

use super::user::{User, games_of};
use crate::support::*;

#[tokio::test]
async fn each_kind_is_played_to_its_end_against_the_cpu() {
    let world = World::new().await;
    let user = User::of(&world);
    // Every move in turn, over and over: the illegal ones are refused, and the game goes on.
    let squares = |size| {
        ('a'..='h').take(size).flat_map(move |it| (1..=size).map(move |row| format!("{it}{row}\n")))
    };
    for (kind, typed) in [
        ("othello", squares(8).collect::<String>().repeat(40)),
        ("tictactoe", squares(3).collect()),
        ("connectfour", "1\n2\n3\n4\n5\n6\n7\n".repeat(6)),
        ("bingo", (1..=25).map(|number| format!("{number}\n")).collect()),
    ] {
        let out = user.output(&format!("play {kind} --name ann --seed 7"), &typed).await;
        let game = games_of(&world, "ann").await.into_iter().find(|it| it.kind.as_str() == kind);
        let result = game.unwrap().result.unwrap();
        assert_eq!(result.reason, Reason::Completed);
        assert!(out.contains(&result.to_string()), "{out}");
    }
}

#[tokio::test]
async fn a_balanced_opening_is_asked_for_and_named() {
    let world = World::new().await;
    let out = User::of(&world).output("play --name ann --opening balanced", "").await;
    let game = games_of(&world, "ann").await.remove(0);
    assert_eq!((game.ply, game.opening_plies), (8, 8));
    assert!(out.contains(&format!("The opening was given: {}\n", game.moves.join(" "))), "{out}");
}

#[tokio::test]
async fn a_forced_pass_is_played_without_being_typed() {
    let world = World::new().await;
    let ann = world.player("ann").await;
    let game = ann.start(othello().position(&format!("OX{} X", "-".repeat(62)))).await;
    let arguments = format!("play --game {} --token {}", game.id, ann.token);
    let out = User::of(&world).output(&arguments, "").await;
    assert!(out.contains("You have no move, and pass."), "{out}");
    assert_eq!(ann.game(&game.id).await.unwrap().moves, ["pass", "c1"]);
}

#[tokio::test]
async fn the_coloured_board_marks_the_legal_moves() {
    let world = World::new().await;
    let out = User { has_colour: true, ..User::of(&world) }.output("play", "").await;
    assert!(out.contains("\u{1b}[48;5;28m"), "{out}");
    let plain = console::strip_ansi_codes(&out);
    let rows: Vec<_> = plain.lines().map(str::trim_end).collect();
    let middle =
        [" 3           *", " 4        *  ●  ●", " 5           ●  ●  *", " 6              *"];
    assert!(rows.windows(4).any(|four| four == middle), "{plain}");
}

#[tokio::test]
async fn a_mistake_is_explained_and_a_game_that_was_left_is_resumed() {
    let world = World::new().await;
    let user = User::of(&world);
    let out = user
        .output("play --name ann --hotseat", "a1\n\u{1b}[2J\n Ｄ３\r\nc3\nundo\nquit\nc5\n")
        .await;
    assert!(out.contains("flips no disc") && !out.contains('\u{1b}'), "{out}");
    let [game] = games_of(&world, "ann").await.try_into().unwrap();
    assert_eq!(game.moves, ["d3"]);
    assert!(out.ends_with(&format!("banmen play --game {}\n", game.id)), "{out}");
    assert!(user.output("play --list", "").await.contains(&game.id));

    let out = user.output(&format!("play --game {}", game.id), "resign\n").await;
    assert!(out.contains("ann (first) wins by resignation."), "{out}");
}

#[tokio::test]
async fn two_people_play_each_other_through_a_restart() {
    let world = World::new().await;
    let (ann, bo) = (User::of(&world), User::of(&world));
    bo.output("play --list --name bo", "").await;
    let anns = ann.run("play tictactoe --name ann --opponent bo", "a1\nb1\nc1\n");
    let challenge = eventually(async || games_of(&world, "ann").await.pop()).await;
    let _world = world.restart(std::time::Duration::ZERO).await;
    let bos = bo.output(&format!("play --join {}", challenge.id), "a2\nb2\n").await;
    for out in [anns.await.out, bos] {
        assert!(out.contains("ann (first) wins."), "{out}");
    }
}

#[tokio::test]
async fn a_hint_is_shown_or_refused_and_the_opening_is_named() {
    let world = World::new().await;
    let ann = world.player("ann").await;
    for (game, typed, said) in [
        (tictactoe().position("XX-OO-XO- X"), "hint\n", "Try c1: +1, proved.\n"),
        (tictactoe(), "hint\n", "hints are for hot-seat games"),
        (othello().hotseat(true), "f5\nd6\n", "Opening: Perpendicular Opening\n"),
    ] {
        let arguments = format!("play --game {} --token {}", ann.start(game).await.id, ann.token);
        let out = User::of(&world).output(&arguments, typed).await;
        assert!(out.contains(said), "{out}");
    }
}
