//! `GET /v1/games/{id}/review`.

use banmen::wire::{Code, Seat};

use crate::support::*;

#[tokio::test]
async fn a_review_finds_the_losing_move_needs_a_token_once_and_is_then_kept() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game =
        play([&alice; 2], &alice.start(tictactoe().hotseat(true)).await, "a1 a2 b2 c3").await;
    assert_eq!(refusal(alice.review(&game.id).await), Code::GameNotFinished);
    play([&alice; 2], &game, "c1 b1 a3").await;
    assert_eq!(refusal(world.anyone.review(&game.id).await), Code::Unauthorized);

    let review = bob.review(&game.id).await.unwrap();
    let judged = Vec::from_iter(review.moves.iter().map(|it| (it.score, it.loss)));
    assert_eq!(judged, [(0., 0.), (0., 1.), (1., 0.), (-1., 0.), (1., 0.), (-1., 0.), (1., 0.)]);
    let mistake = &review.seats.second.mistakes[0];
    assert_eq!(
        (mistake.ply, mistake.seat, &*mistake.best, mistake.exact),
        (1, Seat::Second, "b2", true)
    );
    assert_eq!(review.turning_point.as_ref(), Some(mistake));
    assert_eq!((review.seats.first.total_loss, review.seats.second.total_loss), (0.0, 1.0));
    assert_eq!(world.anyone.review(&game.id).await.unwrap(), review);
    let text =
        world.raw(&format!("GET /v1/games/{}/review?format=text", game.id)).send().await.text;
    assert_eq!(text.lines().nth(2), Some("  1  second  a2    b2        0     1  mistake"));
    assert_eq!(
        refusal(
            alice.review(&alice.resign(&alice.start(bingo()).await.id).await.unwrap().id).await
        ),
        Code::InvalidRequest
    );
}

#[tokio::test]
async fn an_othello_review_is_exact_in_the_ending_and_leads_to_the_final_score() {
    let world = World::with(|config| config.engine_queue = 1).await;
    let alice = world.player("alice").await;
    let id = import_one(&alice, DRAWN_GAME).await.id;
    // The queue has no room for these unless they share one search.
    let reviews = futures_util::future::try_join_all((0..5).map(|_| alice.review(&id))).await;
    let moves = reviews.unwrap().remove(0).moves;
    assert_eq!((moves.len(), moves[0].exact, moves[60].score - moves[60].loss), (61, false, 0.0));
    for pair in moves[51..].windows(2) {
        assert!(pair[0].exact && pair[0].score - pair[0].loss == -pair[1].score, "{pair:?}");
    }
}
