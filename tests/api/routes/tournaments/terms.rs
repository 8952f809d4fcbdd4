//! Creating, finding, changing, following and deleting a tournament.

use banmen::wire::*;

use crate::support::*;

#[tokio::test]
async fn terms_that_cannot_be_are_refused_by_name() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for (fields, mention) in [
        (r#""format":"swiss""#, "needs `rounds`"),
        (r#""format":"ladder""#, "round_robin"),
        (r#""format":"swiss","rounds":101"#, "from 1 to 100"),
        (r#""format":"knockout","rounds":3"#, "`rounds` goes only"),
        (r#""format":"arena""#, "needs `minutes`"),
        (r#""format":"arena","minutes":5,"venue":"board""#, "`online`"),
        (r#""format":"knockout","games_per_pairing":3"#, "`games_per_pairing`"),
        (r#""format":"knockout","brightwell":-1"#, "`brightwell`"),
        (r#""format":"knockout","brightwell":1e999"#, "`brightwell`"),
        (r#""format":"knockout","bye_discs":65"#, "from 0 to 64"),
        (r#""format":"knockout","starts_at":"soon""#, "`starts_at`"),
        (r#""format":"knockout","time":{"initial":5,"x":1}"#, "unknown field `x`"),
    ] {
        let body = format!(r#"{{"name":"Cup","kind":"othello",{fields}}}"#);
        let answer = world.raw("POST /v1/tournaments").by(&alice).body(body).send().await;
        answer.assert_problem(422, "invalid_request", mention);
    }
    let with_opening =
        event(Kind::Bingo, TournamentFormat::Knockout).opening(OpeningChoice::Balanced);
    assert_eq!(refusal(alice.create_tournament(&with_opening).await), Code::InvalidRequest);
    assert_eq!(alice.tournaments(&TournamentsQuery::default()).await.unwrap().items, []);
}

#[tokio::test]
async fn terms_are_fixed_by_the_first_entry_the_start_and_the_finish() {
    let world = World::new().await;
    let [alice, bob, carol] = world.players(["alice", "bob", "carol"]).await;
    let id = alice.direct(swiss(3), &[]).await;
    let change =
        async |by: &Player, change: TournamentChange| by.change_tournament(&id, &change).await;
    let nothing = TournamentChange::default;

    assert_eq!(refusal(change(&bob, nothing().name("Mine")).await), Code::Forbidden);
    let changed =
        change(&alice, nothing().kind(Kind::Othello6).format(TournamentFormat::Knockout)).await;
    assert_eq!(
        changed.map(|it| (it.bye_discs, it.rounds, it.version)).ok(),
        Some((Some(22), Some(1), 2))
    );
    for entrant in [&bob, &carol] {
        entrant.enter(&id, &NewEntrant::default()).await.unwrap();
    }
    for fixed in [
        nothing().casual(true),
        nothing().venue(Venue::Board),
        nothing().time(TimeControl::per_move(1)),
    ] {
        assert_eq!(refusal(change(&alice, fixed).await), Code::NotAllowed);
    }
    change(&alice, nothing().kind(Kind::Othello6).games_per_pairing(2)).await.unwrap();

    alice.pair(&id).await;
    assert_eq!(refusal(change(&alice, nothing().games_per_pairing(1)).await), Code::NotAllowed);
    assert_eq!(refusal(alice.delete_tournament(&id).await), Code::NotAllowed);
    let admin = world.admin("admin").await;
    admin.finish_tournament(&id).await.unwrap();
    assert_eq!(refusal(change(&alice, nothing().brightwell(1.0)).await), Code::NotAllowed);
    assert_eq!(change(&alice, nothing().name(" The\tCup ")).await.unwrap().name, "The Cup");
}

#[tokio::test]
async fn the_list_is_filtered_and_paged_and_loses_what_is_deleted() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let running = alice.direct(swiss(1), &[&alice, &bob]).await;
    alice.pair(&running).await;
    let bingo = alice.direct(event(Kind::Bingo, TournamentFormat::Knockout), &[]).await;
    let bobs = bob.direct(swiss(1).invited(vec!["alice".into()]), &[&alice]).await;
    let all = TournamentsQuery::default;
    let ids = async |query| {
        Vec::from_iter(bob.tournaments(&query).await.unwrap().items.into_iter().map(|it| it.id))
    };

    assert_eq!(ids(all().status(TournamentStatus::Running)).await, [&*running]);
    assert_eq!(ids(all().kind(Kind::Bingo)).await, [&*bingo]);
    assert_eq!(ids(all().player("BOB")).await, [&*bobs, &*running]);
    let first = bob.tournaments(&all().limit(2)).await.unwrap();
    let seen = bob.tournaments(&all().cursor(&first.next.unwrap())).await.unwrap().items;
    let seen =
        Vec::from_iter(seen.iter().map(|it| (&it.id, it.entrants, it.entered, it.can_direct)));
    assert_eq!(seen, [(&running, 2, true, false)]);

    assert_eq!(refusal(alice.delete_tournament(&bobs).await), Code::Forbidden);
    bob.delete_tournament(&bobs).await.unwrap();
    assert_eq!(refusal(bob.standings(&bobs).await), Code::NotFound);
    assert_eq!(ids(all()).await, [bingo, running]);
}

#[tokio::test]
async fn a_director_has_a_hundred_unfinished_tournaments_at_most() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let terms = swiss(1);
    let made =
        futures_util::future::join_all((0..103).map(|_| alice.create_tournament(&terms))).await;
    let refused = Vec::from_iter(made.into_iter().filter(Result::is_err).map(refusal));
    assert_eq!(refused, [const { Code::LimitReached }; 3]);
}

#[tokio::test]
async fn a_repeat_under_one_key_creates_enters_and_pairs_once() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let keyed = |key| alice.with_idempotency_key(key);
    let id = keyed("a").create_tournament(&board_swiss(3)).await.unwrap().id;
    assert_eq!(keyed("a").create_tournament(&board_swiss(3)).await.unwrap().id, id);
    for (key, name, number) in [("b", "Bea", 1), ("b", "Bea", 1), ("c", "Cy", 2)] {
        assert_eq!(
            keyed(key).enter(&id, &NewEntrant::default().name(name)).await.unwrap().id,
            number
        );
    }
    for _ in 0..2 {
        assert_eq!(keyed("d").start_round(&id, &NewRound::default()).await.unwrap().round, 1);
        alice.put_result(&id, 1, 1, &discs(40)).await.unwrap();
    }
    assert_eq!(refusal(keyed("d").finish_tournament(&id).await), Code::IdempotencyKeyReused);
    assert_eq!(alice.tournament(&id).await.map(|it| (it.round, it.entrants)).ok(), Some((1, 2)));
}

#[tokio::test]
async fn the_stream_tells_of_another_instances_changes_and_ends_with_the_tournament() {
    let world = World::new().await;
    let (sibling, [alice, bob]) = (world.sibling().await, world.players(["alice", "bob"]).await);
    let id = alice.direct(swiss(1), &[&alice]).await;
    let mut events = bob.at(&sibling.url()).tournament_events(&id, None).await.unwrap();
    let mut next = async || tokio::time::timeout(PATIENCE, events.next()).await.unwrap().unwrap();
    assert_eq!(next().await.map(|it| (it.entrants, it.entered)), Some((1, false)));
    bob.enter(&id, &NewEntrant::default()).await.unwrap();
    assert_eq!(next().await.map(|it| (it.entrants, it.entered)), Some((2, true)));

    bob.resign(&alice.pair(&id).await.boards[0].games[0]).await.unwrap();
    while next().await.unwrap().status != TournamentStatus::Finished {}
    assert_eq!(next().await, None);
    let line = format!("GET /v1/tournaments/{id}/events");
    let again = world.raw(&line).header("last-event-id", events.last_id().unwrap());
    assert_eq!(again.send().await.status, 204);
}
