use banmen::wire::*;

use crate::support::*;

fn arena() -> NewTournament {
    event(Kind::Othello, TournamentFormat::Arena).minutes(10)
}

#[tokio::test]
async fn a_streak_doubles_a_correction_recounts_it_and_the_last_game_scores_nothing() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = alice.direct(arena(), &[&alice, &bob]).await;
    alice.pair(&id).await;
    assert_eq!(refusal(alice.start_round(&id, &NewRound::default()).await), Code::NotAllowed);
    let mut first_seats = Vec::new();
    for round in 1..=3 {
        let game = bob.resign(&world.game_on(&id, round, 0, 0).await.id).await.unwrap();
        first_seats.push(game.seats.first.unwrap());
    }
    assert_eq!(first_seats, ["alice", "bob", "alice"]);
    let leader = alice.standings(&id).await.unwrap().remove(0);
    assert_eq!((leader.points, leader.recent, leader.streak), (8.0, vec![2, 2, 4], true));

    alice.put_result(&id, 2, 1, &discs(32)).await.unwrap();
    assert_eq!(world.table(&id).await, "alice 5, bob 1");
    let last = world.game_on(&id, 4, 0, 0).await;
    world.clock.advance(601 * SECOND);
    assert!(bob.resign(&last.id).await.unwrap().counted);
    assert_eq!(world.once_finished(&id).await.round, 4);
    assert_eq!(world.table(&id).await, "alice 5, bob 1");
    world.database.assert_sound().await;

    world.database.execute("UPDATE tournament_entrants SET form = '{}' WHERE number = 2").await;
    let (is_sound, report) = run(&["check", "--database", &world.database.url]).await;
    assert!(!is_sound && report.contains(&format!("tournament {id}: entrant 2")), "{report}");
}

#[tokio::test]
async fn a_latecomer_who_waits_is_paired_before_a_rematch() {
    let world = World::new().await;
    let [alice, bob, carol] = world.players(["alice", "bob", "carol"]).await;
    let id = alice.direct(arena().starts_at("2026-04-01"), &[&alice, &bob]).await;
    let first = world.game_on(&id, 1, 0, 0).await;
    carol.enter(&id, &NewEntrant::default()).await.unwrap();
    world.clock.advance(SECOND);
    bob.resign(&first.id).await.unwrap();
    let Seats { first, second, .. } = world.game_on(&id, 2, 0, 0).await.seats;
    assert_eq!([first, second].map(Option::unwrap), ["bob", "carol"]);
}
