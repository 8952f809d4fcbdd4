-- The changes of migrations/sqlite, which explains the columns.

ALTER TABLE games ADD COLUMN first_score BIGINT, ADD COLUMN second_score BIGINT, ADD COLUMN void_reason TEXT;

ALTER TABLE results ADD COLUMN is_reversal BIGINT NOT NULL DEFAULT 0, ADD COLUMN entered_at BIGINT;
CREATE INDEX results_by_game ON results (game_id);

ALTER TABLE stats ADD COLUMN minus_half_points BIGINT
    GENERATED ALWAYS AS (-(2 * (first_wins + second_wins) + first_draws + second_draws)) STORED;
CREATE INDEX stats_by_points ON stats (kind, minus_half_points, losses, name_key);

CREATE TABLE deletions (
    player_id BIGINT PRIMARY KEY REFERENCES players,
    worked_at BIGINT NOT NULL
);
