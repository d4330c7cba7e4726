-- Those who reach the library over the network. The owner has no row.
CREATE TABLE players (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    role     TEXT NOT NULL CHECK (role IN ('applicant', 'onlooker', 'player', 'organiser')),
    -- The SHA-256 of his key; null once it is revoked.
    key_hash TEXT UNIQUE,
    since    TEXT NOT NULL
) STRICT;

-- Whose a thing is. What has no row is the owner's.
CREATE TABLE holdings (
    kind   TEXT NOT NULL CHECK (kind IN ('warband', 'game', 'portrait', 'entry')),
    thing  TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players,
    -- For a thing whose size never changes.
    bytes  INTEGER NOT NULL,
    PRIMARY KEY (kind, thing)
) STRICT;
CREATE INDEX holdings_by_player ON holdings (player, kind);

-- The campaigns that the club can see.
CREATE TABLE club_campaigns (
    campaign    TEXT PRIMARY KEY REFERENCES campaigns,
    lists_shown INTEGER NOT NULL
) STRICT;

-- Who acts for a campaign's warband.
CREATE TABLE seats (
    campaign TEXT NOT NULL REFERENCES campaigns,
    warband  TEXT NOT NULL,
    player   TEXT NOT NULL REFERENCES players,
    PRIMARY KEY (campaign, warband)
) STRICT;

-- The warbands of a campaign's game. One that has not agreed to play keeps its list hidden.
CREATE TABLE game_sides (
    game     TEXT NOT NULL REFERENCES table_games (id) ON DELETE CASCADE,
    campaign TEXT NOT NULL,
    warband  TEXT NOT NULL,
    agreed   INTEGER NOT NULL,
    PRIMARY KEY (game, warband)
) STRICT;

-- Reports and card values that wait for someone's word.
CREATE TABLE proposals (
    id      TEXT PRIMARY KEY,
    kind    TEXT NOT NULL,
    -- A report's campaign, or a card's game.
    subject TEXT NOT NULL,
    player  TEXT NOT NULL REFERENCES players,
    body    TEXT NOT NULL
) STRICT;

-- The last requests of each player that wrote, so that one sent again does nothing.
CREATE TABLE receipts (
    player  TEXT NOT NULL REFERENCES players,
    request TEXT NOT NULL,
    UNIQUE (player, request)
) STRICT;
