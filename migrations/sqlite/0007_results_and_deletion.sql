-- A game on a real board has the opponent 'real_board', and this score if its moves stop early.
ALTER TABLE games ADD COLUMN first_score INTEGER;
ALTER TABLE games ADD COLUMN second_score INTEGER;
ALTER TABLE games ADD COLUMN void_reason TEXT;  -- if an admin has voided the game

-- Voiding takes the fate from a game's rows, and gives each player one more row: the reversal,
-- with the rating that is left.
ALTER TABLE results ADD COLUMN is_reversal INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN entered_at INTEGER;  -- if the row is younger than the game's end

-- Without this, the foreign key reads the whole table for each game that is deleted.
CREATE INDEX results_by_game ON results (game_id);

ALTER TABLE stats ADD COLUMN minus_half_points INTEGER
    GENERATED ALWAYS AS (-(2 * (first_wins + second_wins) + first_draws + second_draws)) VIRTUAL;
CREATE INDEX stats_by_points ON stats (kind, minus_half_points, losses, name_key);

-- The deleted players who may still have unfinished games, imports or receipts.
CREATE TABLE deletions (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    worked_at INTEGER NOT NULL  -- when the last batch of those was cleared
) STRICT;
