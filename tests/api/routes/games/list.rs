//! `GET /v1/games`: the order, the filters and the pages.

use banmen::wire::{GamesQuery, Kind, Outcome, Status};

use crate::routes::admin::results::{ann_v_ben, club};
use crate::support::*;

#[tokio::test]
async fn games_are_listed_newest_first_and_filtered() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    let ids = [
        alice.resign(&alice.start(othello()).await.id).await.unwrap().id,
        bob.against(&alice, bingo()).await.id,
        bob.start(othello()).await.id,
        alice.start(othello().hotseat(true)).await.id,
    ];
    let all = GamesQuery::default;
    for (query, expected) in [
        (all(), &[3, 2, 1, 0][..]),
        (all().player("alice"), &[3, 1, 0]),
        (all().kind(Kind::Othello), &[3, 2, 0]),
        (all().status(Status::Active), &[3, 2, 1]),
        (all().status(Status::Finished).kind(Kind::Othello), &[0]),
        (all().player("alice").status(Status::Active).kind(Kind::Bingo), &[1]),
        (all().player("cpu:classic"), &[2, 0]),
    ] {
        let (mut query, mut listed) = (query.limit(2), Vec::new());
        loop {
            let page = alice.games(&query).await.unwrap();
            assert!(!page.items.is_empty());
            listed.extend(
                page.items.iter().map(|game| ids.iter().position(|id| *id == game.id).unwrap()),
            );
            let Some(next) = page.next else { break };
            query.cursor = Some(next);
        }
        assert_eq!(listed, expected, "{query:?}");
    }
}

#[tokio::test]
async fn games_are_found_by_opponent_period_and_several_statuses() {
    let world = World::new().await;
    let [alice, bob, carol] = world.players(["alice", "bob", "carol"]).await;
    let won = bob.against(&alice, othello()).await.id;
    bob.resign(&won).await.unwrap();
    world.clock.advance(DAY);
    let cpu = alice.start(bingo()).await.id;
    let challenge = alice.start(bingo().opponent("bob")).await.id;
    let open = carol.start(bingo().open(true)).await.id;
    let [won, cpu, challenge, open] = [&won, &cpu, &challenge, &open].map(String::as_str);
    for (query, ids) in [
        ("player=alice&opponent=BOB", vec![challenge, won]),
        ("player=bob&opponent=alice&status=finished", vec![won]),
        ("player=alice&opponent=cpu:classic", vec![cpu]),
        ("player=alice&opponent=carol", vec![]),
        ("player=alice&status=waiting,%20Active,active", vec![challenge, cpu]),
        ("status=waiting,active", vec![open, cpu]),
        ("status=finished,active&kind=othello", vec![won]),
        ("until=2026-04-02", vec![won]),
        ("player=alice&since=2026-04-02T09:00:00Z", vec![challenge, cpu]),
        ("since=2026-04-01T09:00:01Z&until=2026-04-02T09:00:00Z", vec![]),
    ] {
        let page = world.raw(&format!("GET /v1/games?{query}")).send().await.json();
        let found = Vec::from_iter(page["items"].as_array().unwrap().iter().map(|it| &it["id"]));
        assert_eq!(found, ids, "{query}");
    }
    let unfinished =
        GamesQuery::default().player("bob").statuses(&["waiting".into(), "active".into()]);
    assert_eq!(bob.games(&unfinished).await.unwrap().items[0].awaiting.as_deref(), Some("bob"));
    for (query, mention) in [
        ("opponent=bob", "needs `player`"),
        ("player=alice&opponent=bob&imported=true", "use `search`"),
        ("search=x&imported=false", "for imported games"),
        ("status=active,", "`status`"),
        ("player=nobody&since=2026-02-01&until=2026-01-01", "swap"),
    ] {
        let answer = world.raw(&format!("GET /v1/games?{query}")).send().await;
        answer.assert_problem(422, "invalid_request", mention);
    }
}

#[tokio::test]
async fn a_period_finds_its_games_wherever_they_lie_among_many_others() {
    let (world, admin, _) = club().await;
    let mut ids = Vec::new();
    for day in [5, 5, 9, 9, 9, 9, 5, 9, 5, 5] {
        let result = ann_v_ben(Kind::Bingo).outcome(Outcome::Draw);
        let result = result.played_at(&format!("2026-03-0{day}"));
        ids.push(admin.record_result(&result).await.unwrap().id);
    }
    // As if there were thousands of games between each two.
    world.database.execute("UPDATE games SET seq = seq * 2048").await;
    let all = GamesQuery::default;
    for (query, expected) in [
        (all().until("2026-03-06"), &[9, 8, 6, 1, 0][..]),
        (all().since("2026-03-06").player("ben"), &[7, 5, 4, 3, 2]),
        (all().since("2026-03-06").until("2026-03-09"), &[]),
    ] {
        let (mut query, mut found) = (query.limit(2), Vec::new());
        loop {
            let page = admin.games(&query).await.unwrap();
            found.extend(
                page.items.iter().map(|game| ids.iter().position(|id| *id == game.id).unwrap()),
            );
            let Some(next) = page.next else { break };
            query.cursor = Some(next);
        }
        assert_eq!(found, expected, "{query:?}");
    }
}

#[tokio::test]
async fn imports_are_searched_by_the_words_of_their_names_and_event() {
    let world = World::new().await;
    let alice = world.player("alice").await;
    let game =
        |event: &str, black: &str| format!("[Event \"{event}\"]\n[Black \"{black}\"]\n1. f5\n\n");
    let mut file = game("Open de Paris", "Frédéric") + &game("名人戦", "山田 100%");
    file.extend((0..2100).map(|number| game("Filler", &number.to_string())));
    file += &game("Paris Cup", "Ann");
    alice.import(file.into()).await.unwrap();
    let found = async |search: &str| {
        let (mut query, mut names) = (GamesQuery::default().search(search).limit(1), Vec::new());
        loop {
            let page = alice.games(&query).await.unwrap();
            names.extend(page.items.into_iter().filter_map(|game| game.imported?.first));
            let Some(next) = page.next else { break names };
            query = query.cursor(&next);
        }
    };
    assert_eq!(found("ＰＡＲＩＳ").await, ["Ann", "Frédéric"]);
    assert_eq!(found(" FRÉD paris ").await, ["Frédéric"]);
    assert_eq!(
        (found("名人").await, found("%").await),
        (vec!["山田 100%".into()], vec!["山田 100%".into()])
    );
    assert_eq!(found("_\0'").await, [""; 0]);
}

#[tokio::test]
async fn an_export_takes_the_same_filters_and_can_be_pgn() {
    let world = World::new().await;
    let [alice, bob] = world.players(["alice", "bob"]).await;
    for request in [othello(), othello(), bingo()] {
        let game = alice.against(&bob, request).await;
        let first = game.legal_moves[0].clone();
        bob.resign(&play([&alice, &bob], &game, &first).await.id).await.unwrap();
        world.clock.advance(DAY);
    }
    alice.resign(&alice.start(othello()).await.id).await.unwrap();
    let against_bob = banmen::wire::ExportQuery::default().opponent("bob");
    let mut kinds = Vec::new();
    alice.export("alice", &against_bob, |game| kinds.push(game.kind.to_string())).await.unwrap();
    assert_eq!(kinds, ["bingo", "othello", "othello"]);
    let pgn = alice.export_pgn("alice", &against_bob).await.unwrap();
    assert_eq!(alice.import(pgn.into()).await.unwrap().imported.len(), 2);
    let pgn = alice.export_pgn("alice", &against_bob.until("2026-04-02")).await.unwrap();
    assert!(pgn.contains("2026.04.01") && !pgn.contains("2026.04.02"), "{pgn}");
}
