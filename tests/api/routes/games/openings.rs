//! Games that begin with a balanced opening.

use std::collections::BTreeSet;

use banmen::wire::{
    AbortReason, Code, Game, GamesQuery, Kind, MatchRequest, OpeningChoice, Reason, RecordFormat,
    Seat, SeatChoice, Status, TimeControl,
};

use crate::support::*;

/// Plays the first legal move `plies` times.
async fn play_on(players: [&Player; 2], mut game: Game, plies: usize) -> Game {
    for _ in 0..plies {
        game = play(players, &game, &game.legal_moves[0]).await;
    }
    game
}

#[tokio::test]
async fn a_balanced_game_begins_after_eight_moves_and_counts() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let mut events = alice.my_events(None).await.unwrap();
    let game = alice.start(balanced()).await;
    assert_eq!((game.ply, game.opening_plies, game.moves.len(), game.version), (8, 8, 8, 1));
    assert_eq!((game.turn, game.counted), (Some(Seat::First), true));
    assert_eq!(game.options.opening, Some(OpeningChoice::Balanced));
    assert_eq!(next(&mut events).await.as_ref(), Some(&game));
    assert_eq!(
        alice.games(&GamesQuery::default()).await.unwrap().items,
        std::slice::from_ref(&game)
    );

    let ended = play_out(&alice, game).await;
    assert_eq!(world.record("alice", Kind::Othello).await.games, 1);
    for format in [RecordFormat::Transcript, RecordFormat::Pgn, RecordFormat::Ggf] {
        let file = world.raw(&format!("GET /v1/games/{}/record?format={format}", ended.id));
        let imported = import_one(&alice, &file.send().await.text).await;
        assert_eq!((&imported.moves, &imported.state), (&ended.moves, &ended.state));
    }
    let (is_consistent, report) = run(&["check", "--database", &world.database.url]).await;
    assert!(is_consistent, "{report}");

    let standard = alice.start(othello()).await;
    assert_eq!((standard.opening_plies, standard.options.opening), (0, None));
}

#[tokio::test]
async fn the_opening_is_random_unless_a_seed_or_a_key_repeats_it() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let mut openings = BTreeSet::new();
    for _ in 0..5 {
        openings.insert(alice.start(balanced()).await.moves);
    }
    assert!(openings.len() > 2, "{openings:?}");
    assert_eq!(alice.start(balanced().seed(7)).await.moves.join(" "), "f5 f4 c3 d6 g4 g3 g2 b2");
    let keyed = alice.with_idempotency_key("once");
    let first = keyed.create_game(&balanced()).await.unwrap();
    assert_eq!(keyed.create_game(&balanced()).await.unwrap(), first);
}

#[tokio::test]
async fn an_opening_is_read_as_it_is_typed_and_refused_with_the_cause() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    assert_eq!(alice.start(othello().opening(" Balanced ".into())).await.opening_plies, 8);
    let position = format!("OX{} O", "-".repeat(62));
    for (request, cause) in [
        (balanced().position(&position), "`opening` and `position` exclude each other"),
        (bingo().opening(OpeningChoice::Balanced), "`opening` does not apply to this kind"),
        (othello().opening("xot".into()), "balanced"),
    ] {
        let error = alice.create_game(&request).await.unwrap_err();
        assert_eq!(error.code(), Some(&Code::InvalidRequest));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[tokio::test]
async fn the_two_plies_that_commit_a_game_count_from_the_opening() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let timed = || balanced().time(TimeControl::clock(60, 5));
    let after =
        async |plies| play_on([&alice, &bob], alice.against(&bob, timed()).await, plies).await;
    let called_off = bob.abort(&after(1).await.id).await.unwrap();
    assert_eq!(called_off.abort_reason, Some(AbortReason::CalledOff));
    let waiting = alice.start(timed().open(true)).await;
    assert_eq!(alice.abort(&waiting.id).await.unwrap().abort_reason, Some(AbortReason::Withdrawn));

    let games = [after(0).await, after(1).await, after(2).await];
    let clocks = games[0].clocks.unwrap();
    assert_eq!((clocks.first, clocks.second), (60_000, 60_000), "the opening earns no increment");
    assert_eq!(refusal(bob.abort(&games[2].id).await), Code::NotAllowed);
    world.clock.advance(66 * SECOND);
    let mut endings = Vec::new();
    for Game { id, .. } in &games {
        let ended = async || Some(alice.game(id).await.unwrap()).filter(|it| it.turn.is_none());
        let game = eventually(ended).await;
        endings.push((game.abort_reason, game.result.map(|result| result.reason)));
    }
    let unplayed = || (Some(AbortReason::NoFirstMove), None);
    assert_eq!(endings, [unplayed(), unplayed(), (None, Some(Reason::Timeout))]);
}

#[tokio::test]
async fn undo_and_retries_do_not_take_the_opening_for_a_players_moves() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let start = alice.start(balanced().casual(true).auto_cpu(true).seat(SeatChoice::Second)).await;
    assert_eq!((start.ply, start.opening_plies, start.turn), (9, 8, Some(Seat::Second)));
    assert_eq!(refusal(alice.undo(&start.id).await), Code::NotAllowed);
    assert_eq!(refusal(alice.play(&start.id, &start.moves[7], Some(7)).await), Code::StalePly);
    assert_eq!(refusal(alice.cpu_move(&start.id, Some(0)).await), Code::StalePly);

    let start = alice.start(balanced().hotseat(true)).await;
    play_on([&alice; 2], start.clone(), 1).await;
    let undone = alice.undo(&start.id).await.unwrap();
    assert_eq!((&undone.moves, undone.opening_plies), (&start.moves, 8));
    assert_eq!(refusal(alice.undo(&start.id).await), Code::NotAllowed);
}

#[tokio::test]
async fn a_review_judges_only_the_moves_after_the_opening() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let unplayed = alice.resign(&alice.start(balanced()).await.id).await.unwrap();
    assert_eq!(alice.review(&unplayed.id).await.unwrap().moves, []);

    let game = play_on([&alice; 2], alice.start(balanced().hotseat(true)).await, 2).await;
    alice.resign(&game.id).await.unwrap();
    let review = alice.review(&game.id).await.unwrap();
    let judged = Vec::from_iter(review.moves.iter().map(|it| (it.ply, it.seat, &it.played)));
    assert_eq!(judged, [(8, Seat::First, &game.moves[8]), (9, Seat::Second, &game.moves[9])]);
    assert_eq!(world.anyone.review(&game.id).await.unwrap(), review);
}

#[tokio::test]
async fn a_rematch_keeps_the_opening_and_swaps_the_seats() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let start = alice.against(&bob, balanced()).await;
    bob.resign(&play_on([&alice, &bob], start.clone(), 3).await.id).await.unwrap();
    alice.rematch(&start.id).await.unwrap();
    let rematch = bob.rematch(&start.id).await.unwrap();
    assert_eq!((&rematch.moves, rematch.opening_plies), (&start.moves, 8));
    assert_eq!((rematch.status, rematch.seats.first), (Status::Active, start.seats.second));
}

#[tokio::test]
async fn matchmaking_passes_over_a_balanced_game_that_anyone_can_join() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let open = alice.start(balanced().open(true)).await;
    let own = bob.matchmake(&MatchRequest::new(Kind::Othello)).await.unwrap();
    assert_eq!((own.status, own.ply), (Status::Waiting, 0));
    assert_eq!(bob.join(&open.id).await.unwrap().moves, open.moves);
}
