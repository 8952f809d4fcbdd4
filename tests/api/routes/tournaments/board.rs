//! Tournaments on real boards.

use banmen::wire::*;

use crate::support::*;

#[tokio::test]
async fn results_are_typed_corrected_and_refused_with_their_reason() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = alice.direct(board_swiss(2), &[]).await;
    alice.enter_guests(&id, &["A", "B", "C"]).await;
    assert_eq!(refusal(alice.finish_tournament(&id).await), Code::NotAllowed);
    alice.start_round(&id, &pairings(&[["a", "b"]], &["c"])).await.unwrap();
    assert_eq!(refusal(alice.start_round(&id, &NewRound::default()).await), Code::NotAllowed);
    assert_eq!(refusal(alice.finish_tournament(&id).await), Code::NotAllowed);
    assert_eq!(refusal(bob.put_result(&id, 1, 1, &discs(40)).await), Code::Forbidden);
    assert_eq!(refusal(alice.put_result(&id, 1, 2, &discs(40)).await), Code::NotFound);
    for (body, mention) in [
        (r#"{"score":{"first":40,"second":20}}"#, "must add up to 64"),
        (r#"{"score":{"second":65}}"#, "from 0 to 64"),
        (r#"{"score":{"first":40},"outcome":"second"}"#, "contradicts"),
        (r#"{"outcome":"void"}"#, "first, second, draw"),
        (r#"{"moves":"f5d6"}"#, "stops before the end"),
        ("{}", "missing"),
    ] {
        let put = world.raw(&format!("PUT /v1/tournaments/{id}/rounds/1/boards/1"));
        put.by(&alice).body(body).send().await.assert_problem(422, "invalid_request", mention);
    }
    let board = alice.put_result(&id, 1, 1, &discs(40)).await.unwrap();
    assert_eq!(
        (board.outcome, board.score.unwrap().to_string()),
        (Some(Outcome::First), "40-24".into())
    );
    assert_eq!(refusal(alice.delete_round(&id, 1).await), Code::NotAllowed);

    alice.enter_guests(&id, &["Late"]).await;
    assert_eq!(alice.pair(&id).await.boards.len(), 2);
    alice.put_result(&id, 1, 1, &BoardReport::default().outcome(Outcome::Second)).await.unwrap();
    assert_eq!(world.table(&id).await, "B 1, C 1, Late 0, A 0");
    alice.delete_round(&id, 2).await.unwrap();
    assert_eq!(refusal(alice.round(&id, 2).await), Code::NotFound);
    alice.finish_tournament(&id).await.unwrap();
    assert_eq!(refusal(alice.put_result(&id, 1, 1, &discs(40)).await), Code::NotAllowed);
}

#[tokio::test]
async fn changed_pairings_keep_the_results_of_the_boards_that_stay() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.direct(board_swiss(1), &[]).await;
    alice.enter_guests(&id, &["A", "B", "C"]).await;
    for wrong in [pairings(&[["A", "A"]], &[]), pairings(&[["A", "Z"]], &[]), pairings(&[], &["A"])]
    {
        assert_eq!(refusal(alice.start_round(&id, &wrong).await), Code::InvalidRequest);
    }
    alice.start_round(&id, &pairings(&[["A", "B"]], &["C"])).await.unwrap();
    alice.put_result(&id, 1, 1, &discs(33)).await.unwrap();
    alice.enter_guests(&id, &["Late"]).await;
    let round =
        alice.change_round(&id, 1, &pairings(&[["C", "Late"], ["A", "B"]], &[])).await.unwrap();
    assert_eq!(
        Vec::from_iter(round.boards.into_iter().map(|it| it.outcome)),
        [None, Some(Outcome::First)]
    );

    let swapped = pairings(&[["B", "A"]], &["Late"]);
    assert_eq!(refusal(alice.change_round(&id, 1, &swapped).await), Code::NotAllowed);
    alice.clear_result(&id, 1, 2).await.unwrap();
    let changed = alice.change_round(&id, 1, &swapped).await.unwrap();
    assert_eq!(alice.round(&id, 1).await.unwrap(), changed);
    assert!(world.table(&id).await.starts_with("Late 1, "));
}

#[tokio::test]
async fn results_between_members_are_rated_at_the_finish_if_an_admin_directs() {
    let world = World::new().await;
    let (admin, [alice, bob]) = (world.admin("admin").await, world.players(["alice", "bob"]).await);
    for (director, wins) in [(&alice, 0), (&admin, 1)] {
        let id = director.direct(board_swiss(3), &[&alice]).await;
        director.enter(&id, &NewEntrant::default().player("bob")).await.unwrap();
        director.enter_guests(&id, &["Guest"]).await;
        let forfeit = BoardReport::default().outcome(Outcome::First).forfeit(true);
        for (round, (opponent, result)) in
            (1..).zip([("bob", discs(40)), ("Guest", discs(40)), ("bob", forfeit)])
        {
            director.start_round(&id, &pairings(&[["alice", opponent]], &[])).await.unwrap();
            director.put_result(&id, round, 1, &result).await.unwrap();
        }
        assert_eq!(world.record("alice", Kind::Othello).await.games, 0);
        let weak = admin.with_made_token(&NewToken::default().scope(Scope::Play)).await;
        assert_eq!(refusal(weak.finish_tournament(&id).await), Code::Forbidden);
        for _ in 0..2 {
            assert_eq!(director.finish_tournament(&id).await.unwrap().counted, wins == 1);
        }
        assert_eq!(tally(world.record("alice", Kind::Othello).await), (wins, 0, 0));
    }
    let game = bob.games(&GamesQuery::default().player("bob")).await.unwrap().items.remove(0);
    assert_eq!((game.tournament.unwrap().round, game.rating_change.is_some()), (1, true));
    let log = admin.admin_log(&PageQuery::default()).await.unwrap().items;
    assert_eq!(log.iter().filter(|it| it.action == AdminAction::RecordTournament).count(), 1);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn more_results_than_one_batch_holds_are_all_recorded() {
    let world = World::new().await;
    let (admin, players) = (world.admin("admin").await, world.crowd(12).await);
    let terms = event(Kind::TicTacToe, TournamentFormat::RoundRobin).venue(Venue::Board);
    let id = admin.direct(terms.games_per_pairing(2), &Vec::from_iter(&players)).await;
    for round in 1..=11 {
        for board in admin.pair(&id).await.boards {
            let drawn = BoardReport::default().outcome(Outcome::Draw);
            admin.put_result(&id, round, board.board, &drawn).await.unwrap();
        }
    }
    admin.finish_tournament(&id).await.unwrap();
    for player in &players {
        assert_eq!(tally(world.record(&player.name, Kind::TicTacToe).await), (0, 0, 22));
    }
    assert_eq!(admin.standings(&id).await.unwrap()[0].tiebreak, 22.0 * 11.0);
    world.database.assert_sound().await;
}
