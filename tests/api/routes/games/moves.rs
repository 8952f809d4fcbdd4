//! Moves, passes, CPU moves and resignations.

use banmen::wire::{Code, Reason, Seat, SeatChoice, Status};

use crate::support::*;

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
async fn only_a_games_players_can_act_in_it() {
    let world = World::new().await;
    let [alice, mallory] = world.players(["alice", "mallory"]).await;
    let game = alice.start(othello().casual(true)).await;
    for action in ["moves", "pass", "cpu-move", "resign", "draw", "undo", "abort", "rematch"] {
        let body = if action == "moves" { r#"{"move":"d3"}"# } else { "" };
        let request = || world.raw(&format!("POST /v1/games/{}/{action}", game.id)).body(body);
        let anonymous = request().send().await;
        anonymous.assert_problem(401, "unauthorized", "Bearer");
        assert_eq!(anonymous.header("www-authenticate"), "Bearer");
        request().by(&mallory).send().await.assert_problem(403, "not_a_participant", "no seat");
    }
    assert_eq!(alice.game(&game.id).await.unwrap(), game);
    assert_eq!(mallory.game(&game.id).await.unwrap().you, None);
}
