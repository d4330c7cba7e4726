# Osts, reserves and a round's list.

ost-spearhead-numbered = Spearhead { $number }
ost-warlord = Warlord
ost-size = An Ost has { $least } to { $most } Spearheads, and this one has { $count }.
ost-in-skirmish = Only an Ost has a Warlord, a Pact, Orders, Formations or PIONs.
ost-value-high = { $name } is worth { $total }, and no Spearhead may be worth more than { $most }.
ost-value-low = { $name } is worth { $total }. Since { $large } is worth more than { $least }, none may be worth less.
ost-half = { $name } is worth { $total }, more than all the others together ({ $others }).
ost-warlord-none = The Ost has no Warlord.
ost-warlord-follows = { $fighter } must lead a Spearhead to be Warlord.
ost-warlord-second = { $fighter } is Warlord already: { $other } cannot be too.
ost-faction = { $name } is of the { $faction }, and no Pact lets them into this Ost.
ost-personage = A personage is in an Ost once, and { $card } is already in { $name }.
ost-markers = Activation markers: Intellect { $intellect } + { $spearheads ->
        [one] { $spearheads } Spearhead
       *[other] { $spearheads } Spearheads
    } + Warlord { $value } = { $sum }
ost-markers-capped = { $sum }, held to the number of models: { $models }
ost-markers-unknown = The activation markers take a Warlord whose Intellect is known.
ost-menu-no-pact = None
ost-menu-one-a-turn = One a turn
ost-none = This list is not an Ost.
ost-no-spearhead = That Spearhead is no longer in the Ost.
ost-last-spearhead = An Ost cannot lose its last Spearhead.
ost-in-ost = “{ $name }” is an Ost itself. Only a skirmish list can join as a Spearhead.
ost-both-keys = A list has “fighters” or “spearheads”, and this one has both.
ost-other-game = { $game } has no Osts, and so no “spearheads”.
ost-needs-tournament = An Ost, or a list with a reserve, can only enter a tournament: a campaign’s purse pays for neither.
pact-several = An Ost has one Pact at most, and this one has { $pacts }.
pact-none = { $card } is not a Pact.
pact-faction = { $pact } is for an Ost of the { $faction }.
pact-unmet = { $card } demands: { $demand }.
pact-unmet-count = { $card } demands: { $demand }. The Ost has { $count }.
pact-unmet-in = { $card } demands: { $demand }. { $name } has { $count }.
order-bearer = Only a leader holds Orders, and { $fighter } is not one.
order-none = { $card } is not an Order.
order-faction = { $order } needs a Spearhead of the { $faction }.
order-count = { $fighter } has { $count } Orders, for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
order-copies = The Ost has { $order } { $count } times, for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
order-told = Orders ({ $total }): { $orders }
order-told-hidden = Orders: { $total } in all.
order-hidden-fault = One of its Orders breaks a rule.
formation-none = { $card } is not a Formation.
formation-twice = { $card } is taken twice.
formation-count = The Ost has { $count } Formations, for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
pion-count = The Ost has { $count } PIONs, and may have { $most }.
print-opponent = For the opponent
table-formation-played = { $card } was played in round { $round }, and each Formation is played once.
table-order-bearer-gone = The leader who held this Order has left the field.
table-pions-barred = Only a side with fewer models and fewer levels may use PIONs.
tab-pact = Pact
tab-ost = Ost
tab-orders = Orders
section-pact = Pact
section-formations = Formations
section-pions = PIONs
section-orders = Orders
fix-warlord = Make { $who } Warlord
fix-transfer = Move { $who } to { $name }
fix-pact = Take { $pact }
fix-no-pact = Go without a Pact
fix-pions = Take { $count ->
        [one] { $count } PION
       *[other] { $count } PIONs
    }
fix-add-spearhead = Add a Spearhead
fix-remove-spearhead = Remove { $name }
fix-spearhead-faction = Make { $name } a Spearhead of the { $faction }
fix-dissolve = Keep only what a skirmish has
fix-unreserve = Take { $card } out of the reserve

# The reserve

reserve-name = Reserve
reserve-told = { $name } ({ $total }): { $cards }
reserve-none = The list has a reserve, and its format allows none.
reserve-over = The reserve is worth { $total }, which is { $over } more than its { $most }.
reserve-cannot-hold = This game’s reserve cannot hold { $card }.
reserve-level = A model in reserve is at its lowest level: { $lowest }, not { $card }.
reserve-dressed = { $card } goes into the reserve as its card comes, with nothing bought.
reserve-stranger = { $card } is in reserve, and could not join this list.
reserve-unusable = { $card } is in reserve, and nobody here could take it.
reserve-free = { $weapon } is a free weapon that { $fighter } carries, and so cannot be in reserve.
reserve-spells = Spells
round-model = { $fighter }: the entry and its reserve have none, or not so many.
round-item = The entry and its reserve have no { $card } left for { $fighter }.
round-card = { $card } is not in the entry.
round-other-list = A round’s list keeps the faction, the shape and the Pact of its entry.
round-title = draws its list for the next round
round-list-name = { $name } (round’s list)
round-needs-tournament = A round’s list is drawn from a list that was entered in a tournament.
rule-round-model = A round’s models
    .source = The tournament’s rules
rule-round-item = A round’s purchases
    .source = The tournament’s rules
    .ruling = Each copy is used once. Printed gear that its model gives up may be bought by another.
rule-reserve-budget = The reserve’s sum
    .source = The tournament’s rules
    .ruling = Each card counts at its list price. An Ost’s Orders come out of its reserve.
rule-reserve-faction = What a reserve may hold
    .source = The tournament’s rules
    .ruling = Only what the list could use. Limits are judged in each round’s list.
pact-unmet-by = { $card } demands: { $demand }. { $fighter } breaks that.
pact-unmet-at = { $card } demands: { $demand }. Not so in { $name }.
