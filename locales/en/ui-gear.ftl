## The table of weapons and armour

gear-damage = Damage
gear-damage-short = Dmg
gear-ap = AP
gear-ap-short = AP
gear-hands = Hands
gear-hands-short = Hands
gear-reach = Reach
gear-reach-short = Reach
gear-range = Range
gear-range-short = Range
gear-armour = Armour
gear-armour-short = Armour
gear-boxes = Boxes
gear-boxes-short = Boxes
gear-price = Price
gear-price-short = Price
gear-sort = Sort by
gear-sort-by = Sort by: { $column }
gear-filters = Filter by figures

## An offer, seen before it is taken

gear-changes = What would change
gear-gains = Gains
gear-losses = Loses
gear-take = Take
