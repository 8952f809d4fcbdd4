//! Scoreboards of more results than one span of sums holds, against a plain count of the results.

use banmen::wire::{Against, Kind, NewResult, Outcome, ScoreboardQuery, Sort};
use jiff::Timestamp;

use crate::support::*;

/// More than a season sorts by rating.
const PLAYERS: usize = 4200;
const RESULTS: usize = 13_000;
/// 2026-01-01T00:00:00Z. From then on there are two results a minute.
const FIRST_MILLIS: i64 = 1_767_225_600_000;

/// A world with results that belong to no real game, and an admin.
async fn busy_world(has_follower: bool) -> (World, Player) {
    let world = World::with(|config| config.sweeps = has_follower).await;
    let admin = world.admin("chair").await;
    let game = admin.start(othello()).await.id;
    let each = |count| {
        format!(
            "WITH RECURSIVE each(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM each WHERE n + 1 < {count})"
        )
    };
    let (players, results) = (each(PLAYERS), each(RESULTS));
    let count = |seat, fate| format!("COUNT(*) FILTER (WHERE seat = '{seat}' AND fate = '{fate}')");
    let counts = ["first", "second"].map(|seat| ["win", "loss", "draw"].map(|it| count(seat, it)));
    let counts = counts.as_flattened().join(", ");
    let into_stats = "INSERT INTO stats (player_id, kind, name_key, first_wins, first_losses, first_draws,
        second_wins, second_losses, second_draws, rating, deviation, volatility, rated_at, provisional_from)";
    // Every fourth result is of one player, whose counts outgrow a byte.
    let fill = format!(
        "BEGIN;
        {players} INSERT INTO players (id, name, name_key, created_at)
        SELECT 1000 + n, 'p' || n, 'p' || n, 0 FROM each;
        {results} INSERT INTO results (player_id, number, game_id, kind, seat, opponent_id, fate, ended_at)
        SELECT CASE n % 4 WHEN 0 THEN 1000 ELSE 1000 + (n - n / 4) % {PLAYERS} END, n + 1, '{game}',
            CASE n % 7 WHEN 0 THEN 'bingo' ELSE 'othello' END, CASE n % 11 WHEN 0 THEN 'second' ELSE 'first' END,
            CASE n % 13 WHEN 0 THEN 2 ELSE 1001 END, CASE n % 17 % 5 WHEN 0 THEN 'draw' WHEN 1 THEN 'loss' ELSE 'win' END,
            {FIRST_MILLIS} + n / 2 * 60000
        FROM each;
        {into_stats} SELECT player_id, kind, 'p' || (player_id - 1000), {counts},
            1000 + player_id % 701, 80, 0.06, {FIRST_MILLIS}, player_id % 2 * 9000000000000
        FROM results GROUP BY player_id, kind;
        {into_stats} SELECT player_id, '*', 'p' || (player_id - 1000), {counts}, NULL, NULL, NULL, NULL, NULL
        FROM results GROUP BY player_id;
        COMMIT"
    );
    world.database.execute(&fill).await;
    (world, admin)
}

fn minute(number: i64) -> Timestamp {
    Timestamp::from_millisecond(FIRST_MILLIS + number * 60_000).unwrap()
}

async fn once_summed(world: &World) {
    world.once_followed("seasons").await;
    let spans = async || world.database.texts("SELECT kinds FROM result_spans").await.len();
    eventually(async || (spans().await >= 3).then_some(())).await;
}

/// Every row as `NAME WINS-LOSSES-DRAWS`, page by page.
async fn served(world: &World, query: &ScoreboardQuery) -> Vec<String> {
    let (mut query, mut rows) = (query.clone().limit(200), Vec::new());
    loop {
        let page = world.anyone.scoreboard(&query).await.unwrap();
        for row in page.items {
            let (wins, losses, draws) = tally(row.record);
            rows.push(format!("{} {wins}-{losses}-{draws}", row.name));
            assert_eq!(row.rank as usize, rows.len());
        }
        let Some(next) = page.next else { return rows };
        query.cursor = Some(next);
    }
}

async fn counted(world: &World, condition: &str, order: &str) -> Vec<String> {
    let count = |fate| format!("COUNT(*) FILTER (WHERE fate = '{fate}')");
    let [wins, losses, draws] = ["win", "loss", "draw"].map(count);
    let rating = |column| {
        format!(
            "(SELECT {column} FROM stats WHERE player_id = id AND kind = 'othello') AS {column}"
        )
    };
    let (rating, provisional_from) = (rating("rating"), rating("provisional_from"));
    let query = format!(
        "SELECT name || ' ' || wins || '-' || losses || '-' || draws FROM (
             SELECT name, name_key, {wins} AS wins, {losses} AS losses, {draws} AS draws, {rating}, {provisional_from}
             FROM results JOIN players ON id = player_id WHERE fate IS NOT NULL AND id > 100 AND {condition} GROUP BY id
         ) AS counted ORDER BY {order}, name_key"
    );
    world.database.texts(&query).await
}

/// From minute `since` to before minute `until`.
fn season(since: i64, until: i64) -> (ScoreboardQuery, String) {
    let (since, until) = (minute(since), minute(until));
    let query = ScoreboardQuery::default().since(&since.to_string()).until(&until.to_string());
    (
        query,
        format!("ended_at >= {} AND ended_at < {}", since.as_millisecond(), until.as_millisecond()),
    )
}

async fn assert_right(world: &World, (query, condition): (ScoreboardQuery, String)) {
    let expected = counted(world, &condition, "wins DESC, losses").await;
    assert!(!expected.is_empty());
    assert_eq!(served(world, &query).await, expected, "{query:?}");
}

#[tokio::test]
async fn any_season_in_any_order_equals_a_count_of_its_results() {
    let (world, _) = busy_world(true).await;
    once_summed(&world).await;
    // The first span ends with minute 2047.
    for (since, until) in [(-1, 9000), (100, 6000), (2047, 4097), (2048, 4096), (3000, 3001)] {
        assert_right(&world, season(since, until)).await;
    }
    let (query, times) = season(700, 9000);
    for (query, condition) in [
        (query.clone().kind(Kind::Bingo), "kind = 'bingo'"),
        (query.clone().against(Against::Cpu), "opponent_id = 2"),
        (query.clone().against(Against::People), "opponent_id <> 2"),
    ] {
        assert_right(&world, (query, format!("{times} AND {condition}"))).await;
    }
    let by_points = counted(&world, &times, "2 * wins + draws DESC, losses").await;
    assert_eq!(served(&world, &query.sort(Sort::Points)).await, by_points);
    for (query, times) in [season(1, 9000), season(2000, 2500)] {
        let condition = format!("{times} AND kind = 'othello'");
        let by_rating = counted(&world, &condition, "provisional_from DESC, rating DESC").await;
        assert_eq!(served(&world, &query.kind(Kind::Othello).sort(Sort::Rating)).await, by_rating);
    }
}

#[tokio::test]
async fn a_game_that_is_backdated_or_voided_counts_at_once_and_after_the_follower_heard() {
    let (mut world, admin) = busy_world(true).await;
    once_summed(&world).await;
    let result = NewResult::new(Kind::Bingo, "chair", "p7").outcome(Outcome::First);
    let result = result.played_at(&minute(3000).to_string());
    let entered = admin.record_result(&result).await.unwrap();
    once_summed(&world).await;
    assert_right(&world, season(0, 9000)).await;

    world = world.restart_with(|config| config.sweeps = false).await;
    let admin = admin.at(&world.url());
    admin.void_game(&entered.id, "a mistake").await.unwrap();
    admin.record_result(&result.played_at(&minute(10).to_string())).await.unwrap();
    assert_right(&world, season(0, 9000)).await;

    world = world.restart_with(|config| config.sweeps = true).await;
    once_summed(&world).await;
    assert_right(&world, season(0, 9000)).await;
    assert_eq!(world.database.texts("SELECT kinds FROM result_spans").await.len(), 3);
}

#[tokio::test]
async fn check_finds_wrong_sums_and_they_are_made_again() {
    let (world, _) = busy_world(true).await;
    let is_reported = async || {
        once_summed(&world).await;
        run(&["check", "--database", &world.database.url]).await.1.contains("result_spans")
    };
    assert!(!is_reported().await);
    world.database.execute("UPDATE result_spans SET kinds = 'othello bingo'").await;
    assert!(is_reported().await);
    world.database.execute("DELETE FROM result_spans").await;
    assert!(!is_reported().await);
}

#[tokio::test]
async fn a_csv_of_many_pieces_has_the_rows_of_the_pages() {
    let (world, _) = busy_world(false).await;
    for (parameters, query) in [
        ("", ScoreboardQuery::default()),
        ("&since=2026-01-02", ScoreboardQuery::default().since("2026-01-02")),
    ] {
        let csv =
            world.raw(&format!("GET /v1/scoreboard?format=csv{parameters}")).send().await.text;
        let rows = csv.lines().skip(1).map(|line| {
            let cells = Vec::from_iter(line.split(','));
            format!("{} {}", cells[1].trim_start_matches('\''), cells[3..6].join("-"))
        });
        assert_eq!(Vec::from_iter(rows), served(&world, &query).await);
        assert_eq!(csv.matches('\u{feff}').count(), 1);
    }
}
