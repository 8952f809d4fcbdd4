ALTER TABLE games ADD COLUMN round TEXT;         -- of an imported game's event
ALTER TABLE games ADD COLUMN abort_reason TEXT;  -- none if a release without this column aborted it
ALTER TABLE games ADD COLUMN aborted_by TEXT;    -- the seat, if a player did it

-- One row: the last moment at which some instance is known to have been serving.
CREATE TABLE heartbeat (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    alive_at INTEGER NOT NULL
) STRICT;
