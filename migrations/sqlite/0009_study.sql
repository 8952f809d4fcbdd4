-- Of an import from the mirrored start: rows or columns, whichever were reversed.
ALTER TABLE games ADD COLUMN reflection TEXT;

-- The explorer's index, which follows ended_log. A node is a position with its mirror images, a
-- step is a move from it, and a shelf is a set of games: everyone's, or one player's.
CREATE TABLE explorer_games (
    number       INTEGER PRIMARY KEY,  -- in ended_log
    game_id      TEXT NOT NULL UNIQUE, -- no foreign key: it is uncounted after its game is deleted
    kind         TEXT NOT NULL,
    moves        TEXT NOT NULL,        -- as many as are indexed
    winner       TEXT,
    identity     INTEGER,              -- the same for all imports of one game
    shared_shelf INTEGER,
    first_shelf  INTEGER,
    second_shelf INTEGER
) STRICT;

CREATE INDEX explorer_games_by_identity ON explorer_games (identity) WHERE identity IS NOT NULL;

-- A node that few games have reached has a row here for each of them.
CREATE TABLE explorer_visits (
    node   INTEGER NOT NULL,
    number INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    PRIMARY KEY (node, number)
) STRICT, WITHOUT ROWID;

-- Any other node has only its sums.
CREATE TABLE explorer_sums (
    node        INTEGER NOT NULL,
    shelf       INTEGER NOT NULL,
    step        INTEGER NOT NULL,
    first_wins  INTEGER NOT NULL,
    second_wins INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    example     INTEGER NOT NULL,  -- the number of the latest game
    PRIMARY KEY (node, shelf, step)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzles (
    id             TEXT NOT NULL PRIMARY KEY,
    start_position TEXT NOT NULL,
    goal           TEXT NOT NULL,
    game_id        TEXT REFERENCES games (id) ON DELETE CASCADE,
    rating         REAL NOT NULL,
    deviation      REAL NOT NULL,
    volatility     REAL NOT NULL,
    rated_at       INTEGER NOT NULL
) STRICT;

CREATE INDEX puzzles_by_rating ON puzzles (rating);
CREATE INDEX puzzles_by_game ON puzzles (game_id) WHERE game_id IS NOT NULL;

-- The puzzles that a player got wrong in a game of their own.
CREATE TABLE puzzle_misses (
    player_id INTEGER NOT NULL REFERENCES players,
    puzzle_id TEXT NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    PRIMARY KEY (player_id, puzzle_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX misses_by_puzzle ON puzzle_misses (puzzle_id);

-- Each player's first attempt at each puzzle.
CREATE TABLE puzzle_attempts (
    player_id INTEGER NOT NULL REFERENCES players,
    puzzle_id TEXT NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    gain      REAL NOT NULL,
    PRIMARY KEY (player_id, puzzle_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX attempts_by_puzzle ON puzzle_attempts (puzzle_id);

CREATE TABLE puzzle_solvers (
    player_id  INTEGER PRIMARY KEY REFERENCES players,
    solved     INTEGER NOT NULL,
    failed     INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    rated_at   INTEGER NOT NULL
) STRICT;
