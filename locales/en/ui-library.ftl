duplicate = Duplicate
format = Format

library-start = Start a warband
library-yours = Your warbands
library-deleted = Deleted warbands
library-example = See an example
library-example-of = See an example for { $game }
library-name-later = You can name it later
library-create = Create
library-game = Game
library-all-games = All games
library-bin = Bin
library-empty = No warband yet. Pick a game above to start one, or open its example. Everything is saved as you go.
library-bin-empty = The bin is empty. A deleted warband waits here until you restore it.
library-more = Show more ({ $count } left)
library-nobody = Nobody yet
library-rename = Rename
library-restore = Restore
library-was-deleted = “{ $name }” is in the bin.

## Tags and players

library-labels = Tags and player
library-labels-short = Tags
library-labels-of = { $count ->
    [one] Tags and player
   *[other] Tags and player of { $count } warbands
}
library-tags = Tags
library-new-tags = New tags
library-new-tags-hint = Tournament, To paint…
library-player = Player
library-players-differ = Unchanged: they differ
library-no-player = No player
library-all-players = All players
library-more-tags = { $count } more
library-fewer-tags = Fewer tags

## Several at once

library-selection = Selection
library-select = Select { $name }
library-selected = { $count } selected
library-select-all = Select all ({ $count })
library-select-first = Select the first { $count }
library-select-none = Clear the selection
library-were-deleted = { $count ->
    [one] One warband is in the bin.
   *[other] { $count } warbands are in the bin.
}
library-were-restored = { $count ->
    [one] One warband is back in the library.
   *[other] { $count } warbands are back in the library.
}
library-were-copied = { $count ->
    [one] One copy is made.
   *[other] { $count } copies are made.
}
library-were-purged = { $count ->
    [one] One warband is deleted for good.
   *[other] { $count } warbands are deleted for good.
}
library-purge-several = { $count ->
    [one] This warband cannot be restored afterwards.
   *[other] These { $count } warbands cannot be restored afterwards.
}
library-export = Export
library-export-several = { $count ->
    [one] Export one warband
   *[other] Export { $count } warbands
}
library-print-several = { $count ->
    [one] Print one warband
   *[other] Print { $count } warbands
}
library-bundle-files = Roster files
library-bundle-files-hint = A ZIP archive with a file for each, to keep or to send to an organiser.
library-bundle-codes = Share codes
library-bundle-codes-hint = One file, which another Muster imports all at once.
library-bundle-text = Text lists
library-bundle-text-hint = One file to read, or to paste in a message.
