//! How the commands sign up, and keep a player's token.

use std::path::PathBuf;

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
