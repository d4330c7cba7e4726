CREATE TABLE warbands (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    -- The step that is current; later ones can be redone.
    step       INTEGER NOT NULL,
    -- Grows with every change, undo included, so that an edit from a stale view is refused.
    revision   INTEGER NOT NULL,
    search     TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    deleted_at TEXT
) STRICT;

CREATE INDEX warbands_by_date ON warbands (deleted_at IS NULL, updated_at);

-- The roster after each edit, in the form of a roster file.
CREATE TABLE warband_steps (
    warband TEXT NOT NULL REFERENCES warbands ON DELETE CASCADE,
    step    INTEGER NOT NULL,
    roster  TEXT NOT NULL,
    PRIMARY KEY (warband, step)
) STRICT;
