//! `/v1/puzzles`.

use banmen::wire::*;

use crate::support::*;

/// The legal moves after `line`, by whether they still reach the goal.
async fn choices(player: &Player, puzzle: &Puzzle, line: &[String]) -> (Vec<String>, Vec<String>) {
    let request =
        AnalysisRequest::new(Kind::Othello).position(&puzzle.position).moves(&line.join(" "));
    let analysis = player.analyse(&request.millis(10_000)).await.unwrap();
    assert!(analysis.exact);
    let least = if puzzle.goal == PuzzleGoal::Win { 1.0 } else { 0.0 };
    let (right, wrong): (Vec<_>, Vec<_>) =
        analysis.moves.into_iter().partition(|it| it.score >= least);
    [right, wrong].map(|moves| moves.into_iter().map(|it| it.candidate).collect()).into()
}

/// Always by the worst move that still reaches the goal.
async fn solve(player: &Player, puzzle: &Puzzle) -> Attempt {
    let mut line = Vec::new();
    loop {
        line.push(choices(player, puzzle, &line).await.0.pop().unwrap());
        let attempt = player.attempt_puzzle(&puzzle.id, &line).await.unwrap();
        line.extend(attempt.reply.clone());
        if attempt.status != AttemptStatus::Continue {
            assert_eq!(
                (&attempt.status, attempt.solution.as_ref()),
                (&AttemptStatus::Solved, Some(&line))
            );
            return attempt;
        }
        assert_eq!((attempt.solution, attempt.rating_change), (None, None));
    }
}

#[tokio::test]
async fn only_a_first_attempt_is_rated_and_a_tried_puzzle_does_not_come_again() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let first = alice.next_puzzle(false).await.unwrap();
    assert!((first.rating - 1500.0).abs() < 50.0, "{first:?}");
    let (right, wrong) = choices(&alice, &first, &[]).await;
    assert_eq!(right.len(), 1);
    assert_eq!(refusal(alice.attempt_puzzle(&first.id, &["d4".into()]).await), Code::IllegalMove);
    assert_eq!(refusal(alice.attempt_puzzle(&first.id, &[]).await), Code::InvalidRequest);

    let keyed = alice.with_idempotency_key("once");
    let failed = keyed.attempt_puzzle(&first.id, &wrong[..1]).await.unwrap();
    assert_eq!(
        (&failed.status, &failed.solution.as_ref().unwrap()[0]),
        (&AttemptStatus::Failed, &right[0])
    );
    assert_eq!(keyed.attempt_puzzle(&first.id, &wrong[..1]).await.unwrap(), failed);
    assert_eq!(solve(&alice, &first).await.rating_change, None);
    assert!(alice.puzzle(&first.id).await.unwrap().rating > first.rating);

    let mut rating = 1500.0 + failed.rating_change.unwrap();
    for _ in 0..5 {
        let next = alice.next_puzzle(false).await.unwrap();
        assert!(
            next.id != first.id && (next.rating - rating).abs() < 100.0,
            "{next:?} for {rating}"
        );
        rating += solve(&alice, &next).await.rating_change.filter(|&gain| gain > 0.0).unwrap();
    }
    let record = alice.puzzle_record().await.unwrap();
    assert!(
        (record.solved, record.failed) == (5, 1) && (record.rating - rating).abs() < 0.05,
        "{record:?}"
    );
}

#[tokio::test]
async fn the_daily_puzzle_is_everyones_until_midnight() {
    let world = World::new().await;
    let (sibling, alice) = (world.sibling().await, world.player("alice").await);
    let today = world.anyone.daily_puzzle().await.unwrap();
    assert_eq!(alice.at(&sibling.url()).daily_puzzle().await.unwrap(), today);
    assert_eq!(alice.give_up_puzzle(&today.id).await.unwrap().status, AttemptStatus::Failed);
    world.clock.advance(DAY / 2);
    assert_eq!(alice.daily_puzzle().await.unwrap().id, today.id);
    world.clock.advance(DAY / 2);
    assert_ne!(alice.daily_puzzle().await.unwrap().id, today.id);
    assert_eq!(refusal(alice.puzzle("000000000000").await), Code::NotFound);
}

#[tokio::test]
async fn a_players_own_miss_comes_back_to_them_unless_the_game_was_unlisted() {
    let world = World::new().await;
    let [alice, bob, carol] = world.players(["alice", "bob", "carol"]).await;
    let puzzle = alice.daily_puzzle().await.unwrap();
    let (wrong, seat) = (
        choices(&alice, &puzzle, &[]).await.1,
        if puzzle.position.ends_with('X') { "first" } else { "second" },
    );
    for (player, is_unlisted) in [(&alice, false), (&bob, true)] {
        let offer =
            othello().position(&puzzle.position).seat(seat.into()).open(true).unlisted(is_unlisted);
        let game = carol.join(&player.start(offer).await.id).await.unwrap();
        player.play(&game.id, &wrong[0], None).await.unwrap();
        player.resign(&game.id).await.unwrap();
    }
    world.once_followed("puzzles").await;
    assert_eq!(alice.next_puzzle(true).await.unwrap().id, puzzle.id);
    alice.give_up_puzzle(&puzzle.id).await.unwrap();
    for player in [&alice, &bob] {
        assert_eq!(refusal(player.next_puzzle(true).await), Code::NotFound);
    }
}

#[tokio::test]
async fn a_mined_puzzle_names_its_game_and_goes_with_it() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    // With its colours swapped, a puzzle is one that the server does not have.
    let known = alice.daily_puzzle().await.unwrap();
    let position = known.position.replace('X', "o").replace('O', "X").to_uppercase();
    let solution = alice.give_up_puzzle(&known.id).await.unwrap().solution.unwrap();
    let game = import_one(&alice, &format!("{position} {}", solution.join(" "))).await;
    world.once_followed("puzzles").await;
    let mined = world.database.texts("SELECT id FROM puzzles WHERE game_id IS NOT NULL").await;
    let puzzle = alice.puzzle(&mined[0]).await.unwrap();
    assert_eq!(
        (mined.len(), puzzle.game.as_ref(), &puzzle.position),
        (1, Some(&game.id), &position)
    );
    assert_eq!(choices(&alice, &puzzle, &[]).await.0.len(), 1);
    solve(&alice, &puzzle).await;
    alice.delete_import(&game.id).await.unwrap();
    assert_eq!(refusal(alice.puzzle(&puzzle.id).await), Code::NotFound);
}
