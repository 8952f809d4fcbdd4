//! Rates and quotas.

use banmen::client::Error;
use banmen::server::Limits;
use banmen::wire::{AnalysisRequest, Code, Kind, Level};

use crate::support::*;

async fn limited(adjust: impl FnOnce(&mut Limits)) -> World {
    World::with(|config| adjust(config.limits.as_mut().unwrap())).await
}

#[tokio::test]
async fn past_a_rate_the_refusal_names_it_and_says_how_long_to_wait() {
    let world =
        limited(|limits| (limits.signups_per_hour, limits.player_requests_per_minute) = (2, 3))
            .await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let refused = world.raw("POST /v1/players").send().await;
    refused.assert_problem(429, "rate_limited", "2 sign-ups an hour from one address");
    assert_eq!(refused.header("retry-after"), "1801");
    for _ in 0..3 {
        alice.me().await.unwrap();
    }
    world.raw("GET /v1/me").by(&alice).send().await.assert_problem(
        429,
        "rate_limited",
        "3 requests a minute for one player",
    );
    bob.me().await.unwrap();
    world.clock.advance(20 * SECOND);
    alice.me().await.unwrap();
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    for (proxies, statuses) in
        [(vec![], [200, 429, 429, 429, 429]), (vec!["127.0.0.0/8"], [200, 200, 429, 200, 429])]
    {
        let world = World::with(|config| {
            config.limits.as_mut().unwrap().address_requests_per_minute = 1;
            config.trusted_proxies =
                proxies.iter().map(|network| network.parse().unwrap()).collect();
        })
        .await;
        // The third puts a made-up address before its own; the last two share a /64.
        let headers = [
            "192.0.2.1",
            "192.0.2.2, 127.0.0.9",
            "192.0.2.3, 192.0.2.1",
            "2001:db8::1",
            "[2001:db8::2]:80",
        ];
        for (forwarded, status) in headers.into_iter().zip(statuses) {
            let answer =
                world.raw("GET /v1/kinds").header("x-forwarded-for", forwarded).send().await;
            assert_eq!(answer.status, status, "{forwarded} behind {proxies:?}");
        }
    }
}

#[tokio::test]
async fn a_player_can_have_only_so_many_games_and_nobody_else_can_use_them_up() {
    let world = limited(|limits| (limits.waiting_games, limits.unfinished_games) = (2, 3)).await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let request = othello().opponent("bob");
    let challenges =
        futures_util::future::join_all((0..6).map(|_| alice.create_game(&request))).await;
    let challenges: Vec<_> = challenges.into_iter().flatten().collect();
    assert_eq!(challenges.len(), 2);
    let seek =
        world.raw("POST /v1/matchmaking").by(&alice).body(r#"{"kind":"bingo"}"#).send().await;
    seek.assert_problem(409, "limit_reached", "2 waiting games");

    let own = [
        bob.start(bingo()).await,
        bob.start(bingo().hotseat(true)).await,
        bob.start(bingo()).await,
    ];
    let create = world.raw("POST /v1/games").by(&bob).body(r#"{"kind":"bingo"}"#).send().await;
    create.assert_problem(409, "limit_reached", "3 unfinished games");
    assert_eq!(refusal(bob.join(&challenges[0].id).await), Code::LimitReached);
    bob.resign(&own[0].id).await.unwrap();
    bob.join(&challenges[0].id).await.unwrap();
    alice.start(request).await;
}

#[tokio::test]
async fn open_streams_are_limited_and_a_closed_one_frees_its_place() {
    let world = limited(|limits| (limits.player_streams, limits.address_streams) = (1, 2)).await;
    let alice = world.player("alice").await;
    let id = alice.start(othello()).await.id;
    let own = alice.my_events(None).await.unwrap();
    let poll = || world.raw(&format!("GET /v1/games/{id}?after=1"));
    poll().by(&alice).send().await.assert_problem(409, "limit_reached", "for one player");
    let _spectator = world.anyone.game_events(&id, None).await.unwrap();
    poll().send().await.assert_problem(409, "limit_reached", "for one address");
    drop(own);
    eventually(async || alice.my_events(None).await.ok()).await;
}

#[tokio::test]
async fn past_their_engine_time_a_player_can_play_on_but_start_nothing_that_needs_it() {
    let world = limited(|limits| limits.engine_seconds_per_hour = 1).await;
    let alice = world.player("alice").await;
    let game = alice.start(othello().cpu(Level::Master).auto_cpu(true)).await;
    let request = AnalysisRequest::new(Kind::Othello).millis(400);
    let refused = eventually(async || alice.analyse(&request).await.err()).await;
    assert!(refused.to_string().contains("1 seconds of engine time an hour"), "{refused}");
    assert!(matches!(refused, Error::Refused { retry_after: Some(wait), .. } if wait > SECOND));
    let another = othello().cpu(Level::Master).auto_cpu(true);
    assert_eq!(refusal(alice.create_game(&another).await), Code::RateLimited);
    assert_eq!(alice.play(&game.id, "d3", Some(0)).await.unwrap().ply, 2, "her clock is running");
    play([&alice; 2], &alice.start(othello().auto_cpu(true)).await, "d3").await;
    world.clock.advance(DAY);
    alice.start(another).await;
}

#[tokio::test]
async fn without_limits_there_are_no_quotas() {
    let world = World::with(|config| config.limits = None).await;
    let alice = world.player("alice").await;
    for _ in 0..=Limits::default().waiting_games {
        alice.start(othello().open(true)).await;
    }
}

#[tokio::test]
async fn past_their_engine_time_a_player_cannot_undo_to_have_the_cpu_think_again() {
    let world = limited(|limits| limits.engine_seconds_per_hour = 1).await;
    let alice = world.player("alice").await;
    let id = alice.start(othello().cpu(Level::Master).auto_cpu(true).casual(true)).await.id;
    let refused = eventually(async || {
        alice.play(&id, "d3", None).await.unwrap();
        alice.undo(&id).await.err()
    });
    assert_eq!(refused.await.code(), Some(&Code::RateLimited));
}

#[tokio::test]
async fn what_a_player_stores_is_limited_by_their_games_and_their_keys() {
    let world = limited(|limits| (limits.games_per_hour, limits.keys_per_hour) = (2, 1)).await;
    let alice = world.player("alice").await;
    let id =
        alice.with_idempotency_key("a").resign(&alice.start(bingo()).await.id).await.unwrap().id;
    assert_eq!(refusal(alice.with_idempotency_key("b").rematch(&id).await), Code::RateLimited);
    let id = alice.resign(&alice.rematch(&id).await.unwrap().id).await.unwrap().id;
    assert_eq!(refusal(alice.rematch(&id).await), Code::RateLimited);
    assert_eq!(refusal(alice.create_game(&bingo()).await), Code::RateLimited);
    let seek =
        world.raw("POST /v1/matchmaking").by(&alice).body(r#"{"kind":"bingo"}"#).send().await;
    seek.assert_problem(429, "rate_limited", "2 new games an hour");
}

#[tokio::test]
async fn an_import_is_charged_though_its_sender_hangs_up() {
    let world = limited(|limits| limits.imports_per_hour = 1).await;
    let alice = world.player("alice").await;
    let file = format!("{DRAWN_GAME}\n").repeat(5_000).into_bytes();
    let refused = eventually(async || {
        // Reading the file takes far longer than this, so no answer is ever waited for.
        let impatience = SECOND / 50;
        tokio::time::timeout(impatience, alice.import(file.clone())).await.ok();
        // An empty file costs nothing itself.
        alice.import(Vec::new()).await.err().filter(|it| it.code() == Some(&Code::RateLimited))
    });
    assert!(refused.await.to_string().contains("1 imported games an hour"));
}

#[tokio::test]
async fn imports_sent_together_cannot_each_overdraw_the_allowance() {
    let world = limited(|limits| (limits.imports_per_hour, limits.import_games) = (10, 200)).await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let file = |games| format!("{DRAWN_GAME}\n").repeat(games).into_bytes();
    let answers = futures_util::future::join_all((0..4).map(|_| alice.import(file(200)))).await;
    assert_eq!(answers.iter().flatten().count(), 1);
    assert_eq!(refusal(bob.import(file(201)).await), Code::TooLarge);
}
