-- Fills a new SQLite database of any release with players, and with finished tic-tac-toe games between
-- random pairs of them, as `banmen check` expects to find them. The games are spread over 2025.
PRAGMA cache_size = -1000000;
PRAGMA foreign_keys = OFF;
BEGIN IMMEDIATE;

WITH RECURSIVE each(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM each WHERE n + 1 < :players)
INSERT INTO players (id, name, name_key, created_at)
SELECT 101 + n, 'p' || n, 'p' || n, 0 FROM each;

WITH RECURSIVE each(n, one, gap, ending) AS (
    SELECT 1, 0, 1, 0
    UNION ALL
    SELECT n + 1, abs(random() % :players), 1 + abs(random() % (:players - 1)), n % 3
    FROM each WHERE n < :games
)
INSERT INTO games (id, kind, opponent, seat_choice, host_seat, auto_cpu, auto_pass, free_pass, casual,
    time_control, setup, created_at, version, moves, updated_at, status, first_id, second_id,
    started_at, ended_at, winner, reason)
SELECT lower(hex(randomblob(2))) || printf('%08x', n), 'tictactoe', 'open', 'first', 'first', 0, 0, 0, 0,
    '259200/move', '', at, 9,
    CASE ending WHEN 0 THEN 'a1 a2 b1 b2 c1' WHEN 1 THEN 'a1 a2 b1 b2 c3 c2' ELSE 'b2 a1 c1 a3 a2 c2 b1 b3 c3' END,
    at, 'finished', 101 + one, 101 + (one + gap) % :players,
    at, at, CASE ending WHEN 0 THEN 'first' WHEN 1 THEN 'second' END, 'completed'
FROM (SELECT *, 1735689600000 + n * (31535000000 / :games) AS at FROM each);

INSERT INTO results (player_id, number, game_id, kind, seat, opponent_id, fate, rating, deviation, ended_at)
SELECT player, row_number() OVER (PARTITION BY player ORDER BY seq), id, kind, seat, other,
    CASE WHEN winner IS NULL THEN 'draw' WHEN winner = seat THEN 'win' ELSE 'loss' END,
    1000 + player % 1000, 90, ended_at
FROM (
    SELECT seq, id, kind, winner, ended_at, 'first' AS seat, first_id AS player, second_id AS other FROM games
    UNION ALL
    SELECT seq, id, kind, winner, ended_at, 'second', second_id, first_id FROM games
);

INSERT INTO stats (player_id, kind, name_key, first_wins, first_losses, first_draws,
    second_wins, second_losses, second_draws, rating, deviation, volatility, rated_at, provisional_from)
SELECT player_id, kind, 'p' || (player_id - 101),
    SUM(seat = 'first' AND fate = 'win'), SUM(seat = 'first' AND fate = 'loss'), SUM(seat = 'first' AND fate = 'draw'),
    SUM(seat = 'second' AND fate = 'win'), SUM(seat = 'second' AND fate = 'loss'), SUM(seat = 'second' AND fate = 'draw'),
    rating, 90, 0.06, 0, 0
FROM results GROUP BY player_id;

INSERT INTO stats (player_id, kind, name_key, first_wins, first_losses, first_draws, second_wins, second_losses, second_draws)
SELECT player_id, '*', name_key, first_wins, first_losses, first_draws, second_wins, second_losses, second_draws FROM stats;

COMMIT;
PRAGMA wal_checkpoint(TRUNCATE);
