-- `balanced`, if the creator asked for an opening.
ALTER TABLE games ADD COLUMN opening TEXT;
-- How many of `moves` were given to the players.
ALTER TABLE games ADD COLUMN opening_plies INTEGER NOT NULL DEFAULT 0;
