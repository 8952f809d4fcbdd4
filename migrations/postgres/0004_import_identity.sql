-- Tells apart the games of a base whose players have numbers and no names.
ALTER TABLE games ADD COLUMN base_fingerprint TEXT;
-- 1 for an import. Null if Banmen 0.1.0 stored it, which read names from fewer formats.
ALTER TABLE games ADD COLUMN has_all_tags BIGINT;

CREATE UNIQUE INDEX imports_by_base_fingerprint ON games (importer_id, base_fingerprint)
    WHERE base_fingerprint IS NOT NULL;
