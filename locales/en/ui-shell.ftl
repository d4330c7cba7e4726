nav-main = Screens
nav-library = Warbands
nav-campaigns = Campaigns
nav-catalog = Catalogue
nav-table = Table
nav-odds = Odds
nav-backups = Backups
theme-light = Light theme
theme-dark = Dark theme

## Words that every screen uses

add = Add
add-to = Add to “{ $name }”
back = Back
cancel = Cancel
close = Close
delete = Delete
no = No
none = None
nothing-found = Nothing matches.
open = Open
print = Print
redo = Redo
remove-named = Remove { $name }
save = Save
undo = Undo
yes = Yes
file-saved = “{ $name }” is saved.
badge-legal = Legal
badge-unsure = Unsure
badge-illegal = Not legal
library-search = Search warbands
library-none-yet = The library has no such warband yet. Build one under Warbands.

## A card’s values

add-die = Add a die
die-number = Die { $number }
hands-one-or-two = 1 or 2
limit-word-unique = Unique
limit-word-personage = Personage
limit-word-any = No limit
value-of = Value of { $name }
