## Cards

print-unnamed = Unnamed warband
print-leader = Leader
spadassin-print-leader = Leader
argad-print-leader = Captain
print-notes = Notes
print-spell = Spell
print-effect = Effect
print-cast-by = Cast by

## Sheets

print-roster = Roster
briskars-print-roster = Crew sheet
argad-print-roster = Crew sheet
print-organiser = List for the organiser
print-reference = Rules in play
print-standings = Campaign sheet
print-report = Game report
print-verdict = { $verdict ->
    [legal] Legal list
    [unsure] Unsure list
   *[illegal] Illegal list
    }
print-fighter = Fighter
print-warband = Warband
print-heads = Number
print-item = Bought or included
print-price = Price
print-total = Total
print-whole-list = The whole warband
print-checked = Verdict
print-catalog = Checked against catalogue { $version }.
print-pack = Pack { $pack }
print-none-changed = No card was changed or added by the player.
print-errors = Rules broken
print-doubts = To check against the cards
print-warnings = Warnings
print-changed = Cards changed or filled in by the player
print-from-packs = Cards changed or filled in by a pack
print-pack-values = { $card }, from the pack “{ $pack }”: { $values }.
value-word = { $word ->
    [true] yes
    [false] no
    [unique] unique
    [personage] personage
    [hands] 1 or 2
   *[any] no limit
}
print-player = Player
print-approved = Approved by
print-no-rules = Nobody in this warband has a rule of his own.
print-kinds = { $kind ->
    [profile] Fighters
    [item] Equipment
    [spell] Spells
    [skill] Skills
    [flaw] Flaws
    [upgrade] Special cards
    [mount] Mounts
    [ammunition] Ammunition
    [way] Ways of magic
    [faction] Faction
   *[group] Traits
    }

## The phone page

phone-reset = New game
phone-reset-ask = Clear every ticked box?
phone-forgetful = This viewer cannot remember your ticks. Open the file in a browser.

## Warnings and refusals

print-unprintable = The fonts have no { $letters }: a square is printed instead.
print-nothing = There is nothing to print. Choose a sheet, or recruit a fighter.
print-over-list = The PDF would replace the list itself. Give it another name.
photo-not-one = This is not a JPEG, PNG or WebP picture. On an iPhone, export the photo as a JPEG.
photo-damaged = This picture is damaged or cut short.
photo-too-heavy = A photo may weigh { $most } MB at most.
photo-too-large = A photo may have { $most } million pixels at most.

## The campaign sheet

print-season = { $game } · { $games ->
    [one] { $games } game played
   *[other] { $games } games played
    }
print-table-standings = Standings
print-table-careers = { $warband }: careers
print-table-account = { $warband }: account
print-brought-forward = { $lines ->
    [one] Brought forward from one line
   *[other] Brought forward from { $lines } lines
    }
print-dead = dead
print-gone = left
print-reserve = in reserve
print-column-warband = Warband
print-column-player = Player
print-column-won = Won
print-column-drawn = Drawn
print-column-lost = Lost
print-column-defeated = Defeated
print-column-fighters = Fighters
print-column-losses = Losses
print-column-xp = XP
print-column-value = Value
print-column-debts = Debts
print-column-purse = Purse
print-column-fighter = Fighter
print-column-story = State and belongings
print-column-games = Games
print-column-felled = Felled
print-column-paid = Paid
print-column-reason = For
print-column-game = Game
print-column-date = Date
print-column-amount = Amount
print-column-balance = Balance

## The blank game report

print-ask-date = Date
print-ask-winner = Winner
print-ask-out = Out
print-ask-fled = Fled
print-ask-dead = Dead
print-ask-by = By whom
print-ask-used = Items used

print-aid = Play aid
print-aid-of = Play aid, { $game }
print-aid-caveat = A model-written summary: the rulebook has the last word.
phone-overview = Overview
phone-rules = Rules
phone-search = Search the rules
phone-round = Round
phone-next-round = Next round
phone-acted = Activated
phone-states = States
rules-none-found = No rule has a word that starts with “{ $text }”.
phone-nothing = No rule has those words.
