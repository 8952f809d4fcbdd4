//! The codes that sign a player in once.

use banmen::wire::{Code, MemberChange, NewToken, SignIn};
use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn a_link_signs_in_one_device_within_ten_minutes_and_waives_no_password() {
    let world = World::new().await;
    let alice = world.member("alice").await;
    let replaced = alice.link_device().await.unwrap();
    let link = alice.link_device().await.unwrap();
    assert_eq!(link.url.reveal(), format!("{}/#/sign-in/{}", world.url(), link.recovery.reveal()));
    assert!(link.qr.len() >= 21 && link.qr.iter().all(|row| row.reveal().len() == link.qr.len()));
    assert_eq!(refusal(world.anyone.sign_in(&by_code(&replaced)).await), Code::Unauthorized);

    let pasted = SignIn::with_recovery(link.url.reveal());
    let racing = join_all((0..4).map(|_| world.anyone.sign_in(&pasted))).await;
    let [winner] = &Vec::from_iter(racing.into_iter().flatten())[..] else { panic!("not one") };
    let phone = world.anyone.with_token(&winner.token);
    assert_eq!(refusal(phone.set_password("a new password", None).await), Code::Forbidden);

    let late = alice.link_device().await.unwrap();
    world.clock.advance(10 * 60 * SECOND);
    assert_eq!(refusal(world.anyone.sign_in(&by_code(&late)).await), Code::Unauthorized);
}

#[tokio::test]
async fn a_link_has_the_address_at_which_its_maker_sees_the_server() {
    let world = World::new().await;
    let request = world.raw("POST /v1/me/link").by(&world.player("alice").await);
    let request = request.header("host", "club.example").header("x-forwarded-proto", "https");
    let answer = request.header("x-forwarded-prefix", "/games").send().await;
    let url = answer.json()["url"].as_str().unwrap().to_owned();
    assert!(url.starts_with("https://club.example/games/#/sign-in/"), "{url}");
    assert_eq!(answer.header("cache-control"), "no-store");
}

#[tokio::test]
async fn recovery_waives_the_password_once_and_that_change_ends_every_other_token() {
    let world = World::new().await;
    let (admin, alice) = (world.admin("admin").await, world.member("alice").await);
    let bot = alice.with_made_token(&NewToken::default()).await;
    let back = world.redeem(&admin.recover_member("alice").await.unwrap()).await;
    alice.me().await.unwrap();
    assert!(!back.password_status().await.unwrap().needs_current);
    assert!(alice.password_status().await.unwrap().needs_current);

    back.set_password("a new password", None).await.unwrap();
    for ended in [alice, bot] {
        assert_eq!(refusal(ended.me().await), Code::Unauthorized);
    }
    assert_eq!(refusal(back.set_password("yet another one", None).await), Code::Forbidden);
}

#[tokio::test]
async fn a_recovery_code_lasts_a_day_and_its_waiver_an_hour() {
    let world = World::new().await;
    let admin = world.admin("admin").await;
    world.member("alice").await;
    let stale = admin.recover_member("alice").await.unwrap();
    world.clock.advance(DAY);
    assert_eq!(refusal(world.anyone.sign_in(&by_code(&stale)).await), Code::Unauthorized);

    let code = admin.recover_member("alice").await.unwrap();
    world.clock.advance(DAY - SECOND);
    let back = world.redeem(&code).await;
    world.clock.advance(60 * 60 * SECOND);
    assert_eq!(refusal(back.set_password("a new password", None).await), Code::Forbidden);
}

#[tokio::test]
async fn a_disabled_player_cannot_sign_in_and_does_not_lose_the_code() {
    let world = World::new().await;
    let admin = world.admin("admin").await;
    world.member("alice").await;
    let code = admin.recover_member("alice").await.unwrap();
    admin.change_member("alice", &MemberChange::default().disabled(true)).await.unwrap();
    for way in [by_code(&code), SignIn::with_password("alice", PASSWORD)] {
        assert_eq!(refusal(world.anyone.sign_in(&way).await), Code::Forbidden);
    }
    admin.change_member("alice", &MemberChange::default().disabled(false)).await.unwrap();
    world.redeem(&code).await;
}

#[tokio::test]
async fn guessing_at_codes_is_limited() {
    let world = World::with(|it| it.limits.as_mut().unwrap().address_guesses_per_hour = 2).await;
    for (guess, code) in [
        ("0000-0000-0000-0000-0000-0000", Code::Unauthorized),
        ("no code at all", Code::Unauthorized),
        ("0000-0000-0000-0000-0000-0001", Code::RateLimited),
    ] {
        assert_eq!(refusal(world.anyone.sign_in(&SignIn::with_recovery(guess)).await), code);
    }
}
