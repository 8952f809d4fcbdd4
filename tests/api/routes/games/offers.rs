//! Draws, aborts and undo.

use banmen::wire::{Code, Reason, Seat, SeatChoice, Status};

use crate::support::*;

#[tokio::test]
async fn a_draw_is_offered_withdrawn_refused_and_accepted() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = &alice.against(&bob, bingo()).await.id;
    let offer = alice.draw(id, true, None).await.unwrap();
    assert_eq!(offer.draw_offer, Some(Seat::First));
    assert_eq!(alice.draw(id, true, None).await.unwrap(), offer, "nobody accepts their own offer");
    assert_eq!(alice.draw(id, false, None).await.unwrap().draw_offer, None);
    alice.draw(id, true, None).await.unwrap();
    assert_eq!(bob.draw(id, false, None).await.unwrap().draw_offer, None);

    alice.draw(id, true, None).await.unwrap();
    assert_eq!(alice.play(id, "1", None).await.unwrap().draw_offer, Some(Seat::First));
    assert_eq!(refusal(bob.draw(id, true, Some(0)).await), Code::StalePly);
    assert_eq!(
        bob.play(id, "2", None).await.unwrap().draw_offer,
        None,
        "a move cancels the other side's offer"
    );

    bob.draw(id, true, Some(2)).await.unwrap();
    let result = alice.draw(id, true, Some(2)).await.unwrap().result.unwrap();
    assert_eq!((result.winner, result.reason, result.score), (None, Reason::Agreed, None));
    assert_eq!(tally(bob.me().await.unwrap().total), (0, 0, 1));
    for alone in [othello(), othello().hotseat(true)] {
        assert_eq!(
            refusal(alice.draw(&alice.start(alone).await.id, true, None).await),
            Code::NotAllowed
        );
    }
}

#[tokio::test]
async fn an_active_game_can_be_aborted_before_two_plies() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = play([&alice, &bob], &alice.against(&bob, othello()).await, "d3").await;
    let aborted = bob.abort(&game.id).await.unwrap();
    assert_eq!((aborted.status, aborted.result, aborted.deadline), (Status::Aborted, None, None));
    assert_eq!(refusal(alice.abort(&game.id).await), Code::GameOver);
    let game = play([&alice, &bob], &alice.against(&bob, othello()).await, "d3 c3").await;
    assert_eq!(refusal(bob.abort(&game.id).await), Code::NotAllowed);
}

#[tokio::test]
async fn undo_goes_back_to_before_the_callers_last_choice() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let start = alice.start(bingo().casual(true).auto_cpu(true).seat(SeatChoice::Second)).await;
    assert_eq!(refusal(alice.undo(&start.id).await), Code::NotAllowed, "only the CPU has moved");
    let moved = alice.play(&start.id, &start.legal_moves[0], None).await.unwrap();
    let undone = alice.undo(&start.id).await.unwrap();
    assert_eq!(
        (&undone.moves, &undone.state, undone.version),
        (&start.moves, &start.state, moved.version + 1)
    );

    let moves = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8 pass";
    let hotseat = play([&alice; 2], &alice.start(othello().hotseat(true)).await, moves).await;
    assert_eq!(
        alice.undo(&hotseat.id).await.unwrap().ply,
        15,
        "the forced pass goes with the move before it"
    );
}

#[tokio::test]
async fn undo_is_not_for_counted_games_or_games_between_people() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    for game in [alice.start(othello()).await, alice.against(&bob, othello().casual(true)).await] {
        alice.play(&game.id, "d3", None).await.unwrap();
        assert_eq!(refusal(alice.undo(&game.id).await), Code::NotAllowed);
    }
}

#[tokio::test]
async fn accepting_a_draw_never_makes_an_offer() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = alice.against(&bob, bingo()).await.id;
    alice.draw(&id, true, None).await.unwrap();
    assert_eq!(refusal(alice.accept_draw(&id, None).await), Code::NotAllowed);
    alice.draw(&id, false, None).await.unwrap();
    assert_eq!(refusal(bob.accept_draw(&id, None).await), Code::NotAllowed);
    assert_eq!(bob.game(&id).await.unwrap().draw_offer, None);
    alice.draw(&id, true, None).await.unwrap();
    assert_eq!(bob.accept_draw(&id, None).await.unwrap().result.unwrap().reason, "agreed".into());
}

#[tokio::test]
async fn a_rematch_can_be_offered_again_once_it_lapses_but_not_to_a_disabled_player() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = bob.resign(&alice.against(&bob, bingo()).await.id).await.unwrap().id;
    let declined = bob.abort(&alice.rematch(&id).await.unwrap().id).await.unwrap();
    let again = bob.rematch(&id).await.unwrap();
    assert_eq!((again.awaiting.as_deref(), again.id == declined.id), (Some("alice"), false));
    assert_eq!(alice.game(&id).await.unwrap().rematch.as_ref(), Some(&again.id));

    assert!(run(&["player", "disable", "bob", "--database", &world.database.url]).await.0);
    assert_eq!(alice.game(&again.id).await.unwrap().abort_reason, Some("player_disabled".into()));
    assert_eq!(refusal(alice.rematch(&id).await), Code::InvalidRequest);
}

#[tokio::test]
async fn an_aborted_game_says_why_and_by_whom() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let challenge = async || alice.start(bingo().opponent("bob")).await.id;
    let unanswered = challenge().await;
    let aborted = [
        alice.abort(&challenge().await).await.unwrap().id,
        bob.abort(&challenge().await).await.unwrap().id,
        bob.abort(&alice.against(&bob, bingo()).await.id).await.unwrap().id,
        import_one(&alice, "f5d6").await.id,
        unanswered,
    ];
    world.clock.advance(DAY);
    let mut told = Vec::new();
    for id in aborted {
        let game = world.anyone.game(&id).await.unwrap();
        assert_eq!(game.awaiting, None);
        told.push(format!("{} {:?}", game.abort_reason.unwrap(), game.aborted_by));
    }
    let expected = [
        "withdrawn Some(First)",
        "declined Some(Second)",
        "called_off Some(Second)",
        "unfinished_record None",
        "expired None",
    ];
    assert_eq!(told, expected);
}
