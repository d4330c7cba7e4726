CREATE TABLE campaigns (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    game       TEXT NOT NULL,
    -- As they were at the start; an entry changes them.
    terms      TEXT NOT NULL,
    -- Players' own card data that came with it from another computer.
    cards      TEXT NOT NULL,
    -- New with every change, so that an action from a stale view is refused. A count would
    -- repeat itself once a backup is restored.
    revision   TEXT NOT NULL,
    updated_at TEXT NOT NULL,
    deleted_at TEXT
) STRICT;

-- The ledger. No purse is stored: replaying the entries gives them all.
CREATE TABLE campaign_entries (
    campaign TEXT NOT NULL REFERENCES campaigns,
    clock    INTEGER NOT NULL,
    id       TEXT NOT NULL,
    -- As a campaign file holds it.
    entry    TEXT NOT NULL,
    UNIQUE (campaign, id)
) STRICT;

CREATE INDEX campaign_entries_in_order ON campaign_entries (campaign, clock, id);

CREATE TRIGGER campaign_entries_never_change BEFORE UPDATE ON campaign_entries
BEGIN SELECT RAISE(ABORT, 'the ledger only grows'); END;
