//! The Rust client and the server may be of different releases, either way round.

use std::collections::BTreeMap;

use banmen::wire::{self, Kind, KindInfo, Level, NewGame, Page, Profile};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::recording::Release;
use crate::support::*;

fn read<T: DeserializeOwned>(answer: &Value) -> T {
    T::deserialize(answer).unwrap_or_else(|error| panic!("{error}: {answer}"))
}

#[test]
fn todays_types_read_what_a_release_answered() {
    for release in Release::all() {
        let mut kinds = Vec::new();
        for exchange in release.lines::<Value>("reads.ndjson") {
            let (line, body) = (exchange["request"]["line"].as_str().unwrap(), &exchange["body"]);
            if exchange["status"] != 200 || body.is_string() {
                continue;
            }
            match Vec::from_iter(line.split('?').next().unwrap().split('/'))[2..] {
                ["kinds"] => kinds = read::<Page<KindInfo>>(body).items,
                ["me"] | ["players", _] => drop(read::<Profile>(body)),
                ["games"] => drop(read::<Page<wire::Game>>(body)),
                ["games", _] => drop(read::<wire::Game>(body)),
                ["games", _, "review"] => drop(read::<wire::Review>(body)),
                _ => {}
            }
        }
        assert_eq!((&kinds[0].kind, &kinds[0].default_level), (&Kind::Othello, &Level::Classic));
    }
}

/// The first release's `KindInfo` and `Profile`. Its kinds and levels were read from any string,
/// and it skipped unknown fields.
mod first_release {
    #![expect(dead_code, reason = "the fields only have to be read")]

    use super::*;

    #[derive(Deserialize)]
    pub struct KindInfo {
        pub kind: String,
        rules: String,
        levels: Vec<LevelInfo>,
    }

    #[derive(Deserialize)]
    struct LevelInfo {
        name: String,
        description: String,
        rating: u32,
    }

    #[derive(Deserialize)]
    pub struct Profile {
        id: i64,
        name: String,
        created_at: jiff::Timestamp,
        pub stats: BTreeMap<String, wire::Record>,
        total: wire::Record,
    }
}

#[tokio::test]
async fn the_first_releases_types_read_every_kind_in_the_catalogue_and_in_a_profile() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let kinds: Page<first_release::KindInfo> =
        read(&world.raw("GET /v1/kinds").send().await.json());
    assert_eq!(kinds.next, None, "that client reads only the first page");
    for info in &kinds.items {
        let game = alice.start(NewGame::new(info.kind.as_str().into())).await;
        alice.resign(&game.id).await.unwrap();
    }
    let mut answer = world.raw("GET /v1/players/alice").send().await.json();
    let profile: first_release::Profile = read(&answer);
    assert!(kinds.items.iter().all(|info| profile.stats[&info.kind].losses == 1));

    answer["stats"]["later"] = json!(profile.stats["othello"]);
    assert_eq!(read::<Profile>(&answer).stats[&Kind::Other("later".into())].losses, 1);
}
