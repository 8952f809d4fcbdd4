//! Values that are computed afresh, and must come out as they did in a release.

use banmen::wire::NewGame;
use serde::Deserialize;
use serde_json::{Value, json};

use super::compare::{assert_no_differences, differences_in_json};
use super::recording::Release;
use crate::support::*;

/// The server knows a game that was imported before by its stored fingerprint.
#[tokio::test]
async fn an_imported_game_gets_the_released_fingerprint() {
    for release in Release::all() {
        let world = World::new().await;
        let alice = world.player("alice").await;
        for (file, released) in &release.fingerprints {
            let mut today = Vec::new();
            for id in alice.import(release.imported_file(file)).await.unwrap().imported {
                let sql = format!("SELECT fingerprint FROM games WHERE id = '{id}'");
                today.extend(world.database.texts(&sql).await);
            }
            assert_eq!(&today, released, "{file}");
        }
    }
}

#[tokio::test]
async fn a_seed_gives_the_released_seat_deal_and_cpu_moves() {
    #[derive(Deserialize)]
    struct Seeded {
        request: NewGame,
        /// Its seat, moves and last position, if the person always takes the first legal move.
        game: Value,
    }
    for release in Release::all() {
        let world = World::new().await;
        let alice = world.player("alice").await;
        for Seeded { request, game } in release.lines("seeded.ndjson") {
            let place = json!(request).to_string();
            let today = json!(play_out(&alice, alice.start(request).await).await);
            assert_no_differences(&differences_in_json(&place, &game, &today));
        }
    }
}

/// Each request after a list's first carries a cursor that the release gave out.
#[tokio::test]
async fn a_list_gives_the_released_cursors_and_they_lead_to_the_same_pages() {
    for release in Release::all() {
        release.replay(&release.serve().await, "pages.ndjson").await;
    }
}
