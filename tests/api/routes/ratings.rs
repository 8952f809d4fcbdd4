//! How games change ratings, and the scoreboard's order by rating.

use banmen::wire::{Kind, RatingsQuery, ScoreboardQuery, Sort};
use futures_util::future::{join_all, try_join_all};

use super::scoreboard::rows;
use crate::support::*;

/// Trades wins until both ratings are established; `one` wins the last game.
async fn establish(world: &World, one: &Player, other: &Player) {
    while world.record(&one.name, Kind::Othello).await.provisional == Some(true) {
        for loser in [one, other] {
            loser.resign(&one.against(other, othello()).await.id).await.unwrap();
        }
    }
}

#[tokio::test]
async fn a_first_game_between_new_players_moves_both_by_the_same_amount() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let game = bob.resign(&alice.against(&bob, othello()).await.id).await.unwrap();
    assert_eq!(game.rating_change.map(|it| (it.first, it.second)), Some((162.31, -162.31)));
    let profile = alice.me().await.unwrap();
    let rating = |kind| (profile.stats[&kind].rating, profile.stats[&kind].rating_deviation);
    assert_eq!(rating(Kind::Othello), (Some(1662.31), Some(290.32)));
    assert_eq!(rating(Kind::Bingo), (Some(1500.0), Some(350.0)));
    assert_eq!(profile.total.rating, None);
}

#[tokio::test]
async fn two_overlapping_losses_both_count() {
    let world = World::new().await;
    let [alice, bob, cat] = world.players(["alice", "bob", "cat"]).await;
    let (one, other) = (alice.against(&bob, othello()).await, alice.against(&cat, othello()).await);
    let (one, other) = tokio::try_join!(alice.resign(&one.id), alice.resign(&other.id)).unwrap();
    let history =
        alice.ratings("alice", &RatingsQuery::default().kind(Kind::Othello)).await.unwrap().items;
    let rating = world.record("alice", Kind::Othello).await.rating.unwrap();
    assert_eq!(Vec::from_iter(history.iter().map(|point| point.rating)), [1337.69, rating]);
    let lost = one.rating_change.unwrap().first + other.rating_change.unwrap().first;
    assert!(rating < 1300.0 && (1500.0 + lost - rating).abs() < 0.02, "{rating} after {lost}");

    let first_page = alice.ratings("alice", &RatingsQuery::default().limit(1)).await.unwrap();
    let rest = alice
        .ratings("alice", &RatingsQuery::default().cursor(&first_page.next.unwrap()))
        .await
        .unwrap();
    assert_eq!([first_page.items, rest.items].concat(), history);
}

#[tokio::test]
async fn a_cpu_game_is_rated_only_while_the_player_is_provisional_and_always_counts() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let lose_to_cpu =
        async || alice.resign(&alice.start(othello()).await.id).await.unwrap().rating_change;
    let change = lose_to_cpu().await.unwrap();
    assert!(change.first < 0.0 && change.second == 0.0);

    establish(&world, &alice, &bob).await;
    let before = world.record("alice", Kind::Othello).await;
    assert_eq!(lose_to_cpu().await, None);
    let after = world.record("alice", Kind::Othello).await;
    assert_eq!((after.rating, after.losses), (before.rating, before.losses + 1));

    world.clock.advance(365 * DAY);
    let idle = world.record("alice", Kind::Othello).await;
    assert!(idle.rating_deviation > after.rating_deviation && idle.provisional == Some(true));
    assert!(lose_to_cpu().await.is_some());
    assert_eq!(world.record("cpu:classic", Kind::Othello).await.rating, Some(1200.0));
}

#[tokio::test]
async fn by_rating_the_provisional_players_come_last() {
    let world = World::new().await;
    let [ann, ben, zed, abe, zoe, amy] =
        world.players(["ann", "ben", "zed", "abe", "zoe", "amy"]).await;
    establish(&world, &ben, &ann).await;
    for (winner, loser) in [(&zed, &abe), (&zoe, &amy)] {
        loser.resign(&winner.against(loser, othello()).await.id).await.unwrap();
    }
    let order = async |query: ScoreboardQuery| {
        let rows = rows(&world, query.kind(Kind::Othello).sort(Sort::Rating)).await;
        Vec::from_iter(rows.iter().map(|row| &row[..5])).join(", ")
    };
    let expected = "1 ben, 2 ann, 3 zed, 4 zoe, 5 abe, 6 amy";
    assert_eq!(order(ScoreboardQuery::default()).await, expected);
    assert_eq!(order(ScoreboardQuery::default().since("2026-01-01")).await, expected);
    world.clock.advance(365 * DAY);
    assert_eq!(order(ScoreboardQuery::default()).await, "1 zed, 2 zoe, 3 ben, 4 ann, 5 abe, 6 amy");
}

#[tokio::test]
async fn losses_that_are_committed_together_build_on_each_other() {
    let world = World::new().await;
    let [hasty, patient] = world.players(["hasty", "patient"]).await;
    let games = join_all((0..30).map(|_| hasty.start(othello()))).await;
    try_join_all(games.iter().map(|game| hasty.resign(&game.id))).await.unwrap();
    for _ in &games {
        patient.resign(&patient.start(othello()).await.id).await.unwrap();
    }
    let record = world.record("hasty", Kind::Othello).await;
    assert_eq!((record.losses, record), (30, world.record("patient", Kind::Othello).await));
}

#[tokio::test]
async fn a_level_has_no_rating_in_a_kind_that_it_does_not_play() {
    let world = World::new().await;
    let rating = async |kind| {
        let record = world.record("cpu:club", kind).await;
        (record.rating, record.rating_deviation, record.provisional)
    };
    assert_eq!(rating(Kind::Othello).await, (Some(1710.0), Some(50.0), Some(false)));
    assert_eq!(rating(Kind::Bingo).await, (None, None, None));
}

#[tokio::test]
async fn ratings_can_be_listed_newest_first() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let mut games = Vec::new();
    for _ in 0..3 {
        games.push(bob.resign(&alice.against(&bob, bingo()).await.id).await.unwrap().id);
    }
    let query = banmen::wire::RatingsQuery::default().order("newest".into()).limit(2);
    let first = alice.ratings("alice", &query).await.unwrap();
    let second = alice.ratings("alice", &query.cursor(&first.next.unwrap())).await.unwrap();
    let listed = first.items.into_iter().chain(second.items).map(|point| point.game);
    assert_eq!(Vec::from_iter(listed.rev()), games);
}
