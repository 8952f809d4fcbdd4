//! A player's list of tokens.

use banmen::wire::{Code, NewToken, Role, Scope, SignIn, SignUp, TokenOrigin};

use crate::support::*;

#[tokio::test]
async fn each_token_is_listed_with_its_last_use_and_without_its_secret() {
    let world = World::new().await;
    let alice = world.member("alice").await;
    world.clock.advance(SECOND);
    world.anyone.sign_in(&SignIn::with_password("alice", PASSWORD).label(" Phone ")).await.unwrap();
    world.clock.advance(SECOND);
    let bot = alice.with_made_token(&NewToken::default().label("<b>盤</b>")).await;
    world.clock.advance(DAY);
    bot.me().await.unwrap();

    let tokens = alice.tokens().await.unwrap();
    let now = Some(world.clock.now());
    let seen = tokens.iter().map(|it| {
        let last_use = it.last_used_at.map(|at| at.0);
        (it.label.as_deref(), it.origin.clone(), it.scope.clone(), last_use, it.current)
    });
    assert_eq!(
        Vec::from_iter(seen),
        [
            (None, TokenOrigin::SignUp, Scope::Full, now, true),
            (Some("Phone"), TokenOrigin::SignIn, Scope::Full, None, false),
            (Some("<b>盤</b>"), TokenOrigin::Made, Scope::Play, now, false),
        ]
    );
    let first = world.raw("GET /v1/me/tokens?limit=2").by(&alice).send().await;
    assert!(!first.text.contains("bm_") && !first.text.contains(r#""token""#));
    let line = format!("GET /v1/me/tokens?cursor={}", first.json()["next"].as_str().unwrap());
    let rest = world.raw(&line).by(&alice).send().await.json();
    assert_eq!(
        (&rest["items"][0]["id"], &rest["items"][1]),
        (&tokens[2].id.clone().into(), &().into())
    );
}

#[tokio::test]
async fn a_revoked_token_ends_on_every_instance_and_only_its_owner_can_revoke_it() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let sibling = world.sibling().await;
    let made = alice.make_token(&NewToken::default()).await.unwrap();
    let bot = alice.at(&sibling.url()).with_token(made.token.unwrap().reveal());
    let mut stream = bot.my_events(None).await.unwrap();

    assert_eq!(refusal(bob.revoke_token(&made.id).await), Code::NotFound);
    assert_eq!(refusal(alice.revoke_token("no id").await), Code::NotFound);
    bot.me().await.unwrap();
    alice.revoke_token(&made.id).await.unwrap();
    assert_eq!(refusal(bot.me().await), Code::Unauthorized);
    assert_eq!(next(&mut stream).await, None);
    alice.me().await.unwrap();
}

#[tokio::test]
async fn a_play_token_that_is_replaced_keeps_its_scope_and_id_and_can_sign_itself_out() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let made = alice.make_token(&NewToken::default()).await.unwrap();
    let old = alice.with_token(made.token.unwrap().reveal());
    let new = alice.with_token(&old.replace_token().await.unwrap().token);
    assert_eq!(refusal(old.me().await), Code::Unauthorized);
    assert_eq!(refusal(new.rename("mallory").await), Code::Forbidden);
    assert!(alice.tokens().await.unwrap().iter().any(|token| token.id == made.id));

    new.sign_out().await.unwrap();
    assert_eq!(refusal(new.me().await), Code::Unauthorized);
    assert_eq!(alice.tokens().await.unwrap().len(), 1);
}

#[tokio::test]
async fn past_fifty_a_made_token_is_refused_and_a_sign_in_ends_the_stalest() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let mut devices = Vec::new();
    for _ in 0..50 {
        world.clock.advance(SECOND);
        alice.make_token(&NewToken::default()).await.unwrap();
        devices.push(world.redeem(&alice.link_device().await.unwrap()).await);
    }
    assert_eq!(refusal(alice.make_token(&NewToken::default()).await), Code::LimitReached);

    devices[0].tokens().await.unwrap();
    world.redeem(&alice.link_device().await.unwrap()).await;
    devices[0].me().await.unwrap();
    assert_eq!(refusal(devices[1].me().await), Code::Unauthorized);
    assert_eq!(alice.tokens().await.unwrap().len(), 101);
}

#[tokio::test]
async fn a_profile_tells_the_role() {
    let world = World::new().await;
    world.anyone.sign_up(&SignUp::default().name("robot").bot(true)).await.unwrap();
    world.player("alice").await;
    world.admin("admin").await;
    for (name, role) in [
        ("robot", Role::Bot),
        ("alice", Role::Player),
        ("admin", Role::Admin),
        ("cpu:club", Role::Cpu),
    ] {
        assert_eq!(world.anyone.player(name).await.unwrap().role, role);
    }
}
