//! `DELETE /v1/games/{id}`.

use std::time::Duration;

use banmen::wire::{Code, GamesQuery};

use crate::support::*;

#[tokio::test]
async fn an_import_goes_with_its_review_and_can_be_imported_again() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let keyed = alice.with_idempotency_key("file");
    let [gone, kept] =
        keyed.import("f5d6c3\nf5f6e6\n".into()).await.unwrap().imported.try_into().unwrap();
    world
        .database
        .execute(&format!("INSERT INTO reviews VALUES ('{gone}', '[]'), ('{kept}', '[]')"))
        .await;

    let (polled, deleted) = tokio::join!(
        alice.game_after(&gone, 1, Duration::from_secs(60)),
        alice.delete_import(&gone)
    );
    deleted.unwrap();
    assert_eq!(refusal(polled), Code::NotFound);
    assert_eq!(refusal(alice.review(&gone).await), Code::NotFound);
    assert_eq!(refusal(alice.delete_import(&gone).await), Code::NotFound);
    let listed = alice.games(&GamesQuery::default().imported(true)).await.unwrap().items;
    assert_eq!(Vec::from_iter(listed.iter().map(|game| &game.id)), [&kept]);
    assert_eq!(world.database.texts("SELECT game_id FROM reviews").await, [&*kept]);
    world.database.assert_sound().await;

    let again = keyed.import("f5d6c3\nf5f6e6\n".into()).await.unwrap().imported;
    assert_eq!((again[0] == gone, &again[1]), (false, &kept));
    assert_eq!(alice.game(&again[0]).await.unwrap().moves, ["f5", "d6", "c3"]);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn nobody_can_delete_a_played_game_or_the_import_of_another() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let (imported, played) = (import_one(&alice, "f5d6").await, alice.start(othello()).await);
    assert_eq!(refusal(bob.delete_import(&imported.id).await), Code::Forbidden);
    assert_eq!(refusal(alice.delete_import(&played.id).await), Code::NotAllowed);
    for game in [imported, played] {
        assert_eq!(alice.game(&game.id).await.unwrap(), game);
    }
}
