## Cards

print-unnamed = Unnamed warband
print-leader = Leader
argad-print-leader = Captain
print-notes = Notes
print-ridden-by = ridden by { $rider }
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
