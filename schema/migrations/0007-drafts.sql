-- What is typed and not yet sent: a report, a card's form, an import. The screen chooses the key.
CREATE TABLE drafts (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
