argad-money =
    { $amount ->
        [one] { $amount } personnage
       *[other] { $amount } personnages
    }
argad-preset-free = Effectif libre
argad-preset = Jusqu’à { $heads } personnages

## Rules

argad-rule-class = Classe
    .source = Argad !, règle pirates
    .ruling = La feuille de référence n’interdit rien. Muster demande l’une des cinq classes.
argad-class-needed = Il faut à { $name } une classe de 1 à 5.
argad-rule-leader = Un seul capitaine
    .source = Argad !, règle pirates
    .ruling = La feuille de référence n’interdit rien. Muster demande un seul capitaine.
argad-no-captain = L’équipage n’a pas de capitaine.
argad-captains = L’équipage a { $count } capitaines, et n’en veut qu’un.
argad-rule-size = Effectif
    .source = Argad !, l’effectif fixé par l’organisateur
    .ruling = Le jeu n’a pas de points : chaque personnage coûte 1, et le budget est un effectif.
argad-too-many = L’équipage en compte { $total }, soit { $over } de plus que l’effectif de { $most }.
argad-group = { $name } représente { $heads } personnages ; une carte en compte de 1 à { $most }.

## The builder

argad-officers = Officiers
argad-hands = Matelots
argad-captain = Capitaine
argad-class =
    { $class ->
        [1] 1, non-combattant
        [2] 2, non entraîné
        [3] 3, entraîné
        [4] 4, expérimenté
       *[5] 5, très bon
    }
argad-hand = Matelot de classe { $class }
argad-of-class = Classe { $class }
argad-alike = Personnages semblables
argad-more =
    { $by ->
        [1] Un de plus
        [-1] Un de moins
       *[other] { $by } de plus
    }
argad-tab-traits = Déplacement
argad-gait = Allure
argad-gait-adult = Adulte, { $cm } cm
argad-gait-hampered = Gêné, { $cm } cm
argad-gait-slow = Lent, { $cm } cm
argad-load-none = Sans charge
argad-load-heavy = Charge lourde, −{ $cm } cm
argad-load-very-heavy = Charge très lourde, −{ $cm } cm
argad-no-swimmer = Ne sait pas nager
argad-section-firearm = Armes à feu
argad-word-melee = arme de mêlée
argad-word-firearm = arme à feu
argad-word-armour = armure

## The card

argad-stat-class = Classe
    .short = Cl
argad-stat-movement = Mouvement (cm)
    .short = Mvt
argad-stat-armour = Armure
    .short = Arm
argad-stat-swimming = Nage
    .short = Nage
argad-stat-melee = Modificateur de mêlée
    .short = Mêl
argad-stat-shooting = Modificateur de tir
    .short = Tir
argad-stat-firearms = Armes à feu
    .short = Feu
argad-stat-slowest = Mouvement le plus lent (cm)
    .short = Lent
argad-stat-load = Charge
argad-stat-length = Longueur (de 1 très courte à 4 longue)
argad-stat-improvised = Improvisée
argad-stat-heavy = Lourde
argad-stat-range-1 = Première portée (cm)
argad-stat-range-2 = Deuxième portée (cm)
argad-stat-range-3 = Troisième portée (cm)
argad-stat-hit-1 = Jet à la première portée
argad-stat-hit-2 = Jet à la deuxième portée
argad-stat-hit-3 = Jet à la troisième portée
argad-stat-red = Dés rouges
argad-stat-white = Dés blancs
argad-stat-reload = Tours pour recharger
argad-stat-pace = Mouvement maximal (cm)
argad-standing = Debout
argad-weapon = Arme
argad-butt = Crosse
argad-to-hit = Pour toucher
argad-handling = Maniement
argad-band = { $roll } à { $cm } cm{ $mark }
argad-length =
    { $length ->
        [4] longue
        [3] mi-longue
        [2] courte
        [1] très courte
       *[other] improvisée
    }
argad-reload =
    { $turns ->
        [0] sans recharge
        [one] recharge 1 tour
       *[other] recharge { $turns } tours
    }

## The tables of the crew sheet. A | parts the cells; a table’s first cell is its title.

argad-table-terrain = Terrain | Sol | À pied | Contre les tirs
argad-table-bushes = Buissons, hautes cultures | −1D6 cm | −1 ; aucun tir sur un homme accroupi et immobile
argad-table-woods = Bois | −1D6 cm | −1 ; aucun tir à travers 10 cm d’arbres
argad-table-slope = Forte pente | −1D6 cm | –
argad-table-water = Eau aux genoux | Moitié, puis −1D6 cm | –
argad-table-building = Intérieur | −1D6 cm, ou une pièce par tour | −1 à une fenêtre ; aucun tir s’il ne se montre pas
argad-table-slowing-die = Ce dé | Un par tour pour tout un groupe ; sur un 6, personne ne bouge | –
argad-table-shooting = Tir | Situation | Jet
argad-table-cover = La cible est à couvert, ou sous les arbres | −1
argad-table-loophole = Ou bien : derrière une meurtrière d’une solide défense | −2
argad-table-long-range = Elle porte une cuirasse, à une portée marquée * | −1
argad-table-furtive = Elle ne fait que traverser la ligne de tir | −1
argad-table-worst = Tout ce qui précède, au pire | −2
argad-table-moving = Le tireur bouge, ou ne se montre qu’un instant | −1
argad-table-untrained = Il est de classe 1 ou 2 (déjà compté sur sa carte) | −1
argad-table-afloat = D’un pont qui bouge sur un isolé hors du bord, ou sur un nageur en eau profonde | −1
argad-table-grapeshot = Tromblon ou pierrier sur trois hommes ou plus, sur un seul dé, après le jet | +1
argad-table-melee = Mêlée | Situation | Jet
argad-table-improvised = Arme improvisée, classe 2, ou les deux (déjà compté sur sa carte) | −1
argad-table-heavy-tool = Outil lourd à deux mains, à l’air libre : +1 −1 | 0
argad-table-obstacle = Il défend un muret, un talus ou une porte | +1
argad-table-lower = Son adversaire est plus haut que lui | −1
argad-table-blows = Coups | D6 et modificateurs | Résultat
argad-table-above = Plus que la classe de l’adversaire | Touché
argad-table-equal = Autant | Il recule
argad-table-below = Moins | Manqué
argad-table-armoured = Une touche qui ne dépasse pas aussi son armure | Il recule
argad-table-naturals = Jets naturels | Un 1 manque ; deux 6 font 7 ; trois 6 touchent
argad-table-order = Qui frappe d’abord | L’arme la plus longue
argad-table-both = Deux réussites simultanées | La meilleure classe l’emporte, puis l’armure, le jet naturel, les modificateurs

## Reports and actions between games

argad-question-booty = Butin
    .print = Butin
argad-question-lost = Morts dans le groupe
    .print = Nombre de pertes

## The game in the library and the builder

argad-warband-new = Nouvel équipage pirate
argad-warband-heading = L’équipage
