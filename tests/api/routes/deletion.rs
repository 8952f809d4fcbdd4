//! `DELETE /v1/me`, `DELETE /v1/admin/players/{name}` and `banmen player delete`.

use banmen::wire::{AbortReason, Code, GamesQuery, Kind, Reason, ScoreboardQuery, SignUp, Status};
use futures_util::future::join_all;

use super::scoreboard::rows;
use crate::support::*;

/// A file of so many different games.
fn file_of(games: usize) -> Vec<u8> {
    (0..games)
        .map(|number| format!("[Black \"Zebedee {number}\"]\n1. F5 *\n\n"))
        .collect::<String>()
        .into()
}

#[tokio::test]
async fn the_games_end_and_the_opponent_keeps_them() {
    let world = World::new().await;
    let [ann, zed] = world.players(["ann", "zed"]).await;
    let old = ann.resign(&ann.against(&zed, othello()).await.id).await.unwrap();
    let begun = play([&zed, &ann], &zed.against(&ann, othello()).await, "f5 d6").await;
    let hotseat = play([&zed, &zed], &zed.start(othello().hotseat(true)).await, "f5 d6").await;
    let unbegun = [
        zed.against(&ann, bingo()).await,
        zed.against(&ann, balanced()).await,
        zed.start(othello().open(true)).await,
        zed.start(balanced().open(true)).await,
        ann.start(othello().opponent("zed")).await,
        zed.start(othello()).await,
    ];
    let (mut own, mut watched) =
        (zed.my_events(None).await.unwrap(), ann.game_events(&begun.id, None).await.unwrap());
    let stand_in = format!("deleted:{}", zed.me().await.unwrap().id);

    zed.delete_me(None).await.unwrap();
    assert_eq!(refusal(zed.me().await), Code::Unauthorized);
    while next(&mut own).await.is_some() {}
    next(&mut watched).await;
    let result = next(&mut watched).await.unwrap().result.unwrap();
    assert_eq!((result.winner_name.as_deref(), result.reason), (Some("ann"), Reason::Resigned));
    for game in unbegun.iter().chain([&hotseat]) {
        assert_eq!(
            ann.game(&game.id).await.unwrap().abort_reason,
            Some(AbortReason::PlayerDeleted)
        );
    }
    let kept = ann.game(&old.id).await.unwrap();
    assert_eq!(
        (kept.seats.second.as_ref(), kept.rating_change),
        (Some(&stand_in), old.rating_change)
    );
    assert_eq!(tally(world.record("ann", Kind::Othello).await), (1, 1, 0));
    for query in [ScoreboardQuery::default(), ScoreboardQuery::default().since("2026-01-01")] {
        assert_eq!(rows(&world, query).await, ["1 ann 1-1"]);
    }
    assert_eq!(refusal(ann.rematch(&old.id).await), Code::NotAllowed);
    for name in ["zed", &stand_in] {
        assert_eq!(refusal(ann.player(name).await), Code::NotFound);
        assert_eq!(refusal(ann.games(&GamesQuery::default().player(name)).await), Code::NotFound);
        assert_eq!(refusal(ann.create_game(&othello().opponent(name)).await), Code::NotFound);
    }
    assert_eq!(
        refusal(ann.sign_up(&SignUp::default().name(&stand_in)).await),
        Code::InvalidRequest
    );
    assert_eq!(world.player("zed").await.me().await.unwrap().total.games, 0);
    world.database.assert_sound().await;
}

#[tokio::test]
async fn no_answer_and_no_backup_has_any_name_that_the_player_had() {
    let world = World::new().await;
    let (admin, [ann, zed]) = (world.admin("chair").await, world.players(["ann", "Zebedee"]).await);
    let game = zed.resign(&ann.against(&zed, othello()).await.id).await.unwrap();
    let imports =
        zed.with_idempotency_key("zebedee 1").import(file_of(300)).await.unwrap().imported;
    world.raw("POST /v1/me/tokens").by(&zed).body(r#"{"label":"Zebedee's phone"}"#).send().await;
    let renaming = world.raw("PATCH /v1/admin/players/zebedee").by(&admin);
    assert_eq!(renaming.body(r#"{"name":"Zebedee II"}"#).send().await.status, 200);
    let read = |path: &str| world.raw(&format!("GET /v1/{path}")).by(&admin);
    let path = format!("games/{}", game.id);
    let cached = read(&path).send().await;

    admin.delete_member("zebedee ii").await.unwrap();
    assert_eq!(refusal(ann.game(&imports[0]).await), Code::NotFound);
    let of_game =
        ["", "/board.svg", "/record?format=pgn", "/events"].map(|it| format!("{path}{it}"));
    let lists = [
        "games",
        "games?imported=true",
        "players/ann/export",
        "scoreboard?format=csv",
        "admin/players",
        "admin/log",
    ];
    for path in of_game.iter().map(String::as_str).chain(lists) {
        let answer = read(path).header("if-none-match", cached.header("etag")).send().await;
        assert_eq!(
            (answer.status, answer.text.to_lowercase().contains("zebedee")),
            (200, false),
            "{path}"
        );
    }
    assert_eq!(read("admin/log").send().await.json()["items"][0]["action"], "delete_player");

    let file = world.database.folder.path().join("backup.db");
    let (url, target) = (&*world.database.url, file.to_str().unwrap());
    let command = match url.starts_with("sqlite:") {
        true => vec!["backup", target, "--database", url],
        false => vec!["copy", "--from", url, "--to", target],
    };
    assert!(run(&command).await.0);
    let backup = String::from_utf8_lossy(&std::fs::read(file).unwrap()).to_lowercase();
    assert_eq!((backup.contains("chair"), backup.contains("zebedee")), (true, false));
}

#[tokio::test]
async fn it_takes_the_password_and_spares_the_last_admin_and_the_levels() {
    let world = World::new().await;
    let admin = world.admin("chair").await;
    let ann = world.member("ann").await;
    for wrong in [None, Some("another secret")] {
        assert_eq!(refusal(ann.delete_me(wrong).await), Code::Forbidden);
    }
    assert_eq!(refusal(ann.delete_member("chair").await), Code::Forbidden);
    ann.delete_me(Some(PASSWORD)).await.unwrap();

    assert_eq!(refusal(admin.delete_me(None).await), Code::NotAllowed);
    assert_eq!(refusal(admin.delete_member("chair").await), Code::NotAllowed);
    assert_eq!(refusal(admin.delete_member("cpu:master").await), Code::NotAllowed);
    assert_eq!(refusal(admin.delete_member("ann").await), Code::NotFound);
    world.admin("heir").await;
    admin.delete_member("chair").await.unwrap();
}

#[tokio::test]
async fn a_token_that_is_revoked_while_its_password_is_checked_deletes_nobody() {
    let world = World::new().await;
    let (ann, thief) = (world.member("ann").await, world.sign_in("ann").await);
    let stolen = thief.tokens().await.unwrap().into_iter().find(|it| it.current).unwrap();
    let (deleted, revoked) =
        tokio::join!(thief.delete_me(Some(PASSWORD)), ann.revoke_token(&stolen.id));
    assert_ne!(deleted.is_ok(), revoked.is_ok(), "{deleted:?} {revoked:?}");
    assert_eq!(ann.me().await.is_ok(), revoked.is_ok());
}

#[tokio::test]
async fn the_command_works_beside_a_live_server() {
    let world = World::new().await;
    let zed = world.player("Zed").await;
    let mut events = zed.my_events(None).await.unwrap();
    let delete =
        async || run(&["player", "delete", "zed", "--database", &world.database.url]).await;
    assert_eq!(delete().await, (true, "Deleted Zed\n".to_owned()));
    assert_eq!(next(&mut events).await, None);
    assert!(delete().await.1.contains("there is no player named"));
}

#[tokio::test]
async fn nothing_that_races_with_a_deletion_outlives_it() {
    let world = World::with(|config| config.limits = None).await;
    let (sibling, ann) = (world.sibling().await, world.player("ann").await);
    for zed in world.crowd(8).await {
        let (lobby, own) =
            (ann.start(bingo().open(true)).await, zed.start(bingo().open(true)).await);
        let (ann, elsewhere) = (ann.at(&sibling.url()), zed.at(&sibling.url()));
        let (challenge, cpu) = (othello().opponent(&zed.name), othello());
        let (deleted, challenges, games, joined, taken, imported, _) = tokio::join!(
            zed.delete_me(None),
            join_all((0..4).map(|_| ann.create_game(&challenge))),
            join_all((0..4).map(|_| zed.create_game(&cpu))),
            elsewhere.join(&lobby.id),
            ann.join(&own.id),
            elsewhere.import(file_of(200)),
            elsewhere.rename("back again"),
        );
        deleted.unwrap();
        let errors =
            challenges.into_iter().chain(games).chain([joined, taken]).filter_map(Result::err);
        for error in errors.chain(imported.err()) {
            let expected = [Code::NotFound, Code::Unauthorized, Code::GameNotJoinable];
            assert!(expected.contains(error.code().unwrap()), "{error}");
        }
    }
    let unfinished =
        GamesQuery::default().statuses(&[Status::Active, Status::Waiting]).player("ann");
    assert!(
        ann.games(&unfinished).await.unwrap().items.iter().all(|game| game.seats.second.is_none())
    );
    assert_eq!(
        world
            .database
            .texts("SELECT name FROM players WHERE id > 100 AND name NOT LIKE 'deleted:%'")
            .await,
        ["ann"]
    );
    world.database.assert_sound().await;
}

#[tokio::test]
async fn a_deletion_that_is_killed_half_way_holds_and_the_next_server_finishes_it() {
    const IMPORTS: usize = 1000;
    let database = TestDatabase::new().await;
    let server = Process::serve(&database.url, &[]);
    let (ann, zed) =
        (Player::sign_up(&server.url, "ann").await, Player::sign_up(&server.url, "zed").await);
    play([&zed, &ann], &zed.against(&ann, othello()).await, "f5 d6").await;
    let oldest = zed.import(file_of(IMPORTS)).await.unwrap().imported.remove(0);
    // This keeps the last batch from succeeding, so that the kill is never too late.
    database
        .execute(&format!(
            "CREATE TABLE pin (id TEXT REFERENCES games (id)); INSERT INTO pin VALUES ('{oldest}')"
        ))
        .await;
    let stored =
        async || database.texts("SELECT id FROM games WHERE importer_id IS NOT NULL").await.len();

    let deleting = tokio::spawn(async move { zed.delete_me(None).await });
    eventually(async || (stored().await < IMPORTS).then_some(())).await;
    drop(server);
    assert!(deleting.await.unwrap().is_err());
    database.assert_sound().await;

    let server = Process::serve(&database.url, &[]);
    let ann = ann.at(&server.url);
    assert_eq!(refusal(ann.player("zed").await), Code::NotFound);
    assert_eq!(refusal(ann.game(&oldest).await), Code::NotFound);
    assert_eq!(ann.games(&GamesQuery::default().imported(true)).await.unwrap().items, []);
    assert_eq!(ann.me().await.unwrap().total.wins, 1);
    assert_ne!(stored().await, 0);
    database.execute("DROP TABLE pin").await;
    eventually(async || (stored().await == 0).then_some(())).await;
    database.assert_sound().await;
}
