//! An upgrade of a released database that is large enough to be watched, and cut short.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::recording::Release;
use crate::support::*;

/// Copies of an aborted game, which counts for nobody.
const MORE_GAMES: &str = "
    WITH RECURSIVE each(n) AS (SELECT 100000 UNION ALL SELECT n + 1 FROM each WHERE n < 130000)
    INSERT INTO games (id, kind, opponent, seat_choice, host_seat, auto_cpu, auto_pass, free_pass, casual,
        time_control, setup, created_at, version, moves, updated_at, status, first_id, second_id, ended_at)
    SELECT 'aaaaaa' || n, kind, opponent, seat_choice, host_seat, auto_cpu, auto_pass, free_pass, casual,
        time_control, setup, created_at, version, moves, updated_at, status, first_id, second_id, ended_at
    FROM each, (SELECT * FROM games WHERE status = 'aborted' LIMIT 1) AS aborted";

#[tokio::test]
async fn an_upgrade_tells_how_far_it_is_and_can_be_killed_at_any_step() {
    let release = Release::all().into_iter().find(|it| it.is_format(1)).unwrap();
    for step in ["subjects_and_log", "results_and_deletion"] {
        let database = release.database().await;
        database.execute(MORE_GAMES).await;
        let games = async || database.texts("SELECT id || moves FROM games ORDER BY seq").await;
        let released = games().await;
        kill_an_upgrade_at(step, &database);

        // On a slow day the kill comes too late, and the next start has nothing left to tell.
        let steps = database.texts("SELECT description FROM _sqlx_migrations").await;
        let was_cut_short = !steps.contains(&"seasons".to_owned());
        let mut server = Process::serve(&database.url, &[]);
        server.stop("TERM");
        assert_eq!(server.log().contains("the database is upgraded seconds="), was_cut_short);
        assert_eq!(games().await, released);
        let logged = "SELECT game_id FROM ended_log WHERE game_id LIKE 'aaaaaa%'";
        assert_eq!(database.texts(logged).await.len(), 30_001);
    }
}

fn kill_an_upgrade_at(step: &str, database: &TestDatabase) {
    let mut command = banmen();
    command.args(["serve", "--listen", "127.0.0.1:0", "--database", &database.url]);
    let mut server = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap);
    let line = log.find(|line| line.contains(step));
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(line.unwrap().contains("upgrading the database step="));
}
