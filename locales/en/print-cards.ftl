## On the cards

print-mastery-attack = attack
print-mastery-defence = defence
print-mastery-objectives = objectives
print-mastery-shooting = shooting
print-mastery-esoteric = esoteric
print-pending = { $count ->
    [one] An advance to choose
   *[other] { $count } advances to choose
    }
print-stash = Stash
print-stash-count = { $count ->
    [one] One thing that nobody carries
   *[other] { $count } things that nobody carries
    }

## At the foot of a page

print-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
    } { $year }
print-true-size = Print at 100% (actual size), never “fit to page”.

## Refusals

print-no-such-card = No card is named “{ $name }”. There are { $names }.
print-none-changed-since = No card has changed since the last printing.
print-too-many-pictures = That would be { $count } pictures, and Muster makes { $most } at most. Choose fewer cards, or save a PDF.
print-png-flag = Muster writes a PDF here. End its name with .pdf, or add --png for pictures.
print-quantity = Quantity
