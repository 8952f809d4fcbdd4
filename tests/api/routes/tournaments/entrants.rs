//! Who can enter, and what becomes of those who leave.

use banmen::wire::*;

use crate::support::*;

fn entrant() -> NewEntrant {
    NewEntrant::default()
}

#[tokio::test]
async fn online_only_the_invited_enter_and_only_by_themselves() {
    let world = World::new().await;
    let [alice, bob, carol] = world.players(["alice", "bob", "carol"]).await;
    let id = alice.direct(swiss(1).invited(vec!["BOB".into()]), &[&bob, &bob]).await;
    for (by, who, code) in [
        (&carol, entrant(), Code::Forbidden),
        (&bob, entrant().cpu(Level::Random), Code::Forbidden),
        (&alice, entrant().player("carol"), Code::InvalidRequest),
        (&alice, entrant().name("Dave"), Code::InvalidRequest),
        (&alice, entrant().name("Dave").cpu(Level::Random), Code::InvalidRequest),
    ] {
        assert_eq!(refusal(by.enter(&id, &who).await), code, "{who:?}");
    }
    assert_eq!(refusal(carol.withdraw(&id, Some("bob")).await), Code::Forbidden);
    assert_eq!(refusal(carol.withdraw(&id, None).await), Code::NotFound);
    alice.change_tournament(&id, &TournamentChange::default().invited(vec![])).await.unwrap();
    carol.enter(&id, &entrant()).await.unwrap();
    assert_eq!(world.table(&id).await, "bob 0, carol 0");
}

#[tokio::test]
async fn guests_are_told_apart_by_name_and_can_be_renamed_or_struck_out() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice.direct(board_swiss(2), &[&alice]).await;
    alice.enter_guests(&id, &["\u{feff}Zoë \u{200b} Smith\r", "Tpyo", "Extra"]).await;
    for (name, code) in [
        ("ZOË\u{a0}SMITH", Code::NameTaken),
        ("Alice", Code::NameTaken),
        ("CPU:x", Code::InvalidRequest),
        (" ", Code::InvalidRequest),
    ] {
        assert_eq!(refusal(alice.enter(&id, &entrant().name(name)).await), code, "{name}");
    }
    let rename = async |number, name| {
        alice.change_entrant(&id, number, &EntrantChange::default().name(name)).await
    };
    assert_eq!(refusal(rename(1, "Alicia").await), Code::InvalidRequest);
    assert_eq!(refusal(rename(3, "extra").await), Code::NameTaken);
    rename(3, "Typo").await.unwrap();
    alice.remove_entrant(&id, 4).await.unwrap();
    assert_eq!(world.table(&id).await, "alice 0, Typo 0, Zoë Smith 0");

    alice.pair(&id).await;
    assert_eq!(refusal(alice.remove_entrant(&id, 3).await), Code::NotAllowed);
    assert!(alice.withdraw(&id, Some("typo")).await.unwrap().withdrawn);
    let back = alice.enter(&id, &entrant().name("Typo")).await.unwrap();
    assert_eq!((back.id, back.withdrawn), (3, false));
}

#[tokio::test]
async fn a_round_robin_takes_64_entrants_and_none_late() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let id = alice
        .direct(event(Kind::Othello, TournamentFormat::RoundRobin).venue(Venue::Board), &[])
        .await;
    for number in 0..64 {
        alice.enter_guests(&id, &[&format!("p{number}")]).await;
    }
    assert_eq!(refusal(alice.enter(&id, &entrant()).await), Code::LimitReached);
    alice.remove_entrant(&id, 64).await.unwrap();
    assert_eq!(alice.pair(&id).await.boards.len(), 31);
    assert_eq!(refusal(alice.enter(&id, &entrant()).await), Code::NotAllowed);
    assert_eq!(alice.standings(&id).await.unwrap().len(), 63);
    let page =
        world.raw(&format!("GET /v1/tournaments/{id}/standings?limit=60")).send().await.json();
    let rest =
        format!("GET /v1/tournaments/{id}/standings?cursor={}", page["next"].as_str().unwrap());
    assert_eq!(world.raw(&rest).send().await.json()["items"][0]["rank"], 61);
}

#[tokio::test]
async fn a_knockout_is_seeded_by_rating() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    alice.resign(&alice.against(&bob, othello()).await.id).await.unwrap();
    let id = alice.direct(event(Kind::Othello, TournamentFormat::Knockout), &[&alice, &bob]).await;
    alice.enter(&id, &entrant().cpu(Level::Master)).await.unwrap();
    let round = alice.pair(&id).await;
    assert_eq!((&*round.boards[0].first, round.byes), ("bob", vec!["cpu:master".to_owned()]));
    let entrants = alice.entrants(&id).await.unwrap();
    let places = Vec::from_iter(entrants.iter().map(|it| it.seed.zip(it.line).unwrap()));
    assert_eq!(places, [(3, 4), (2, 3), (1, 1)]);
}

#[tokio::test]
async fn a_deleted_player_forfeits_and_leaves_no_name() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let id = alice.direct(swiss(3), &[&alice]).await;
    bob.enter(&id, &entrant().federation(FederationDetails::default().surname("Bobson")))
        .await
        .unwrap();
    alice.pair(&id).await;
    bob.delete_me(None).await.unwrap();
    assert_eq!(world.once_finished(&id).await.round, 1);
    let gone = alice.entrants(&id).await.unwrap().remove(1);
    assert_eq!((gone.withdrawn, gone.federation.surname), (true, None));
    assert!(world.table(&id).await.starts_with("alice 1, deleted:"));
    world.database.assert_sound().await;
}
