chasse-role-captain = Captain
chasse-role-quartermaster = Quartermaster
chasse-role-marabout = Marabout
chasse-role-carpenter = Carpenter
chasse-role-cook = Cook
chasse-role-gunner = Gunner
chasse-role-fighter = Fighter
chasse-role-sharpshooter = Sharpshooter
chasse-faction-red = red
chasse-faction-blue = blue
chasse-faction-yellow = yellow
chasse-faction-mercenary = mercenary
chasse-card = { $role } ({ $faction })
chasse-player = Player { $number }

## A card’s value

chasse-step-gold = { $gold } gold
chasse-step-protected = protected
chasse-step-penalty = −{ $penalty } for penalties
chasse-step-doubled = doubled by the captain
chasse-step-subtracted = another faction, subtracted
chasse-step-mercenary = a mercenary counts for nothing

## Who takes the loot

chasse-won-outright = { $name } takes the loot outright: a full crew of one faction, with its captain.
chasse-won-best-outright = { $name } takes the loot: the most valuable of the full crews of one faction with their captain.
chasse-won-value = { $name } takes the loot with the highest value, { $value }.
chasse-won-full-crew = { $name } takes the loot with { $value }, the highest value among full crews.
chasse-won-captain = A tie at { $value }: { $name } takes the loot for having a captain.
chasse-won-alike = A tie at { $value }: { $name } takes the loot with the most cards of one faction.
chasse-won-crew-numbers = A tie at { $value }: { $name } takes the loot with the highest sum of crew numbers.
chasse-won-nobody = A tie at { $value } that nothing breaks: nobody takes the loot.
chasse-won-no-full-crew = No crew is full: nobody takes the loot.

## Refusals

chasse-copies = { $card }: the deck has only { $copies }.
chasse-factions = “{ $name }” is one faction too many: the deck has three besides “mercenary”, and this round already has { $known }.
chasse-no-faction = A card needs a faction.
chasse-not-captain = { $card }: only a captain can be protected.
chasse-players = Chasse-Partie takes 2 to 5 players.
chasse-no-loot = Choose the round’s loot card first.
chasse-no-card = That card is no longer in the crew.
chasse-over = The game is won. Undo the last round, or start another game.

## `muster score`

chasse-crew = { $name }: { $value } ({ $cards } of { $of } cards)
chasse-term = { $card }: { $why }
chasse-over-crew = { $cards } cards are more than the crew of { $of } that the loot asks for.
chasse-over-penalties = { $count } penalty cards are in play, and the deck has { $most }.
chasse-nearly-mercenary = “{ $name }” counts as an ordinary faction. For mercenaries, write “mercenary”.
