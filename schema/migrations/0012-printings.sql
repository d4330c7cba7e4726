-- What each card said when it was last printed, so that only those that changed are printed again.
CREATE TABLE printed_cards (
    -- A warband of the library, or a campaign.
    source      TEXT NOT NULL,
    -- The club's player who printed it; empty for the owner.
    player      TEXT NOT NULL,
    card        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (source, player, card)
) STRICT;

CREATE TRIGGER printed_cards_go_with_their_warband AFTER DELETE ON warbands
BEGIN DELETE FROM printed_cards WHERE source = OLD.id; END;
