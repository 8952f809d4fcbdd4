//! How the commands sign up, and keep a player's token.

use std::path::PathBuf;

use banmen::wire::SeatChoice;

use super::user::{User, games_of};
use crate::support::*;

#[cfg(unix)]
#[tokio::test]
async fn the_token_is_saved_for_its_owner_alone_and_never_shown() {
    use std::os::unix::fs::PermissionsExt;

    let world = World::new().await;
    let user = User::of(&world);
    let ran = user.run("play --name Ann", "").await;
    let file = user.token_folder().join("player-ann.token");
    let mode = |path: &PathBuf| path.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&user.token_folder()), mode(&file)), (0o700, 0o600));
    let token = std::fs::read_to_string(&file).unwrap().trim().to_owned();
    assert_eq!(world.anyone.with_token(&token).me().await.unwrap().name, "Ann");
    assert!(!ran.out.contains(&token) && !ran.err.contains(&token));

    user.output("play --name bo", "").await;
    user.output("play --name ANN", "").await;
    user.output("play", "").await;
    assert_eq!(games_of(&world, "ann").await.len(), 3);
}

#[tokio::test]
async fn a_token_that_the_server_does_not_know_is_reported_and_kept() {
    let world = World::new().await;
    let user = User::of(&world);
    user.output("play", "").await;
    let file = user.token_folder().join("default.token");
    std::fs::write(&file, "stale").unwrap();
    let ran = user.run("play", "").await;
    assert!(!ran.succeeded && ran.err.contains(file.to_str().unwrap()), "{}", ran.err);
    assert_eq!(std::fs::read_to_string(file).unwrap(), "stale");
}

#[tokio::test]
async fn no_name_is_taken_if_its_token_could_not_be_saved() {
    let world = World::new().await;
    let user = User::of(&world);
    std::fs::write(user.home.path().join("banmen"), "a file in the way").unwrap();
    assert!(!user.run("play --name ann", "").await.succeeded);
    assert!(world.anyone.player("ann").await.is_err());
}

#[tokio::test]
async fn looking_at_games_signs_up_no_guest_and_joining_one_does() {
    let world = World::new().await;
    let (user, ann) = (User::of(&world), world.player("ann").await);
    let open = ann.start(othello().open(true)).await;
    let over = ann.resign(&ann.start(othello()).await.id).await.unwrap();
    assert!(user.output("play --list", "").await.contains(&open.id));
    assert!(user.output(&format!("play --game {}", over.id), "").await.contains("resignation"));
    assert!(!user.run("play --game 000000000000", "").await.succeeded);
    assert!(!user.token_folder().exists());

    ann.abort(&open.id).await.unwrap();
    let open = ann.start(othello().open(true).seat(SeatChoice::Second)).await;
    user.output(&format!("play --game {}", open.id), "").await;
    assert!(ann.game(&open.id).await.unwrap().seats.first.unwrap().starts_with("guest-"));
}

#[tokio::test]
async fn a_name_must_be_that_of_the_tokens_owner() {
    let world = World::new().await;
    let (user, ann) = (User::of(&world), world.player("ann").await);
    let ran = user.run(&format!("play --name bo --token {}", ann.token), "").await;
    assert!(!ran.succeeded && ran.err.contains("ann's, but the name is bo"), "{}", ran.err);
    user.output(&format!("play --name ANN --token {}", ann.token), "").await;
    assert_eq!(games_of(&world, "ann").await.len(), 1);
}

#[tokio::test]
async fn login_saves_a_new_token_wherever_the_old_one_was() {
    let world = World::new().await;
    let (user, [ann, robo]) = (User::of(&world), world.players(["ann", "robo"]).await);
    let saved = |stem: &str| {
        let file = user.token_folder().join(format!("{stem}.token"));
        std::fs::read_to_string(file).unwrap().trim().to_owned()
    };
    assert!(user.run("play --name ann", "").await.err.contains("banmen login"));
    user.output(&format!("login --token {}", ann.token), "").await;
    user.output("login --bot", &robo.token).await;

    let anns = ann.replace_token().await.unwrap().token;
    let robos = robo.replace_token().await.unwrap().token;
    assert!(user.run("play", "").await.err.contains("banmen login"));
    for token in [&anns, &robos] {
        assert!(!user.output("login", &format!("{token}\r\n")).await.contains(token));
    }
    for refused in ["", "\n", &ann.token] {
        assert!(!user.run("login", refused).await.succeeded);
    }
    assert_eq!(["default", "player-ann"].map(saved), [anns.as_str(); 2]);
    assert_eq!(["bot", "player-robo"].map(saved), [robos.as_str(); 2]);
}
