-- A player has any number of tokens, up to a limit.
CREATE TABLE tokens (
    hash         TEXT NOT NULL PRIMARY KEY,  -- SHA-256 in hex
    id           TEXT NOT NULL,              -- public, and kept when the token is replaced
    player_id    INTEGER NOT NULL REFERENCES players,
    label        TEXT,
    scope        TEXT NOT NULL,              -- play or full
    origin       TEXT NOT NULL,              -- sign_up, sign_in, made or reset
    created_at   INTEGER NOT NULL,
    last_used_at INTEGER,
    waiver_until INTEGER                     -- till then it can set a password without the old one
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX tokens_by_player ON tokens (player_id, id);

INSERT INTO tokens (hash, id, player_id, scope, origin, created_at)
SELECT token_hash, substr(token_hash, 1, 12), id, 'full', 'sign_up', created_at
FROM players WHERE token_hash IS NOT NULL;

-- SQLite cannot drop a UNIQUE column, so it gets a new use. Salted hashes are unique anyway.
UPDATE players SET token_hash = NULL;
ALTER TABLE players RENAME token_hash TO password_hash;  -- Argon2id, as a PHC string

ALTER TABLE players ADD COLUMN role TEXT NOT NULL DEFAULT 'player';  -- or bot or admin; a CPU level goes by its id
ALTER TABLE players ADD COLUMN deleted_at INTEGER;

CREATE INDEX admins ON players (id) WHERE role = 'admin';

-- Codes that sign a player in once. A new one replaces that of the same purpose.
CREATE TABLE sign_in_codes (
    player_id  INTEGER NOT NULL REFERENCES players,
    purpose    TEXT NOT NULL,         -- device or recovery
    hash       TEXT NOT NULL UNIQUE,  -- SHA-256 in hex
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, purpose)
) STRICT, WITHOUT ROWID;

CREATE TABLE invitations (
    id         TEXT NOT NULL PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE,  -- not hashed, so that an admin can show the link again
    uses       INTEGER NOT NULL,
    uses_left  INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Players are named by id, so that the log follows a rename or a deletion.
CREATE TABLE admin_log (
    number    INTEGER PRIMARY KEY,
    at        INTEGER NOT NULL,
    admin_id  INTEGER REFERENCES players,  -- none for a command on the server
    action    TEXT NOT NULL,
    player_id INTEGER REFERENCES players,
    game_id   TEXT,
    detail    TEXT
) STRICT;

-- Whether matchmaking may pair the person who hosts the game with a bot.
ALTER TABLE games ADD COLUMN bots INTEGER NOT NULL DEFAULT 0;
