## The print screen

print-what = What to print
print-part-standings = Campaign sheet
print-part-roster = Roster sheet
print-part-cards = Cards
print-part-organiser = List for the organiser
print-part-reference = Rules in play
print-part-report = Blank game report
print-paper = Paper
print-paper-a4 = A4
print-paper-letter = Letter
print-ink-saving = Save ink
print-size = Card size, in mm
print-size-poker = Poker 63 × 88
print-size-tarot = Tarot 70 × 120
print-backs = Backs
print-backs-none = None
print-backs-duplex = Two-sided
print-backs-fold = Fold-over
print-backs-duplex-hint = Have the printer turn the sheet on its long edge. A long card continues on its back.
print-backs-fold-hint = Fold between the dotted marks. A long card continues on its back.
print-cut-marks = Cut marks
print-portraits = Photos
print-spell-cards = Spell cards
print-blank-cards = Blank cards
print-which = Which cards
print-which-all = All
print-which-changed = Changed
print-which-picked = Choose
print-changed-count = { $count ->
    [0] No card has changed since the last printing.
    [one] One card has changed since the last printing:
   *[other] { $count } cards have changed since the last printing:
    }
print-never = No card has been printed yet, so they are all here.
print-since-new = new
print-since-changed = changed
print-sort-spell = spell
print-sort-mount = mount
print-tick-all = Tick all
print-tick-none = Untick all
print-none-ticked = Tick the cards that you want.
print-stash-card = A card for the stash
print-png = Save as pictures (PNG)
print-png-short = Pictures
print-only-for = Only these warbands
print-save = Save the PDF
print-phone = Save for a phone
print-preview = Preview
print-pages = { $count ->
    [one] One page, to print at 100% (actual size)
   *[other] { $count } pages, to print at 100% (actual size)
    }
print-page = Page { $number } of { $count }
print-more-pages = { $count ->
    [one] The PDF has one more page.
   *[other] The PDF has { $count } more pages.
    }
print-empty = Nothing to print yet: tick a sheet, or recruit a fighter.

## The builder

print-card-of = The card of { $name }, as it prints
print-turn = { $side }/{ $sides }: show the next card
portrait-add = Add a photo
portrait-change = Change the photo
portrait-remove = Remove the photo
portrait-hint = A photo of your miniature, in JPEG, PNG or WebP. You can also drop it on the window.
portrait-reading = Preparing the photo…
portrait-crop = Frame the portrait
portrait-crop-view = The part of the photo that is kept
portrait-crop-hint = Drag the photo until the face is in the circle.
portrait-zoom = Zoom
portrait-across = Left and right
portrait-down = Up and down
portrait-keep = Keep this portrait
print-one-each = One card a fighter
print-one-each-hint = A rule that does not fit keeps its name. Its text is on the back, if there is one, and on the rules sheet.
print-drawing = Drawing…
print-part-opponent = Sheet for the opponent, Orders hidden
