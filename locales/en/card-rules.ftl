## What card rules find, in every game

rule-card-rule = A card’s own rule
    .source = The card
rule-card-cost = Unknown cost
    .source = The card
card-cost-unknown = The cost of { $card } is not known: enter it from your card.
card-not-found = { $card } is not in the catalogue.

demand-reserved = { $card } is not for { $fighter }, only for { $names }.
demand-unmet = To take { $card }, { $fighter } would have to { $needs }.
demand-unmet-list = To field { $card }, one must { $needs }.
demand-wanted = For { $card } to be of use, one must { $needs }.
demand-unsure = { $card } depends on a value that is not known: “{ $field }” on the card of { $of }.
demand-forbidden = { $fighter } cannot take { $card }, because of { $by }.
demand-forbidden-own = The card of { $fighter } forbids { $card }.
demand-kept = { $fighter } cannot give up { $card }.
demand-goes-on = What { $card } can go on: { $what }.

copies-warband = { $what }: { $count } in the list, for a limit of { $most }.
copies-each = { $what }: { $fighter } has { $count }, for a limit of { $most }.
copies-unsure = { $what }: { $count } in the list, and the limit of { $of } is not known.

faction-none = The list names no faction.
faction-unsure = Whether { $fighter } may join { $warband } depends on a value that is not known: “{ $field }” on the card of { $of }.

## The parts of a condition. Each follows "must" or "would have to".

who-not = not { $clause }
who-profile = be { $names }
who-group = belong to the group “{ $names }”
who-faction = be of the faction { $names }
who-origin = come from the { $names }
who-level = be of level { $levels }
who-skill = have the skill { $names }
who-leader = be the leader
who-generic = have a limit that is a number
who-melee = have a melee weapon
who-ordnance = be ordnance
who-mounted = be mounted
who-rides = ride a { $what }
who-has = have this: { $what }
who-dropped = have given this up: { $what }
who-at-least = have { $stat } { $bound } or more
who-at-most = have { $stat } { $bound } or less
who-instead = { $clause } (not { $value })
who-anyone = any fighter
who-some-ordnance = some ordnance
who-such = a fighter who must { $clause }
when-present = { $count ->
    [1] have { $who } in the list
    *[other] have in the list at least { $count } of these: { $who }
    }
when-warband = be in a list of the faction { $factions }
when-alignment = be in a band that is { $alignments }
when-good = good
when-bad = bad
when-rogue = rogue
what-detailed = { $noun } ({ $details })
what-hands = { $count ->
    [1] one-handed
    *[other] taking { $count } hands
    }
what-either-hand = in one hand or two
what-free = at no cost
what-not-free = with a price
what-except = other than { $names }

## Faces and menus

field-alignment = Alignment
field-firearm = Firearm
field-shoots = Ammunition
stat-moved = { $was } to { $now } with { $card }
stat-given = { $now } with { $card }
face-weapons = Weapons
menu-no-faction = No faction
tab-recruit = Recruit
tab-equipment = Equipment
tab-magic = Magic
section-melee = Melee weapons
section-shield = Shields
section-armour = Armour
section-object = Objects
section-spells = Spells
section-other = Other
who-way = cast from { $names }
who-mage = be a mage
who-some-mage = a mage
who-warlord = be the Warlord
who-personage = be a personage
who-unique = have the limit U
who-armoured = come with an armour
who-foreign = be of another faction than his Spearhead
when-so-many = { $who } (× { $count })
when-together = have { $who } in one Spearhead
when-pact = be in an Ost with { $pacts }
when-reserve = be in a format with a reserve
copies-levels = { $what }: { $count } in the list, for a limit of { $most }, one for each level of { $who }.
