-- What merges have found and settled: the pairs of entries made apart, and the last renaming.
ALTER TABLE campaigns ADD COLUMN apart TEXT NOT NULL DEFAULT '[]';
ALTER TABLE campaigns ADD COLUMN renamed TEXT NOT NULL DEFAULT 'null';
