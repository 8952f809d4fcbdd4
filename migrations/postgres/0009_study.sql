-- The changes of migrations/sqlite, which explains the columns.

ALTER TABLE games ADD COLUMN reflection TEXT;

CREATE TABLE explorer_games (
    number       BIGINT PRIMARY KEY,
    game_id      TEXT NOT NULL UNIQUE,
    kind         TEXT NOT NULL,
    moves        TEXT NOT NULL,
    winner       TEXT,
    identity     BIGINT,
    shared_shelf BIGINT,
    first_shelf  BIGINT,
    second_shelf BIGINT
);

CREATE INDEX explorer_games_by_identity ON explorer_games (identity) WHERE identity IS NOT NULL;

CREATE TABLE explorer_visits (
    node   BIGINT NOT NULL,
    number BIGINT NOT NULL,
    step   BIGINT NOT NULL,
    PRIMARY KEY (node, number)
);

CREATE TABLE explorer_sums (
    node        BIGINT NOT NULL,
    shelf       BIGINT NOT NULL,
    step        BIGINT NOT NULL,
    first_wins  BIGINT NOT NULL,
    second_wins BIGINT NOT NULL,
    draws       BIGINT NOT NULL,
    example     BIGINT NOT NULL,
    PRIMARY KEY (node, shelf, step)
);

CREATE TABLE puzzles (
    id             TEXT NOT NULL PRIMARY KEY,
    start_position TEXT NOT NULL,
    goal           TEXT NOT NULL,
    game_id        TEXT REFERENCES games (id) ON DELETE CASCADE,
    rating         DOUBLE PRECISION NOT NULL,
    deviation      DOUBLE PRECISION NOT NULL,
    volatility     DOUBLE PRECISION NOT NULL,
    rated_at       BIGINT NOT NULL
);

CREATE INDEX puzzles_by_rating ON puzzles (rating);
CREATE INDEX puzzles_by_game ON puzzles (game_id) WHERE game_id IS NOT NULL;

CREATE TABLE puzzle_misses (
    player_id BIGINT NOT NULL REFERENCES players,
    puzzle_id TEXT NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    PRIMARY KEY (player_id, puzzle_id)
);

CREATE INDEX misses_by_puzzle ON puzzle_misses (puzzle_id);

CREATE TABLE puzzle_attempts (
    player_id BIGINT NOT NULL REFERENCES players,
    puzzle_id TEXT NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    gain      DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player_id, puzzle_id)
);

CREATE INDEX attempts_by_puzzle ON puzzle_attempts (puzzle_id);

CREATE TABLE puzzle_solvers (
    player_id  BIGINT PRIMARY KEY REFERENCES players,
    solved     BIGINT NOT NULL,
    failed     BIGINT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_at   BIGINT NOT NULL
);
