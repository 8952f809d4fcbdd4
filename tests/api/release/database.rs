//! Today's server on a database that a release wrote.

use banmen::wire::{Game, GamesQuery, Seat, Status};

use super::recording::Release;
use crate::support::*;

/// Runs `banmen check`, which replays every game and recounts the records.
async fn assert_consistent(world: &World) {
    let (succeeded, report) = run(&["check", "--database", &world.database.url]).await;
    assert!(succeeded && report.contains("Differences: 0."), "{report}");
}

/// Plays the first legal move for whoever is on turn, or asks for the CPU's, to the end.
async fn finish(release: &Release, world: &World, mut game: Game) -> Game {
    let client = |name: &Option<String>| {
        release.tokens.get(name.as_ref()?).map(|token| world.anyone.with_token(token))
    };
    while let Some(turn) = game.turn {
        let (first, second) = (client(&game.seats.first), client(&game.seats.second));
        let (mover, other) = if turn == Seat::First { (first, second) } else { (second, first) };
        game = match mover {
            Some(person) => person.play(&game.id, &game.legal_moves[0], Some(game.ply)).await,
            None => other.unwrap().cpu_move(&game.id, Some(game.ply)).await,
        }
        .unwrap();
    }
    game
}

#[tokio::test]
async fn everything_stored_reads_as_it_did_also_after_a_second_start() {
    for release in Release::all() {
        let world = release.serve().await.restart(std::time::Duration::ZERO).await;
        release.replay(&world, "reads.ndjson").await;
        assert_consistent(&world).await;
    }
}

#[tokio::test]
async fn repeated_keys_and_files_store_nothing_twice() {
    for release in Release::all() {
        release.replay(&release.serve().await, "repeats.ndjson").await;
    }
}

#[tokio::test]
async fn the_open_games_go_on_as_they_did_in_the_release() {
    for release in Release::all() {
        let world = release.serve().await;
        release.replay(&world, "sequel.ndjson").await;
        assert_consistent(&world).await;
    }
}

#[tokio::test]
async fn every_active_game_can_be_played_to_its_end() {
    for release in Release::all() {
        let world = release.serve().await;
        let active = GamesQuery::default().status(Status::Active);
        let games = world.anyone.games(&active).await.unwrap().items;
        assert!(games.iter().any(|game| game.id == release.games["cpu on turn"]));
        for game in games {
            assert_eq!(finish(&release, &world, game).await.status, Status::Finished);
        }
        assert_consistent(&world).await;
    }
}

#[tokio::test]
async fn a_new_player_can_play_a_stored_one() {
    for release in Release::all() {
        let world = release.serve().await;
        let alice = world.anyone.with_token(&release.tokens["alice"]);
        let before = alice.me().await.unwrap().total.wins;
        let newcomer = world.player("newcomer").await;
        let game = newcomer.start(othello().opponent("alice")).await;
        alice.join(&game.id).await.unwrap();
        newcomer.resign(&game.id).await.unwrap();
        assert_eq!(alice.me().await.unwrap().total.wins, before + 1);
        assert_eq!(alice.games(&GamesQuery::default()).await.unwrap().items[0].id, game.id);
        assert_consistent(&world).await;
    }
}

/// The release read no names from these formats, and stored each of these games without any.
#[tokio::test]
async fn a_file_in_which_more_is_found_today_stores_nothing_twice() {
    for release in Release::all() {
        let world = release.serve().await;
        let alice = world.anyone.with_token(&release.tokens["alice"]);
        let import = async |file: Vec<u8>| alice.import(file).await.unwrap().imported;
        let stored = import(release.imported_file("club.txt")).await;
        let named = "Black: Ann\nRound: 2\nc5 e6 0-1\nBlack: Cy\nc5 e6";
        assert_eq!(import(named.into()).await, [stored[1].as_str(); 2]);
        assert_eq!(import("black,moves\nAnn,c5e6".into()).await, [stored[1].as_str()]);
        let game = alice.game(&stored[1]).await.unwrap();
        assert_eq!(
            (game.status, game.imported.unwrap().first.unwrap()),
            (Status::Finished, "Ann".into())
        );

        let mut base = release.imported_file("base.wtb");
        let stored = import(base.clone()).await;
        // Another player as Black, whose game the release took for the first.
        base[18] += 1;
        assert_eq!(import(base).await, stored);
        assert_consistent(&world).await;
    }
}
