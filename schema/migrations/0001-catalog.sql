-- "MUST" in ASCII: it tells a database of Muster's from any other.
PRAGMA application_id = 0x4D555354;

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- The built-in cards, seeded again whenever their version changes.
CREATE TABLE catalog_versions (
    game    TEXT PRIMARY KEY,
    version TEXT NOT NULL
) STRICT;

CREATE TABLE cards (
    game    TEXT NOT NULL,
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    name_en TEXT NOT NULL,
    name_fr TEXT NOT NULL,
    faction TEXT,
    cost    INTEGER,
    -- Its names without case, accents or ligatures, which SQLite cannot fold itself.
    search  TEXT NOT NULL,
    card    TEXT NOT NULL,
    PRIMARY KEY (game, kind, id)
) STRICT;

-- A club's cards, over the built-in ones, in the order of their ids.
CREATE TABLE packs (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    name    TEXT NOT NULL,
    enabled INTEGER NOT NULL DEFAULT 1,
    cards   TEXT NOT NULL,
    UNIQUE (game, name)
) STRICT;

-- What the player entered, over all of those.
CREATE TABLE card_edits (
    game  TEXT NOT NULL,
    kind  TEXT NOT NULL,
    id    TEXT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, kind, id)
) STRICT;

-- Changes with every pack or edit, so that a program knows when its layered catalogue is stale.
-- It is random, not counted: a restored backup must not pass for the database that it replaced.
CREATE TABLE catalog_stamp (stamp INTEGER NOT NULL) STRICT;
INSERT INTO catalog_stamp VALUES (random());
CREATE TRIGGER pack_added AFTER INSERT ON packs BEGIN UPDATE catalog_stamp SET stamp = random(); END;
CREATE TRIGGER pack_changed AFTER UPDATE ON packs BEGIN UPDATE catalog_stamp SET stamp = random(); END;
CREATE TRIGGER pack_removed AFTER DELETE ON packs BEGIN UPDATE catalog_stamp SET stamp = random(); END;
CREATE TRIGGER edit_added AFTER INSERT ON card_edits BEGIN UPDATE catalog_stamp SET stamp = random(); END;
CREATE TRIGGER edit_changed AFTER UPDATE ON card_edits BEGIN UPDATE catalog_stamp SET stamp = random(); END;
CREATE TRIGGER edit_removed AFTER DELETE ON card_edits BEGIN UPDATE catalog_stamp SET stamp = random(); END;
