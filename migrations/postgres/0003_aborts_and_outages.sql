-- The changes of migrations/sqlite, which explains the columns.

ALTER TABLE games ADD COLUMN round TEXT, ADD COLUMN abort_reason TEXT, ADD COLUMN aborted_by TEXT;

CREATE TABLE heartbeat (
    id       BIGINT PRIMARY KEY CHECK (id = 1),
    alive_at BIGINT NOT NULL
);
