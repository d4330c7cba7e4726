## The keys of a card’s weapons and abilities. Each is also a spreadsheet’s heading.

briskars-stat-melee-name = Melee weapon name
briskars-stat-melee-ap = Melee AP
briskars-stat-melee-range = Melee reach
briskars-stat-thrust-name = Thrust name
briskars-stat-thrust-ap = Thrust AP
briskars-stat-thrust-range = Thrust range
briskars-stat-thrust-note = Thrust effect
briskars-stat-shot-name = Ranged weapon name
briskars-stat-shot-ap = Shot AP
briskars-stat-shot-range = Shot range
briskars-stat-shot-long = Shot long range
briskars-stat-shot-reload = Shot reload
briskars-stat-shot-rate = Shot rate
briskars-stat-weapon-1-name = Other weapon 1
briskars-stat-weapon-1-ap = Other weapon 1 AP
briskars-stat-weapon-1-damage = Other weapon 1 damage
briskars-stat-weapon-1-range = Other weapon 1 range
briskars-stat-weapon-1-long = Other weapon 1 long range
briskars-stat-weapon-1-reload = Other weapon 1 reload
briskars-stat-weapon-1-rate = Other weapon 1 rate
briskars-stat-weapon-1-note = Other weapon 1 effect
briskars-stat-weapon-2-name = Other weapon 2
briskars-stat-weapon-2-ap = Other weapon 2 AP
briskars-stat-weapon-2-damage = Other weapon 2 damage
briskars-stat-weapon-2-range = Other weapon 2 range
briskars-stat-weapon-2-long = Other weapon 2 long range
briskars-stat-weapon-2-reload = Other weapon 2 reload
briskars-stat-weapon-2-rate = Other weapon 2 rate
briskars-stat-weapon-2-note = Other weapon 2 effect
briskars-stat-ability-1 = Ability 1
briskars-stat-ability-1-ap = Ability 1 AP
briskars-stat-ability-1-text = Ability 1 text
briskars-stat-ability-2 = Ability 2
briskars-stat-ability-2-ap = Ability 2 AP
briskars-stat-ability-2-text = Ability 2 text
briskars-stat-ability-3 = Ability 3
briskars-stat-ability-3-ap = Ability 3 AP
briskars-stat-ability-3-text = Ability 3 text
briskars-stat-ability-4 = Ability 4
briskars-stat-ability-4-ap = Ability 4 AP
briskars-stat-ability-4-text = Ability 4 text
briskars-stat-ability-5 = Ability 5
briskars-stat-ability-5-ap = Ability 5 AP
briskars-stat-ability-5-text = Ability 5 text
briskars-stat-ability-6 = Ability 6
briskars-stat-ability-6-ap = Ability 6 AP
briskars-stat-ability-6-text = Ability 6 text
briskars-named = { $name }: { $text }
briskars-named-thrust = { $name } (thrust)
briskars-ability-ap = { $name } ({ $ap } AP)

## Spells

briskars-stat-duration = Duration
briskars-stat-rounds = Duration in rounds
briskars-stat-rate-rounds = Rounds of the rate
briskars-stat-effect = Effect
briskars-stat-critical-hit = Critical hit
    .short = CH
briskars-stat-critical-failure = Critical failure
    .short = CF
briskars-heading-reminder = text, description, effect, effects
briskars-word-immediate = Immediate
briskars-word-durable = Durable
briskars-word-permanent = Permanent
briskars-word-passive = Passive
briskars-word-active = Active
briskars-spell-rounds = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
briskars-spell-rate = { $rounds ->
    [one] { $casts } / round
   *[other] { $casts } / { $rounds } rounds
}

## The form

briskars-block-armour = Armour
    .hint = Leave it empty if the card has none.
briskars-block-weapons = Weapons
    .hint = Damage: 4, 1D5+2, S for Strength, 0 for none. A thrust or a reload left empty takes 3 AP.
briskars-block-weapon = Weapon
briskars-block-abilities = Abilities and equipment
briskars-block-hiring = Hiring
briskars-block-effects = Effects
briskars-block-learning = Cost and ways
briskars-caption-below = Below
briskars-caption-threshold = Threshold
briskars-caption-from = From it
briskars-caption-life = Life cycle
briskars-caption-melee = Melee
briskars-caption-thrust = Thrust
briskars-caption-shot = Shot
briskars-caption-armed = Melee weapon
briskars-caption-ap = AP
briskars-caption-damage = Damage
briskars-caption-reach = Reach
briskars-caption-range = Range
briskars-caption-long = Long
briskars-caption-reload = Reload
briskars-caption-rate = Rate
briskars-caption-effect = Effect
briskars-caption-text = Text
briskars-caption-rounds = Rounds
briskars-caption-every = Every … rounds
