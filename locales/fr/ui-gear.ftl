## The table of weapons and armour

gear-damage = Dégâts
gear-damage-short = Dég.
gear-ap = PA
gear-ap-short = PA
gear-hands = Mains
gear-hands-short = Mains
gear-reach = Allonge
gear-reach-short = Allonge
gear-range = Portée
gear-range-short = Portée
gear-armour = Armure
gear-armour-short = Armure
gear-boxes = Cases
gear-boxes-short = Cases
gear-price = Prix
gear-price-short = Prix
gear-sort = Trier par
gear-sort-by = Trier par : { $column }
gear-filters = Filtrer par valeurs

## An offer, seen before it is taken

gear-changes = Ce qui changerait
gear-gains = Gagne
gear-losses = Perd
gear-take = Prendre
