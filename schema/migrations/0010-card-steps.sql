-- What a step of a warband did to the player's edit of a card, so that Undo can take it back.
CREATE TABLE card_steps (
    warband TEXT NOT NULL REFERENCES warbands ON DELETE CASCADE,
    step    INTEGER NOT NULL,
    was     TEXT NOT NULL,
    now     TEXT NOT NULL,
    PRIMARY KEY (warband, step)
) STRICT;

-- An edit that renames a pack's card says so, or it would pass for a new card once the pack is off.
-- An entry's first key is its kind.
UPDATE card_edits SET entry = json_set(entry, '$.renames', json('true'))
WHERE EXISTS (
    SELECT 1 FROM packs, json_each(packs.cards) AS card
    WHERE packs.game = card_edits.game
      AND (SELECT key FROM json_each(card.value) LIMIT 1) = card_edits.kind
      AND card.value ->> card_edits.kind = card_edits.id
      AND card.value -> 'name' <> card_edits.entry -> 'name'
);
