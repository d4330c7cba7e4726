## Games, kinds of card and their keys

game-briskars = Briskars
game-kharn-ages = Khârn-Âges
game-chasse-partie = Chasse-Partie
game-spadassin = Spadassin
game-argad = Argad!
money = { $amount }

kind-profile = profile
kind-item = item
kind-spell = spell
kind-skill = skill
kind-flaw = flaw
kind-upgrade = upgrade
kind-mount = mount
kind-ammunition = ammunition
kind-way = way of magic
kind-group = group
kind-faction = faction

field-name = Name
field-also = Other spellings
field-ka1 = Id in KA1 codes
field-faction = Faction
field-category = Type
field-family = Family
field-level = Level
field-class = Class
field-cost = Cost
field-limit = Limit
    .short = Lim.
field-limit-each = Limit per fighter
field-characters = Character
field-hands = Hands
field-melee = Melee weapon
field-ways = Ways of magic
field-brotherhood = Brotherhood
field-recruits = Recruits
field-ordnance = Ordnance
field-origins = Origin
field-groups = Groups
field-mastery = Mastery dice
field-skills = Skills
field-gear = Printed gear
field-rules = Card rules
field-unknown = Unknown values
field-reminder = Reminder
field-source = Source

verdict-legal = legal
verdict-unsure = unsure
verdict-illegal = illegal

list-all = { $first } and { $last }
list-any = { $first } or { $last }
line-dropped = without { $item }
line-change = { $amount } from { $card }

## What every game can find

budget-over = { $total } is { $over } over the budget of { $budget }.

rule-card-changed = Changed card
    .source = Muster, players’ own cards
card-changed = { $card } differs from the catalogue: { $values }.
value-changed = { $field } { $now } instead of { $was }
value-given = { $field } { $now }

rule-card-own = Player’s own values
    .source = Muster, players’ own cards
card-own = { $card } uses values that the player entered: { $values }.
card-own-added = { $card } is a card that the player added.

rule-card-missing = Card no longer in the catalogue
    .source = Muster, saved lists
card-missing = { $card } is no longer in the catalogue, and keeps the price that it had. Turn its pack back on, or remove it.

rule-price-changed = The catalogue has changed
    .source = Muster, saved lists
drift-total = This list was { $was }, now { $now }: { $why }.
drift-verdict = This list was { $was } and { $before }, now { $now } and { $after }: { $why }.
drift-card = { $card } went from { $was } to { $now }
drift-rules = a card’s values or rules have changed

rule-house-rule = House rule
    .source = The list’s format
house-rule-off = House rule: “{ $rule }” is switched off.
house-rule-warning = House rule: “{ $rule }” is only a warning.

## Refusals

fault-at = { $place }: { $cause }
place-card = card “{ $name }”
place-fighter = fighter { $number }
what-game = game
what-pack = pack
what-word = word
unknown = Unknown { $what } “{ $name }”.
unknown-near = Unknown { $what } “{ $name }”. Did you mean “{ $near }”?
ambiguous = “{ $name }” fits several cards. Write { $ids }.
card-needs-name = A card needs a name.
not-one-of = { $value } should be { $words }.
out-of-range = { $value } is not between { $min } and { $max }.
too-many-fighters = A list holds at most { $most } fighters.
edit-no-fighter = That fighter is no longer in the list.
edit-not-carried = The fighter no longer has that.
kind-scenario = scenario
