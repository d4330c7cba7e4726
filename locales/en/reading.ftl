## Any file

place-line = line { $line }
place-column = line { $line }, column { $column }
place-entry = { $list } no. { $number }
read-too-large = This is larger than { $most } MB, the most that Muster reads for such a file.
read-not-text = This is not text. Muster cannot read it from a picture, a PDF or a word processor’s file.
read-damaged = Some characters are damaged. Save the file again as UTF-8.
read-empty = There is nothing to read: it is empty.

## JSON

read-not-json = This is not a Muster file, which starts with a curly bracket.
read-too-deep = Brackets are nested more than { $most } deep.
read-too-many-values = This holds more than { $most } values, the most that Muster reads for such a file.
read-newer = A newer Muster wrote this (format { $version }; this one reads format { $known }). Update Muster to open it.
read-cut-off = The text stops too soon: it was cut off, or a closing bracket is missing.
read-trailing-comma = A value is missing, or there is a comma too many before this bracket.
read-trailing-text = There is more text after the last closing bracket.
read-quotes = Texts go between straight double quotes: "like this".
read-comment = A JSON file cannot hold comments.
read-no-value = A key or a value should come here. Texts go between double quotes.
read-no-colon = A colon is missing after the key.
read-no-comma = A comma or a closing bracket is missing.
read-open-quote = A text runs past the end of its line, or holds a tab: a closing quote may be missing.
read-backslash = A backslash in a text is written twice.
read-syntax = This is not valid JSON.
read-key-missing = The key “{ $key }” is missing.
read-key-twice = The key “{ $key }” is given twice.
read-key-unknown = The unknown key “{ $key }” was ignored.
read-key-unknown-near = The unknown key “{ $key }” was ignored. Did you mean “{ $near }”?
read-number-out = The number { $value } is too large or too small here.
read-misplaced = { $value } cannot go here.
read-word-near = { $value } should be { $words }. Did you mean “{ $near }”?
read-a-text = a text in quotes
read-a-flag = true or false
read-a-list = a list in square brackets
read-a-table = a table in curly brackets
read-a-number = a whole number

## Lists

place-fighter-named = fighter { $number } ({ $name })
what-fighter = fighter
what-option = option
what-rule = rule
what-stat = characteristic
list-too-many = There are { $count }, and Muster reads at most { $most }.
list-too-long = This text is longer than { $most } characters.
list-key-unused = { $game } has no use for the key “{ $key }”, which was ignored.
list-id-twice = Another fighter already has the id “{ $id }”.
list-fighter-ambiguous = “{ $name }” fits several fighters. Give them different names, or use an id.

## Share codes

place-code = inside the code
code-cut-off = This code is cut off. Copy it again, to its very end.
code-damaged = This code is damaged: some of its characters were changed or lost. Ask for it again.
code-too-large = This code unpacks to more than { $most } MB, far more than any list.
code-several = There are several codes here. Only the first was read.
ka1-newer = This code is in version “{ $version }” of the KA1 format, and Muster reads version 1.
ka1-catalog = This list was made with version “{ $version }” of the fan builder’s catalogue. Muster follows version { $known }, so prices may differ.
ka1-attached = The fighter “{ $id }” could not be attached to him: that fighter is absent, or attached to another.
ka1-guards-nobody = He is the bodyguard of someone who is not in the list, and shows as guarding himself until you choose.
ka1-other-game = A KA1 code holds a Khârn-Âges list, and this one is for { $game }.
ka1-own-faction = The fan builder does not have this list’s faction.
ka1-out-card = { $card }, which the fan builder does not have
ka1-out-values = your own values for { $card }
ka1-out-copy = a copy of { $card }
ka1-out-names = the fighters’ names ({ $names })
ka1-out-notes = the list’s notes
ka1-out-format = the format, with its options and house rules
ka1-out-budget = the open budget, which becomes { $budget }
ka1-out-earned = what fighters earned in a campaign
ka1-out-portraits = the portraits

## Text lists

list-around = The words around the roster file were left out.
text-no-list = No list was found here: it is not a roster file or a share code, and no line names a fighter.
text-too-many-lines = A text list has at most { $most } lines.
text-line-too-long = This line has more than { $most } words.
text-no-fighter = This line is about a fighter, and none is named above it.
text-no-pack = “{ $name }” is not sold in that quantity.
text-smallest-pack = “{ $name }” has no quantity, so the smallest pack was taken.
text-namesake = Several cards of one price are called “{ $name }”. The first was taken.
text-choice-twin = { $choice } #{ $id }
text-and-then = { $first } { $next }
text-unknown = “{ $words }” is not known.
text-unknown-near = “{ $words }” is not known. Did you mean “{ $near }”?
text-misplaced = “{ $words }” means nothing at this place.
text-ambiguous = “{ $name }” could be { $cards }.
text-which-game = This list could be for { $games }. Which game is it?
text-which-faction = This list could be of { $factions }. Which faction is it?
text-choice = { $card } ({ $about })
text-choice-priced = { $card } ({ $about }, { $cost })
text-is-name = It is the fighter’s name
text-is-title = It is the list’s name
text-skip = Leave it out
text-skip-line = Leave this line out
text-left-out = “{ $words }” was left out.
text-not-of = “{ $name }” is not one of the { $faction }; that word was left out.
text-faction-assumed = The text names no faction. Its fighters point to { $faction }.
text-no-budget = The text gives no budget, so none is checked.
text-total = The text says a total of { $stated }, and the list comes to { $total }: a price has changed, or a line is missing.

## Files that are not lists

list-is-backup = This is a whole library, not a list. Under Backups, click “Import a library…”.
list-is-archive = This is a spreadsheet, a document or an archive, not a list. Copy the list’s text out of it; a spreadsheet of cards is imported under Catalogue.
list-is-campaign = This is a campaign, not a list. It is imported under Campaigns.
list-is-report = This is a game report, not a list. It is recorded in its campaign.
list-is-round = This is a round of Chasse-Partie, not a list. `muster score` reads it.
list-is-format = This is a format file, not a list. `muster check --format` reads it.
list-is-cards = This is a spreadsheet of cards, not a list. It is imported under Catalogue.
list-is-pack = This is a pack of cards, not a list. It is imported under Catalogue.
ka1-no-spearhead = This code has no Spearhead.
ka1-warlord-assumed = The code names no Warlord: the first leader was given that rank.
ka1-out-warlord = who is Warlord
ka1-out-orders = the Orders and PIONs
ka1-out-reserve = the Barda
text-warlord-assumed = The list names no Warlord: the first leader was given that rank.
text-reserve-assumed = The format is taken to allow a reserve of { $sum }.
text-pions = Give the number of PIONs, as in “PIONs: 2”.
text-orders-handed = Orders typed under another model were given to his Spearhead’s leader.
file-mistaken = This is { $sort }, not { $wanted }.
file-sort-list = a list
file-sort-pack = a pack of cards
file-sort-campaign = a campaign
