kharn-ages-money = { $amount } Kr
kharn-ages-preset-starter = Starter set
kharn-ages-preset-skirmish = Skirmish
kharn-ages-preset-tournament = Tournament
kharn-ages-preset-starter-book = Starter book: no cap on free weapons
kharn-ages-option-no-free-weapon-cap = No cap on free weapons

## The Spearhead

kharn-ages-rule-budget-over = Budget
    .source = Khârn-Âges, Recruitment cost
    .ruling = No discount takes a price below 0. The Brute’s is for one-handed melee weapons only. A free Larbin pays for what he buys.
kharn-ages-rule-leader = Leader
    .source = Khârn-Âges, Appointing your leader
    .ruling = A personage, or a model of one of the two highest different levels in the Spearhead. Cost plays no part. An empty list is not legal.
kharn-ages-empty = The Spearhead has no model yet.
kharn-ages-leader-none = The Spearhead names no leader.
kharn-ages-leader-second = { $fighter } leads already, so { $other } cannot.
kharn-ages-leader-slave = { $fighter } is a slave, and cannot lead.
kharn-ages-leader-level = { $fighter } (level { $level }) cannot lead: that takes a personage, or level { $highest } or { $second }.
kharn-ages-rule-limit = Limits
    .source = Khârn-Âges, Limitations
    .ruling = Versions of one level share a limit. Engueran and Gaubert each take a level III Paladin’s place; for other personages no place is known.
kharn-ages-rule-faction = Who may join
    .source = Khârn-Âges, Recruiting your Spearhead
kharn-ages-faction = { $fighter } ({ $own }) has no way into a Spearhead of the faction { $warband }.
kharn-ages-needs-seal = To join the faction { $warband }, { $fighter } needs this: { $seal }.
kharn-ages-rule-faction-origin = Origin
    .source = Khârn-Âges, full rules
kharn-ages-origin = Choose the people that { $fighter } comes from: { $peoples }.

## Equipment

kharn-ages-rule-item-requires = Reserved equipment
    .source = Khârn-Âges, the card
    .ruling = Only what is bought is tested. A faction means the one on the model’s card.
kharn-ages-rule-item-forbidden = Forbidden equipment
    .source = Khârn-Âges, the card
kharn-ages-rule-item-dropped = Giving up base equipment
    .source = Khârn-Âges, Recruitment cost
kharn-ages-not-printed = { $fighter } cannot give up { $item }, which is not on the card.
kharn-ages-rule-item-limit = Copies of an item
    .source = Khârn-Âges, full rules
    .ruling = A model may buy the same weapon or shield twice. Hands are never an error.
kharn-ages-rule-item-slot = One armour, one helmet
    .source = Khârn-Âges, full rules
    .ruling = A second helmet is an error, as a second armour is.
kharn-ages-one-place = { $fighter } has room for only one of { $items }.
kharn-ages-rule-item-free = Free weapons
    .source = Khârn-Âges, full rules
kharn-ages-free-weapons = { $fighter } may carry one free weapon, and has { $items }.
kharn-ages-free-weapon-common = { $count } models buy the free weapon { $weapon }; in a Spearhead of { $models }, the most is { $most }.
kharn-ages-rule-item-seal = The Black Guild’s seal
    .source = Khârn-Âges, full rules
    .ruling = A native or an ally may not buy one. A brother in arms who no longer needs his is only warned.
kharn-ages-seal-needless = { $fighter } has no need of { $seal } to join.
kharn-ages-rule-item-upgrade = Item upgrades
    .source = Khârn-Âges, the card
    .ruling = An upgrade goes when its item goes.
kharn-ages-orphan = { $fighter } no longer has { $item }, so { $card } is not counted.
kharn-ages-needs-item = { $card } must say which item it is for.
kharn-ages-once-each = { $card } can be bought only once for { $item }.
kharn-ages-rule-item-ammunition = Ammunition
    .source = Khârn-Âges, Offensive range actions
    .ruling = Ammunition goes when its weapon goes. Crossbows may buy bolts. One pack of each type a weapon.
kharn-ages-does-not-shoot = { $item } does not shoot { $card }.
kharn-ages-no-such-pack = There is no pack of { $card } at { $price }.

## Magic

kharn-ages-rule-spell-caster = Casters
    .source = Khârn-Âges, Magic on Safar
kharn-ages-no-caster = { $fighter } has no path of magic, and cannot take { $cards }.
kharn-ages-rule-spell-way = Paths of magic
    .source = Khârn-Âges, Generic spells and grimoire spells
kharn-ages-spell-way = { $spell } is of the path { $way }, which { $fighter } does not have.
kharn-ages-rule-spell-requires = Reserved spells
    .source = Khârn-Âges, the card
kharn-ages-rule-spell-slots = Generic spells
    .source = Khârn-Âges, Generic spells and grimoire spells
kharn-ages-slots = The generic spells of { $fighter } count for { $used }, and level { $level } allows { $level }.
kharn-ages-rule-spell-pages = Pages
    .source = Khârn-Âges, Generic spells and grimoire spells
    .ruling = A spell sits whole in one place. Pages kept for one path are filled first, as fully as they can be.
kharn-ages-pages = { $pages ->
    [0] { $fighter } needs a grimoire: the spells take { $used } { $used ->
        [one] page
        *[other] pages
        }.
    *[other] The spells of { $fighter } take { $used } pages, out of { $pages }.
    }
kharn-ages-rule-spell-grimoire = Grimoire
    .source = Khârn-Âges, Generic spells and grimoire spells
kharn-ages-rule-spell-granted = A spell given by a card
    .source = Khârn-Âges, the card
kharn-ages-granted-count = { $most ->
    [0] No card gives { $fighter } a spell to pick.
    *[other] { $fighter } picks { $count } spells outside the allowances, and the card gives { $most }.
    }
kharn-ages-granted-other = { $spell } is not among the spells that the card offers { $fighter }.
kharn-ages-rule-spell-twice = The same spell twice
    .source = Khârn-Âges, full rules

## Cards

kharn-ages-rule-card-requires = Who may take a card
    .source = Khârn-Âges, the card
kharn-ages-not-list-card = { $card } is not a card for the whole list.
kharn-ages-not-model-card = { $card } is not a card that { $fighter } can buy.
kharn-ages-rule-card-limit = Copies of a card
    .source = Khârn-Âges, the card

## Bound models, bodyguards and slaves

kharn-ages-rule-bond-master = Bound models
    .source = Khârn-Âges, the card
kharn-ages-companion = { $fighter } joins only with { $who }.
kharn-ages-master = { $fighter } needs a master, who must { $needs }.
kharn-ages-rule-bond-levels = Levels of bound models
    .source = Khârn-Âges, the card
kharn-ages-bond-levels = The models bound to { $master } total { $levels } levels, and level { $level } allows { $level }.
kharn-ages-master-full = { $master } cannot hold { $fighter } too: the most is { $most }.
kharn-ages-rule-bond-guard = Bodyguards
    .source = Khârn-Âges, the card
    .ruling = A free Larbin pays for what he buys.
kharn-ages-guard-nobody = { $guard } must guard another model of the Spearhead.
kharn-ages-guard-unfit = { $guard } cannot be the bodyguard of { $ward }.
kharn-ages-guard-second = { $ward } has a bodyguard already: { $first }.
kharn-ages-rule-slave-owner = A slave’s owner
    .source = Khârn-Âges, full rules
kharn-ages-rule-slave-count = Number of slaves
    .source = Khârn-Âges, full rules
kharn-ages-slaves-outnumber = Slaves outnumber the other models, { $slaves } to { $others }.
kharn-ages-rule-slave-gear = What a slave may buy
    .source = Khârn-Âges, full rules
kharn-ages-slave-gear = { $fighter } is a slave, and may take only a free melee weapon, not { $cards }.

## Mounts

kharn-ages-rule-mount-rider = Who may ride
    .source = Khârn-Âges, battle book
kharn-ages-rule-mount-option = Mount options
    .source = Khârn-Âges, battle book
kharn-ages-needs-mount = { $fighter } needs a mount for { $card }.
kharn-ages-option-value = The X of { $card } runs from 1 to { $highest }.
kharn-ages-rule-mount-gear = Gear of rider and mount
    .source = Khârn-Âges, battle book
    .ruling = As the cards say, a Mochère wears no barding and a rider carries no Pique.

## Menus

kharn-ages-tab-cards = Cards
kharn-ages-tab-mount = Mount
kharn-ages-tab-retinue = Retinue
kharn-ages-section-level = Level
kharn-ages-section-origin = Origin
kharn-ages-section-master = Master
kharn-ages-section-guards = Bodyguard of
kharn-ages-section-printed = Base equipment
kharn-ages-section-shooting = Shooting weapons
kharn-ages-section-padding = With an armour
kharn-ages-section-helmet = Helmets
kharn-ages-section-reserved = Reserved to others
kharn-ages-section-grimoire = Grimoire
kharn-ages-section-generic = Generic spells
kharn-ages-section-written = Grimoire spells
kharn-ages-section-granted = Given by a card
kharn-ages-section-cards = Special cards
kharn-ages-section-list-cards = Cards for the whole list
kharn-ages-section-mount = Mount
kharn-ages-section-barding = Barding
kharn-ages-section-mount-options = Skills for rider and mount
kharn-ages-section-bound = Bound models
kharn-ages-section-bodyguard = Bodyguard
kharn-ages-menu-nobody = Nobody
kharn-ages-menu-on-foot = On foot
kharn-ages-menu-drop = Give up { $item }
kharn-ages-menu-keep = Take back { $item }
kharn-ages-menu-for = For { $item }
kharn-ages-menu-slots = Slots
kharn-ages-menu-pages = Pages
kharn-ages-menu-store = Pages for { $way }
kharn-ages-menu-picks = Spells
kharn-ages-pack = { $card } ×{ $count }
kharn-ages-valued = { $card } { $value }

## The card

kharn-ages-stat-velocity = Velocity
    .short = V
kharn-ages-stat-power = Power
    .short = P
kharn-ages-stat-agility = Agility
    .short = A
kharn-ages-stat-corpulence = Corpulence
    .short = C
kharn-ages-stat-temerity = Temerity
    .short = T
kharn-ages-stat-intellect = Intellect
    .short = I
kharn-ages-stat-stature = Stature
    .short = Sta
kharn-ages-stat-ap = Action points
    .short = AP
kharn-ages-stat-hp = Health points
    .short = HP
kharn-ages-stat-level = Level
    .short = Lvl
kharn-ages-stat-aura = Aura, in toises
    .short = Aura
kharn-ages-stat-models = Models
    .short = Mod
kharn-ages-stat-levels = Sum of levels
    .short = Lvls
kharn-ages-stat-armour = Armour
    .short = Arm
kharn-ages-stat-extra-armour = Further armour
    .short = +Arm
kharn-ages-stat-armour-fail = Armour, on a failure
kharn-ages-stat-armour-threshold = Armour threshold
kharn-ages-stat-armour-success = Armour, on a success
kharn-ages-stat-armour-boxes = Lifespan
kharn-ages-stat-weapon = Weapon
kharn-ages-stat-hands = Hands
kharn-ages-stat-reach = Reach
    .short = Rch
kharn-ages-stat-piercing = Armour-piercing
    .short = Pierce
kharn-ages-stat-range = Range
kharn-ages-stat-range-short = Short range
kharn-ages-stat-range-long = Long range
kharn-ages-stat-range-max = Maximum range
kharn-ages-stat-rate = Shots a reload
kharn-ages-stat-reload = AP to reload
    .short = Reload
kharn-ages-stat-ammunition = Starting ammunition
kharn-ages-stat-pages = Pages
kharn-ages-stat-uses = Uses
kharn-ages-stat-slots = Generic slots
kharn-ages-stat-thresholds = Difficulties
kharn-ages-stat-target = Target
kharn-ages-stat-frequency = Rate
kharn-ages-stat-duration = Duration
kharn-ages-stat-highest = Highest X
kharn-ages-stat-small-pack = Shots in a small pack
kharn-ages-stat-large-pack = Shots in a large pack
kharn-ages-stat-loot = Dice of loot
kharn-ages-field-brotherhood = Allied to
kharn-ages-field-ways = Paths of magic
kharn-ages-field-gear = Base equipment
kharn-ages-kind-way = path of magic
kharn-ages-mastery-attack = Att
kharn-ages-mastery-defence = Def
kharn-ages-mastery-objectives = Obj
kharn-ages-mastery-shooting = Shot
kharn-ages-mastery-esoteric = Eso
kharn-ages-born = Origin: { $people }
kharn-ages-bound-to = Master: { $master }
kharn-ages-guarding = Bodyguard of { $ward }
kharn-ages-ridden-by = Mount of { $rider }
kharn-ages-range-capped = { $range } max
kharn-ages-range-up-to = { $range }, { $most } max
kharn-ages-in-hand = In hand
kharn-ages-in-hand-ways = At one time: { $ways }.
kharn-ages-in-hand-any = Any two items that take { $hands } hands at most in all.

kharn-ages-word-plain = no special rule in play
kharn-ages-word-melee = melee weapon
kharn-ages-word-shooting = shooting weapon
kharn-ages-word-shield = shield
kharn-ages-word-armour = armour
kharn-ages-word-padding = padding
kharn-ages-word-helmet = helmet
kharn-ages-word-object = object
kharn-ages-word-grimoire = grimoire
kharn-ages-word-barding = barding
kharn-ages-word-seal = seal
kharn-ages-word-generic = generic
kharn-ages-word-automatic = automatic
kharn-ages-word-model = for a model
kharn-ages-word-list = for the list
kharn-ages-word-item = for an item
kharn-ages-word-mount = for a mount
kharn-ages-word-arrows = arrows
kharn-ages-word-bolts = bolts
kharn-ages-word-quagga = Quagga
kharn-ages-word-koelod = Koelod
kharn-ages-word-mochere = Mochère
kharn-ages-word-attack = attack
kharn-ages-word-defence = defence
kharn-ages-word-objectives = objectives
kharn-ages-word-esoteric = esoteric

## Reports and actions between games

kharn-ages-question-loot = Carcasses looted
    .add = Add a carcass
    .remove = Remove a carcass
    .print = Carcasses looted (2D5 each)

## The game in the library and the builder

kharn-ages-warband-new = New Spearhead
kharn-ages-warband-heading = The Spearhead

# The Ost and the Barda

kharn-ages-preset-barda = Tournament with a Barda
kharn-ages-option-reserve = Barda
kharn-ages-option-turns = Turns
kharn-ages-reserve-name = Barda
kharn-ages-stat-markers = Markers
    .short = Mk
kharn-ages-stat-pact = Counts as a Pact (1)
    .short = Pact
kharn-ages-stat-commands = Its X gives markers (1)
    .short = Mk
kharn-ages-word-pact = Pact
kharn-ages-word-order = Order
kharn-ages-word-formation = Formation
kharn-ages-word-pion = PION
kharn-ages-rule-ost-size = Number of Spearheads
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
kharn-ages-rule-ost-value = A Spearhead’s value
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
    .ruling = It leaves out Orders and PIONs. What a card says of a Spearhead stays inside its own.
kharn-ages-rule-ost-half = Half of the Ost
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
kharn-ages-rule-ost-warlord = Warlord
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
kharn-ages-rule-ost-faction = A Spearhead’s faction
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
    .ruling = Each is of the Ost’s faction, unless the Pact says otherwise.
kharn-ages-rule-pact = Pact
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
    .ruling = Its gains apply even while a demand is unmet. The Pacte du Secret counts as one.
kharn-ages-rule-order-bearer = Who holds Orders
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
kharn-ages-rule-order-faction = A faction’s Orders
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
kharn-ages-rule-order-count = Number of Orders
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
kharn-ages-rule-formation = Formations
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
    .ruling = The Affranchis, who are of every people, may take both diets' Formations.
kharn-ages-rule-pion = PIONs
    .source = Khârn-Âges, battle book (second-hand, not compared with the book)
kharn-ages-rule-reserve-level = Models in the Barda
    .source = Khârn-Âges, Geste de Safar (second-hand, not compared with the book)
kharn-ages-rule-reserve-free = Free weapons in the Barda
    .source = Khârn-Âges, Geste de Safar (second-hand, not compared with the book)
kharn-ages-rule-item-amulet = Amulets of the cult
    .source = Khârn-Âges, Geste de Safar (second-hand, not compared with the book)
