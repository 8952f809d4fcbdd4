-- Adds to fill.sql what release 0.1.0 did not have. Each grows with the number of games.
BEGIN IMMEDIATE;

INSERT INTO ended_log (game_id) SELECT id FROM games ORDER BY seq;

INSERT INTO admin_log (at, action, player_id) SELECT created_at, 'enable', first_id FROM games WHERE seq % 10 = 0;

INSERT INTO tournaments (id, director_id, secret, created_at, name, kind, format, venue, games_per_pairing,
    time_control, casual, auto_advance, brightwell, version, status, round, field, is_paused, is_recording)
SELECT id, first_id, hex(randomblob(32)), created_at, 'Open', kind, 'knockout', 'online', 1,
    time_control, 0, 1, 6, 1, 'open', 0, 0, 0, 0
FROM games WHERE seq % 100 = 0;

INSERT INTO puzzles (id, start_position, goal, rating, deviation, volatility, rated_at)
SELECT id, 'XO-------------------------------------------------------------- X', 'win', 1000 + seq % 997, 90, 0.06, 0
FROM games WHERE seq % 10 = 0;

COMMIT;
