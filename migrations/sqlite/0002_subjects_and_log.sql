-- A receipt can be about anything, not only a game.
CREATE TABLE new_receipts (
    player_id       INTEGER NOT NULL REFERENCES players,
    idempotency_key TEXT NOT NULL,
    request_hash    TEXT NOT NULL,
    subject         TEXT NOT NULL,     -- what the answer showed: game:ID or account:ID
    is_created      INTEGER NOT NULL,  -- whether the request made its subject
    created_at      INTEGER NOT NULL,
    PRIMARY KEY (player_id, idempotency_key)
) STRICT, WITHOUT ROWID;

INSERT INTO new_receipts
SELECT player_id, idempotency_key, request_hash, 'game:' || game_id, made_game, created_at FROM receipts;
DROP TABLE receipts;
ALTER TABLE new_receipts RENAME TO receipts;
CREATE INDEX receipts_by_time ON receipts (created_at);

-- Every game that is over, imports included, in the order of the commits that ended them.
-- A game comes again when it is voided, completed or deleted.
-- Rows are only ever added, so game_id is no foreign key: it may outlive its game.
CREATE TABLE ended_log (
    number  INTEGER PRIMARY KEY,  -- rises, though not always by one
    game_id TEXT NOT NULL
) STRICT;

INSERT INTO ended_log (game_id) SELECT id FROM games WHERE ended_at IS NOT NULL ORDER BY ended_at, seq;

-- How far each follower of ended_log has read.
CREATE TABLE log_cursors (
    follower TEXT NOT NULL PRIMARY KEY,
    number   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
