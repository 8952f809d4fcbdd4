-- The changes of migrations/sqlite, which explains them.

CREATE TABLE result_spans (
    since BIGINT NOT NULL,
    until BIGINT NOT NULL,
    kinds TEXT NOT NULL,
    sums  BYTEA NOT NULL,
    PRIMARY KEY (since, until)
);

-- Not compressed, since unpacking would take longer than reading.
ALTER TABLE result_spans ALTER sums SET STORAGE EXTERNAL;

DROP INDEX results_by_time;
CREATE INDEX results_by_time ON results (ended_at, player_id, kind, seat, fate, opponent_id)
    WHERE fate IS NOT NULL;

CREATE INDEX wins_over_cpu ON results (player_id, kind, opponent_id) WHERE fate = 'win' AND opponent_id <= 100;

CREATE INDEX games_by_block ON games ((seq / 4096), created_at);
