## The catalogue

kinds-profile = Profiles
kinds-item = Items
kinds-spell = Spells
kinds-skill = Skills
kinds-flaw = Flaws
kinds-upgrade = Upgrades
kinds-mount = Mounts
kinds-ammunition = Ammunition
kinds-way = Ways of magic
kinds-group = Groups
kinds-faction = Factions
cards-none-found = No card matches.
cards-all = All cards
cards-exists = There is already a card called “{ $name }”. Edit that one, or pick another name.
cards-namesake = Another card is also called “{ $name }”: lists and printouts will not tell them apart.
cards-rule-unfinished = This rule is not finished. Fill it in, or remove it.
place-rule = rule { $number }
cards-plain = Fighter with no profile
cards-gone = No longer in the catalogue: { $cards }.
cards-waits-off = Waits for { $card }, from the pack “{ $pack }”, which is off.
cards-waits-gone = Waits for “{ $card }”, which is no longer in the catalogue.
cards-will-wait = { $card }: what names { $missing } waits until that card is back. The rest still applies.
card-waits = Part of the card of { $card } does not apply: it names “{ $missing }”, which is no longer in the catalogue.
cards-need-game = This file does not say which game it is for. Name one with --game, or import it from the catalogue screen.
cards-only-csv = Muster writes spreadsheets as CSV, which Excel and LibreOffice open. Give a name that ends in .csv.
cards-in-format = This format also carries card values. To use them, import the same file in the catalogue.

## What a change does

cards-moved = { $field }: { $was } → { $now }
cards-given = { $field }: { $now }
cards-line = { $name } ({ $kind }): { $fate }
cards-fate-added = added
cards-fate-changed = changed
cards-fate-removed = removed
cards-list = List “{ $name }”: was { $was } and { $before }, now { $now } and { $after }
cards-list-lost = It keeps { $cards }, flagged.
cards-changed = { $count ->
    [0] No card has changed.
    [one] One card has changed.
    *[other] { $count } cards have changed.
    }
cards-would-change = { $count ->
    [0] No card would change.
    [one] One card would change. Nothing was imported.
    *[other] { $count } cards would change. Nothing was imported.
    }

## Packs

pack-default-name = My { $game } cards
pack-other-game = This file is for { $own }, not for { $wanted }.
pack-replaces = This takes the place of the pack “{ $name }” that you had.
pack-beside = Your pack “{ $name }” stays, and this one is called “{ $now }”.
pack-same-name-question = You already have another pack called “{ $name }”. Replace it? Otherwise both are kept. [y/N]
pack-same-name-flags = To choose for yourself, add --keep-both or --replace.
pack-hidden = { $card }: your own values stay above this pack’s ({ $fields }).
pack-is-on = { $name }: on, cards: { $count }
pack-is-off = { $name }: off, cards: { $count }
pack-edits = Cards that you have edited: { $count }

## Spreadsheets

place-sheet = sheet “{ $name }”
place-row = row { $row }
place-letter = column { $column }
place-heading = column { $column } ({ $heading })
sheet-kind = Kind
sheet-id = Id
sheet-refused = Nothing was imported.{ $faults }
sheet-other-format = Muster cannot read this kind of file, nor one with a password. Save it as XLSX or CSV.
sheet-damaged = This workbook is damaged or cut off. Save it again, as XLSX or CSV.
sheet-swollen = This workbook unpacks to more than { $most } MB, the most that Muster reads.
sheet-too-many-rows = This is too long: Muster reads at most { $most } rows.
sheet-too-many-columns = This is too wide: Muster reads at most { $most } columns.
sheet-too-many-cards = One file may add at most { $most } cards. Split it in two.
sheet-too-much-text = The cells of this workbook hold more than { $most } MB of text, the most that Muster reads.
sheet-overwrites = { $count ->
    [one] One change replaces a value that you or a pack gave. If the spreadsheet is older than that value, leave the change out.
    *[other] { $count } changes replace values that you or a pack gave. If the spreadsheet is older than those values, leave the changes out.
    }
sheet-overwritten = { $name }, { $says }: replaces a value given in Muster (--leave-out { $key }, or --keep-edits)
sheet-left-out = { $name }, { $says }: left out
what-change = change
sheet-no-header = No header was found. One of the first 50 rows must name the columns, “Name” or “Id” among them.
sheet-passed-over = This sheet has no column “Name” or “Id”, and was ignored.
sheet-open-quote = A quotation mark is opened and never closed.
sheet-column-twice = An earlier column already holds this.
sheet-column-unknown = This column is not known, and was ignored.
sheet-column-unknown-near = This column is not known, and was ignored. Did you mean “{ $near }”?
sheet-row-long = This row has more cells than the header. A text that holds the separator goes between quotes.
sheet-row-passed-over = “{ $text }” is not a card, and was ignored.
sheet-card-twice = Row { $row } is about the same card. For a new card, give another name and leave the id empty.
sheet-look-alike = “{ $name }” is taken as a new card. Did you mean “{ $near }”?
sheet-field-unused = This kind of card ({ $kind }) has no such value.
sheet-not-a-number = “{ $value }” should be a whole number.
sheet-not-one-of = “{ $value }” should be { $words }.
sheet-date = The spreadsheet turned this into a date. Type it again after an apostrophe.
sheet-formula-error = This cell holds a formula’s error ({ $value }).

## How a cell is written, and (-words) the spellings that are read, with commas between them

cell-yes = yes
cell-no = no
cell-none = none
cell-unique = unique
cell-personage = personage
cell-any = no limit
cell-either-hand = 1 or 2
cell-yes-words = yes, y, true, x, 1
cell-no-words = no, n, false, 0
cell-none-words = none, no, n/a
cell-unique-words = unique, u
cell-personage-words = personage, character, p
cell-any-words = any, no limit, none, unlimited, ∞
cell-either-hand-words = 1 or 2, 1/2, 1-2
cell-unit-words = gold, gp, points, pts, cm
cell-total-words = total, sum, grand total, subtotal
cell-month-words = jan, feb, mar, apr, may, jun, jul, aug, sep, sept, oct, nov, dec
heading-name = card, card name, model
heading-cost = price, points, pts
heading-faction = warband, band, crew, army
heading-category = category
heading-limit = limitation
heading-ways = way, magic
heading-reminder = text, description
heading-stats-hp = HP, hit points, wounds, health
heading-stats-wounds = HP, hit points
heading-stats-ap = AP

## A card rule, as a sentence

says-for = for { $who }: { $rule }
says-for-others = for { $who }, other than the card’s holder: { $rule }
says-others = for all but the card’s holder: { $rule }
says-when = { $rule }; for this, one must { $needs }
says-unless = { $rule }; to be exempt, one must { $needs }
says-requires = to take this card, one must { $needs }
says-wants = for this card to be of use, one must { $needs }
says-forbids = may not take: { $what }
says-keeps = may not give up: { $what }
says-goes-on = goes only on: { $what }
says-picks = picks one spell more, among: { $what }
says-gives = also has { $card }, at no cost
says-this-card = this card
says-at-most = at most { $most } × { $what }
says-per-level = for each level
says-in-warband = in the whole warband
says-skill = gains the skill { $skill }
says-x = X = { $value }
says-about = for { $about }
says-raise = { $amount } to X if he has it already
says-mount = for his mount
says-add = { $stat } { $amount }
says-set = { $stat } becomes { $amount }
says-raised = { $stat } is at least { $amount }
says-lowered = { $stat } is at most { $amount }
says-plus = plus { $figure }
says-floor = never below { $floor }
says-free = free: { $what }
says-price = { $amount } to the price of: { $what }
says-per-ten = for each full 10 of the price
says-per-further-level = for each level above the first
says-per-further-point = for each point of X above 1
says-joins-any = may join any warband
says-joins = may join a warband of the faction { $factions }
says-place-of = also takes a place of { $profile }
says-limit = limit { $amount }
says-bound = needs a master: { $who }
says-tie-levels = within the master’s level
says-tie-slave = as a slave
says-most = at most { $most }
says-guards = may be the bodyguard of { $who }
says-off = for { $amount } less
says-pages = pages for spells { $amount }
says-mastery = changes his mastery dice
says-new-die = one more, for { $fields }
says-every-die = each gains { $fields }
says-bearer = have the card held by { $who }
says-level = his level
says-count = the number of these fighters: { $who }
says-best = the best value among these fighters: { $who }
says-divided = { $figure }, divided by { $by }

## The form for a card rule: each key of each type of the vocabulary

vocab-cardrule-effect = What it does
vocab-cardrule-whom = For these fighters, not just its holder
vocab-cardrule-others = Not for the card’s holder
vocab-cardrule-when = Only if
vocab-cardrule-unless = Except if
vocab-cardrule-cites = Report a breach under the rule
vocab-cardeffect-requires = Can be taken only if…
vocab-cardeffect-wants = Is of use only if…
vocab-cardeffect-forbids = Forbids some cards
vocab-cardeffect-at-most = Limits the number of some cards
vocab-cardeffect-keeps = Forbids giving up printed gear
vocab-cardeffect-goes-on = Goes only on some items
vocab-cardeffect-gives = Gives another card for free
vocab-cardeffect-skill = Gives a skill
vocab-cardeffect-value = Changes a characteristic
vocab-cardeffect-price = Changes a price
vocab-cardeffect-joins = Lets him join other factions
vocab-cardeffect-limit = Changes his limit
vocab-cardeffect-bound = Binds him to a master
vocab-cardeffect-guards = Lets him be a bodyguard
vocab-cardeffect-pages = Gives pages for spells
vocab-cardeffect-picks-spell = Lets him pick one spell more
vocab-cardeffect-mastery = Changes his mastery dice
vocab-cardref-kind = Kind of card
vocab-cardref-id = Card
vocab-who-profiles = One of these profiles
vocab-who-groups = In one of these groups
vocab-who-factions = Of one of these factions
vocab-who-origins = From one of these peoples
vocab-who-levels = Of one of these levels
vocab-who-skills = With one of these skills
vocab-who-at-least = With at least
vocab-who-at-most = With at most
vocab-who-leader = Is the leader
vocab-who-generic = Has a limit that is a number
vocab-who-melee = Has a melee weapon
vocab-who-ordnance = Is ordnance
vocab-who-has = Has such a card
vocab-who-dropped = Gave up such gear
vocab-what-kind = Kind of card, if not items
vocab-what-cards = These cards
vocab-what-except = Except these
vocab-what-categories = Of these types
vocab-what-groups = In one of these groups
vocab-what-ways = Of one of these ways of magic
vocab-what-hands = Hands taken
vocab-what-free = Costs nothing
vocab-when-is = The fighter is…
vocab-when-is-not = The fighter is not…
vocab-when-bearer = The card’s holder is…
vocab-when-present = The list holds…
vocab-when-warband = The warband’s faction is
vocab-when-alignments = The band’s alignment is
vocab-presence-who = These fighters
vocab-presence-at-least = How many at least
vocab-quota-of = Which cards, if not this one
vocab-quota-copies = How many, if not one
vocab-quota-per-level = For each of his levels
vocab-quota-in-warband = Counted over the whole warband
vocab-skillgrant-skill = Skill
vocab-skillgrant-value = Its value (X)
vocab-skillgrant-from = Its value is worked out from
vocab-skillgrant-about = What it applies to
vocab-skillgrant-raise = If he has it already, add
vocab-skillgrant-mount = For his mount
vocab-valuerule-stat = Characteristic
vocab-valuerule-how = How, if not by adding
vocab-valuerule-amount = Amount
vocab-valuerule-from = Also add
vocab-valuerule-floor = Never below
vocab-measure-level = His level
vocab-measure-count = The number of these fighters
vocab-measure-best = The best value among these fighters
vocab-measure-divided-by = Divided by
vocab-pricerule-on = On which cards, if not this one
vocab-pricerule-add = Amount (negative for a discount)
vocab-pricerule-per = Counted several times
vocab-pricerule-free = Wholly free
vocab-joining-factions = Only these factions
vocab-limitrule-add = Add to his limit
vocab-limitrule-place-of = Also takes a place of
vocab-bond-to = Who may be his master
vocab-bond-by = Sort of tie
vocab-bond-most = The most on one master
vocab-bodyguard-ward = Whom he may guard
vocab-bodyguard-off = Discount, if he is not free
vocab-bodyguard-most = The most in the warband
vocab-pages-pages = Pages
vocab-pages-way = Only for this way of magic
vocab-masteryrule-new-die = One more die, for
vocab-masteryrule-every-die = Every die gains
vocab-operation-set = It becomes the amount
vocab-operation-at-least = It is raised to the amount
vocab-operation-add = The amount is added
vocab-operation-at-most = It is lowered to the amount
vocab-per-ten = For each full 10 of the price
vocab-per-further-level = For each level above the first
vocab-per-further-point = For each point of X above 1
vocab-tie-presence = The master need only be in the list
vocab-tie-levels = Their levels total no more than the master’s
vocab-tie-slave = He is a slave
