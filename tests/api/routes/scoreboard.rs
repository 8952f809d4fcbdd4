//! `GET /v1/scoreboard`, and one player's record against another.

use banmen::wire::{Against, Kind, NewGame, ScoreboardQuery, Sort};

use crate::support::*;

async fn beat(winner: &Player, loser: &Player, game: NewGame) {
    loser.resign(&winner.against(loser, game).await.id).await.unwrap();
}

async fn lose_to_cpu(player: &Player) {
    player.resign(&player.start(othello()).await.id).await.unwrap();
}

/// Every row, two to a page, as `RANK NAME WINS-LOSSES`.
pub async fn rows(world: &World, query: ScoreboardQuery) -> Vec<String> {
    let (mut query, mut rows) = (query.limit(2), Vec::new());
    loop {
        let page = world.anyone.scoreboard(&query).await.unwrap();
        rows.extend(page.items.iter().map(|row| {
            format!("{} {} {}-{}", row.rank, row.name, row.record.wins, row.record.losses)
        }));
        let Some(next) = page.next else { return rows };
        query.cursor = Some(next);
    }
}

#[tokio::test]
async fn five_tied_players_at_two_to_a_page_each_appear_once() {
    let world = World::new().await;
    for player in world.players(["eve", "Bob", "Émile", "alice", "Dan"]).await {
        lose_to_cpu(&player).await;
    }
    let expected = ["1 alice 0-1", "2 Bob 0-1", "3 Dan 0-1", "4 eve 0-1", "5 Émile 0-1"];
    assert_eq!(rows(&world, ScoreboardQuery::default()).await, expected);
    assert_eq!(rows(&world, ScoreboardQuery::default().since("2000-01-01")).await, expected);
}

#[tokio::test]
async fn the_order_is_most_wins_then_fewest_losses_in_the_games_asked_for() {
    let world = World::new().await;
    let [ann, ben, cat, _idle] = world.players(["ann", "ben", "cat", "idle"]).await;
    beat(&ann, &ben, othello()).await;
    beat(&cat, &ben, bingo()).await;
    world.clock.advance(DAY);
    lose_to_cpu(&ann).await;
    beat(&ben, &cat, othello()).await;
    beat(&ben, &cat, othello()).await;

    let all = ScoreboardQuery::default;
    for (query, expected) in [
        (all(), &["1 ben 2-2", "2 ann 1-1", "3 cat 1-2"][..]),
        (all().kind(Kind::Bingo), &["1 cat 1-0", "2 ben 0-1"]),
        (all().include_cpu(true), &["1 ben 2-2", "2 cpu:classic 1-0", "3 ann 1-1", "4 cat 1-2"]),
        (all().against(Against::People), &["1 ben 2-2", "2 ann 1-0", "3 cat 1-2"]),
        (all().against(Against::Cpu), &["1 ann 0-1"]),
        (all().since("2026-04-02T09:00:00Z"), &["1 ben 2-0", "2 ann 0-1", "3 cat 0-2"]),
        (all().until("2026-04-02T18:00:00+09:00").kind(Kind::Othello), &["1 ann 1-0", "2 ben 0-1"]),
        (all().since("2026-04-03"), &[]),
    ] {
        assert_eq!(rows(&world, query.clone()).await, expected, "{query:?}");
    }
    let unescaped = world.raw("GET /v1/scoreboard?until=2026-04-02T18:00:00+09:00").send().await;
    assert_eq!(unescaped.json()["items"][0]["name"], "ann");
}

#[tokio::test]
async fn a_head_to_head_record_has_only_the_counted_games_between_the_two() {
    let world = World::new().await;
    let [ann, ben, cat] = world.players(["ann", "ben", "cat"]).await;
    beat(&ann, &ben, othello()).await;
    beat(&ben, &ann, bingo()).await;
    beat(&ann, &ben, bingo().casual(true)).await;
    beat(&ann, &cat, othello()).await;
    lose_to_cpu(&ann).await;
    let versus = ann.versus("ann", "ben").await.unwrap();
    assert_eq!(
        [Kind::Othello, Kind::TicTacToe, Kind::Bingo].map(|kind| tally(versus.stats[&kind])),
        [(1, 0, 0), (0, 0, 0), (0, 1, 0)]
    );
    assert_eq!((versus.total.as_first.wins, versus.total.as_second.losses), (1, 1));
    let cpu = ann.versus("cpu:classic", "ann").await.unwrap().total;
    assert_eq!((tally(cpu), cpu.as_second.wins), ((1, 0, 0), 1));
}

#[tokio::test]
async fn the_table_is_aligned_for_japanese_names_and_the_csv_opens_as_text() {
    let world = World::new().await;
    let [taro, bond, rene] = world.players(["山田太郎", "007", "Rene\u{301}"]).await;
    beat(&taro, &bond, othello()).await;
    lose_to_cpu(&rene).await;
    let table = "\
rank  name      games  wins  losses  draws  first W-L-D  second W-L-D
   1  山田太郎      1     1       0      0        1-0-0         0-0-0
   2  007           1     0       1      0        0-0-0         0-1-0
   3  Rene\u{301}          1     0       1      0        0-1-0         0-0-0
";
    assert_eq!(world.raw("GET /v1/scoreboard?format=text").send().await.text, table);

    let csv = world.raw("GET /v1/scoreboard?format=csv&limit=1").send().await;
    assert_eq!(csv.header("content-type"), "text/csv; charset=utf-8");
    let lines: Vec<&str> = csv.text.split_terminator("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}rank,name,games,wins,losses,draws,first_wins,"));
    assert_eq!(lines[1..3], ["1,山田太郎,1,1,0,0,1,0,0,0,0,0,,,", "2,'007,1,0,1,0,0,0,0,0,1,0,,,"]);
    assert_eq!(lines.len(), 4);
}

#[tokio::test]
async fn a_cursor_is_good_only_for_the_scoreboard_that_it_came_from() {
    let world = World::new().await;
    lose_to_cpu(&world.player("alice").await).await;
    let query = ScoreboardQuery::default().include_cpu(true).limit(1);
    let next = query.clone().cursor(&world.anyone.scoreboard(&query).await.unwrap().next.unwrap());
    assert_eq!(world.anyone.scoreboard(&next).await.unwrap().items[0].name, "alice");
    let elsewhere = world.anyone.scoreboard(&next.kind(Kind::Othello)).await;
    assert_eq!(refusal(elsewhere), banmen::wire::Code::InvalidRequest);
}

#[tokio::test]
async fn by_points_a_draw_is_a_half_and_the_tables_end_with_them() {
    let world = World::new().await;
    let [ann, ben, cat, dan] = world.players(["ann", "ben", "cat", "dan"]).await;
    beat(&ann, &dan, othello()).await;
    world.clock.advance(DAY);
    for other in [&cat, &cat, &dan] {
        let game = ben.against(other, othello()).await;
        ben.draw(&game.id, true, None).await.unwrap();
        other.accept_draw(&game.id, None).await.unwrap();
    }
    let by_points = || ScoreboardQuery::default().sort(Sort::Points);
    assert_eq!(
        rows(&world, by_points()).await,
        ["1 ben 0-0", "2 ann 1-0", "3 cat 0-0", "4 dan 0-1"]
    );
    assert_eq!(
        rows(&world, by_points().since("2026-04-02")).await,
        ["1 ben 0-0", "2 cat 0-0", "3 dan 0-0"]
    );
    assert_eq!(world.anyone.player("ben").await.unwrap().total.points, 1.5);

    let top = async |format: &str| {
        let request = format!("GET /v1/scoreboard?sort=points&format={format}");
        Vec::from_iter(world.raw(&request).send().await.text.lines().take(2).map(str::to_owned))
    };
    assert_eq!(
        top("text").await,
        [
            "rank  name  games  wins  losses  draws  first W-L-D  second W-L-D  points",
            "   1  ben       3     0       0      3        0-0-3         0-0-0     1.5",
        ]
    );
    let csv = top("csv").await;
    assert!(csv[0].ends_with(",rating_deviation,provisional,points"), "{csv:?}");
    assert_eq!(csv[1], "1,ben,3,0,0,3,0,0,3,0,0,0,,,,1.5");
    let (_, printed) = run(&["scoreboard", "--sort", "points", "--server", &world.url()]).await;
    assert_eq!(Vec::from_iter(printed.lines().take(2)), top("text").await);

    let next = world.anyone.scoreboard(&by_points().limit(1)).await.unwrap().next.unwrap();
    let by_wins = world.anyone.scoreboard(&ScoreboardQuery::default().cursor(&next)).await;
    assert_eq!(refusal(by_wins), banmen::wire::Code::InvalidRequest);
}

#[tokio::test]
async fn a_disabled_player_is_on_no_scoreboard_until_they_are_enabled() {
    let world = World::new().await;
    let [ann, ben, cat, dan] = world.players(["ann", "ben", "cat", "dan"]).await;
    beat(&ann, &cat, othello()).await;
    beat(&ben, &dan, othello()).await;
    let all = || ScoreboardQuery::default().kind(Kind::Othello);
    for (command, expected) in [
        ("disable", &["1 ann 1-0", "2 cat 0-1", "3 dan 0-1"][..]),
        ("enable", &["1 ann 1-0", "2 ben 1-0", "3 cat 0-1", "4 dan 0-1"]),
    ] {
        assert!(run(&["player", command, "ben", "--database", &world.database.url]).await.0);
        for sort in [Sort::Wins, Sort::Points, Sort::Rating] {
            assert_eq!(rows(&world, all().sort(sort.clone())).await, expected);
            assert_eq!(rows(&world, all().sort(sort).since("2026-01-01")).await, expected);
        }
        let csv = world.raw("GET /v1/scoreboard?format=csv").send().await.text;
        assert_eq!(csv.contains(",ben,"), command == "enable");
    }
}

#[tokio::test]
async fn bots_can_be_left_out_and_the_ranks_close_up() {
    let world = World::new().await;
    let [ann, ben, bot] = world.players(["ann", "ben", "bot"]).await;
    world.database.execute("UPDATE players SET role = 'bot' WHERE name = 'bot'").await;
    beat(&bot, &ann, othello()).await;
    beat(&ben, &bot, othello()).await;
    for query in [ScoreboardQuery::default(), ScoreboardQuery::default().since("2026-01-01")] {
        assert_eq!(rows(&world, query.clone()).await, ["1 ben 1-0", "2 bot 1-1", "3 ann 0-1"]);
        assert_eq!(rows(&world, query.include_bots(false)).await, ["1 ben 1-0", "2 ann 0-1"]);
    }
    let (_, printed) = run(&["scoreboard", "--no-bots", "--server", &world.url()]).await;
    assert_eq!((printed.contains("ben"), printed.contains("bot")), (true, false));
}
