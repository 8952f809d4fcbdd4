//! `GET /v1/games`: the order, the filters and the pages.

use banmen::wire::{GamesQuery, Kind, Status};

use crate::support::*;

#[tokio::test]
async fn games_are_listed_newest_first_and_filtered() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let ids = [
        alice.resign(&alice.start(othello()).await.id).await.unwrap().id,
        bob.against(&alice, bingo()).await.id,
        bob.start(othello()).await.id,
        alice.start(othello().hotseat(true)).await.id,
    ];
    let all = GamesQuery::default;
    for (query, expected) in [
        (all(), &[3, 2, 1, 0][..]),
        (all().player("alice"), &[3, 1, 0]),
        (all().kind(Kind::Othello), &[3, 2, 0]),
        (all().status(Status::Active), &[3, 2, 1]),
        (all().status(Status::Finished).kind(Kind::Othello), &[0]),
        (all().player("alice").status(Status::Active).kind(Kind::Bingo), &[1]),
        (all().player("cpu:classic"), &[2, 0]),
    ] {
        let (mut query, mut listed) = (query.limit(2), Vec::new());
        loop {
            let page = alice.games(&query).await.unwrap();
            assert!(!page.items.is_empty());
            listed.extend(
                page.items.iter().map(|game| ids.iter().position(|id| *id == game.id).unwrap()),
            );
            let Some(next) = page.next else { break };
            query.cursor = Some(next);
        }
        assert_eq!(listed, expected, "{query:?}");
    }
}
