-- SQLite's checks do not see inside a row, and one changed digit of an entry moves the standings.
-- The program defines entry_checksum.
ALTER TABLE campaign_entries ADD COLUMN checksum INTEGER;

DROP TRIGGER campaign_entries_never_change;
UPDATE campaign_entries SET checksum = entry_checksum(campaign, clock, id, entry);
CREATE TRIGGER campaign_entries_never_change BEFORE UPDATE ON campaign_entries
BEGIN SELECT RAISE(ABORT, 'the ledger only grows'); END;
