-- A warband's tags, and its player's name. They file it in the library, and are no part of the list.
CREATE TABLE warband_labels (
    warband TEXT NOT NULL REFERENCES warbands ON DELETE CASCADE,
    kind    TEXT NOT NULL CHECK (kind IN ('tag', 'player')),
    -- The label in lower case: two that differ only by their capitals are one.
    lower   TEXT NOT NULL,
    label   TEXT NOT NULL,
    folded  TEXT NOT NULL,
    PRIMARY KEY (warband, kind, lower)
) STRICT, WITHOUT ROWID;

-- Photos of the publishers' cards. A row outlives its card, which a pack may bring back.
CREATE TABLE card_photos (
    -- A player's id, or '' for the owner.
    holder    TEXT NOT NULL,
    game      TEXT NOT NULL,
    kind      TEXT NOT NULL,
    card      TEXT NOT NULL,
    thumbnail BLOB NOT NULL,
    jpeg      BLOB NOT NULL,
    PRIMARY KEY (holder, game, kind, card)
) STRICT;
