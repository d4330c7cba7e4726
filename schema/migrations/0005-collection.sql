-- The miniatures that the player owns. A row outlives its profile, whose pack may come back.
CREATE TABLE collection (
    game    TEXT NOT NULL,
    profile TEXT NOT NULL,
    owned   INTEGER NOT NULL CHECK (owned > 0),
    PRIMARY KEY (game, profile)
) STRICT;
