//! `GET /v1/explorer`.

use banmen::wire::*;

use crate::support::*;

/// A resigned game in PGN, which Black or White wins.
fn pgn(black: &str, moves: &str, result: &str) -> String {
    format!("[Black \"{black}\"]\n[White \"w\"]\n[Result \"{result}\"]\n{moves}\n\n")
}

/// The totals and the rows, as wins of each seat and draws, once the index has caught up.
async fn rows(world: &World, query: ExplorerQuery) -> String {
    world.once_followed("explorer").await;
    let it = world.anyone.explore(&query).await.unwrap();
    assert_eq!(it.games, it.first_wins + it.second_wins + it.draws);
    let row = |it: &ExploredMove| {
        format!(", {} {}-{}-{}", it.played, it.first_wins, it.second_wins, it.draws)
    };
    format!(
        "{}-{}-{}{}",
        it.first_wins,
        it.second_wins,
        it.draws,
        it.moves.iter().map(row).collect::<String>()
    )
}

fn after(moves: &str) -> ExplorerQuery {
    ExplorerQuery::default().moves(moves)
}

#[tokio::test]
async fn mirror_images_and_transpositions_are_merged_and_answered_in_the_callers_squares() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let games = [
        ("f5d6c3d3c4f4", "64-0"),
        ("c4e3f6e6f5c5", "0-64"),
        ("f5d6c4d3c3b3", "32-32"),
        ("e6f6", "64-0"),
    ];
    let file: String = games.iter().map(|(moves, result)| pgn("b", moves, result)).collect();
    let ids = alice.import((file + &pgn("b", "f5f4", "*")).into()).await.unwrap().imported;

    assert_eq!(rows(&world, after("")).await, "2-1-1, d3 2-1-1");
    assert_eq!(rows(&world, after("d3")).await, "2-1-1, c5 1-1-1, c3 1-0-0");
    assert_eq!(rows(&world, after("f5d6c3d3c4")).await, "1-1-1, f4 1-1-0, b3 0-0-1");
    assert_eq!(rows(&world, after("c5e6f3e3f4")).await, "1-1-1, c4 1-1-0, g3 0-0-1");
    assert_eq!(rows(&world, after("f5f6")).await, "1-0-0");
    assert_eq!(alice.explore(&after("")).await.unwrap().moves[0].mirrors, ["c4", "f5", "e6"]);
    let tiger = alice.explore(&after("f5d6c3d3c4")).await.unwrap();
    assert_eq!(tiger.examples, [2, 1, 0].map(|game| ids[game].clone()));
    let names = [tiger.opening, tiger.moves[1].opening.clone()].map(|it| it.unwrap().name);
    assert_eq!(names, ["Tiger", "Aubrey/Tanaka"]);
    for query in [after("").kind(Kind::Bingo), after("").seat(Seat::First)] {
        assert_eq!(refusal(alice.explore(&query).await), Code::InvalidRequest);
    }
}

#[tokio::test]
async fn played_games_are_narrowed_by_source_player_and_seat_until_they_are_voided() {
    let world = World::new().await;
    let (admin, [alice, bob]) = (world.admin("admin").await, world.players(["alice", "bob"]).await);
    let won =
        play([&alice, &bob], &alice.against(&bob, connectfour()).await, "1 2 1 2 1 2 1").await;
    play([&bob, &alice], &bob.against(&alice, connectfour()).await, "7 4 7 4 7 4 7").await;
    for game in
        [alice.start(connectfour()).await, alice.against(&bob, connectfour().casual(true)).await]
    {
        alice.play(&game.id, "4", None).await.unwrap();
        alice.resign(&game.id).await.unwrap();
    }
    let all = || after("").kind(Kind::ConnectFour);
    assert_eq!(rows(&world, all()).await, "2-0-0, 1 2-0-0");
    assert_eq!(rows(&world, all().moves("7")).await, "2-0-0, 4 1-0-0, 6 1-0-0");
    assert_eq!(rows(&world, all().source(ExplorerSource::Imported)).await, "0-0-0");
    assert_eq!(rows(&world, all().player("alice")).await, "2-1-0, 1 2-0-0, 4 0-1-0");
    assert_eq!(rows(&world, all().player("alice").seat(Seat::Second)).await, "1-0-0, 1 1-0-0");
    admin.void_game(&won.id, "By mistake").await.unwrap();
    assert_eq!(rows(&world, all().moves("7")).await, "1-0-0, 4 1-0-0");
    world.database.assert_sound().await;
}

/// With more games than a position keeps one by one, so that both ways of counting are tried.
#[tokio::test]
async fn an_import_counts_once_for_as_long_as_anyone_has_it() {
    let world = World::new().await;
    let (_sibling, [alice, bob]) = (world.sibling().await, world.players(["alice", "bob"]).await);
    let file = |games: std::ops::Range<usize>| {
        let game = |number| {
            pgn(&format!("b{number}"), ["f5d6c3", "f5f6"][usize::from(number % 4 == 0)], "64-0")
        };
        games.map(game).collect::<String>().into_bytes()
    };
    let alices = alice.import(file(0..20)).await.unwrap().imported;
    assert_eq!(rows(&world, after("f5")).await, "20-0-0, d6 15-0-0, f6 5-0-0");
    bob.import(file(10..40)).await.unwrap();
    assert_eq!(rows(&world, after("f5")).await, "40-0-0, d6 30-0-0, f6 10-0-0");
    assert_eq!(rows(&world, after("f5").player("bob")).await, "30-0-0, d6 23-0-0, f6 7-0-0");

    for game in [0, 12] {
        alice.delete_import(&alices[game]).await.unwrap();
    }
    assert_eq!(rows(&world, after("f5")).await, "39-0-0, d6 30-0-0, f6 9-0-0");
    assert_eq!(rows(&world, after("f5f6").player("alice")).await, "3-0-0");
    alice.delete_me(None).await.unwrap();
    assert_eq!(rows(&world, after("f5")).await, "30-0-0, d6 23-0-0, f6 7-0-0");
    bob.delete_me(None).await.unwrap();
    assert_eq!(rows(&world, after("")).await, "0-0-0");
    let left = "SELECT 'visit' FROM explorer_visits UNION SELECT 'sum' FROM explorer_sums UNION SELECT moves FROM explorer_games";
    assert_eq!(world.database.texts(left).await, [""; 0]);
    world.database.assert_sound().await;
}
