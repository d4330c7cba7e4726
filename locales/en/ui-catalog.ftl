## Browsing

catalog-kinds = Kinds of card
catalog-search = Search cards
catalog-any = { $label }: any
catalog-show = Show
catalog-show-all = All cards
catalog-show-unknown = With missing figures
catalog-show-changed = Changed or added
catalog-show-owned = In my collection
catalog-compare = Compare ({ $count })
catalog-tick = Tick to compare
catalog-tick-named = Compare { $name }
catalog-sort = Sort by: { $label }
catalog-none-yet = There is no such card yet. Add one from your own.
catalog-look-under = Look under “{ $tab }”
catalog-cards = { $count ->
    [one] { $count } card
    *[other] { $count } cards
    }
catalog-count = { $unknown ->
    [0] { catalog-cards }
    *[other] { catalog-cards }, { $unknown } with missing figures (?)
    }
catalog-added = added
catalog-changed = changed
catalog-removed = removed

## One card

catalog-card = The card picked
catalog-missing = Missing figures
catalog-fill-in = Enter it from your card
catalog-from-you = Entered by you
catalog-from-pack = From the pack “{ $name }”
catalog-instead = instead of { $was }
catalog-edit = Edit
catalog-copy = New card from this one
catalog-copy-name = { $name } (copy)
catalog-new = New card
catalog-new-title = New card: { $kind }
catalog-editor-hint = Leave empty what you do not know.
catalog-save-anyway = Save anyway
catalog-typed-kept = What you typed earlier is still here, and is not saved yet.
catalog-typed-drop = Discard it
catalog-typed-resume = You began to fill in this card. Resume
catalog-waits = Waiting
catalog-waits-forget = Remove what waits
catalog-saved = The card is saved.
catalog-no-value = empty
catalog-revert-value = { $name }: back to the built-in value
catalog-revert-rules = Back to the built-in rules
catalog-revert = Take back my edits
catalog-revert-title = Take back your edits of { $name }?
catalog-revert-done = Your edits of { $name } are taken back.
catalog-delete = Delete this card
catalog-delete-title = Delete { $name }?
catalog-delete-done = The card { $name } is deleted.

## Card rules

catalog-rules-hint = A rule lets Muster check what the card says: who may take it, what it gives, what it makes cheaper.
catalog-rule = Rule { $number }
catalog-rule-add = Add a rule
catalog-rule-edit = Edit rule { $number }
catalog-rule-remove = Remove rule { $number }
catalog-rule-unfinished = This rule is not finished.
catalog-add-detail = Add a detail
catalog-add-condition = For whom, and when
catalog-detail-for = Add a detail to “{ $name }”
catalog-and-also = And also…

## What a change does

catalog-import = Import
catalog-imported = “{ $name }” is imported.
catalog-preview = What would change
catalog-reading = Working out what changes…
catalog-no-change = No card changes.
catalog-your-lists = Your saved lists
catalog-lists-unmoved = None changes price or verdict.
catalog-list-keeps = Keeps { $cards } at the same price, flagged.
catalog-cards-changing = { $count ->
    [one] One card changes
    *[other] { $count } cards change
    }
catalog-sheet-changes = Untick a change to leave it out
catalog-overwrites = replaces a value given in Muster
catalog-keep-edits = Leave out those that are marked
catalog-show-rest = Show them all
catalog-lists-moved = { $others ->
    [0] This affects your list “{ $name }”.
    *[other] This affects { $count } of your lists, “{ $name }” among them.
    }

## Packs

catalog-packs = Packs
catalog-packs-received = Packs that you have imported
catalog-packs-hint = A pack is a file of cards that a club shares. Its values lie over the built-in ones, and under your own.
catalog-pack-import = Import a pack…
catalog-pack-named = The pack “{ $name }”. You can turn it off or remove it at any time.
catalog-pack-built-in = “{ $name }” comes with Muster: turn it on in a list’s format.
catalog-pack-on = “{ $name }” is on.
catalog-pack-off = “{ $name }” is off.
catalog-pack-save = Save “{ $name }” as a file
catalog-remove = Remove the pack
catalog-remove-title = Remove “{ $name }”?
catalog-remove-done = “{ $name }” is removed.
catalog-your-edits = Your own edits
catalog-edits = { $count ->
    [0] Once you have filled in or added cards, you can give them to your club from here.
    [one] You have edited one card. Give it to your club as a pack.
    *[other] You have edited { $count } cards. Give them to your club as a pack.
    }
catalog-waiting = { $count ->
    [one] One of them waits, wholly or in part, for a card that is gone or whose pack is off.
    *[other] { $count } of them wait, wholly or in part, for a card that is gone or whose pack is off.
    }
catalog-same-name = You already have another pack called “{ $name }”
catalog-keep-both = Keep both
catalog-replace-pack = Replace the one that I have
catalog-pack-name = Name of the pack
catalog-pack-export = Export as a pack
catalog-forget = Take back all my edits
catalog-forget-title = Take back all your edits for this game?
catalog-forget-done = Your edits are taken back. A backup was made first.

## Spreadsheets

catalog-spreadsheet = Spreadsheet
catalog-spreadsheet-title = Fill in cards with a spreadsheet
catalog-sheet-export = Export the cards as a CSV file.
catalog-sheet-tab = Those of this tab
catalog-sheet-all = All of this game’s
catalog-sheet-fill = Fill in the blanks in Excel or LibreOffice.
catalog-sheet-fill-hint = An empty cell changes nothing, and “?” makes a value unknown again. For a new card, add a row and leave its id empty.
catalog-sheet-import = Save it as XLSX or “CSV UTF-8”, and import it. You will see what changes first.
catalog-sheet-pick = Import a spreadsheet…

## The collection

catalog-owned = Owned
catalog-owned-long = Miniatures that I own
catalog-owned-named = Miniatures of { $name } that I own
catalog-owned-plain = Miniatures that I own for fighters with no profile
catalog-only-owned = In my collection
catalog-lacking = { $count ->
    [one] Your collection lacks one miniature
    *[other] Your collection lacks { $count } miniatures
    }
catalog-lacks-nothing = You own every miniature of this list.
catalog-own-it = { $count ->
    [one] I have it
    *[other] I have them
    }

## A format as a file

catalog-format-name = Name of the format, for a club or a tournament
catalog-format-open = Open a format…
catalog-format-save = Save the format…
