-- Games at the table, and Chasse-Partie scores.
CREATE TABLE table_games (
    id         TEXT PRIMARY KEY,
    -- What never changes: the warbands as they took the field.
    setup      TEXT NOT NULL,
    -- The current one of its steps.
    step       INTEGER NOT NULL,
    -- Grows with every change, so that one made from a stale view is refused.
    revision   INTEGER NOT NULL,
    updated_at TEXT NOT NULL
) STRICT;

-- The whole state after each change: undoing never depends on today's rules.
CREATE TABLE table_steps (
    game  TEXT NOT NULL REFERENCES table_games (id) ON DELETE CASCADE,
    step  INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (game, step)
) STRICT;
