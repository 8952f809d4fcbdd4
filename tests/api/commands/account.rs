//! `banmen login`, `logout` and `password`.

use banmen::wire::{Code, SignIn};

use super::user::User;
use crate::support::*;

fn saved_tokens(user: &User) -> Vec<String> {
    let files = std::fs::read_dir(user.token_folder()).unwrap();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap().trim().into()).collect()
}

#[tokio::test]
async fn login_by_password_saves_a_token_and_logout_ends_it() {
    let world = World::with(|config| config.is_private = true).await;
    let (user, alice) = (User::of(&world), world.member("alice").await);
    assert!(user.run("scoreboard", "").await.err.contains("`banmen login`"));
    assert!(user.run("login --name alice", "a guess\n").await.err.contains("password is wrong"));
    let said = user.output("login --name ALICE", &format!("\u{feff}{PASSWORD}\r\n")).await;
    assert!(said.contains("you are alice"), "{said}");
    user.output("scoreboard", "").await;

    let terminal = alice.with_token(&saved_tokens(&user)[0]);
    assert!(user.output("logout", "").await.contains("no longer works"));
    assert_eq!(saved_tokens(&user), [""; 0]);
    assert_eq!(refusal(terminal.me().await), Code::Unauthorized);
    assert!(user.run("logout", "").await.err.contains("no token is saved"));
}

#[tokio::test]
async fn logout_drops_a_pasted_token_without_ending_its_other_copies() {
    let world = World::new().await;
    let (user, alice, bob) =
        (User::of(&world), world.member("alice").await, world.player("bob").await);
    user.output("login", &alice.token).await;
    user.output("login --bot", &bob.token).await;
    user.output("logout --name alice", "").await;
    assert_eq!(saved_tokens(&user), [bob.token.as_str(); 2]);
    assert!(user.output("logout --bot", "").await.contains("ask an admin"));
    for player in [alice, bob] {
        player.me().await.unwrap();
    }
}

#[tokio::test]
async fn someone_who_is_locked_out_comes_back_by_a_code_and_chooses_a_password() {
    let world = World::on(TestDatabase::new().await, jiff::Timestamp::now(), |_| {}).await;
    let (user, _) = (User::of(&world), world.member("alice").await);
    let code =
        run_with_input(&["player", "recover", "alice", "--database", &world.database.url], "");
    user.output("login", &code.out.to_uppercase()).await;
    user.output("password", "the second password\n").await;
    assert!(user.run("password", "a guess\nthe third password\n").await.err.contains("forbidden"));
    user.output("password", "the second password\nthe third password\n").await;
    world.signed_in(&SignIn::with_password("alice", "the third password")).await;
}
