kharn-ages-money = { $amount } Ko
kharn-ages-preset-starter = Boîte de départ
kharn-ages-preset-skirmish = Escarmouche
kharn-ages-preset-tournament = Tournoi
kharn-ages-preset-starter-book = Livret de départ : armes gratuites sans limite
kharn-ages-option-no-free-weapon-cap = Armes gratuites sans limite

## The Spearhead

kharn-ages-rule-budget-over = Budget
    .source = Khârn-Âges, Coût de recrutement
    .ruling = Aucune réduction ne fait passer un prix sous 0. Celle de la Brute ne vaut que pour les armes de mêlée à une main. Un Larbin gratuit paie ses achats.
kharn-ages-rule-leader = Leader
    .source = Khârn-Âges, Désigner son leader
    .ruling = Un personnage, ou une figurine de l’un des deux plus hauts niveaux différents du Fer de Lance. Le coût ne compte pas. Une liste vide n’est pas légale.
kharn-ages-empty = Le Fer de Lance n’a encore aucune figurine.
kharn-ages-leader-none = Le Fer de Lance n’a pas de leader.
kharn-ages-leader-second = { $fighter } mène déjà : { $other } ne le peut pas aussi.
kharn-ages-leader-slave = { $fighter } est esclave et ne peut pas mener.
kharn-ages-leader-level = { $fighter } (niveau { $level }) ne peut pas mener : il faut un personnage, ou le niveau { $highest } ou { $second }.
kharn-ages-rule-limit = Limitations
    .source = Khârn-Âges, Limitations
    .ruling = Les versions d’un même niveau partagent leur limite. Engueran et Gaubert prennent chacun la place d’un Paladin de niveau III ; pour les autres personnages, aucune place n’est connue.
kharn-ages-rule-faction = Qui peut être recruté
    .source = Khârn-Âges, Recruter son Fer de Lance
kharn-ages-faction = { $fighter } ({ $own }) ne peut pas rejoindre un Fer de Lance de la faction { $warband }.
kharn-ages-needs-seal = Pour rejoindre la faction { $warband }, il faut à { $fighter } : { $seal }.
kharn-ages-rule-faction-origin = Origine
    .source = Khârn-Âges, règles complètes
kharn-ages-origin = Choisissez le peuple d’origine de { $fighter } : { $peoples }.

## Equipment

kharn-ages-rule-item-requires = Équipement réservé
    .source = Khârn-Âges, la carte
    .ruling = Seuls les achats sont vérifiés. La faction est celle de la carte de la figurine.
kharn-ages-rule-item-forbidden = Équipement interdit
    .source = Khârn-Âges, la carte
kharn-ages-rule-item-dropped = Abandon de l’équipement de base
    .source = Khârn-Âges, Coût de recrutement
kharn-ages-not-printed = { $fighter } ne peut pas abandonner { $item }, qui n’est pas sur sa carte.
kharn-ages-rule-item-limit = Exemplaires d’un objet
    .source = Khârn-Âges, règles complètes
    .ruling = Une figurine peut acheter deux fois la même arme ou le même bouclier. Les mains ne sont jamais une erreur.
kharn-ages-rule-item-slot = Une armure, un casque
    .source = Khârn-Âges, règles complètes
    .ruling = Un second casque est une erreur, comme une seconde armure.
kharn-ages-one-place = { $fighter } doit choisir entre { $items }.
kharn-ages-rule-item-free = Armes gratuites
    .source = Khârn-Âges, règles complètes
kharn-ages-free-weapons = { $fighter } n’a droit qu’à une arme gratuite, et porte { $items }.
kharn-ages-free-weapon-common = { $count } figurines achètent l’arme gratuite { $weapon } ; sur { $models } figurines, le maximum est de { $most }.
kharn-ages-rule-item-seal = Le sceau de la Guilde Noire
    .source = Khârn-Âges, règles complètes
    .ruling = Un membre ou un allié de la faction ne peut pas l’acheter. Pour un frère d’armes qui n’en a plus besoin, ce n’est qu’un avertissement.
kharn-ages-seal-needless = { $fighter } n’a pas besoin de { $seal } pour rejoindre ce Fer de Lance.
kharn-ages-rule-item-upgrade = Améliorations d’objet
    .source = Khârn-Âges, la carte
    .ruling = Une amélioration part avec son objet.
kharn-ages-orphan = { $fighter } n’a plus { $item } : { $card } ne compte pas.
kharn-ages-needs-item = Il faut indiquer l’objet auquel va { $card }.
kharn-ages-once-each = { $card } ne s’achète qu’une fois pour { $item }.
kharn-ages-rule-item-ammunition = Munitions
    .source = Khârn-Âges, Actions offensives à distance
    .ruling = Les munitions partent avec leur arme. Les arbalètes peuvent acheter des carreaux. Un lot de chaque type par arme.
kharn-ages-does-not-shoot = { $item } ne tire pas de { $card }.
kharn-ages-no-such-pack = Il n’existe pas de lot de { $card } à { $price }.

## Magic

kharn-ages-rule-spell-caster = Lanceurs de sorts
    .source = Khârn-Âges, La magie sur Safar
kharn-ages-no-caster = { $fighter } n’a aucune voie de magie et ne peut pas prendre { $cards }.
kharn-ages-rule-spell-way = Voies de magie
    .source = Khârn-Âges, Sorts génériques et sorts de grimoire
kharn-ages-spell-way = { $spell } relève de la voie { $way }, que { $fighter } n’a pas.
kharn-ages-rule-spell-requires = Sorts réservés
    .source = Khârn-Âges, la carte
kharn-ages-rule-spell-slots = Sorts génériques
    .source = Khârn-Âges, Sorts génériques et sorts de grimoire
kharn-ages-slots = Les sorts génériques de { $fighter } comptent pour { $used }, et le niveau { $level } en permet { $level }.
kharn-ages-rule-spell-pages = Pages
    .source = Khârn-Âges, Sorts génériques et sorts de grimoire
    .ruling = Un sort tient tout entier au même endroit. Les pages réservées à une voie sont remplies d’abord, au mieux.
kharn-ages-pages = { $pages ->
    [0] Il faut un grimoire à { $fighter } : ses sorts prennent { $used } { $used ->
        [one] page
        *[other] pages
        }.
    *[other] Les sorts de { $fighter } prennent { $used } pages, sur { $pages }.
    }
kharn-ages-rule-spell-grimoire = Grimoire
    .source = Khârn-Âges, Sorts génériques et sorts de grimoire
kharn-ages-rule-spell-granted = Sort offert par une carte
    .source = Khârn-Âges, la carte
kharn-ages-granted-count = { $most ->
    [0] Aucune carte n’offre de sort à { $fighter }.
    *[other] { $fighter } choisit { $count } sorts offerts, et sa carte en donne { $most }.
    }
kharn-ages-granted-other = { $spell } ne fait pas partie des sorts offerts à { $fighter }.
kharn-ages-rule-spell-twice = Deux fois le même sort
    .source = Khârn-Âges, règles complètes

## Cards

kharn-ages-rule-card-requires = Qui peut prendre une carte
    .source = Khârn-Âges, la carte
kharn-ages-not-list-card = { $card } n’est pas une carte pour toute la liste.
kharn-ages-not-model-card = { $card } n’est pas une carte que { $fighter } peut acheter.
kharn-ages-rule-card-limit = Exemplaires d’une carte
    .source = Khârn-Âges, la carte

## Bound models, bodyguards and slaves

kharn-ages-rule-bond-master = Figurines liées
    .source = Khârn-Âges, la carte
kharn-ages-companion = { $fighter } ne se recrute qu’avec { $who }.
kharn-ages-master = Il faut à { $fighter } un maître, qui doit { $needs }.
kharn-ages-rule-bond-levels = Niveaux des figurines liées
    .source = Khârn-Âges, la carte
kharn-ages-bond-levels = Les figurines liées à { $master } totalisent { $levels } niveaux, et le niveau { $level } en permet { $level }.
kharn-ages-master-full = { $master } ne peut pas avoir aussi { $fighter } : le maximum est de { $most }.
kharn-ages-rule-bond-guard = Gardes du corps
    .source = Khârn-Âges, la carte
    .ruling = Un Larbin gratuit paie ses achats.
kharn-ages-guard-nobody = { $guard } doit protéger une autre figurine du Fer de Lance.
kharn-ages-guard-unfit = { $guard } ne peut pas être le garde du corps de { $ward }.
kharn-ages-guard-second = { $ward } a déjà un garde du corps : { $first }.
kharn-ages-rule-slave-owner = Le maître d’un esclave
    .source = Khârn-Âges, règles complètes
kharn-ages-rule-slave-count = Nombre d’esclaves
    .source = Khârn-Âges, règles complètes
kharn-ages-slaves-outnumber = Les esclaves sont plus nombreux que les autres figurines : { $slaves } contre { $others }.
kharn-ages-rule-slave-gear = Achats d’un esclave
    .source = Khârn-Âges, règles complètes
kharn-ages-slave-gear = { $fighter } est esclave et n’a droit qu’à une arme de mêlée gratuite, pas à { $cards }.

## Mounts

kharn-ages-rule-mount-rider = Qui peut monter
    .source = Khârn-Âges, livre de bataille
kharn-ages-rule-mount-option = Options de monture
    .source = Khârn-Âges, livre de bataille
kharn-ages-needs-mount = Il faut une monture à { $fighter } pour { $card }.
kharn-ages-option-value = Le X de { $card } va de 1 à { $highest }.
kharn-ages-rule-mount-gear = Équipement du cavalier et de la monture
    .source = Khârn-Âges, livre de bataille
    .ruling = Comme le disent les cartes, une Mochère ne porte pas de caparaçon, ni un cavalier de pique.

## Menus

kharn-ages-tab-cards = Cartes
kharn-ages-tab-mount = Monture
kharn-ages-tab-retinue = Suite
kharn-ages-section-level = Niveau
kharn-ages-section-origin = Origine
kharn-ages-section-master = Maître
kharn-ages-section-guards = Garde du corps de
kharn-ages-section-printed = Équipement de base
kharn-ages-section-shooting = Armes de tir
kharn-ages-section-padding = Avec une armure
kharn-ages-section-helmet = Casques
kharn-ages-section-reserved = Réservé à d’autres
kharn-ages-section-grimoire = Grimoire
kharn-ages-section-generic = Sorts génériques
kharn-ages-section-written = Sorts de grimoire
kharn-ages-section-granted = Sort offert
kharn-ages-section-cards = Cartes spéciales
kharn-ages-section-list-cards = Cartes pour toute la liste
kharn-ages-section-mount = Monture
kharn-ages-section-barding = Caparaçon
kharn-ages-section-mount-options = Compétences du cavalier et de la monture
kharn-ages-section-bound = Figurines liées
kharn-ages-section-bodyguard = Garde du corps
kharn-ages-menu-nobody = Personne
kharn-ages-menu-on-foot = À pied
kharn-ages-menu-drop = Abandonner { $item }
kharn-ages-menu-keep = Reprendre { $item }
kharn-ages-menu-for = Pour { $item }
kharn-ages-menu-slots = Emplacements
kharn-ages-menu-pages = Pages
kharn-ages-menu-store = Pages pour { $way }
kharn-ages-menu-picks = Sorts
kharn-ages-pack = { $card } ×{ $count }
kharn-ages-valued = { $card } { $value }

## The card

kharn-ages-stat-velocity = Vélocité
    .short = V
kharn-ages-stat-power = Puissance
    .short = P
kharn-ages-stat-agility = Agilité
    .short = A
kharn-ages-stat-corpulence = Corpulence
    .short = C
kharn-ages-stat-temerity = Témérité
    .short = T
kharn-ages-stat-intellect = Intellect
    .short = I
kharn-ages-stat-stature = Stature
    .short = Sta
kharn-ages-stat-ap = Points d’action
    .short = PA
kharn-ages-stat-hp = Points de vie
    .short = PV
kharn-ages-stat-level = Niveau
    .short = Niv
kharn-ages-stat-aura = Aura, en toises
    .short = Aura
kharn-ages-stat-models = Figurines
    .short = Fig
kharn-ages-stat-levels = Somme des niveaux
    .short = Niv
kharn-ages-stat-armour = Armure
    .short = Arm
kharn-ages-stat-extra-armour = Armure en plus
    .short = +Arm
kharn-ages-stat-armour-fail = Armure, en cas d’échec
kharn-ages-stat-armour-threshold = Seuil d’armure
kharn-ages-stat-armour-success = Armure, en cas de réussite
kharn-ages-stat-armour-boxes = Durée de vie
kharn-ages-stat-weapon = Arme
kharn-ages-stat-hands = Mains
kharn-ages-stat-reach = Allonge
    .short = All.
kharn-ages-stat-piercing = Perce-armure
    .short = Perce
kharn-ages-stat-range = Portée
kharn-ages-stat-range-short = Portée courte
kharn-ages-stat-range-long = Portée longue
kharn-ages-stat-range-max = Portée maximale
kharn-ages-stat-rate = Tirs par rechargement
kharn-ages-stat-reload = PA pour recharger
    .short = Rech.
kharn-ages-stat-ammunition = Munitions de départ
kharn-ages-stat-pages = Pages
kharn-ages-stat-uses = Utilisations
kharn-ages-stat-slots = Emplacements génériques
kharn-ages-stat-thresholds = Difficultés
kharn-ages-stat-target = Cible
kharn-ages-stat-frequency = Cadence
kharn-ages-stat-duration = Durée
kharn-ages-stat-highest = X maximal
kharn-ages-stat-small-pack = Tirs par petit lot
kharn-ages-stat-large-pack = Tirs par grand lot
kharn-ages-stat-loot = Dés de pillage
kharn-ages-field-brotherhood = Allié de
kharn-ages-field-ways = Voies de magie
kharn-ages-field-gear = Équipement de base
kharn-ages-kind-way = voie de magie
kharn-ages-mastery-attack = Att
kharn-ages-mastery-defence = Déf
kharn-ages-mastery-objectives = Obj
kharn-ages-mastery-shooting = Tir
kharn-ages-mastery-esoteric = Éso
kharn-ages-born = Origine : { $people }
kharn-ages-bound-to = Maître : { $master }
kharn-ages-guarding = Garde du corps de { $ward }
kharn-ages-ridden-by = Monture de { $rider }
kharn-ages-range-capped = { $range } max
kharn-ages-range-up-to = { $range }, { $most } max
kharn-ages-in-hand = En main
kharn-ages-in-hand-ways = À la fois : { $ways }.
kharn-ages-in-hand-any = Deux objets au choix, pour { $hands } mains au plus en tout.

kharn-ages-word-plain = sans règle spéciale en jeu
kharn-ages-word-melee = arme de mêlée
kharn-ages-word-shooting = arme de tir
kharn-ages-word-shield = bouclier
kharn-ages-word-armour = armure
kharn-ages-word-padding = rembourrage
kharn-ages-word-helmet = casque
kharn-ages-word-object = objet
kharn-ages-word-grimoire = grimoire
kharn-ages-word-barding = caparaçon
kharn-ages-word-seal = sceau
kharn-ages-word-generic = générique
kharn-ages-word-automatic = automatique
kharn-ages-word-model = pour une figurine
kharn-ages-word-list = pour la liste
kharn-ages-word-item = pour un objet
kharn-ages-word-mount = pour une monture
kharn-ages-word-arrows = flèches
kharn-ages-word-bolts = carreaux
kharn-ages-word-quagga = Quagga
kharn-ages-word-koelod = Koelod
kharn-ages-word-mochere = Mochère
kharn-ages-word-attack = attaque
kharn-ages-word-defence = défense
kharn-ages-word-objectives = objectifs
kharn-ages-word-esoteric = ésotérique

## Reports and actions between games

kharn-ages-question-loot = Carcasses pillées
    .add = Ajouter une carcasse
    .remove = Retirer une carcasse
    .print = Carcasses pillées (2D5 chacune)

## The game in the library and the builder

kharn-ages-warband-new = Nouveau Fer de Lance
kharn-ages-warband-heading = Le Fer de Lance

# The Ost and the Barda

kharn-ages-preset-barda = Tournoi avec Barda
kharn-ages-option-reserve = Barda
kharn-ages-option-turns = Tours
kharn-ages-reserve-name = Barda
kharn-ages-stat-markers = Marqueurs
    .short = Mq
kharn-ages-stat-pact = Compte comme un Pacte (1)
    .short = Pacte
kharn-ages-stat-commands = Son X donne des marqueurs (1)
    .short = Mq
kharn-ages-word-pact = Pacte
kharn-ages-word-order = Ordre
kharn-ages-word-formation = Formation
kharn-ages-word-pion = PION
kharn-ages-rule-ost-size = Nombre de Fers de Lance
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
kharn-ages-rule-ost-value = Valeur d’un Fer de Lance
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
    .ruling = Elle ne compte ni Ordres ni PIONs. Ce qu’une carte dit d’un Fer de Lance ne vaut que dans le sien.
kharn-ages-rule-ost-half = Moitié de l’Ost
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
kharn-ages-rule-ost-warlord = Seigneur de guerre
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
kharn-ages-rule-ost-faction = Faction d’un Fer de Lance
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
    .ruling = Chacun est de la faction de l’Ost, sauf si le Pacte en décide autrement.
kharn-ages-rule-pact = Pacte
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
    .ruling = Ses avantages s’appliquent même tant qu’une exigence n’est pas remplie. Le Pacte du Secret en est un.
kharn-ages-rule-order-bearer = Qui porte des Ordres
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
kharn-ages-rule-order-faction = Ordres d’une faction
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
kharn-ages-rule-order-count = Nombre d’Ordres
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
kharn-ages-rule-formation = Formations
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
    .ruling = Les Affranchis, qui sont de tous les peuples, ont accès aux Formations des deux régimes.
kharn-ages-rule-pion = PIONs
    .source = Khârn-Âges, livre de bataille (de seconde main, non comparé au livre)
kharn-ages-rule-reserve-level = Figurines du Barda
    .source = Khârn-Âges, Geste de Safar (de seconde main, non comparé au livre)
kharn-ages-rule-reserve-free = Armes gratuites du Barda
    .source = Khârn-Âges, Geste de Safar (de seconde main, non comparé au livre)
kharn-ages-rule-item-amulet = Amulettes du culte
    .source = Khârn-Âges, Geste de Safar (de seconde main, non comparé au livre)
