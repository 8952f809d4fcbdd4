use banmen::wire::{Code, GamesQuery, Kind, Level, Reason, Seat, SeatChoice, State, Status};
use serde_json::json;

use crate::support::*;

const BLACK_MUST_PASS: &str = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";

/// Black has four moves, in any order, and White must pass after each of the first three.
const WHITE_PASSES_THRICE: &str =
    "XO------ -------- XO------ -------- XO------ -------- XO------ -------- X";

#[tokio::test]
async fn a_game_has_every_documented_field() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let created = world.raw("POST /v1/games").by(&alice).body(r#"{"kind":"othello"}"#).send().await;
    assert_eq!(created.status, 201);
    let path = format!("POST {}/moves", created.header("location"));
    let game = world.raw(&path).by(&alice).body(r#"{"move":"d3"}"#).send().await.json();
    let now = "2026-04-01T09:00:00.000Z";
    let expected = json!({
        "id": created.json()["id"], "kind": "othello", "status": "active", "version": 2, "ply": 1,
        "seats": {"first": "alice", "second": "cpu:classic"}, "you": "first", "turn": "second",
        "legal_moves": ["c3", "e3", "c5"], "moves": ["d3"], "counted": true, "result": null,
        "state": {
            "kind": "othello", "discs": {"first": 4, "second": 1}, "flipped": ["d4"],
            "board": ["--------", "--------", "---X----", "---XX---", "---XO---", "--------", "--------", "--------"],
        },
        "options": {
            "cpu": "classic", "hotseat": false, "opponent": null, "open": false, "unlisted": false,
            "seat": "first", "auto_cpu": false, "auto_pass": false, "position": null,
            "free_pass": false, "casual": false, "time": {"per_move": 259200},
        },
        "deadline": "2026-04-04T09:00:00.000Z", "clocks": null, "draw_offer": null, "rematch": null,
        "rating_change": null, "imported": null, "created_at": now, "updated_at": now, "ended_at": null,
    });
    assert_eq!(game, expected);
}

#[tokio::test]
async fn one_loop_plays_every_kind_and_level_from_either_seat_and_each_game_counts_once() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for info in alice.kinds().await.unwrap() {
        let mut expected = [[0; 3]; 2];
        for level in &info.levels {
            for (index, seat) in [SeatChoice::First, SeatChoice::Second].into_iter().enumerate() {
                let request = banmen::wire::NewGame::new(info.kind.clone())
                    .cpu(level.name.clone())
                    .seat(seat);
                let game = play_out(&alice, alice.start(request).await).await;
                let result = alice.result(&game.id).await.unwrap();
                assert_eq!((&game.status, &result.reason), (&Status::Finished, &Reason::Completed));
                assert_eq!(game.result.as_ref(), Some(&result));
                expected[index]
                    [result.winner.map_or(2, |winner| usize::from(Some(winner) != game.you))] += 1;
            }
        }
        let record = world.record("alice", info.kind).await;
        assert_eq!(
            [record.as_first, record.as_second].map(|it| [it.wins, it.losses, it.draws]),
            expected
        );
    }
}

#[tokio::test]
async fn words_are_matched_in_any_case_width_or_alias() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let body = "\u{feff}{\"kind\":\" ReVersi\",\"cpu\":\"ＲＡＮＤＯＭ\",\"seat\":\"First \",\"seed\":null}";
    let request = world.raw("POST /v1/games").by(&alice).header("content-type", "text/plain");
    let game = request.body(body).send().await.json();
    assert_eq!(
        (&game["kind"], &game["seats"]["second"]),
        (&json!("othello"), &json!("cpu:random"))
    );
    assert_eq!(
        alice.play(game["id"].as_str().unwrap(), " Ｄ３", None).await.unwrap().moves,
        ["d3"]
    );
    for (alias, kind) in [("Tic-Tac-Toe", Kind::TicTacToe), ("bingoplus", Kind::Bingo)] {
        assert_eq!(alice.start(banmen::wire::NewGame::new(alias.into())).await.kind, kind);
    }
}

#[tokio::test]
async fn a_side_without_a_move_passes_when_asked_or_by_itself() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game =
        play([&alice; 2], &alice.start(othello().hotseat(true)).await, BLACK_MUST_PASS).await;
    assert_eq!((game.you, &game.legal_moves[..]), (Some(Seat::First), &["pass".to_owned()][..]));
    let game = alice.pass(&game.id, Some(16)).await.unwrap();
    assert_eq!((game.status, game.you, game.ply), (Status::Active, Some(Seat::Second), 17));
    assert_eq!(refusal(alice.pass(&game.id, None).await), Code::PassNotAllowed);

    let automatic = alice.start(othello().hotseat(true).auto_pass(true)).await;
    assert_eq!(play([&alice; 2], &automatic, BLACK_MUST_PASS).await.moves, game.moves);
}

#[tokio::test]
async fn a_wipeout_ends_at_once_and_people_are_shown_both_counts() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game =
        play([&alice, &bob], &alice.against(&bob, othello()).await, "e6 f4 e3 f6 g5 d6 e7 f5 c5")
            .await;
    let result =
        |format| world.raw(&format!("GET /v1/games/{}/result?format={format}", game.id)).send();
    assert_eq!(
        result("json").await.json(),
        json!({"winner": "first", "winner_name": "alice", "reason": "completed", "score": {"first": 64, "second": 0}})
    );
    assert_eq!(result("text").await.text, "alice (first) wins, 64-0. Discs on the board: 13-0.\n");
    assert_eq!((game.ply, game.turn, game.legal_moves.len()), (9, None, 0));
    assert_eq!(refusal(bob.pass(&game.id, None).await), Code::GameOver);
}

#[tokio::test]
async fn a_cpu_game_goes_on_when_either_side_must_pass_several_times_running() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for seat in [SeatChoice::First, SeatChoice::Second] {
        for (auto_cpu, auto_pass) in [(false, false), (false, true), (true, false), (true, true)] {
            let request = othello().position(WHITE_PASSES_THRICE).seat(seat.clone());
            let created = alice.start(request.auto_cpu(auto_cpu).auto_pass(auto_pass)).await;
            let runs_by_itself = seat == SeatChoice::Second && auto_cpu && auto_pass;
            assert_eq!(created.status == Status::Finished, runs_by_itself);
            let game = play_out(&alice, created).await;
            let passes: Vec<bool> = game.moves.iter().map(|played| played == "pass").collect();
            assert_eq!(passes, [false, true, false, true, false, true, false]);
            assert_eq!(game.result.unwrap().winner, Some(Seat::First));
        }
    }
}

#[tokio::test]
async fn with_auto_cpu_the_answer_comes_after_the_cpus_move() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(tictactoe().seat(SeatChoice::Second).auto_cpu(true)).await;
    assert_eq!((game.ply, game.turn), (1, Some(Seat::Second)));
    let game = alice.play(&game.id, &game.legal_moves[0], None).await.unwrap();
    assert_eq!((game.ply, game.turn), (3, Some(Seat::Second)));
    assert_eq!(refusal(alice.cpu_move(&game.id, None).await), Code::NotCpuTurn);
}

#[tokio::test]
async fn a_position_can_give_second_the_first_ply() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(tictactoe().position("xx-oo---- o").auto_cpu(true)).await;
    assert_eq!((&game.moves[..], game.counted), (&["c2".to_owned()][..], false));
    let State::TicTacToe(state) = game.state else { panic!() };
    assert_eq!(state.winning_line.unwrap(), ["a2", "b2", "c2"]);
    assert_eq!(game.result.unwrap().winner_name.unwrap(), "cpu:classic");
}

#[tokio::test]
async fn two_free_passes_in_a_row_end_the_game() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(othello().hotseat(true).free_pass(true)).await;
    assert_eq!(game.legal_moves, ["d3", "c4", "f5", "e6", "pass"]);
    let result = play([&alice; 2], &game, "d3 pass pass").await.result.unwrap();
    assert_eq!(
        (result.winner, result.score.unwrap().to_string()),
        (Some(Seat::First), "63-1".to_owned())
    );
}

#[tokio::test]
async fn one_seed_gives_one_game_and_is_shown_only_at_the_end() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for request in
        [othello(), tictactoe().cpu(Level::Random), bingo(), othello().cpu(Level::Random)]
    {
        let mut games = Vec::new();
        for seed in [7, 7, 8] {
            let created = alice.start(request.clone().seat(SeatChoice::Random).seed(seed)).await;
            assert_eq!(created.options.seed, None);
            let game = play_out(&alice, created).await;
            assert_eq!(game.options.seed, Some(Some(seed)));
            games.push((game.you, game.moves));
        }
        assert_eq!(games[0], games[1]);
        assert_ne!(games[0], games[2]);
    }
}

#[tokio::test]
async fn a_seed_gives_the_same_game_in_every_release() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = play_out(&alice, alice.start(bingo().seed(2026)).await).await;
    assert_eq!(game.moves.join(" "), "1 13 2 11 3 14 4 21 5 23 6 12 7 18 8 10 9 22 15");
}

#[tokio::test]
async fn only_standard_games_count() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let position = othello().position(WHITE_PASSES_THRICE);
    for request in [
        othello().hotseat(true),
        othello().casual(true),
        position,
        othello().free_pass(true),
        othello().seed(0),
    ] {
        assert!(!alice.resign(&alice.start(request).await.id).await.unwrap().counted);
    }
    assert!(!alice.abort(&alice.start(othello()).await.id).await.unwrap().counted);
    assert_eq!(alice.me().await.unwrap().total.games, 0);
}

#[tokio::test]
async fn anyone_can_resign_at_any_turn_and_in_the_hot_seat_it_is_the_side_to_move() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for (request, winner) in [(othello(), Seat::Second), (othello().hotseat(true), Seat::First)] {
        let game = play([&alice; 2], &alice.start(request).await, "d3").await;
        assert_eq!(refusal(alice.result(&game.id).await), Code::GameNotFinished);
        let game = alice.resign(&game.id).await.unwrap();
        let result = game.result.unwrap();
        assert_eq!(
            (result.winner, result.reason, result.score),
            (Some(winner), Reason::Resigned, None)
        );
        assert_eq!(game.you, Some(Seat::First));
        assert_eq!(refusal(alice.resign(&game.id).await), Code::GameOver);
    }
}

#[tokio::test]
async fn games_are_listed_newest_first_and_filtered() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let ids = [
        alice.resign(&alice.start(othello()).await.id).await.unwrap().id,
        bob.against(&alice, bingo()).await.id,
        bob.start(othello()).await.id,
        alice.start(othello().hotseat(true)).await.id,
    ];
    let all = GamesQuery::default;
    for (query, expected) in [
        (all(), &[3, 2, 1, 0][..]),
        (all().player("alice"), &[3, 1, 0]),
        (all().kind(Kind::Othello), &[3, 2, 0]),
        (all().status(Status::Active), &[3, 2, 1]),
        (all().status(Status::Finished).kind(Kind::Othello), &[0]),
        (all().player("alice").status(Status::Active).kind(Kind::Bingo), &[1]),
        (all().player("cpu:classic"), &[2, 0]),
    ] {
        let (mut query, mut listed) = (query.limit(2), Vec::new());
        loop {
            let page = alice.games(&query).await.unwrap();
            assert!(!page.items.is_empty());
            listed.extend(
                page.items.iter().map(|game| ids.iter().position(|id| *id == game.id).unwrap()),
            );
            let Some(next) = page.next else { break };
            query.cursor = Some(next);
        }
        assert_eq!(listed, expected, "{query:?}");
    }
}

#[tokio::test]
async fn a_game_is_drawn_for_a_terminal() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.start(tictactoe().auto_cpu(true)).await.id;
    let request = world.raw(&format!("POST /v1/games/{id}/moves?format=text")).by(&alice);
    let answer = request.body(r#"{"move":"b2"}"#).send().await;
    assert_eq!(answer.header("content-type"), "text/plain; charset=utf-8");
    let expected = format!(
        "tictactoe {id}, ply 2\n\n   a b c\n 1 O - -\n 2 - X -\n 3 - - -\n\n\
         X first  alice (you)\nO second cpu:classic\nLast move: a1\nalice (first) is to move.\n\
         Legal moves: b1 c1 a2 c2 a3 b3 c3\n"
    );
    assert_eq!(answer.text, expected);
}

#[tokio::test]
async fn the_seed_is_left_out_until_the_game_is_over_even_if_there_is_none() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game = alice.start(bingo()).await;
    assert_eq!(game.options.seed, None);
    assert_eq!(alice.resign(&game.id).await.unwrap().options.seed, Some(None));
}
