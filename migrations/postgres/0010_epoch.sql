-- The changes of migrations/sqlite, which explains them.

CREATE TABLE epoch (number BIGINT NOT NULL);

INSERT INTO epoch VALUES (random() * 9e15);

CREATE FUNCTION new_epoch() RETURNS TRIGGER LANGUAGE plpgsql AS
'BEGIN UPDATE epoch SET number = random() * 9e15; RETURN NULL; END';

-- Deferred to the commit, so that the row of `epoch` is the last one that any writer locks.
CREATE CONSTRAINT TRIGGER player_changed AFTER UPDATE OF name, role, created_at, disabled_at ON players
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION new_epoch();

CREATE CONSTRAINT TRIGGER token_changed AFTER UPDATE OF hash, player_id, scope OR DELETE ON tokens
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION new_epoch();

CREATE CONSTRAINT TRIGGER tournament_changed AFTER UPDATE ON tournaments INITIALLY DEFERRED FOR EACH ROW
WHEN ((new.name, new.director_id) <> (old.name, old.director_id)) EXECUTE FUNCTION new_epoch();

CREATE CONSTRAINT TRIGGER tournament_deleted AFTER DELETE ON tournaments
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION new_epoch();

CREATE CONSTRAINT TRIGGER game_edited AFTER UPDATE ON games INITIALLY DEFERRED FOR EACH ROW
WHEN (new.version <= old.version) EXECUTE FUNCTION new_epoch();
