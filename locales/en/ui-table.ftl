## The games on the table

table-new-battle = New game
table-new-race = Score Chasse-Partie
table-race = Chasse-Partie
table-empty = The table is clear
table-empty-text = Start a game to follow rounds, wounds and morale, with warbands from your library or a campaign. Every tap is saved, and can be undone.
table-in-progress = In progress
table-finished = Finished
table-all-games = All games
table-delete = Delete this game?
table-delete-text = “{ $name }” leaves the table for good. Warbands and campaigns are not touched.
table-start = Start
table-from = Warbands from
table-from-library = The library
table-pick-two = Pick two or more warbands of one game.
table-no-warbands = No warband has joined this campaign yet.

## A game between warbands

table-round = Round { $round }
table-next-round = Next round
table-standing = { $standing } of { $all } standing
table-to-act =
    { $count ->
        [0] all have acted
       *[other] { $count } to act
    }
table-blanks = Muster does not know the values marked “?”: type them in from your cards. Those entered under Catalogue are there for every game.
table-leader = Leader
table-activate = Activate
table-acted = Acted
table-more = States and card
table-states = States
table-less = { $label }: one less
table-one-more = { $label }: one more
table-left = { $left } of { $boxes }
table-on-his-card = { $label }: enter the value on his card
table-test = Morale test
table-must-test = Must test:
table-passed = Passed
table-failed = Failed
table-waived = Does not apply
table-take-out = Take off the field
table-who = Who took { $name } out?
table-fate = Fate
table-fate-out = Out of action
table-fate-fled = Fled
table-fate-dead = Dead
table-by = by { $name }
table-by-warband = The warband as a whole
table-by-nobody = Nobody
table-slip = A slip: undo it
table-change = Change
table-return = Bring back
table-last-side = Only { $name } is left on the field.
table-end = End the game
table-who-won = Who won?
table-won-by = Won by { $name }
table-drawn = A draw
table-report-next = The campaign’s report opens next, filled in. Nothing is recorded until you confirm it there.
table-open-report = Open the report
table-reported = This game is in the campaign’s ledger.
table-unreported = This game is not in the campaign’s ledger yet.

## Chasse-Partie

table-players = Players
table-player = Player { $number }
table-full-crew = Only a full crew can take the loot
table-full-crew-ruling = The booklet can be read both ways: unless you ask for a full crew, incomplete crews compete too.
table-hand = Round { $round }
table-goal = First to { $goal } gold
table-gold = { $gold } gold
table-gold-of = { $gold } / { $goal } gold
table-loot = { $card }: { $gold } gold, crew of { $crew }
table-swap-loot = Change the loot card
table-pick-loot = The round’s loot
table-pick-crew = The crew of { $name }
table-tap-loot = Tap the card that this round is played for.
table-tap-crews = Tap a player, then the cards of that crew.
table-in-deck = { $count } left in the deck
table-cards-of = { $count } of { $of } cards
table-ahead = In the lead
table-penalties = Penalties
table-protect = Protect { $name }
table-end-hand = End the round
table-hands = Rounds played
table-hand-column = Round
table-loot-column = Loot
table-victor = { $name } wins the game with { $gold } gold!
table-rulings = Muster’s rulings
table-rulings-text = Red, blue and yellow stand for your deck’s three factions, in any order. Penalties come before any doubling, and a card stops at 0. Every faction but the largest is subtracted, doubled by its own captain; between equally large ones, the best result stands. A crew wins outright only if it is full and, unless all mercenaries, holds none. Mercenaries count in breaking ties. The booklet’s example makes 16, not 20.

## The start, turns and actions

table-opening = Before the first activation
table-chooser = { $name } chooses the side that deploys and acts first.
table-tie = A tie: toss a coin for it.
table-initiative-unknown = Enter the values marked “?” to see who chooses.
table-first = Acts first
table-turn = To play
table-turn-of = { $name } to play
table-active = Acting
table-actions = Actions
table-odds = Odds
table-ap = { $ap } AP
table-no-actions = He can do nothing for now.
table-activate-first = Activate him for his other actions.
table-target = Target
table-no-target = No target
table-dice = Let Muster roll
table-roll = Roll for me
table-rolled = Muster rolled { $face }: { $answer }
table-skip = Skip
table-forgo = Lose a mastery die for good:
table-spells = Lasting spells
table-dispel = End { $name }
table-next-turn-of = Next activation: { $name }
table-test-later = He tests again at his next activation.
table-values-lack = some values are unknown
