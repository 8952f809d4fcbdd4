//! Requests that arrive together. Whichever comes first, there is one outcome.

use banmen::client::Error;
use banmen::wire::{
    Code, Game, GamesQuery, Kind, Level, MatchRequest, SeatChoice, Status, TimeControl,
};
use futures_util::future::join_all;

use crate::support::*;

/// The games of the calls that succeeded, and the codes of those that were refused.
fn split(outcomes: Vec<Result<Game, Error>>) -> (Vec<Game>, Vec<Code>) {
    let (won, lost): (Vec<_>, Vec<_>) = outcomes.into_iter().partition(Result::is_ok);
    (won.into_iter().map(Result::unwrap).collect(), lost.into_iter().map(refusal).collect())
}

#[tokio::test]
async fn of_twenty_moves_for_one_ply_one_is_played_and_the_rest_are_told_why_not() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for (ply, why_not) in [(Some(0), Code::StalePly), (None, Code::NotYourTurn)] {
        let game = alice.start(bingo()).await;
        let moves = game.legal_moves[..20].iter().map(|number| alice.play(&game.id, number, ply));
        let (played, refused) = split(join_all(moves).await);
        assert_eq!(refused, vec![why_not; 19]);
        assert_eq!(played, [alice.game(&game.id).await.unwrap()]);
    }
}

#[tokio::test]
async fn a_last_move_racing_a_resignation_gives_one_result() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let mut completed = 0;
    for _ in 0..20 {
        let game =
            play([&alice, &bob], &alice.against(&bob, tictactoe()).await, "a1 a2 b1 b2").await;
        let (moved, resigned) =
            tokio::join!(alice.play(&game.id, "c1", Some(4)), alice.resign(&game.id));
        completed += i64::from(moved.is_ok());
        let (ended, refused) = split(vec![moved, resigned]);
        assert_eq!(
            (ended, refused),
            (vec![alice.game(&game.id).await.unwrap()], vec![Code::GameOver])
        );
    }
    assert_eq!(tally(world.record("alice", Kind::TicTacToe).await), (completed, 20 - completed, 0));
    assert_eq!(tally(world.record("bob", Kind::TicTacToe).await), (20 - completed, completed, 0));
}

#[tokio::test]
async fn a_draw_a_last_move_a_resignation_and_a_deadline_race_and_give_one_result() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let mut expected = [0; 3];
    for round in 0..30 {
        let game = alice.against(&bob, tictactoe().time(TimeControl::per_move(10))).await;
        let game = play([&alice, &bob], &game, "a1 a2 b1 b2").await;
        bob.draw(&game.id, true, None).await.unwrap();
        let deadline = async {
            // Each round lets the other requests get further before the deadline passes.
            for _ in 0..round % 10 {
                alice.me().await.unwrap();
            }
            world.clock.advance(10 * SECOND);
            alice.game(&game.id).await.unwrap()
        };
        let (last, drawn, moved, resigned) = tokio::join!(
            biased;
            deadline,
            alice.draw(&game.id, true, None),
            alice.play(&game.id, "c1", None),
            bob.resign(&game.id)
        );
        let (ended, refused) = split(vec![drawn, moved, resigned]);
        let result = last.result.unwrap();
        assert_eq!(ended.len(), usize::from(result.reason != banmen::wire::Reason::Timeout));
        assert!(ended.iter().all(|game| game.result.as_ref() == Some(&result)));
        assert!(refused.iter().all(|code| *code == Code::GameOver), "{refused:?}");
        expected[result.winner.map_or(2, |winner| winner as usize)] += 1;
    }
    assert_eq!(tally(world.record("alice", Kind::TicTacToe).await), expected.into());
    assert_eq!(world.record("bob", Kind::TicTacToe).await.games, 30);
}

#[tokio::test]
async fn fifty_games_at_once_all_finish_and_count() {
    let world = World::new().await;
    let players = world.crowd(50).await;
    let play_one = async |player: &Player| {
        play_out(player, player.start(othello().cpu(Level::Random)).await).await
    };
    let games = join_all(players.iter().map(play_one)).await;
    let wins = games.iter().filter(|game| game.result.as_ref().unwrap().winner == game.you).count();
    let cpu = world.record("cpu:random", Kind::Othello).await;
    assert_eq!((cpu.games, cpu.losses), (50, wins as i64));
}

#[tokio::test]
async fn of_ten_joiners_one_gets_the_seat() {
    let world = World::new().await;
    let (host, joiners) = (world.player("host").await, world.crowd(10).await);
    let game = host.start(othello().open(true)).await;
    let (seated, refused) =
        split(join_all(joiners.iter().map(|joiner| joiner.join(&game.id))).await);
    assert_eq!(refused, vec![Code::GameNotJoinable; 9]);
    assert_eq!(host.game(&game.id).await.unwrap().seats, seated[0].seats);
}

#[tokio::test]
async fn twenty_simultaneous_matchmaking_calls_make_ten_games() {
    let world = World::new().await;
    let (players, request) = (world.crowd(20).await, MatchRequest::new(Kind::Othello));
    let (answers, refused) = split(join_all(players.iter().map(|it| it.matchmake(&request))).await);
    assert_eq!((answers.len(), refused), (20, vec![]));
    let games = world.anyone.games(&GamesQuery::default()).await.unwrap().items;
    assert!(games.iter().all(|game| game.status == Status::Active));
    let seated = games.iter().flat_map(|game| [&game.seats.first, &game.seats.second]);
    assert_eq!((games.len(), std::collections::HashSet::<_>::from_iter(seated).len()), (10, 20));
}

#[tokio::test]
async fn two_simultaneous_rematch_calls_start_one_game() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let mut id = alice.against(&bob, othello()).await.id;
    for _ in 0..10 {
        alice.resign(&id).await.unwrap();
        let (one, other) = tokio::try_join!(alice.rematch(&id), bob.rematch(&id)).unwrap();
        assert_eq!(one.id, other.id);
        id = one.id;
        assert_eq!(alice.game(&id).await.unwrap().status, Status::Active);
    }
}

#[tokio::test]
async fn many_games_between_the_same_two_players_can_end_at_once() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let mut ids = Vec::new();
    for seat in [SeatChoice::First, SeatChoice::Second].into_iter().cycle().take(24) {
        ids.push(alice.against(&bob, bingo().seat(seat)).await.id);
    }
    let resignations = ids
        .iter()
        .zip([&alice, &alice, &bob].into_iter().cycle())
        .map(|(id, loser)| loser.resign(id));
    assert_eq!(split(join_all(resignations).await).1, []);
    assert_eq!(tally(world.record("alice", Kind::Bingo).await), (8, 16, 0));
}
