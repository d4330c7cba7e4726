argad-money =
    { $amount ->
        [one] { $amount } character
       *[other] { $amount } characters
    }
argad-preset-free = No head count
argad-preset = Up to { $heads } characters

## Rules

argad-rule-class = Class
    .source = Argad!, pirate rules
    .ruling = The reference sheet forbids nothing. Muster asks for one of the five classes.
argad-class-needed = { $name } needs a class from 1 to 5.
argad-rule-leader = One captain
    .source = Argad!, pirate rules
    .ruling = The reference sheet forbids nothing. Muster asks for one captain.
argad-no-captain = The crew has no captain.
argad-captains = The crew has { $count } captains, and takes only one.
argad-rule-size = Head count
    .source = Argad!, the organiser’s head count
    .ruling = The game has no points: each character costs 1, and the budget is a head count.
argad-too-many = The crew numbers { $total }: { $over } over the head count of { $most }.
argad-group = { $name } stands for { $heads } characters; a card takes 1 to { $most }.

## The builder

argad-officers = Officers
argad-hands = Hands
argad-captain = Captain
argad-class =
    { $class ->
        [1] 1, non-combatant
        [2] 2, untrained
        [3] 3, trained
        [4] 4, experienced
       *[5] 5, very good
    }
argad-hand = Hand of class { $class }
argad-of-class = Class { $class }
argad-alike = Alike characters
argad-more =
    { $by ->
        [1] One more
        [-1] One fewer
       *[other] { $by } more
    }
argad-tab-traits = Movement
argad-gait = Gait
argad-gait-adult = Adult, { $cm } cm
argad-gait-hampered = Hampered, { $cm } cm
argad-gait-slow = Slow, { $cm } cm
argad-load-none = No load
argad-load-heavy = Heavy load, −{ $cm } cm
argad-load-very-heavy = Very heavy load, −{ $cm } cm
argad-no-swimmer = Cannot swim
argad-section-firearm = Firearms
argad-word-melee = melee weapon
argad-word-firearm = firearm
argad-word-armour = armour

## The card

argad-stat-class = Class
    .short = Cl
argad-stat-movement = Movement (cm)
    .short = Move
argad-stat-armour = Armour
    .short = Arm
argad-stat-swimming = Swimming
    .short = Swim
argad-stat-melee = Melee modifier
    .short = Mel
argad-stat-shooting = Shooting modifier
    .short = Shot
argad-stat-firearms = Firearms
    .short = Guns
argad-stat-slowest = Slowest movement (cm)
    .short = Slow
argad-stat-load = Load
argad-stat-length = Length (1 very short to 4 long)
argad-stat-improvised = Improvised
argad-stat-heavy = Heavy
argad-stat-range-1 = First range (cm)
argad-stat-range-2 = Second range (cm)
argad-stat-range-3 = Third range (cm)
argad-stat-hit-1 = Roll at first range
argad-stat-hit-2 = Roll at second range
argad-stat-hit-3 = Roll at third range
argad-stat-red = Red dice
argad-stat-white = White dice
argad-stat-reload = Turns to reload
argad-stat-pace = Fastest movement (cm)
argad-standing = Standing
argad-weapon = Weapon
argad-butt = Firearm butt
argad-to-hit = To hit
argad-handling = Handling
argad-band = { $roll } to { $cm } cm{ $mark }
argad-length =
    { $length ->
        [4] long
        [3] semi-long
        [2] short
        [1] very short
       *[other] improvised
    }
argad-reload =
    { $turns ->
        [0] no reloading
        [one] reload 1 turn
       *[other] reload { $turns } turns
    }

## The tables of the crew sheet. A | parts the cells; a table’s first cell is its title.

argad-table-terrain = Terrain | Ground | On foot | Against shots
argad-table-bushes = Bushes, tall crops | −1D6 cm | −1; none can be aimed at a man who crouches still
argad-table-woods = Woods | −1D6 cm | −1; none passes 10 cm of trees
argad-table-slope = Steep slope | −1D6 cm | –
argad-table-water = Water to the knee | Half, then −1D6 cm | –
argad-table-building = Indoors | −1D6 cm, or one room a turn | −1 at a window; none if he stays out of sight
argad-table-slowing-die = That die | One a turn for a whole group; on a 6 nobody moves | –
argad-table-shooting = Shooting | When | Roll
argad-table-cover = The target is behind cover, or among trees | −1
argad-table-loophole = Instead, he is behind a loophole in a strong defence | −2
argad-table-long-range = He wears a breastplate, in a range band marked * | −1
argad-table-furtive = He is only glimpsed crossing the line of fire | −1
argad-table-worst = All of the above together, at worst | −2
argad-table-moving = The shooter moves, or shows himself only for an instant | −1
argad-table-untrained = He is of class 1 or 2 (his card counts it already) | −1
argad-table-afloat = From a moving deck at a lone man off it, or at a swimmer in deep water | −1
argad-table-grapeshot = Blunderbuss or swivel gun at three men or more, on one die, after rolling | +1
argad-table-melee = Melee | When | Roll
argad-table-improvised = An improvised weapon, class 2, or both (his card counts it already) | −1
argad-table-heavy-tool = A heavy tool in both hands, out in the open: +1 −1 | 0
argad-table-obstacle = He holds a wall, a bank or a door | +1
argad-table-lower = His enemy stands higher | −1
argad-table-blows = Blows | D6 and modifiers | Result
argad-table-above = Above the enemy’s class | A hit
argad-table-equal = Equal to it | He recoils
argad-table-below = Below it | A miss
argad-table-armoured = A hit that does not beat his armour too | He recoils
argad-table-naturals = Natural rolls | A 1 misses; two sixes make 7; three sixes hit
argad-table-order = Who strikes first | The longer weapon
argad-table-both = Both succeed at once | The higher class wins, then armour, the natural roll, the modifiers

## Reports and actions between games

argad-question-booty = Loot
    .print = Loot
argad-question-lost = Dead in the group
    .print = How many lost

## The game in the library and the builder

argad-warband-new = New pirate crew
argad-warband-heading = The crew
