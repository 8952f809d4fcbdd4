-- One row. A server keeps games and tokens in memory, and a copy is good while this number and a
-- game's version are as they were. The triggers draw a new number for every other change that a copy
-- would show, whoever makes it. A counter could come round again after a restore.
CREATE TABLE epoch (number INTEGER NOT NULL) STRICT;

INSERT INTO epoch VALUES (random());

CREATE TRIGGER player_changed AFTER UPDATE OF name, role, created_at, disabled_at ON players
BEGIN UPDATE epoch SET number = random(); END;

CREATE TRIGGER token_changed AFTER UPDATE OF hash, player_id, scope ON tokens
BEGIN UPDATE epoch SET number = random(); END;

CREATE TRIGGER token_ended AFTER DELETE ON tokens
BEGIN UPDATE epoch SET number = random(); END;

CREATE TRIGGER tournament_changed AFTER UPDATE ON tournaments
WHEN (new.name, new.director_id) <> (old.name, old.director_id)
BEGIN UPDATE epoch SET number = random(); END;

CREATE TRIGGER tournament_deleted AFTER DELETE ON tournaments
BEGIN UPDATE epoch SET number = random(); END;

CREATE TRIGGER game_edited AFTER UPDATE ON games WHEN new.version <= old.version
BEGIN UPDATE epoch SET number = random(); END;
