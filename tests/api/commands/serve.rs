//! `banmen serve`: starting, refusing to start, logging and stopping.

use banmen::wire::{Kind, Status};
use tempfile::TempDir;

use crate::support::*;

fn complaint(flags: &[&str]) -> String {
    let output = banmen().env("BANMEN_LISTEN", "127.0.0.1:0").args(flags).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn bare_banmen_serves_from_its_folder_and_leaves_one_file_when_it_is_stopped() {
    let folder = TempDir::new().unwrap();
    for (signal, name) in [("TERM", "alice"), ("INT", "bob")] {
        let mut server =
            Process::spawn(banmen().current_dir(&folder).env("BANMEN_LISTEN", "127.0.0.1:0"));
        assert!(
            server.greeting.contains("banmen.db")
                && server.greeting.contains(&format!("{}/docs", server.url))
        );
        let player = Player::sign_up(&server.url, name).await;
        player.player("alice").await.unwrap();
        let mut stream = player.my_events(None).await.unwrap();
        assert!(server.stop(signal).success());
        assert_eq!(next(&mut stream).await, None, "a stream is ended properly, not cut off");
        let files = Vec::from_iter(
            std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name()),
        );
        assert_eq!(files, ["banmen.db"]);
    }
}

#[tokio::test]
async fn what_keeps_it_from_starting_is_named() {
    let database = TestDatabase::sqlite();
    let folder = database.folder.path().to_str().unwrap();
    let mut server = Process::serve(&database.url, &[]);
    let taken = server.url.replace("http://", "");
    assert!(
        complaint(&["--listen", &taken, "--database", &database.url])
            .contains("the port is already in use")
    );
    assert!(complaint(&["--listen", "8080"]).contains("give a host and a port"));
    server.stop("TERM");

    let (notes, foreign) = (format!("{folder}/notes.txt"), format!("{folder}/foreign.db"));
    std::fs::write(&notes, "These are my notes, and they must stay as they are.").unwrap();
    std::fs::copy(format!("{folder}/test.db"), &foreign).unwrap();
    let other = TestDatabase { url: format!("sqlite:{foreign}"), folder: TempDir::new().unwrap() };
    other.execute("PRAGMA application_id = 7").await;
    database.execute("INSERT INTO _sqlx_migrations VALUES (9999, 'future', 0, 1, x'00', 0)").await;
    for (path, mention) in [
        (&*format!("{folder}/no/such.db"), "its folder does not exist"),
        (folder, "it is a folder"),
        (&format!("{folder}/{}", "x".repeat(300)), "it cannot be written"),
        (&notes, "not a SQLite database"),
        (&foreign, "belongs to another program"),
        (&database.url, "newer release"),
        (":memory:", "would keep nothing"),
        ("mysql://me:hunter2@db/games", "only sqlite: and postgres:"),
    ] {
        let complaint = complaint(&["--database", path]);
        assert!(
            complaint.contains(mention) && !complaint.contains("hunter2"),
            "{path}: {complaint}"
        );
    }
    assert!(std::fs::read_to_string(notes).unwrap().starts_with("These are my notes"));
}

#[tokio::test]
async fn a_database_with_a_kind_of_game_from_a_newer_release_is_refused() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    tokio::join!(alice.start(bingo()), alice.start(othello()));
    world.database.execute("UPDATE games SET kind = 'gomoku' WHERE kind = 'othello'").await;
    let complaint = complaint(&["--database", &world.database.url]);
    assert!(complaint.contains("\"gomoku\", from a newer release"), "{complaint}");
}

#[tokio::test]
async fn a_database_with_a_cpu_level_from_a_newer_release_is_refused() {
    let world = World::new().await;
    let enrol = "INSERT INTO players (id, name, name_key, created_at)
        VALUES (100, 'cpu:oracle', 'cpu:oracle', 0)";
    world.database.execute(enrol).await;
    let complaint = complaint(&["--database", &world.database.url]);
    assert!(complaint.contains("\"cpu:oracle\", from a newer release"), "{complaint}");
}

#[tokio::test]
async fn a_cpu_level_that_the_database_lacks_is_enrolled_at_the_start() {
    let world = World::new().await;
    world.database.execute("DELETE FROM players WHERE name = 'cpu:club'").await;
    let world = world.restart(SECOND).await;
    let alice = world.player("alice").await;
    alice.resign(&alice.start(othello().cpu("club".into())).await.id).await.unwrap();
    let club = world.anyone.player("cpu:club").await.unwrap();
    assert_eq!((club.id, club.total.wins), (3, 1));
}

#[tokio::test]
async fn an_empty_variable_is_an_unset_one() {
    let database = TestDatabase::sqlite();
    let empty = ["TRUSTED_PROXIES", "NO_RATE_LIMIT", "INVITATION_CODE", "MASTER_MILLIS"];
    let mut command = banmen();
    command.args(["serve", "--listen", "127.0.0.1:0", "--database", &database.url]);
    let server = Process::spawn(command.envs(empty.map(|name| (format!("BANMEN_{name}"), ""))));
    assert_eq!(Raw::new(&server.url, "POST /v1/players").send().await.status, 201);
}

#[tokio::test]
async fn instances_that_start_together_migrate_once() {
    let database = TestDatabase::new().await;
    let servers: Vec<Process> = std::thread::scope(|scope| {
        let starting =
            Vec::from_iter((0..6).map(|_| scope.spawn(|| Process::serve(&database.url, &[]))));
        starting.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let alice = Player::sign_up(&servers[0].url, "alice").await;
    for server in &servers {
        assert_eq!(alice.at(&server.url).me().await.unwrap().name, "alice");
    }
}

#[tokio::test]
async fn after_a_kill_in_mid_play_every_acknowledged_move_and_result_is_there() {
    let database = TestDatabase::new().await;
    let server = Process::serve(&database.url, &[]);
    let alice = Player::sign_up(&server.url, "alice").await;
    let finished = play_out(&alice, alice.start(tictactoe()).await).await;
    let unfinished = play([&alice; 2], &alice.start(bingo().auto_cpu(true)).await, "7").await;
    drop(server);

    let server = Process::serve(&database.url, &[]);
    let alice = alice.at(&server.url);
    assert_eq!(alice.game(&finished.id).await.unwrap(), finished);
    assert_eq!(alice.game(&unfinished.id).await.unwrap(), unfinished);
    assert_eq!(alice.me().await.unwrap().stats[&Kind::TicTacToe].games, 1);
    assert_eq!(play_out(&alice, unfinished).await.status, Status::Finished);
}

#[tokio::test]
async fn neither_the_log_nor_the_database_holds_a_token_and_each_line_has_its_request_id() {
    let database = TestDatabase::sqlite();
    let mut server =
        Process::serve(&database.url, &["--log-format", "json", "--log-level", "trace"]);
    let alice = Player::sign_up(&server.url, "alice").await;
    let game = play_out(&alice, alice.start(bingo()).await).await;
    let refused =
        Raw::new(&server.url, &format!("GET /v1/games/{0}?token={0}", alice.token)).send().await;
    server.stop("TERM");

    let (log, secret) = (server.log(), alice.token.trim_start_matches("bm_"));
    let stored = std::fs::read(database.folder.path().join("test.db")).unwrap();
    let banmen::wire::State::Bingo(state) = game.state else { panic!() };
    assert!(!log.contains(secret) && !log.contains(&state.salt.unwrap()));
    assert!(!String::from_utf8_lossy(&stored).contains(secret));
    let line: serde_json::Value = serde_json::from_str(log.lines().last().unwrap()).unwrap();
    assert_eq!(line["request_id"], refused.header("x-request-id"));
    assert_eq!([&line["route"], &line["code"]], ["/v1/games/{id}", "invalid_request"]);
}

#[tokio::test]
async fn public_sets_every_limit_that_has_no_flag_of_its_own() {
    let database = TestDatabase::sqlite();
    let server = Process::serve(&database.url, &["--public", "--signups-per-hour", "1"]);
    let alice = Player::sign_up(&server.url, "alice").await;
    let second = Raw::new(&server.url, "POST /v1/players").send().await;
    second.assert_problem(429, "rate_limited", "is 1 sign-ups");
    let refused = eventually(async || alice.create_game(&bingo().open(true)).await.err()).await;
    assert!(refused.to_string().contains("10 waiting games"), "{refused}");
    assert!(complaint(&["--public", "--no-rate-limit"]).contains("exclude each other"));
}

#[cfg(unix)]
#[test]
fn public_is_suggested_where_other_machines_can_reach_the_server() {
    let behind_proxy = ["--trusted-proxies", "127.0.0.1", "--public"];
    for (flags, is_suggested) in
        [(&[][..], false), (&behind_proxy[..2], true), (&behind_proxy, false)]
    {
        let database = TestDatabase::sqlite();
        let mut server = Process::serve(&database.url, flags);
        server.stop("TERM");
        assert_eq!(server.log().contains("add --public"), is_suggested, "{flags:?}");
    }
}

#[test]
fn the_compose_file_passes_on_every_setting() {
    let help =
        String::from_utf8(banmen().args(["serve", "--help"]).output().unwrap().stdout).unwrap();
    let variables = help.split("[env: ").skip(1).filter_map(|rest| rest.split(['=', ']']).next());
    let compose = std::fs::read_to_string("docker-compose.yml").unwrap();
    let kept_back = variables.filter(|name| !compose.contains(&format!("\n  {name}:\n")));
    assert_eq!(
        Vec::from_iter(kept_back),
        ["BANMEN_LISTEN", "BANMEN_DATABASE"],
        "the image sets these"
    );
}
