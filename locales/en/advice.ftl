## Fixes

fix-then = { $first } · { $then }
fix-other = Change this choice
fix-the-recruit = the recruit
fix-a-leader = a leader
fix-one-of-class = a fighter (class: { $class })
fix-card-with = { $card } ({ $detail })
fix-faction = Change the faction to { $faction }
fix-alignment = Change the alignment to: { $alignment }
fix-add = Add { $card }
fix-remove = Remove { $card }
fix-recruit = Recruit { $name }
fix-recruit-served = Recruit { $name }, with { $gunner } as gunner
fix-recruit-for = Recruit { $name } for { $master }
fix-recruit-from = Recruit { $name } ({ $origin })
fix-dismiss = Dismiss { $who }
fix-dismiss-many = Dismiss { $count } fighters
fix-return-many = Give back { $count } purchases
fix-lead = Make { $who } the leader
fix-lead-none = Let the rules name the leader
fix-take = Give { $card } to { $who }
fix-return = Drop { $card } from { $who }
fix-keep = Let { $who } keep { $card }
fix-hand-over = Pass { $card } from { $from } to { $to }
fix-move-spell = Move { $who }’s { $spell } into: { $holder }
fix-swap = Replace { $who }’s { $old } with { $new }
fix-profile = Field { $profile } in place of { $who }
fix-dismount = Take away { $who }’s mount
fix-origin = Set { $who }’s origin to { $origin }
fix-origin-none = Clear { $who }’s origin
fix-gunner = Make { $gunner } the gunner of { $who }
fix-master = Bind { $who } to { $master }
fix-master-none = Release { $who } from any master
fix-guards = Make { $who } the bodyguard of { $ward }
fix-guards-none = Hire { $who } at full price, not as a bodyguard
fix-class = Set { $who }’s class to: { $class }
fix-stat = Set { $who }’s { $stat } to { $value }
fix-count = Make the group of { $who } { $count } strong

## Fill the budget

fill-proposal = Proposal { $number }: { $total } of { $budget }
fill-of-class = { $name }, class { $class }
fill-whole-list = The whole list
fill-none-owned = Your collection has no miniature of this game yet. Mark those that you own in the catalogue.
fill-no-budget = This list has no budget to fill. Set one first.
fill-unknown-cost = A card’s cost is unknown, so what is left of the budget is too. Enter that cost first.
fill-over = The list is already { $over } over its budget.
fill-spent = The budget is already spent in full.
fill-too-large = This list or its budget is too large for Muster to search to the end. Add some fighters yourself, or lower the budget.
fill-mend-first = This list is too large for Muster to search to the end. Mend this error first: { $error }
fill-nobody = There is nobody to carry gear yet. Recruit a fighter first.
fill-error-stays = No addition within the budget mends this error: { $error }
fill-short = { $among ->
    [gear] With gear alone, the best list found comes to { $best }, short of { $floor }.
    [fighters] With fighters alone, the best list found comes to { $best }, short of { $floor }.
    [owned] With the miniatures that you own, the best list found comes to { $best }, short of { $floor }.
   *[any] The best list found comes to { $best }, short of { $floor }.
}
fill-nothing-fits = { $among ->
    [gear] No gear that these fighters may take and use fits in the { $room } left.
    [fighters] No fighter who may join fits in the { $room } left.
    [owned] No miniature of your collection that may join, and no gear, fits in the { $room } left.
   *[any] Nothing that the rules allow fits in the { $room } left.
}

## Compare

measure-fighters = Fighters
measure-equipment = Equipment
measure-magic = Magic
measure-other = Other cards
measure-heads = Head count
measure-health = Health
measure-ap = Action points
measure-initiative = Initiative
briskars-measure-initiative = Initiative (total AP)
kharn-ages-measure-initiative = Initiative (sum of levels)
spadassin-measure-health = Wounds
measure-attacks = Attacks
measure-reputation = Reputation
measure-class = Sum of classes
