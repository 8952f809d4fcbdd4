-- The sums of the results that ended from `since` to before `until`. They are derived from `results`,
-- so any row may be deleted: it is made again.
CREATE TABLE result_spans (
    since INTEGER NOT NULL,
    until INTEGER NOT NULL,
    kinds TEXT NOT NULL,  -- the names that `sums` refers to by their places, between spaces
    sums  BLOB NOT NULL,
    PRIMARY KEY (since, until)
) STRICT;

-- With all that is summed, so that counting a span reads nothing else.
DROP INDEX results_by_time;
CREATE INDEX results_by_time ON results (ended_at, player_id, kind, seat, fate, opponent_id)
    WHERE fate IS NOT NULL;

CREATE INDEX wins_over_cpu ON results (player_id, kind, opponent_id) WHERE fate = 'win' AND opponent_id <= 100;

-- Tells which blocks of games have any that were created in a period.
CREATE INDEX games_by_block ON games (seq / 4096, created_at);
