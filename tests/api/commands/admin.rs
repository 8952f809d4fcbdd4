//! `banmen backup`, `check`, `copy` and `player`, beside a live server.

use banmen::wire::{Code, SignIn};

use crate::support::*;

/// Leaves a row in every table, and a value in nearly every column.
async fn populate(world: &World) -> Player {
    let [alice, bob] = world.players(["alice", "山田"]).await;
    let game = alice.against(&bob, tictactoe().time(banmen::wire::TimeControl::clock(60, 1))).await;
    play([&alice, &bob], &game, "a1 a2 b1 b2 c1").await;
    alice.with_idempotency_key("k").rematch(&game.id).await.unwrap();
    alice.review(&game.id).await.unwrap();
    alice.import(b"[Black \"A\"]\n[White \"B\"]\n1. f5 d6".to_vec()).await.unwrap();
    play_out(&alice, alice.start(bingo().seed(5)).await).await;
    bob.resign(&bob.start(othello()).await.id).await.unwrap();
    alice
}

/// What a player is shown of everything.
async fn everything(server: &str, player: &Player) -> Vec<String> {
    let mut texts = Vec::new();
    for path in [
        "me",
        "games",
        "games?imported=true",
        "scoreboard?include_cpu=true",
        "players/alice/ratings",
    ] {
        let mut answer =
            Raw::new(server, &format!("GET /v1/{path}")).by(player).send().await.json();
        // A rating's deviation grows with time, and the two servers' clocks differ.
        answer["stats"]
            .as_object_mut()
            .into_iter()
            .flatten()
            .for_each(|(_, it)| drop(it["rating_deviation"].take()));
        texts.push(answer.to_string());
    }
    texts
}

async fn assert_serves_the_same(world: &World, alice: &Player, database: &str) {
    let mut config = banmen::server::Config::default();
    (config.listen, config.database) = ("127.0.0.1:0".to_owned(), database.parse().unwrap());
    config.clock = world.clock.clone();
    let copy = banmen::server::Server::start(config).await.unwrap();
    assert_eq!(everything(&copy.url(), alice).await, everything(&world.url(), alice).await);
    let newcomer = Player::sign_up(&copy.url(), "newcomer").await;
    play_out(&newcomer, newcomer.start(tictactoe()).await).await;
    assert_eq!(
        run(&["check", "--database", database]).await,
        (true, "Games replayed: 6. Differences: 0.\n".to_owned())
    );
    copy.stop().await;
}

#[tokio::test]
async fn a_backup_of_a_live_database_serves_the_same_and_overwrites_nothing() {
    let database = TestDatabase::sqlite();
    let world = World::with(|config| config.database = database.url.parse().unwrap()).await;
    let alice = populate(&world).await;
    let file = database.folder.path().join("it's a backup?.db");
    let backup = ["backup", file.to_str().unwrap(), "--database", &database.url];
    assert!(run(&backup).await.0);
    assert_serves_the_same(&world, &alice, backup[1]).await;
    assert!(matches!(run(&backup).await, (false, text) if text.contains("exists already")));
}

#[tokio::test]
async fn a_copy_there_and_back_keeps_everything_and_needs_an_empty_target() {
    let world = World::new().await;
    let alice = populate(&world).await;
    let admin = world.admin("admin").await;
    admin.invite(&Default::default()).await.unwrap();
    let added = admin.add_member("carol").await.unwrap();
    let gone = admin.add_member("gone").await.unwrap().id;
    admin.delete_member("gone").await.unwrap();
    // A deletion on which someone is always still at work, so that no sweeper finishes it.
    world.database.execute(&format!("INSERT INTO deletions VALUES ({gone}, {})", i64::MAX)).await;
    world.database.execute("INSERT INTO log_cursors VALUES ('a follower', 1)").await;
    let event = admin.direct(board_swiss(1).invited(vec!["alice".into()]), &[&alice]).await;
    admin.enter_guests(&event, &["Bo", "Cy"]).await;
    admin.pair(&event).await;
    alice.give_up_puzzle(&alice.daily_puzzle().await.unwrap().id).await.unwrap();
    for follower in ["explorer", "puzzles"] {
        world.once_followed(follower).await;
    }
    let of_larger_servers = "INSERT INTO explorer_sums VALUES (0, 1, 0, 40, 0, 0, 1);
        INSERT INTO puzzle_misses SELECT player_id, puzzle_id FROM puzzle_attempts";
    world.database.execute(of_larger_servers).await;
    let (there, back) = (TestDatabase::sqlite(), TestDatabase::new().await);
    for (from, to) in [(&world.database, &there), (&there, &back)] {
        let (has_copied, text) = run(&["copy", "--from", &from.url, "--to", &to.url]).await;
        assert!(has_copied, "{text}");
    }
    let copied_tables = "SELECT name FROM sqlite_schema
        WHERE type = 'table' AND name NOT IN ('sqlite_sequence', 'result_spans')";
    for table in there.texts(copied_tables).await {
        let count = format!("SELECT '' || COUNT(*) FROM {table}");
        let copied = back.texts(&count).await;
        assert!(
            copied == world.database.texts(&count).await && copied != ["0"],
            "{table} has {copied:?} rows"
        );
    }
    assert_serves_the_same(&world, &alice, &back.url).await;
    let copy = Process::serve(&back.url, &[]);
    assert_eq!(admin.at(&copy.url).recover_member("carol").await.unwrap().id, added.id);
    let again = run(&["copy", "--from", &there.url, "--to", &back.url]).await;
    assert!(matches!(again, (false, text) if text.contains("is not empty")));
}

#[tokio::test]
async fn check_names_each_sort_of_difference() {
    for (damage, mention) in [
        ("UPDATE stats SET first_wins = 7 WHERE kind = '*'", "*: stats has 7-"),
        ("DELETE FROM stats WHERE kind = 'othello'", "othello: stats has 0-0-0 as first"),
        ("UPDATE results SET fate = 'draw' WHERE fate = 'win'", "results has"),
        (
            "UPDATE stats SET rating = 3000 WHERE kind = 'tictactoe'",
            "not that of the last rated game",
        ),
        ("UPDATE results SET opponent_id = 1 WHERE fate = 'win'", "differs from its game"),
        ("DELETE FROM results WHERE fate IS NULL", "not one result for each ending"),
        (
            "UPDATE games SET opponent = 'cpu:club' WHERE kind = 'othello' AND second_id = 2",
            "CPU level",
        ),
        ("DELETE FROM ended_log WHERE number = 2", "the log of ended games lacks it"),
        ("UPDATE games SET moves = 'a1' WHERE kind = 'othello'", "the moves of game"),
        (
            "UPDATE games SET winner = 'second' WHERE winner = 'first'",
            "does not follow from its moves",
        ),
    ] {
        let world = World::new().await;
        populate(&world).await;
        world.database.execute(damage).await;
        let (is_sound, text) = run(&["check", "--database", &world.database.url]).await;
        assert!(!is_sound && text.contains(mention), "{damage}: {text}");
    }
}

#[tokio::test]
async fn no_command_but_serve_creates_a_database() {
    let database = TestDatabase::sqlite();
    for command in [&["check"][..], &["backup", "unwritten.db"], &["player", "disable", "alice"]] {
        let outcome = run(&[command, &["--database", &database.url]].concat()).await;
        assert!(
            matches!(&outcome, (false, text) if text.contains("there is no such file")),
            "{outcome:?}"
        );
    }
    assert_eq!(std::fs::read_dir(database.folder.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn a_player_can_be_given_a_new_token_disabled_and_enabled() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let command = async |action, name| {
        run(&["player", action, name, "--database", &world.database.url]).await
    };
    let mut stream = alice.my_events(None).await.unwrap();
    let renewed = alice.with_token(command("reset-token", "ALICE").await.1.lines().next().unwrap());
    assert_eq!(refusal(alice.me().await), Code::Unauthorized);
    assert_eq!(next(&mut stream).await, None);

    let id = renewed.create_game(&bingo()).await.unwrap().id;
    let offer = renewed.create_game(&bingo().open(true)).await.unwrap().id;
    assert_eq!(command("disable", "alice").await, (true, "Disabled alice\n".to_owned()));
    let bob = world.player("bob").await;
    assert_eq!(refusal(bob.join(&offer).await), Code::GameNotJoinable);
    assert_eq!(refusal(bob.create_game(&bingo().opponent("alice")).await), Code::InvalidRequest);
    assert_eq!(refusal(renewed.play(&id, "1", None).await), Code::Forbidden);
    assert_eq!(refusal(renewed.create_game(&bingo()).await), Code::Forbidden);
    assert_eq!(refusal(renewed.replace_token().await), Code::Forbidden);
    assert_eq!(
        refusal(renewed.resign("000000000000").await),
        Code::NotFound,
        "it ranks before forbidden"
    );
    command("enable", "alice").await;
    renewed.play(&id, "1", None).await.unwrap();

    assert!(
        matches!(command("disable", "nobody").await, (false, text) if text.contains("no player named"))
    );
    assert!(
        matches!(command("reset-token", "cpu:classic").await, (false, text) if text.contains("CPU level"))
    );
}

#[tokio::test]
async fn reset_token_ends_every_token_code_and_password() {
    let world = World::new().await;
    let alice = world.member("alice").await;
    let (phone, link) = (world.sign_in("alice").await, alice.link_device().await.unwrap());
    let printed = run(&["player", "reset-token", "alice", "--database", &world.database.url]).await;
    let renewed = alice.with_token(printed.1.lines().next().unwrap());
    assert_eq!(refusal(phone.me().await), Code::Unauthorized);
    for way in [by_code(&link), SignIn::with_password("alice", PASSWORD)] {
        assert_eq!(refusal(world.anyone.sign_in(&way).await), Code::Unauthorized);
    }
    assert_eq!(renewed.tokens().await.unwrap().len(), 1);
}

#[tokio::test]
async fn the_players_are_listed_with_their_roles() {
    let world = World::new().await;
    world.member("山田").await;
    world.admin("Ann").await;
    let (_, table) = run(&["player", "list", "--database", &world.database.url]).await;
    let expected = "\
Name  Role    Status  Password  Joined      Last seen
Ann   admin   active  no        2026-04-01  -
山田  player  active  yes       2026-04-01  -
";
    assert_eq!(table, expected);
}

#[cfg(unix)]
#[tokio::test]
async fn the_server_says_how_to_get_an_admin_while_it_has_none() {
    let database = TestDatabase::new().await;
    let advice = "`banmen player promote NAME`";
    let server = Process::serve(&database.url, &[]);
    Player::sign_up(&server.url, "alice").await;
    assert!(run(&["player", "promote", "alice", "--database", &database.url]).await.0);
    assert!(server.stop_and_read().contains(advice));
    assert!(!Process::serve(&database.url, &[]).stop_and_read().contains(advice));
}
