## Odds: what every game shares

odds-two-games = Les deux combattants doivent être du même jeu.
odds-no-such-roll = { $game } n’a pas ce jet. Demandez { $rolls }.
odds-place = { $label } ({ $key })
odds-not-a-number = « { $value } » devrait être un nombre entier de { $min } à { $max }.
odds-not-damage = « { $value } » ne se lit pas comme des dégâts. Écrivez par exemple 3, 1D10 ou 1D5+3.
odds-sum = { $sum }
odds-weapon = { $weapon }
odds-passes = Réussite
odds-hits = Touche
odds-bare-hands = Mains nues
odds-morale = Test de moral
odds-never-tests = ne teste jamais
odds-damage-of = Dégâts : { $what }
odds-difficulty-of = Difficulté : { $what }
odds-difficulty = difficulté { $least }
odds-armour-threshold = Seuil d’armure
odds-armour-fail = Arrêtés sous le seuil
odds-armour-success = Arrêtés dès le seuil
odds-test-temerity = Test de témérité
odds-test-fright = Test d’effroi

odds-cards-ignored = { $who ->
    [target] Chez la cible : { $cards }.
   *[fighter] Chez le combattant : { $cards }.
}
odds-cards-read = { $who ->
    [target] Chez la cible, les effets autres que sur ce jet ou ses dégâts : { $cards }.
   *[fighter] Chez le combattant, les effets autres que sur ce jet ou ses dégâts : { $cards }.
}
odds-ruling-criticals = Si les deux camps font une réussite critique, les totaux les départagent. Un échec critique de l’attaquant rate, quel que soit le jet du défenseur.
odds-ruling-reroll = La relance porte sur le plus mauvais dé, avant de relancer les critiques, et seulement si elle améliore les chances.

odds-what-fighter = combattant
odds-what-key = clé
odds-several = « { $name } » désigne plusieurs combattants. Écrivez { $ids }.
odds-bad-pair = « { $pair } » devrait s’écrire CLÉ=VALEUR, par exemple fighter.strength=4.
odds-unknown-value = Valeur inconnue : { $label }. Donnez-la avec --set { $key }=…
odds-nothing-to-roll = { $roll ->
    [blast] { $name } n’a pas de grenade.
    [spell] { $name } ne connaît aucun sort.
    [shot] { $name } n’a pas d’arme de tir.
   *[melee] { $name } n’a plus d’attaque.
}
odds-title-values = Valeurs
odds-title-left-out = Hors du calcul
odds-title-rulings = Arbitrages
odds-figure-mean = Dégâts moyens { $mean }
odds-figure-out = Hors de combat { $chance }

odds-end-critical = Réussite critique
odds-end-recoils = L’ennemi recule
odds-end-struck = Il est lui-même touché
odds-end-driven-back = Il recule lui-même
odds-end-blunder = Il commet une maladresse
odds-end-target-blunder = La cible commet une maladresse

odds-ask-weapon = Arme
odds-ask-modifier = Autres modificateurs
odds-ask-armour = Porte une armure
odds-ask-assault = Assaut
odds-ask-range = Portée
odds-ask-resists = Résiste avec
odds-word-none = Aucun
odds-word-nothing = Rien
odds-word-normal = Normale
odds-word-short = Courte (+1 dégât)
odds-word-long = Longue (−3 dégâts)

## Briskars

briskars-odds-ask-boost = Bonus (+1 par PA)
briskars-odds-ask-dice = Dés en plus (3 PA chacun)
briskars-odds-ask-reroll = Une relance (2 PA)
briskars-odds-ask-covered = À couvert (+3)
briskars-odds-ask-engaged = En mêlée (+3)
briskars-odds-ask-enemies = Ennemis en mêlée
briskars-odds-ask-leader = À 5 toises du leader au plus
briskars-odds-ask-second-chance = Relance un test (rhum, tricorne)
briskars-odds-card-weapon = Arme de la carte
briskars-odds-card-spell = Sort de la carte
briskars-odds-thrust = Botte
briskars-odds-defend = Défense
briskars-odds-dodge = Esquive (2 PA)
briskars-odds-counter = Contre-attaque (3 PA)
briskars-odds-passive = En sort passif
briskars-odds-active = En sort actif
briskars-odds-under = 1D10 sous { $under }
briskars-odds-stays = Ne fuit pas
briskars-odds-left-out-attack = Les règles spéciales des deux cartes, le saignement et le poison, l’usure de l’armure, et le coup qui suit une contre-attaque. Saisissez le soutien et la hauteur dans les autres modificateurs.
briskars-odds-left-out-armour = L’armure que la carte de la cible porte peut-être : cochez « Porte une armure » pour la compter.
briskars-odds-left-out-spell = Les effets du sort, et toute tentative de l’annuler ou de le contrer. Sa carte dit s’il est passif ou actif.
briskars-odds-ruling-passive = Le livre inverse les critiques d’un sort passif : un 1 réussit toujours, un 10 échoue toujours.

## Khârn-Âges

kharn-ages-stat-damage = Dégâts
kharn-ages-stat-damage-bonus = Bonus aux dégâts
kharn-ages-stat-attack = Bonus en attaque
kharn-ages-stat-defence = Bonus en défense
kharn-ages-stat-ap-least = PA au moins par attaque
kharn-ages-stat-ap-most = PA au plus par attaque
kharn-ages-stat-barred = N’attaque pas avec (V, P, A, C)
kharn-ages-stat-keen = Faces critiques en plus
kharn-ages-stat-sure-attack = Pas d’échec critique en attaque
kharn-ages-stat-sure-defence = Pas d’échec critique en défense
kharn-ages-stat-any-defence = Défend avec toute caractéristique
kharn-ages-stat-armour-ignored = Protection ennemie réduite de
kharn-ages-stat-armour-ease = Seuil d’armure réduit de
kharn-ages-stat-casting = Bonus d’incantation
kharn-ages-stat-fearless = Réussit les tests de témérité
kharn-ages-stat-frightless = Réussit les tests d’effroi
kharn-ages-stat-terrorless = Insensible à la terreur
kharn-ages-stat-extra-dice = Dés en plus dans le domaine X
kharn-ages-stat-plain-one = Pas d’échec critique sur un 1 dans le domaine X
kharn-ages-stat-caps-defence = Limite les PA du défenseur à ceux de l’attaque
kharn-ages-stat-bow = Est un arc
kharn-ages-stat-bow-damage = Dégâts ajoutés avec un arc
kharn-ages-stat-shoots-upward = Pas de malus de hauteur
kharn-ages-stat-power-damage = Dégâts ajoutés à un effet de P, par X
kharn-ages-stat-magic-defence = Défense contre les sorts, par X
kharn-ages-stat-magic-intellect = Ajouts de I contre les sorts
kharn-ages-odds-ask-reroll = Relance de maîtrise
kharn-ages-odds-ask-power-effect = Utilise l’effet de P
kharn-ages-odds-ask-engaged-1 = Pour 1 PA
kharn-ages-odds-ask-engaged-2 = Pour 2 PA
kharn-ages-odds-ask-engaged-3 = Pour 3 PA
kharn-ages-odds-ask-guard = Se défend avec
kharn-ages-odds-ask-height = Hauteur
kharn-ages-odds-ask-allies = Alliés dans sa zone (+2 chacun)
kharn-ages-odds-ask-leader = Dans l’aura du leader (+1)
kharn-ages-odds-ask-facing-terror = Le test de témérité se fait contre la terreur
kharn-ages-odds-ask-terror = Seuil de témérité
kharn-ages-odds-word-level = Même niveau
kharn-ages-odds-word-higher = Plus haut (+2)
kharn-ages-odds-word-lower = Plus bas (−2)
kharn-ages-odds-word-none = Ne résiste pas
kharn-ages-odds-word-0 = 0 PA
kharn-ages-odds-word-1 = 1 PA
kharn-ages-odds-word-2 = 2 PA
kharn-ages-odds-word-3 = 3 PA
kharn-ages-odds-dice = Dés (garde le meilleur)
kharn-ages-odds-distance = Distance en toises
kharn-ages-odds-fright-of = Seuil d’effroi
kharn-ages-odds-engaged = { $engaged } : { $sum }
kharn-ages-odds-attack = Attaque à { $ap } PA
kharn-ages-odds-defence = Défense à { $ap } PA
kharn-ages-odds-incantation = Incantation à { $ap } PA
kharn-ages-odds-shot = { $kind ->
    [lightning] Tir éclair (1 PA)
    [classic] Tir classique (2 PA)
    [motion] Tir en mouvement (2 PA)
    [basic] Tir basique (2 PA)
   *[precise] Tir précis (3 PA)
}
kharn-ages-odds-left-out-attack = Les règles spéciales des deux cartes, les effets de V, A et C, le saignement et les autres états, l’usure des armures et des boucliers, une seconde couche d’armure, et les dégâts qu’inflige une défense. Saisissez le soutien et le couvert dans les autres modificateurs.
kharn-ages-odds-left-out-spell = Les effets du sort, et le bonus de la voie du mage, sauf s’il figure dans les autres modificateurs.
kharn-ages-odds-ruling-defence = La cible engage ses meilleures caractéristiques, dont une de celles de l’attaquant.
kharn-ages-odds-ruling-fixed = Les dégâts propres à une arme de mêlée ne sont pas divisés par deux pour une attaque à 1 PA.
kharn-ages-odds-ruling-plain-one = Le 1 d’un Spécialiste est un jet ordinaire. Les autres faces qui font échouer un tir restent des échecs.

## Spadassin

spadassin-stat-attack-dice = Dés d’attaque en plus
spadassin-stat-parry-dice = Dés de parade en plus
spadassin-stat-charge-dice = Dés en plus en charge
spadassin-stat-double-strength = Double sa force
spadassin-stat-melee-wound = Bonus pour blesser au corps à corps
spadassin-stat-shot-bonus = Bonus au tir
spadassin-stat-shot-wound = Bonus pour blesser au tir
spadassin-stat-extra-shots = Tirs en plus par phase
spadassin-stat-poison = Blessures ajoutées par le poison
spadassin-stat-band-morale = Bonus au moral de la bande
spadassin-stat-outnumbered = Modificateur de moral en infériorité
spadassin-stat-clumsy = Maladresse dès un seul 1
spadassin-odds-ask-charge = Charge
spadassin-odds-ask-extra-dice = Dés en plus (hauteur, dos)
spadassin-odds-ask-fatigue = Fatigue et blessures subies
spadassin-odds-ask-poison = Utilise le poison
spadassin-odds-ask-outnumbered = Sa bande est en infériorité
spadassin-odds-ask-second-chance = Relance ce test
spadassin-odds-on = sur { $roll }+
spadassin-odds-attacks = { $dice ->
    [one] { $dice } attaque
   *[other] { $dice } attaques
}
spadassin-odds-parries = { $dice ->
    [0] Sans parade
    [one] { $dice } parade
   *[other] { $dice } parades
}
spadassin-odds-shots = { $shots ->
    [one] sur { $roll }+
   *[other] { $shots } tirs sur { $roll }+
}
spadassin-odds-strength-of = Force : { $weapon }
spadassin-odds-plain = Sans viser
spadassin-odds-aimed = En visant
spadassin-odds-stays = Ne fuit pas
spadassin-odds-left-out-melee = Les suites d’une maladresse, les dés que fait perdre un 1, l’assommement, les points de destin, le test de charge, et les attaques de la cible.
spadassin-odds-left-out-shot = Les accidents de tir, le couvert, les points de destin et le test de panique.
spadassin-odds-ruling-shot = Un tir, comme un coup, touche sur la valeur ou plus.
spadassin-odds-ruling-blunder = Qui commet une maladresse perd la passe d’armes : aucune de ses attaques ou parades ne compte. Les 1 se comptent parmi les seuls dés de la ligne ou de la colonne.
spadassin-odds-ruling-nerve = Le moral se teste sur un D6 contre le cran, et un 1 échoue toujours. Un point de réputation dépensé le réussit sans jet.

## Argad!

argad-odds-ask-moving = En mouvement ou furtif (−1)
argad-odds-ask-afloat = D’un navire, ou sur un nageur (−1)
argad-odds-ask-cover = Couvert
argad-odds-ask-furtive = Furtive (−1)
argad-odds-ask-group = En groupe de trois ou plus
argad-odds-ask-obstacle = Défend un obstacle (+1)
argad-odds-ask-lower = En contrebas (−1)
argad-odds-word-cover = À couvert (−1)
argad-odds-word-loophole = Derrière une meurtrière (−2)
argad-odds-band = Jusqu’à { $cm } cm
argad-odds-needs = il faut { $roll }
argad-odds-alone = Son jet seul
argad-odds-against = Échange : { $weapon }
argad-odds-length = Longueur (1 très courte à 4 longue) : { $weapon }
argad-odds-left-out-shot = Le rechargement, et la répartition de plusieurs touches dans un groupe.
argad-odds-left-out-melee = Un second ennemi, et les tirs au contact.
argad-odds-ruling-seven = Deux six de suite font 7, et aucun tir ne va au-delà.
argad-odds-ruling-butt = Qui n’a qu’une arme à feu frappe de la crosse. La feuille n’en donne pas la longueur : elle compte comme très courte, sauf si vous en saisissez une autre.
argad-odds-ruling-first = Qui est touché ou recule avant son tour ne frappe pas. À longueur égale, une touche l’emporte sur un recul, et une égalité parfaite ne change rien.

## Brawls, templates, dodges and fixed tests

odds-reaches = { $sum } ≥ { $needs }
odds-opposed = { $sum } contre { $against }
odds-no-defence = Sans défense
odds-ask-defenceless = Ne peut pas se défendre
odds-ask-harder = Difficulté en plus (distance, hauteur)
briskars-odds-ask-diving = PA dépensés pour plonger
briskars-odds-dives = Plonge (tous ses PA)
briskars-odds-stunt-kick = Coup de pied
briskars-odds-stunt-head-butt = Coup de tête
briskars-odds-stunt-disengage = Désengagement
briskars-odds-stunt-restrain = Immobilisation
briskars-odds-stunt-template = Arme à gabarit
briskars-odds-ruling-brawl = Un coup de pied ou de tête se heurte aux défenses habituelles, et ses réussites critiques n’ajoutent pas de dégâts.
briskars-odds-ruling-template = Un gabarit rate sur 1 ou 2, comme un tir.
briskars-odds-left-out-template = Ceux qu’atteint un tir dévié, les dégâts d’un échec critique, et l’usure de l’armure.
kharn-ages-odds-ask-last-stand = Dernier survivant (RC sur 9)
spadassin-odds-ask-dodges = Esquive au lieu de parer
spadassin-odds-dodges = { $dice ->
        [one] { $dice } esquive
       *[other] { $dice } esquives
    }
spadassin-odds-ruling-dodge = Si aucune esquive ne réussit, chaque touche blesse sans jet ; l’armure sauve encore.
spadassin-odds-left-out-grenade = Les suites d’une maladresse, les autres victimes à 2 cases, le couvert et les points de destin. Le livre ne donne pas de force à la grenade.
