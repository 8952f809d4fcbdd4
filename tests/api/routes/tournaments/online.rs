//! Tournaments in rounds whose games the server makes.

use banmen::wire::*;

use crate::support::*;

fn seated<'a>(game: &Game, players: &[&'a Player]) -> [&'a Player; 2] {
    let named = |name: &Option<String>| players.iter().find(|it| Some(&it.name) == name.as_ref());
    [&game.seats.first, &game.seats.second].map(|name| *named(name).unwrap())
}

#[tokio::test]
async fn it_starts_pairs_and_finishes_by_itself_whatever_the_players_quotas() {
    let world = World::with(|config| config.limits.as_mut().unwrap().unfinished_games = 1).await;
    let [alice, bob, carol] = world.players(["alice", "bob", "carol"]).await;
    let players = [&alice, &bob, &carol];
    for player in players {
        player.start(othello()).await;
    }
    let terms =
        event(Kind::TicTacToe, TournamentFormat::RoundRobin).starts_at("2026-04-01T09:00:30Z");
    let id = alice.direct(terms, &players).await;
    assert_eq!(
        alice.tournament(&id).await.map(|it| (it.round, it.rounds)).ok(),
        Some((0, Some(3)))
    );
    world.clock.advance(30 * SECOND);
    for round in 1..=3 {
        let game = world.game_on(&id, round, 0, 0).await;
        let place = game.tournament.clone().unwrap();
        assert_eq!((&place.id, place.round, place.board), (&id, round, 1));
        let seats = seated(&game, &players);
        assert_eq!(refusal(seats[0].abort(&game.id).await), Code::NotAllowed);
        assert!(play(seats, &game, "a1 b1 a2 b2 a3").await.rating_change.is_some());
    }
    world.once_finished(&id).await;
    assert_eq!(world.table(&id).await, "alice 2, bob 2, carol 2");
    assert_eq!(alice.games(&GamesQuery::default().tournament(&id)).await.unwrap().items.len(), 3);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn a_no_show_forfeits_soon_and_is_out_until_they_enter_again() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let terms = swiss(2).time(TimeControl::clock(300, 0)).auto_advance(false).games_per_pairing(2);
    let id = alice.direct(terms, &[&alice, &bob]).await;
    alice.start_round(&id, &pairings(&[["alice", "bob"]], &[])).await.unwrap();
    world.clock.advance(50 * SECOND);
    let game = play([&alice, &bob], &world.game_on(&id, 1, 0, 0).await, "f5").await;
    assert_eq!(game.clocks.map(|it| it.first), Some(300_000), "arriving comes off no clock");
    world.clock.advance(60 * SECOND);
    eventually(async || (world.table(&id).await == "alice 2, bob 0").then_some(())).await;
    let board = alice.round(&id, 1).await.unwrap().boards.remove(0);
    assert_eq!((board.games.len(), board.score.unwrap().to_string()), (1, "128-0".into()));
    assert!(!alice.game(&game.id).await.unwrap().counted);
    assert_eq!(refusal(alice.start_round(&id, &NewRound::default()).await), Code::NotAllowed);
    bob.enter(&id, &NewEntrant::default()).await.unwrap();
    assert_eq!(alice.pair(&id).await.round, 2);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn two_games_share_an_opening_and_a_level_knockout_gets_a_third() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let terms = event(Kind::Othello, TournamentFormat::Knockout).opening(OpeningChoice::Balanced);
    let id = alice.direct(terms.games_per_pairing(2), &[&alice, &bob]).await;
    alice.pair(&id).await;
    let mut games = Vec::new();
    for (number, loser) in [&alice, &bob, &alice].into_iter().enumerate() {
        games.push(loser.resign(&world.game_on(&id, 1, 0, number).await.id).await.unwrap());
    }
    assert_eq!((games[0].opening_plies, &games[0].moves), (8, &games[1].moves));
    assert_eq!(games[0].seats.first, games[1].seats.second);
    world.once_finished(&id).await;
    assert_eq!(world.table(&id).await, "bob 2, alice 1");
}

#[tokio::test]
async fn a_directors_result_changes_only_the_standings() {
    let world = World::new().await;
    let [alice, bob, carol, dave] = world.players(["alice", "bob", "carol", "dave"]).await;
    let id = alice.direct(swiss(3).auto_advance(false), &[&alice, &bob, &carol, &dave]).await;
    let chosen = pairings(&[["alice", "bob"], ["carol", "dave"]], &[]);
    let boards = alice.start_round(&id, &chosen).await.unwrap().boards;
    bob.resign(&boards[0].games[0]).await.unwrap();
    for board in [1, 2] {
        alice.put_result(&id, 1, board, &discs(10 * board)).await.unwrap();
    }
    assert_eq!(world.table(&id).await, "bob 1, dave 1, carol 0, alice 0");
    assert_eq!(tally(world.record("alice", Kind::Othello).await), (1, 0, 0));
    let stopped = alice.game(&boards[1].games[0]).await.unwrap();
    assert_eq!(
        (stopped.abort_reason, stopped.counted),
        (Some(AbortReason::DecidedByDirector), false)
    );

    let boards = alice.start_round(&id, &chosen).await.unwrap().boards;
    bob.withdraw(&id, None).await.unwrap();
    alice.withdraw(&id, Some("dave")).await.unwrap();
    let outcomes = alice.round(&id, 2).await.unwrap().boards.into_iter().map(|it| it.outcome);
    assert_eq!(Vec::from_iter(outcomes), [None, Some(Outcome::First)]);
    alice.finish_tournament(&id).await.unwrap();
    alice.resign(&boards[0].games[0]).await.unwrap();
    assert_eq!(alice.round(&id, 2).await.unwrap().boards[0].outcome, Some(Outcome::Void));
    world.database.assert_sound().await;
}

#[tokio::test]
async fn a_round_without_a_move_can_be_taken_back_and_is_not_paired_again_unasked() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = alice.direct(swiss(2).starts_at("2026-04-01"), &[&alice, &bob]).await;
    let first = world.game_on(&id, 1, 0, 0).await;
    alice.delete_round(&id, 1).await.unwrap();
    assert_eq!(
        bob.game(&first.id).await.unwrap().abort_reason,
        Some(AbortReason::PairingCancelled)
    );
    let paused = alice.tournament(&id).await.unwrap();
    assert_eq!((paused.status, paused.round, paused.paused), (TournamentStatus::Open, 0, true));

    let round = alice.start_round(&id, &pairings(&[["bob", "alice"]], &[])).await.unwrap();
    bob.play(&round.boards[0].games[0], "f5", None).await.unwrap();
    assert_eq!(refusal(alice.delete_round(&id, 1).await), Code::NotAllowed);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn cpus_play_each_other_uncounted_until_the_directors_engine_time_is_spent() {
    let world =
        World::with(|config| config.limits.as_mut().unwrap().engine_seconds_per_hour = 1).await;
    let alice = world.player("alice").await;
    let terms = event(Kind::TicTacToe, TournamentFormat::Swiss).rounds(3).games_per_pairing(2);
    let id = alice.direct(terms, &[]).await;
    for level in [Level::Random, Level::Classic] {
        alice.enter(&id, &NewEntrant::default().cpu(level)).await.unwrap();
    }
    alice.pair(&id).await;
    let waits = |board: &Board| {
        board.results.iter().find(|it| it.outcome.is_none()).is_some_and(|it| it.game.is_none())
    };
    eventually(async || alice.round(&id, 3).await.ok().filter(|it| waits(&it.boards[0]))).await;
    assert_eq!(
        refusal(alice.create_game(&othello().cpu(Level::Master).auto_cpu(true)).await),
        Code::RateLimited
    );
    world.clock.advance(DAY);
    world.once_finished(&id).await;
    let games = alice.games(&GamesQuery::default().tournament(&id)).await.unwrap().items;
    assert_eq!(games.iter().filter(|it| it.status == Status::Finished && !it.counted).count(), 6);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn a_person_meets_a_cpu_in_either_seat_and_cannot_undo() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.direct(swiss(1).games_per_pairing(2).casual(true), &[&alice]).await;
    alice.enter(&id, &NewEntrant::default().cpu(Level::Classic)).await.unwrap();
    alice.pair(&id).await;
    for number in 0..2 {
        let game = world.game_on(&id, 1, 0, number).await.id;
        let game =
            eventually(async || alice.game(&game).await.ok().filter(|it| it.turn == it.you)).await;
        let game = alice.play(&game.id, &game.legal_moves[0], None).await.unwrap();
        assert_eq!(refusal(alice.undo(&game.id).await), Code::NotAllowed);
        alice.resign(&game.id).await.unwrap();
        assert_eq!(alice.rematch(&game.id).await.unwrap().tournament, None);
    }
    world.once_finished(&id).await;
    assert_eq!(world.table(&id).await, "cpu:classic 2, alice 0");
}

#[tokio::test]
async fn an_export_shows_a_game_past_its_deadline_as_over() {
    let world = World::with(|config| config.sweeps = false).await;
    let [ann, ben] = world.players(["ann", "ben"]).await;
    let id = ann.direct(swiss(2).time(TimeControl::per_move(10)), &[&ann, &ben]).await;
    ann.pair(&id).await;
    world.clock.advance(10 * SECOND);
    let exported = world.raw(&format!("GET /v1/tournaments/{id}/export")).send().await;
    // Nobody has moved, so it is not lost on time.
    assert_eq!(exported.json()["status"], "aborted");
}
