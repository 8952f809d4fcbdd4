-- The changes of migrations/sqlite, which explains the columns.

ALTER TABLE games ADD COLUMN opening TEXT, ADD COLUMN opening_plies BIGINT NOT NULL DEFAULT 0;
