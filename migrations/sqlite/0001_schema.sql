-- Times are milliseconds since 1970 in UTC. Flags are 0 or 1.
-- migrations/postgres has the same tables, and one body of SQL serves both.

-- "Banm": tells this file from other programs' databases.
PRAGMA application_id = 1113681517;

CREATE TABLE players (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL UNIQUE,  -- the name under NFKC_Casefold
    token_hash  TEXT UNIQUE,           -- SHA-256 in hex; a CPU level has none
    created_at  INTEGER NOT NULL,
    disabled_at INTEGER
) STRICT;

-- The ids up to 100 are kept for CPU levels.
INSERT INTO sqlite_sequence VALUES ('players', 100);
INSERT INTO players (id, name, name_key, created_at)
SELECT column1, column2, column2, 1000 * unixepoch() FROM (
    VALUES (1, 'cpu:random'), (2, 'cpu:classic'), (3, 'cpu:club'), (4, 'cpu:expert'), (5, 'cpu:master')
);

CREATE TABLE games (
    seq            INTEGER PRIMARY KEY,  -- the order of creation
    id             TEXT NOT NULL UNIQUE,
    -- As created.
    kind           TEXT NOT NULL,
    opponent       TEXT NOT NULL,  -- cpu:LEVEL, hotseat, challenge, open, unlisted or imported
    seat_choice    TEXT NOT NULL,  -- first, second or random
    host_seat      TEXT NOT NULL,  -- where the creator came to sit
    auto_cpu       INTEGER NOT NULL,
    auto_pass      INTEGER NOT NULL,
    start_position TEXT,
    free_pass      INTEGER NOT NULL,
    seed           INTEGER,
    casual         INTEGER NOT NULL,
    time_control   TEXT NOT NULL,  -- 60/move or 300+2
    setup          TEXT NOT NULL,  -- what the moves are replayed from, bingo cards included
    created_at     INTEGER NOT NULL,
    -- Of an imported game, which has no players.
    importer_id    INTEGER REFERENCES players,
    fingerprint    TEXT,           -- tells a repeated import
    first_name     TEXT,
    second_name    TEXT,
    event          TEXT,
    played_on      TEXT,
    -- As it stands.
    version        INTEGER NOT NULL,
    moves          TEXT NOT NULL,  -- separated by spaces, passes included
    deadline       INTEGER,        -- none in an active game: the server owes a CPU move
    first_clock    INTEGER,
    second_clock   INTEGER,
    draw_offer     TEXT,
    updated_at     INTEGER NOT NULL,
    status         TEXT NOT NULL,
    first_id       INTEGER REFERENCES players,
    second_id      INTEGER REFERENCES players,
    started_at     INTEGER,
    ended_at       INTEGER,
    winner         TEXT,
    reason         TEXT,
    first_gain     REAL,           -- in rating points, if the game was rated
    second_gain    REAL,
    rematch        TEXT
) STRICT;

CREATE INDEX games_by_first ON games (first_id, seq) WHERE first_id IS NOT NULL;
CREATE INDEX games_by_second ON games (second_id, seq) WHERE second_id IS NOT NULL;
CREATE INDEX games_by_kind ON games (kind, seq) WHERE importer_id IS NULL;
CREATE INDEX games_by_status ON games (status, seq) WHERE importer_id IS NULL;
CREATE INDEX games_played_here ON games (seq) WHERE importer_id IS NULL;
CREATE INDEX imports_by_importer ON games (importer_id, seq) WHERE importer_id IS NOT NULL;
CREATE INDEX imports ON games (seq) WHERE importer_id IS NOT NULL;
CREATE UNIQUE INDEX imports_by_fingerprint ON games (importer_id, fingerprint)
    WHERE fingerprint IS NOT NULL;
CREATE INDEX unfinished_by_first ON games (first_id, seq) WHERE ended_at IS NULL;
CREATE INDEX unfinished_by_second ON games (second_id, seq) WHERE ended_at IS NULL;
CREATE INDEX unfinished_by_deadline ON games (deadline) WHERE ended_at IS NULL;

-- A row for each player of each game that is over.
CREATE TABLE results (
    player_id   INTEGER NOT NULL REFERENCES players,
    number      INTEGER NOT NULL,  -- 1, 2, 3 and so on for each player, in the order of commit
    game_id     TEXT NOT NULL REFERENCES games (id),
    kind        TEXT NOT NULL,
    seat        TEXT NOT NULL,
    opponent_id INTEGER REFERENCES players,
    fate        TEXT,              -- win, loss or draw, if the game was counted
    rating      REAL,              -- after the game, if it was rated
    deviation   REAL,
    ended_at    INTEGER NOT NULL,
    PRIMARY KEY (player_id, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX results_by_time ON results (ended_at) WHERE fate IS NOT NULL;
CREATE INDEX results_rated ON results (player_id, kind, number) WHERE rating IS NOT NULL;

-- The sums of the counted results, for each kind and for '*', all kinds.
CREATE TABLE stats (
    player_id        INTEGER NOT NULL REFERENCES players,
    kind             TEXT NOT NULL,
    name_key         TEXT NOT NULL,  -- a copy, so that one index holds the scoreboard's whole order
    first_wins       INTEGER NOT NULL,
    first_losses     INTEGER NOT NULL,
    first_draws      INTEGER NOT NULL,
    second_wins      INTEGER NOT NULL,
    second_losses    INTEGER NOT NULL,
    second_draws     INTEGER NOT NULL,
    rating           REAL,
    deviation        REAL,
    volatility       REAL,
    rated_at         INTEGER,
    provisional_from INTEGER,
    -- Every sort key ascends, so that one row comparison finds the start of a page.
    minus_wins       INTEGER GENERATED ALWAYS AS (-(first_wins + second_wins)) STORED,
    losses           INTEGER GENERATED ALWAYS AS (first_losses + second_losses) STORED,
    minus_rating     REAL GENERATED ALWAYS AS (-rating) STORED,
    PRIMARY KEY (player_id, kind)
) STRICT, WITHOUT ROWID;

CREATE INDEX stats_by_wins ON stats (kind, minus_wins, losses, name_key);
CREATE INDEX stats_by_rating ON stats (kind, minus_rating, name_key, provisional_from)
    WHERE minus_rating IS NOT NULL;

-- What each Idempotency-Key of the last day was answered with.
CREATE TABLE receipts (
    player_id       INTEGER NOT NULL REFERENCES players,
    idempotency_key TEXT NOT NULL,
    request_hash    TEXT NOT NULL,
    game_id         TEXT NOT NULL REFERENCES games (id),
    made_game       INTEGER NOT NULL,
    created_at      INTEGER NOT NULL,
    PRIMARY KEY (player_id, idempotency_key)
) STRICT, WITHOUT ROWID;

CREATE INDEX receipts_by_time ON receipts (created_at);

CREATE TABLE reviews (
    game_id    TEXT NOT NULL PRIMARY KEY REFERENCES games (id),
    judgements TEXT NOT NULL  -- JSON, an object for each ply
) STRICT;
