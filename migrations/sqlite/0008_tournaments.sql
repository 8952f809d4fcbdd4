CREATE TABLE tournaments (
    seq               INTEGER PRIMARY KEY,  -- the order of creation
    id                TEXT NOT NULL UNIQUE,
    director_id       INTEGER NOT NULL REFERENCES players,
    secret            TEXT NOT NULL,        -- the openings are drawn from it
    created_at        INTEGER NOT NULL,
    -- The director's terms.
    name              TEXT NOT NULL,
    kind              TEXT NOT NULL,
    format            TEXT NOT NULL,
    venue             TEXT NOT NULL,
    rounds            INTEGER,
    minutes           INTEGER,
    games_per_pairing INTEGER NOT NULL,
    time_control      TEXT NOT NULL,
    opening           TEXT,
    casual            INTEGER NOT NULL,
    starts_at         INTEGER,
    auto_advance      INTEGER NOT NULL,
    brightwell        REAL NOT NULL,
    bye_discs         INTEGER,              -- none for the kind's default
    country           TEXT,
    -- As it stands.
    version           INTEGER NOT NULL,     -- of this row and of all its rows in the tables below
    status            TEXT NOT NULL,
    round             INTEGER NOT NULL,
    field             INTEGER NOT NULL,     -- how many were in at the start
    is_paused         INTEGER NOT NULL,
    is_recording      INTEGER NOT NULL,     -- results from real boards are still to become games
    due_at            INTEGER,              -- when it is to advance, even if no game ends
    started_at        INTEGER,
    ended_at          INTEGER
) STRICT;

CREATE INDEX tournaments_by_status ON tournaments (status, seq);
CREATE INDEX tournaments_by_director ON tournaments (director_id, status);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

-- If a tournament has any of these, only they can enter.
CREATE TABLE tournament_invitees (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    player_id     INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (tournament_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE tournament_entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id),
    number        INTEGER NOT NULL,
    player_id     INTEGER REFERENCES players,
    guest_name    TEXT,              -- of someone with no account
    is_withdrawn  INTEGER NOT NULL,
    seed          INTEGER,
    federation    TEXT NOT NULL,     -- JSON: their details for a rating list
    form          TEXT NOT NULL,     -- JSON: the sums of their games in an arena
    free_since    INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX entrants_by_player ON tournament_entrants (player_id, tournament_id)
    WHERE player_id IS NOT NULL;

-- A row for each game of each pairing, whether or not it is in `games`.
CREATE TABLE tournament_legs (
    tournament_id  TEXT NOT NULL,
    round          INTEGER NOT NULL,
    board          INTEGER NOT NULL,
    leg            INTEGER NOT NULL,
    first_entrant  INTEGER NOT NULL,
    second_entrant INTEGER NOT NULL,
    game_id        TEXT UNIQUE REFERENCES games (id),
    outcome        TEXT,  -- first, second, draw or void
    source         TEXT,  -- played, director or forfeit
    first_score    INTEGER,
    second_score   INTEGER,
    moves          TEXT,  -- as the director entered them
    PRIMARY KEY (tournament_id, round, board, leg),
    FOREIGN KEY (tournament_id, first_entrant) REFERENCES tournament_entrants,
    FOREIGN KEY (tournament_id, second_entrant) REFERENCES tournament_entrants
) STRICT, WITHOUT ROWID;

CREATE INDEX legs_in_play ON tournament_legs (tournament_id, outcome, game_id)
    WHERE outcome IS NULL AND game_id IS NOT NULL;

CREATE TABLE tournament_byes (
    tournament_id TEXT NOT NULL,
    round         INTEGER NOT NULL,
    entrant       INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, round, entrant),
    FOREIGN KEY (tournament_id, entrant) REFERENCES tournament_entrants
) STRICT, WITHOUT ROWID;

-- No foreign key: the aborted games of a first round that was taken back outlive their tournament.
ALTER TABLE games ADD COLUMN tournament_id TEXT;
ALTER TABLE games ADD COLUMN tournament_round INTEGER;
ALTER TABLE games ADD COLUMN tournament_board INTEGER;

CREATE INDEX games_by_tournament ON games (tournament_id, seq) WHERE tournament_id IS NOT NULL;
