## Odds: what every game shares

odds-two-games = The two fighters must be of the same game.
odds-no-such-roll = { $game } has no such roll. Ask for { $rolls }.
odds-place = { $label } ({ $key })
odds-not-a-number = “{ $value }” should be a whole number from { $min } to { $max }.
odds-not-damage = “{ $value }” is not a damage. Write it like 3, 1D10 or 1D5+3.
odds-sum = { $sum }
odds-weapon = { $weapon }
odds-passes = Passes
odds-hits = Hits
odds-bare-hands = Bare hands
odds-morale = Morale test
odds-never-tests = never tests
odds-damage-of = Damage: { $what }
odds-difficulty-of = Difficulty: { $what }
odds-difficulty = difficulty { $least }
odds-armour-threshold = Armour threshold
odds-armour-fail = Stopped below it
odds-armour-success = Stopped from it on
odds-test-temerity = Temerity test
odds-test-fright = Fright test

odds-cards-ignored = { $who ->
    [target] The target’s { $cards }.
   *[fighter] The fighter’s { $cards }.
}
odds-cards-read = { $who ->
    [target] Whatever the target’s { $cards } may do besides changing this roll or its damage.
   *[fighter] Whatever the fighter’s { $cards } may do besides changing this roll or its damage.
}
odds-ruling-criticals = When both sides roll a critical hit, the totals decide. An attacker’s critical failure misses whatever the defender rolls.
odds-ruling-reroll = A re-roll goes on the worst die, before any critical die is rolled again, and only when it betters the chance.

odds-what-fighter = fighter
odds-what-key = key
odds-several = “{ $name }” fits several fighters. Write { $ids }.
odds-bad-pair = “{ $pair }” should be KEY=VALUE, such as fighter.strength=4.
odds-unknown-value = Unknown: { $label }. Give it with --set { $key }=…
odds-nothing-to-roll = { $roll ->
    [spell] { $name } knows no spell.
    [shot] { $name } has nothing to shoot with.
    [blast] { $name } has no grenade.
   *[melee] { $name } has no attack left.
}
odds-title-values = Values
odds-title-left-out = Left out of the sum
odds-title-rulings = Rulings
odds-figure-mean = Mean damage { $mean }
odds-figure-out = Out of action { $chance }

odds-end-critical = Critical hit
odds-end-recoils = The enemy recoils
odds-end-struck = He is hit himself
odds-end-driven-back = He recoils himself
odds-end-blunder = He blunders
odds-end-target-blunder = The target blunders

odds-ask-weapon = Weapon
odds-ask-modifier = Other modifiers
odds-ask-armour = Wears armour
odds-ask-assault = Assault
odds-ask-range = Range
odds-ask-resists = Resists with
odds-word-none = None
odds-word-nothing = Nothing
odds-word-normal = Normal
odds-word-short = Short (+1 damage)
odds-word-long = Long (−3 damage)

## Briskars

briskars-odds-ask-boost = Boost (+1 an AP)
briskars-odds-ask-dice = Further dice (3 AP each)
briskars-odds-ask-reroll = One re-roll (2 AP)
briskars-odds-ask-covered = In cover (+3)
briskars-odds-ask-engaged = In a melee (+3)
briskars-odds-ask-enemies = Enemies in melee
briskars-odds-ask-leader = Within 5 fathoms of the leader
briskars-odds-ask-second-chance = Re-rolls one test (rum, hat)
briskars-odds-card-weapon = Card’s weapon
briskars-odds-card-spell = Card’s spell
briskars-odds-thrust = Thrust
briskars-odds-defend = Defence
briskars-odds-dodge = Dodge (2 AP)
briskars-odds-counter = Counter-attack (3 AP)
briskars-odds-passive = As a passive spell
briskars-odds-active = As an active spell
briskars-odds-under = 1D10 under { $under }
briskars-odds-stays = Passes one of two tests, and stays
briskars-odds-left-out-attack = The special rules on both cards, bleeding and poison, armour wear, and the blow that follows a counter-attack. Enter support and height as other modifiers.
briskars-odds-left-out-armour = Any armour printed on the target’s card: tick “Wears armour” to count it.
briskars-odds-left-out-spell = The spell’s effects, and any attempt to cancel or counter it. Its card says whether it is passive or active.
briskars-odds-ruling-passive = The book reverses a passive spell’s criticals: a 1 always succeeds, and a 10 always fails.

## Khârn-Âges

kharn-ages-stat-damage = Damage
kharn-ages-stat-damage-bonus = Bonus to damage
kharn-ages-stat-attack = Bonus to attack
kharn-ages-stat-defence = Bonus to defence
kharn-ages-stat-ap-least = Fewest AP an attack
kharn-ages-stat-ap-most = Most AP an attack
kharn-ages-stat-barred = Cannot attack with (V, P, A, C)
kharn-ages-stat-keen = Further critical faces
kharn-ages-stat-sure-attack = No critical failure in attack
kharn-ages-stat-sure-defence = No critical failure in defence
kharn-ages-stat-any-defence = Defends with any characteristic
kharn-ages-stat-armour-ignored = Enemy armour stops less by
kharn-ages-stat-armour-ease = Lowers the armour threshold by
kharn-ages-stat-casting = Bonus to casting
kharn-ages-stat-fearless = Passes temerity tests
kharn-ages-stat-frightless = Passes fright tests
kharn-ages-stat-terrorless = Proof against terror
kharn-ages-stat-extra-dice = Further dice in field X
kharn-ages-stat-plain-one = A 1 is no critical failure in field X
kharn-ages-stat-caps-defence = Caps the defender’s AP at the attack’s
kharn-ages-stat-bow = Is a bow
kharn-ages-stat-bow-damage = Damage added with a bow
kharn-ages-stat-shoots-upward = No penalty for height
kharn-ages-stat-power-damage = Damage added to a P effect, for each X
kharn-ages-stat-magic-defence = Defence against spells, for each X
kharn-ages-stat-magic-intellect = Times that I is added against spells
kharn-ages-odds-ask-reroll = Mastery re-roll
kharn-ages-odds-ask-power-effect = Uses the P effect
kharn-ages-odds-ask-engaged-1 = For 1 AP
kharn-ages-odds-ask-engaged-2 = For 2 AP
kharn-ages-odds-ask-engaged-3 = For 3 AP
kharn-ages-odds-ask-guard = Defends with
kharn-ages-odds-ask-height = Height
kharn-ages-odds-ask-allies = Allies in his zone (+2 each)
kharn-ages-odds-ask-leader = In the leader’s aura (+1)
kharn-ages-odds-ask-facing-terror = The temerity test is against terror
kharn-ages-odds-ask-terror = Temerity threshold
kharn-ages-odds-word-level = Level
kharn-ages-odds-word-higher = Higher (+2)
kharn-ages-odds-word-lower = Lower (−2)
kharn-ages-odds-word-none = Does not resist
kharn-ages-odds-word-0 = 0 AP
kharn-ages-odds-word-1 = 1 AP
kharn-ages-odds-word-2 = 2 AP
kharn-ages-odds-word-3 = 3 AP
kharn-ages-odds-dice = Dice (keeps the best)
kharn-ages-odds-distance = Distance in toises
kharn-ages-odds-fright-of = Fright threshold
kharn-ages-odds-engaged = { $engaged }: { $sum }
kharn-ages-odds-attack = { $ap } AP attack
kharn-ages-odds-defence = { $ap } AP defence
kharn-ages-odds-incantation = { $ap } AP incantation
kharn-ages-odds-shot = { $kind ->
    [lightning] Lightning shot (1 AP)
    [classic] Classic shot (2 AP)
    [motion] Shot in motion (2 AP)
    [basic] Basic shot (2 AP)
   *[precise] Precise shot (3 AP)
}
kharn-ages-odds-left-out-attack = The special rules on both cards, the effects of V, A and C, bleeding and other states, wear on armour and shields, a second layer of armour, and the damage that a defence deals. Enter support and cover as other modifiers.
kharn-ages-odds-left-out-spell = The spell’s effects, and the bonus of the mage’s path, unless it is among the other modifiers.
kharn-ages-odds-ruling-defence = The target engages his highest characteristics, one of the attacker’s among them.
kharn-ages-odds-ruling-fixed = A melee weapon’s own damage is not halved in a 1 AP attack.
kharn-ages-odds-ruling-plain-one = A Specialist’s 1 is an ordinary roll. The other faces on which a shot fails still do.

## Spadassin

spadassin-stat-attack-dice = Further attack dice
spadassin-stat-parry-dice = Further parry dice
spadassin-stat-charge-dice = Further dice on a charge
spadassin-stat-double-strength = Doubles his strength
spadassin-stat-melee-wound = Bonus to wound in melee
spadassin-stat-shot-bonus = Bonus to shoot
spadassin-stat-shot-wound = Bonus to wound with a shot
spadassin-stat-extra-shots = Further shots a phase
spadassin-stat-poison = Wounds added by poison
spadassin-stat-band-morale = Bonus to the band’s morale
spadassin-stat-outnumbered = Change to morale when outnumbered
spadassin-stat-clumsy = Blunders on a single 1
spadassin-odds-ask-charge = Charges
spadassin-odds-ask-extra-dice = Further dice (height, back)
spadassin-odds-ask-fatigue = Fatigue and wounds taken
spadassin-odds-ask-poison = Uses the poison
spadassin-odds-ask-outnumbered = His band is outnumbered
spadassin-odds-ask-second-chance = Re-rolls this test
spadassin-odds-on = on { $roll }+
spadassin-odds-attacks = { $dice ->
    [one] { $dice } attack
   *[other] { $dice } attacks
}
spadassin-odds-parries = { $dice ->
    [0] No parry
    [one] { $dice } parry
   *[other] { $dice } parries
}
spadassin-odds-shots = { $shots ->
    [one] on { $roll }+
   *[other] { $shots } shots on { $roll }+
}
spadassin-odds-strength-of = Strength: { $weapon }
spadassin-odds-plain = Not aimed
spadassin-odds-aimed = Aimed
spadassin-odds-stays = Passes one of two tests, and stays
spadassin-odds-left-out-melee = What the blunder table adds, the dice that a 1 loses, stunning, fate points, the test to charge, and the target’s own attacks.
spadassin-odds-left-out-shot = Misfires, cover, fate points and the panic test.
spadassin-odds-ruling-shot = A shot, like a blow, hits on the value or more.
spadassin-odds-ruling-blunder = Whoever blunders loses the exchange: none of his attacks or parries counts. The 1s are counted among the dice of the row or column alone.
spadassin-odds-ruling-nerve = Morale is one D6 against nerve, and a 1 always fails. A point of reputation spent passes it without a roll.

## Argad!

argad-odds-ask-moving = Moving or furtive (−1)
argad-odds-ask-afloat = From a ship, or at a swimmer (−1)
argad-odds-ask-cover = Cover
argad-odds-ask-furtive = Furtive (−1)
argad-odds-ask-group = In a group of three or more
argad-odds-ask-obstacle = Defends an obstacle (+1)
argad-odds-ask-lower = On lower ground (−1)
argad-odds-word-cover = Behind cover (−1)
argad-odds-word-loophole = Behind a narrow opening (−2)
argad-odds-band = Up to { $cm } cm
argad-odds-needs = needs { $roll }
argad-odds-alone = His roll alone
argad-odds-against = Exchange: { $weapon }
argad-odds-length = Length (1 very short to 4 long): { $weapon }
argad-odds-left-out-shot = Reloading, and how several hits are shared among a group.
argad-odds-left-out-melee = A second enemy, and shots fired in contact.
argad-odds-ruling-seven = Two sixes in a row make 7, and no shot reaches more.
argad-odds-ruling-butt = A man who has only a firearm strikes with its butt. The sheet gives it no length: it counts as very short unless you enter another.
argad-odds-ruling-first = Whoever is hit or recoils before his turn does not strike. Between weapons of one length, a hit outweighs a recoil, and a full tie changes nothing.

## Brawls, templates, dodges and fixed tests

odds-reaches = { $sum } ≥ { $needs }
odds-opposed = { $sum } against { $against }
odds-no-defence = No defence
odds-ask-defenceless = Cannot defend
odds-ask-harder = Added difficulty (distance, height)
briskars-odds-ask-diving = AP spent to dive clear
briskars-odds-dives = Dives clear (all his AP)
briskars-odds-stunt-kick = Kick
briskars-odds-stunt-head-butt = Head-butt
briskars-odds-stunt-disengage = Disengagement
briskars-odds-stunt-restrain = Restraining
briskars-odds-stunt-template = Template weapon
briskars-odds-ruling-brawl = A kick or a head-butt meets the usual defences, and its critical hits add no damage.
briskars-odds-ruling-template = A template fails on a 1 or a 2, as a shot does.
briskars-odds-left-out-template = Whoever a miss drifts onto, a backfire’s damage, and armour wear.
kharn-ages-odds-ask-last-stand = Last survivor (CH on 9)
spadassin-odds-ask-dodges = Dodges instead of parrying
spadassin-odds-dodges = { $dice ->
        [one] { $dice } dodge
       *[other] { $dice } dodges
    }
spadassin-odds-ruling-dodge = When no dodge succeeds, each hit wounds without a roll; armour still saves.
spadassin-odds-left-out-grenade = What a blunder adds, the others within 2 squares, cover and fate points. The book gives a grenade no strength.
