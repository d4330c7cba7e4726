## Fixes

fixes-label = Ways to fix it
fixes-unsure = to be checked

## Fill the budget

filling-button = Fill
filling-title = Fill the budget
filling-open = Fill the budget…
filling-with = What to add
filling-anything = Anything
filling-fighters = Fighters only
filling-gear = Gear only
filling-owned = Only miniatures I own
filling-again = Other ideas
filling-searching = Searching…
filling-found = { $count ->
    [one] One legal way to spend the { $left } left. Your own choices stay.
   *[other] { $count } legal ways to spend the { $left } left. Your own choices stay.
}
filling-proposal = Proposal { $number }
filling-take = Take proposal { $number }

## Odds

chances-game = Game
chances-roll = Roll
chances-melee = Melee
chances-shot = Shot
chances-spell = Spell
chances-morale = Morale
chances-brawl = Kick, head-butt
chances-grapple = Hold, break away
chances-blast = Blast
chances-test = Tests
chances-results = Chances
chances-swap = Swap the two fighters
chances-fighter = Fighter
chances-fighter-from = Fighter’s warband
chances-fighter-who = Who rolls
chances-target = Target
chances-target-from = Target’s warband
chances-target-who = Who is the target
chances-figures = Figures
chances-circumstances = Circumstances
chances-table = Table of chances
chances-caption = { $roll ->
    [morale] Chance that { $fighter } holds
    [test] Chance that { $fighter } succeeds
    [grapple] Chance that { $fighter } gets the better of { $target }
    [spell] Chance that { $fighter } casts
   *[other] Chance that { $fighter } hits { $target }
}
chances-mean = Mean damage
chances-out = Takes him out
chances-needs = Needs a value that is unknown
chances-unknown = { $count ->
    [one] One value is unknown. Enter it in its dashed box, for the figures that need it.
   *[other] { $count } values are unknown. Enter them in the dashed boxes, for the figures that need them.
}
chances-entered = The values that you entered last only as long as this screen.
chances-keep = Keep on the cards
chances-kept = { $count ->
    [0] These cards belong to one list: enter their values in the builder.
    [one] One value is now in your catalogue.
   *[other] { $count } values are now in your catalogue.
}
chances-chart = Chance of success
chances-damage = Damage: { $attack }
chances-reading = What the bars show
chances-exactly = Exactly
chances-at-least = At least
chances-left-out = Left out of the sum
chances-rulings = Rulings
chances-no-roll = { $roll ->
    [spell] { $name } knows no spell
    [blast] { $name } has no grenade
    [shot] { $name } has nothing to shoot with
   *[other] { $name } has no attack left
}
chances-no-roll-help = Pick another fighter, or equip this one in a warband and pick him there.
chances-nobody = Nobody to roll for
chances-nobody-help = This warband is empty. Pick another, or the catalogue.

## Compare

comparing-title = Compare two warbands
comparing-side = Warband { $number }
comparing-pick = Pick a warband
comparing-change = Pick another
comparing-cost = Cost
comparing-total = Total
comparing-strength = On the table
comparing-unknown = “?” stands for values that some cards lack. Enter them in the builder or the catalogue.
