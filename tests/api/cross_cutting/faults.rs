//! Nothing acknowledged is lost, and nothing counts twice, whatever breaks under load.

use banmen::wire::Game;
use futures_util::future::join_all;

use super::load::{Load, serve};
use crate::support::*;

#[tokio::test(flavor = "local")]
async fn one_of_two_instances_is_killed_under_load() {
    let database = TestDatabase::new().await;
    let (doomed, survivor) = (serve(&database), serve(&database));
    let mut load = Load::start(&[&doomed, &survivor]).await;
    load.answers(200).await;
    drop(doomed);
    load.aim_at(&[&survivor]);
    load.verify(&survivor, &database).await;
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "local")]
async fn a_full_disk_is_a_503_until_there_is_room_again() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let database = TestDatabase::sqlite();
    let server = serve(&database);
    let limit_files = |current| {
        prlimit(
            Pid::from_raw(server.id() as i32),
            Resource::Fsize,
            Rlimit { current, maximum: None },
        )
    };
    let mut load = Load::start(&[&server]).await;
    limit_files(Some(1 << 20)).unwrap();
    load.refusals(30).await;
    load.players[0].me().await.expect("reads go on");
    limit_files(Some(0)).unwrap();
    let readiness = async || Raw::new(&server.url, "GET /readyz").send().await.status;
    eventually(async || (readiness().await == 503).then_some(())).await;
    limit_files(None).unwrap();
    assert_eq!(readiness().await, 200);
    load.verify(&server, &database).await;
}

#[tokio::test]
async fn one_failing_write_does_not_fail_the_others_in_its_batch() {
    let database = TestDatabase::sqlite();
    let world = World::with(|config| config.database = database.url.parse().unwrap()).await;
    let alice = world.player("alice").await;
    let games = join_all((0..20).map(|_| alice.start(bingo()))).await;
    database.execute("CREATE TRIGGER poison BEFORE UPDATE ON games WHEN NEW.moves = '13' BEGIN SELECT RAISE(ABORT, 'no'); END").await;
    // While this lock is held the moves pile up, and so share a batch. They are sent all at once,
    // so they have reached the writer long before these reads have been answered one by one.
    let mut blocker = database.connect().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut blocker).await.unwrap();
    let release = async {
        for game in games.iter().chain(&games) {
            alice.game(&game.id).await.unwrap();
        }
        sqlx::raw_sql("ROLLBACK").execute(&mut blocker).await.unwrap();
    };
    let call = async |(number, game): (u8, &Game)| {
        alice.play(&game.id, &number.to_string(), None).await.is_ok()
    };
    let (played, ()) = tokio::join!(join_all((1..).zip(&games).map(call)), release);
    for ((number, game), was_played) in (1..).zip(&games).zip(played) {
        assert_eq!(
            (was_played, alice.game(&game.id).await.unwrap().ply == 1),
            (number != 13, number != 13)
        );
    }
}
