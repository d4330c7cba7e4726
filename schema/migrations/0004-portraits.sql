-- A fighter holds a key. A row outlives its fighter, since undo and campaigns may bring him back.
CREATE TABLE portraits (
    key TEXT PRIMARY KEY,
    jpeg BLOB NOT NULL
) STRICT;
