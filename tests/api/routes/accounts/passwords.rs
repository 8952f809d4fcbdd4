//! Signing in by a password, changing it, and guessing at it.

use banmen::wire::{Code, NewToken, SignIn, SignUp};
use futures_util::future::join_all;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_guest_adds_a_password_and_keeps_everything_on_every_device() {
    let world = World::new().await;
    let guest = world.anyone.sign_up(&SignUp::default()).await.unwrap();
    let laptop = world.anyone.with_token(&guest.token);
    let game = laptop.create_game(&tictactoe()).await.unwrap();
    assert!(!laptop.password_status().await.unwrap().is_set);
    laptop.set_password("パスワード 123", None).await.unwrap();
    laptop.rename("Émile").await.unwrap();

    let typed_otherwise = SignIn::with_password(" e\u{301}MILE ", "ﾊﾟｽﾜｰﾄﾞ　１２３");
    let signed_in = world.anyone.sign_in(&typed_otherwise).await.unwrap();
    assert_eq!((signed_in.id, signed_in.name.as_str()), (guest.id, "Émile"));
    world.anyone.with_token(&signed_in.token).play(&game.id, "b2", None).await.unwrap();
    assert_eq!(laptop.game(&game.id).await.unwrap().moves, ["b2"]);
}

#[tokio::test]
async fn a_wrong_password_an_unknown_name_and_a_player_without_one_get_the_same_answer() {
    let world = World::new().await;
    world.member("alice").await;
    world.player("bob").await;
    let mut answers = Vec::new();
    for name in ["alice", "bob", "nobody", "cpu:master", "\0"] {
        let body = json!({ "name": name, "password": "not the password" }).to_string();
        let answer = world.raw("POST /v1/sessions").body(body).send().await;
        answer.assert_problem(401, "unauthorized", "the name or the password is wrong");
        answers.push(answer.text);
    }
    assert!(answers.iter().all(|text| *text == answers[0]));
}

#[tokio::test]
async fn a_bad_request_names_its_field_and_never_repeats_the_password() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    for (line, body, mention) in [
        ("POST /v1/players", json!({ "password": "s3cret7" }), "`password` must have 8 to 256"),
        ("PUT /v1/me/password", json!({ "password": "s3cret7".repeat(37) }), "8 to 256"),
        ("POST /v1/sessions", json!({ "password": "s3cret7" }), "`name` and `password`"),
        (
            "POST /v1/sessions",
            json!({ "name": "a", "password": "s3cret7", "recovery": "b" }),
            "either",
        ),
        ("POST /v1/me/tokens", json!({ "label": "a\u{1b}[2J" }), "`label` must be one line"),
        ("POST /v1/me/tokens", json!({ "scope": "admin" }), "use one of play, full"),
    ] {
        let answer = world.raw(line).by(&alice).body(body.to_string()).send().await;
        answer.assert_problem(422, "invalid_request", mention);
        assert!(!answer.text.contains("s3cret7"));
    }
}

#[tokio::test]
async fn a_new_password_needs_the_old_one_and_ends_the_other_sign_ins() {
    let world = World::new().await;
    let first = world.member("alice").await;
    let (phone, tablet) = (world.sign_in("alice").await, world.sign_in("alice").await);
    let bot = phone.with_made_token(&NewToken::default()).await;
    let link = tablet.link_device().await.unwrap();
    let mut stream = tablet.my_events(None).await.unwrap();

    assert_eq!(refusal(phone.set_password("a new password", None).await), Code::Forbidden);
    assert_eq!(refusal(phone.set_password("a new password", Some("no")).await), Code::Forbidden);
    tablet.me().await.unwrap();
    phone.set_password("a new password", Some(PASSWORD)).await.unwrap();

    assert_eq!(refusal(tablet.me().await), Code::Unauthorized);
    assert_eq!(next(&mut stream).await, None);
    for kept in [&first, &phone, &bot] {
        kept.me().await.unwrap();
    }
    for stale in [SignIn::with_password("alice", PASSWORD), by_code(&link)] {
        assert_eq!(refusal(world.anyone.sign_in(&stale).await), Code::Unauthorized);
    }
    world.anyone.sign_in(&SignIn::with_password("alice", "a new password")).await.unwrap();
}

#[tokio::test]
async fn of_two_racing_changes_from_the_same_password_one_wins() {
    let world = World::new().await;
    let alice = world.member("alice").await;
    let wanted = ["the first choice", "the second choice"];
    let outcomes = join_all(wanted.map(|new| alice.set_password(new, Some(PASSWORD)))).await;
    for (password, outcome) in wanted.into_iter().zip(&outcomes) {
        let signed_in = world.anyone.sign_in(&SignIn::with_password("alice", password)).await;
        assert_eq!(signed_in.is_ok(), outcome.is_ok());
    }
    assert_eq!(outcomes.iter().filter(|outcome| outcome.is_ok()).count(), 1);
}

async fn guarded_world() -> World {
    World::with(|config| {
        let limits = config.limits.as_mut().unwrap();
        (limits.player_guesses_per_hour, limits.address_guesses_per_hour) = (3, 5);
        config.trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()];
    })
    .await
}

async fn try_from(world: &World, host: u8, name: &str, password: &str) -> u16 {
    let body = json!({ "name": name, "password": password }).to_string();
    let request = world.raw("POST /v1/sessions").body(body);
    request.header("x-forwarded-for", &format!("192.0.2.{host}")).send().await.status
}

#[tokio::test]
async fn guessing_at_a_name_is_limited_and_leaves_its_owner_every_way_but_the_password() {
    let world = guarded_world().await;
    let alice = world.member("alice").await;
    for name in ["ALICE", "nobody"] {
        for (host, status) in [(1, 401), (2, 401), (3, 401), (4, 429)] {
            assert_eq!(try_from(&world, host, name, "a guess").await, status, "{name}");
        }
    }
    assert_eq!(try_from(&world, 5, "alice", PASSWORD).await, 429);
    world.anyone.sign_in(&by_code(&alice.link_device().await.unwrap())).await.unwrap();
    alice.set_password("a new password", Some(PASSWORD)).await.unwrap();
    world.clock.advance(20 * 60 * SECOND);
    assert_eq!(try_from(&world, 5, "alice", "a new password").await, 201);
}

#[tokio::test]
async fn guessing_from_an_address_is_limited_even_all_at_once_and_right_passwords_are_free() {
    let world = guarded_world().await;
    let alice = world.member("alice").await;
    let right = join_all((0..8).map(|_| try_from(&world, 1, "alice", PASSWORD))).await;
    assert_eq!(right, [201; 8]);

    let guess = async |number: u32| try_from(&world, 1, &number.to_string(), "a guess").await;
    let statuses = join_all((0..20).map(guess)).await;
    // Up to four are checked at once, and each is counted when it has proved wrong.
    let checked = statuses.iter().filter(|&&status| status == 401).count();
    assert!((5..5 + 4).contains(&checked) && statuses.contains(&429), "{statuses:?}");
    assert_eq!(try_from(&world, 2, "alice", PASSWORD).await, 201);

    let mut codes = Vec::new();
    for _ in 0..4 {
        codes.push(refusal(alice.set_password("a new password", Some("a guess")).await));
    }
    assert_eq!(codes, [Code::Forbidden, Code::Forbidden, Code::Forbidden, Code::RateLimited]);
}
