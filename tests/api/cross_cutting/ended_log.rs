//! The log of ended games, as a follower reads it.

use std::cell::Cell;

use banmen::internal::store::{Access, Commit, Result, Store, Tx, Write};
use futures_util::future::join_all;

use crate::support::*;

/// A follower's write, which notes each game in the table `seen`.
struct Note {
    ids: Vec<String>,
    then_fail: bool,
}

impl Write for Note {
    type Output = ();

    async fn apply(&self, tx: &mut Tx<'_>) -> Result<()> {
        let note = "INSERT INTO seen SELECT COUNT(*), $1 FROM seen";
        for id in &self.ids {
            sqlx::query(note).bind(id).execute(tx.connection().await?).await?;
        }
        if self.then_fail {
            sqlx::query("SELECT * FROM nowhere").execute(tx.connection().await?).await?;
        }
        Ok(())
    }
}

async fn world() -> World {
    let world = World::new().await;
    world.database.execute("CREATE TABLE seen (place BIGINT, id TEXT)").await;
    world
}

async fn open(world: &World) -> Store {
    let database = world.database.url.parse().unwrap();
    Store::open(&database, Access::CurrentSchema, Default::default()).await.unwrap()
}

async fn step(store: &Store, then_fail: bool) -> Result<Commit<usize>> {
    let page = store.read_log("test", 2).await?;
    let ids = page.entries.iter().map(|entry| entry.id.to_string()).collect();
    Ok(store.pass_log(&page, Note { ids, then_fail }).await?.map(|()| page.entries.len()))
}

async fn seen(world: &World) -> Vec<String> {
    world.database.texts("SELECT id FROM seen ORDER BY place").await
}

#[tokio::test]
async fn a_follower_sees_each_ending_in_order_and_resumes_from_its_cursor() {
    let world = world().await;
    let alice = world.player("alice").await;
    let (early, late) = (alice.start(othello()).await, alice.start(tictactoe()).await);
    alice.start(bingo()).await;
    let ended = [
        play_out(&alice, late).await.id,
        import_one(&alice, DRAWN_GAME).await.id,
        alice.abort(&early.id).await.unwrap().id,
    ];
    import_one(&alice, DRAWN_GAME).await;
    alice.rematch(&ended[0]).await.unwrap();

    let store = open(&world).await;
    assert_eq!(step(&store, false).await, Ok(Commit::Done(2)));
    assert!(step(&store, true).await.is_err());
    assert_eq!(seen(&world).await, ended[..2], "a step that fails leaves nothing");
    store.close().await;

    let store = open(&world).await;
    assert_eq!(step(&store, false).await, Ok(Commit::Done(1)));
    assert_eq!(step(&store, false).await, Ok(Commit::Done(0)));
    assert_eq!(seen(&world).await, ended);
    store.close().await;
}

#[tokio::test]
async fn followers_that_race_each_other_and_the_games_see_each_once() {
    let world = world().await;
    let players = world.crowd(12).await;
    let is_playing = Cell::new(true);
    let playing = async {
        let end_games = async |player: &Player| {
            let mut ids = Vec::new();
            for _ in 0..10 {
                let id = player.start(tictactoe().hotseat(true)).await.id;
                ids.push(player.resign(&id).await.unwrap().id);
            }
            ids
        };
        let ids = join_all(players.iter().map(end_games)).await.concat();
        is_playing.set(false);
        ids
    };
    let follow = async || {
        let store = open(&world).await;
        loop {
            let is_last_round = !is_playing.get();
            if step(&store, false).await.unwrap() == Commit::Done(0) && is_last_round {
                break store.close().await;
            }
        }
    };
    let (mut ended, (), ()) = tokio::join!(playing, follow(), follow());
    let mut seen = seen(&world).await;
    assert_eq!(seen, world.database.texts("SELECT game_id FROM ended_log ORDER BY number").await);
    ended.sort();
    seen.sort();
    assert_eq!(seen, ended);
}
