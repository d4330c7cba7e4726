## What card rules find, in every game

rule-card-rule = Règle propre à une carte
    .source = La carte
rule-card-cost = Coût inconnu
    .source = La carte
card-cost-unknown = Le coût de { $card } est inconnu : saisissez-le d’après votre carte.
card-not-found = { $card } n’est pas dans le catalogue.

demand-reserved = { $fighter } n’a pas droit à { $card }. C’est réservé à : { $names }.
demand-unmet = Pour prendre { $card }, { $fighter } devrait { $needs }.
demand-unmet-list = Pour aligner { $card }, il faut { $needs }.
demand-wanted = Pour que { $card } serve, il faut { $needs }.
demand-unsure = { $card } dépend d’une valeur inconnue : « { $field } » sur la carte de { $of }.
demand-forbidden = { $fighter } ne peut pas prendre { $card }, à cause de { $by }.
demand-forbidden-own = La carte de { $fighter } lui interdit { $card }.
demand-kept = { $fighter } ne peut pas se séparer de { $card }.
demand-goes-on = Support requis pour { $card } : { $what }.

copies-warband = { $what } : { $count } dans la liste, pour une limite de { $most }.
copies-each = { $what } : { $fighter } en a { $count }, pour une limite de { $most }.
copies-unsure = { $what } : { $count } dans la liste, et la limite de { $of } est inconnue.

faction-none = La liste n’indique aucune faction.
faction-unsure = Pour savoir si { $fighter } peut rejoindre la faction { $warband }, il manque une valeur : « { $field } » sur la carte de { $of }.

## The parts of a condition. Each follows "must" or "would have to".

who-not = ne pas { $clause }
who-profile = être { $names }
who-group = appartenir au groupe « { $names } »
who-faction = être de la faction { $names }
who-origin = être originaire des { $names }
who-level = être de niveau { $levels }
who-skill = avoir la compétence { $names }
who-leader = être le leader
who-generic = avoir une limite chiffrée
who-melee = avoir une arme de mêlée
who-ordnance = être de l’artillerie
who-mounted = avoir une monture
who-rides = avoir pour monture : { $what }
who-has = avoir ceci : { $what }
who-dropped = s’être séparé de ceci : { $what }
who-at-least = avoir au moins { $bound } en { $stat }
who-at-most = avoir au plus { $bound } en { $stat }
who-instead = { $clause } (et non { $value })
who-anyone = n’importe quel combattant
who-some-ordnance = de l’artillerie
who-such = un combattant qui doit { $clause }
when-present = { $count ->
    [1] avoir { $who } dans la liste
    *[other] avoir dans la liste au moins { $count } de ces combattants : { $who }
    }
when-warband = être dans une liste de la faction { $factions }
when-alignment = être dans une bande { $alignments }
when-good = de bons
when-bad = de mauvais
when-rogue = de truands
what-detailed = { $noun } ({ $details })
what-hands = { $count ->
    [1] à une main
    *[other] à { $count } mains
    }
what-either-hand = à une ou deux mains
what-free = sans coût
what-not-free = avec un coût
what-except = hormis { $names }

## Faces and menus

field-alignment = Alignement
field-firearm = Arme à feu
field-shoots = Munitions
stat-moved = de { $was } à { $now } avec { $card }
stat-given = { $now } avec { $card }
face-weapons = Armes
menu-no-faction = Sans faction
tab-recruit = Recruter
tab-equipment = Équipement
tab-magic = Magie
section-melee = Armes de mêlée
section-shield = Boucliers
section-armour = Armures
section-object = Objets
section-spells = Sorts
section-other = Autres
who-way = pratiquer la voie { $names }
who-mage = être mage
who-some-mage = un mage
who-warlord = être le Seigneur de guerre
who-personage = être un personnage
who-unique = avoir la limitation U
who-armoured = avoir une armure de base
who-foreign = être d’une autre faction que son Fer de Lance
when-so-many = { $who } (× { $count })
when-together = réunir dans un Fer de Lance { $who }
when-pact = être dans un Ost lié par { $pacts }
when-reserve = être dans un format avec réserve
copies-levels = { $what } : { $count } dans la liste, pour une limite de { $most }, soit une par niveau de ceux-ci : { $who }.
