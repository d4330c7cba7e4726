spadassin-money =
    { $amount ->
        [one] { $amount } écu
       *[other] { $amount } écus
    }

## Rules

spadassin-rule-budget-over = Budget
    .source = Spadassin, Création de bande
    .ruling = La règle ne fixe pas de budget ; Muster propose 120 écus. Elle ne donne de prix à aucune arme ni armure : chacune coûte 0 tant que vos propres cartes n’en décident pas autrement.
spadassin-rule-size = Taille de la bande
    .source = Spadassin, Création de bande
spadassin-size = Une bande compte 4 ou 5 combattants, et celle-ci en a { $size }.
spadassin-rule-composition = Constitution de la bande
    .source = Spadassin, La constitution de votre bande
    .ruling = Trois hommes de confiance sont permis s’ils sont tous Mousquetaires, comme l’indique leur limite.
spadassin-hero = Il n’y a pas de héros à la création d’une bande.
spadassin-no-chief = Il manque un chef à la bande.
spadassin-chiefs = La bande a { $count } chefs, et n’en veut qu’un.
spadassin-no-lieutenant = Il manque un homme de confiance à la bande.
spadassin-lieutenants = La bande a { $count } hommes de confiance, pour { $most } au plus.
spadassin-no-henchman = Il manque un homme de main à la bande.
spadassin-henchmen = La bande a { $count } hommes de main, pour { $most } au plus.
spadassin-not-chief = { $name } ne peut pas commander : c’est le rôle du chef de la bande.
spadassin-rule-limit = Exemplaires d’un profil
    .source = Spadassin, Bandes
    .ruling = La règle n’imprime pas de limite pour l’Homme de confiance des Puritains et des Fanatiques ; elle est de 2.
spadassin-rule-coherence = Cohérence
    .source = Spadassin, Bandes
    .ruling = Les profils d’autres listes sont permis, avec un avertissement si l’alignement imposé de cette liste n’est pas celui de la bande.
spadassin-stranger = { $name } vient des { $list } ({ $theirs }), et la bande a un autre alignement ({ $ours }).
spadassin-rule-design = Combattant sur mesure
    .source = Spadassin, Budget
    .ruling = Les profils imprimés gardent leur coût imprimé. L’« homme de main » et le « sbire » du tableau de budget sont l’homme de confiance et l’homme de main. Hors tir, combat et cran, ses valeurs sont celles du profil d’Aventurier de sa classe.
spadassin-no-class = Il manque sa classe à { $name } : chef, homme de confiance ou homme de main.
spadassin-rolls = Il faut à { $name } une valeur de 2+ à 6+ en { $stats }.
spadassin-ignored = Ce que la liste donne à { $name } en { $stats } est ignoré : le joueur n’a pas ce choix.
spadassin-rule-card-cost = Coût inconnu
    .source = Spadassin, Budget
spadassin-rule-skill-count = Nombre de compétences
    .source = Spadassin, Les compétences/talents
spadassin-skills =
    { $most ->
        [0] { $name } ne choisit aucune compétence : un homme de main doit les gagner.
        [one] { $name } choisit une compétence au plus.
       *[other] { $name } choisit { $most } compétences au plus.
    }
spadassin-rule-skill-conflict = Compétences incompatibles
    .source = Spadassin, Les compétences/talents
spadassin-twice = { $name } ne peut pas avoir deux fois { $card }.
spadassin-bottes = { $name } ne peut avoir qu’une botte, pas { $first } et { $second }.
spadassin-rule-skill-forbidden = Compétences interdites
    .source = Spadassin, Les compétences/talents
    .ruling = La règle interdit « certaines » compétences selon la bande sans les nommer : une bande de bons n’a pas d’Empoisonneur.
spadassin-rule-flaw = Défauts
    .source = Spadassin, Les défauts/tares
    .ruling = Une tare ne porte aucun jet au-delà de 6+, la réputation et le destin pas sous 0, et les autres valeurs pas sous 1.
spadassin-malus = { $card } retire de 1 à { $most } à une caractéristique : précisez laquelle, et de combien, pour { $name }.
spadassin-rule-item-limit = Un seul objet spécial
    .source = Spadassin, Objets spéciaux
spadassin-one-object = Une bande commence avec un seul objet spécial, pas { $objects }.
spadassin-rule-item-requires = Ce qu’un objet exige
    .source = Spadassin, Objets spéciaux

## The builder

spadassin-word-hero = Héros
spadassin-word-chief = Chef
spadassin-word-lieutenant = Homme de confiance
spadassin-word-henchman = Homme de main
spadassin-word-good = Bon
spadassin-word-bad = Mauvais
spadassin-word-rogue = Truand
spadassin-word-template = base des combattants sur mesure
spadassin-word-melee = arme de mêlée
spadassin-word-firearm = arme à feu
spadassin-word-armour = protection
spadassin-word-special = objet spécial
spadassin-word-fencing = combat
spadassin-word-botte = botte
spadassin-word-shooting = tir
spadassin-word-movement = déplacement
spadassin-word-vigour = force et endurance
spadassin-word-daring = cran
spadassin-section-firearm = Armes à feu
spadassin-section-armour = Protections
spadassin-section-special = Objets spéciaux
spadassin-section-fencing = Combat
spadassin-section-botte = Bottes
spadassin-section-shooting = Tir
spadassin-section-movement = Déplacement
spadassin-section-vigour = Force et endurance
spadassin-section-daring = Cran
spadassin-tab-skills = Compétences
spadassin-tab-flaws = Défauts
spadassin-field-groups = Traits
spadassin-kind-group = trait
spadassin-alignment = Alignement
spadassin-own-design = Sur mesure
spadassin-in-the-band = Dans la bande
spadassin-own = { $class } sur mesure
spadassin-roll = { $stat } { $roll }+
spadassin-flaw-on = { $card } ({ $stat } −{ $by })

## The card

spadassin-stat-shoot = Tir
    .short = T
spadassin-stat-combat = Combat
    .short = C
spadassin-stat-strength = Force
    .short = F
spadassin-stat-endurance = Endurance
    .short = E
spadassin-stat-wounds = Blessures
    .short = B
spadassin-stat-attacks = Attaques
    .short = A
spadassin-stat-nerve = Cran
    .short = Cr
spadassin-stat-reputation = Réputation
    .short = R
spadassin-stat-fate = Destin
    .short = D
spadassin-stat-move = Marche/course
    .short = Mvt
spadassin-stat-save = Sauvegarde
    .short = Svg
spadassin-stat-wound-3 = Pour blesser E3
    .short = E3
spadassin-stat-wound-4 = Pour blesser E4
    .short = E4
spadassin-stat-wound-5 = Pour blesser E5
    .short = E5
spadassin-stat-pierce = Sauvegarde adverse
    .short = Mod
spadassin-stat-morale-test = Test de moral
    .short = Mor
spadassin-stat-alignment = Alignement
    .short = Al
spadassin-stat-shaken-at = Pertes qui ébranlent la bande
    .short = 50%
spadassin-stat-shots = Coups avant de recharger
spadassin-stat-uses = Utilisations
spadassin-stat-recovery = Fatigue récupérée par tour de repos
spadassin-stat-fearless = Sans peur
spadassin-stat-malus = Malus maximal à une valeur
spadassin-stat-morale = Bonus aux tests de moral
spadassin-experience = { $xp } XP
spadassin-weapon = Arme
spadassin-dice = Dés
spadassin-hits-on = Touche sur

## The tables of the band’s sheet. A | parts the cells; a table’s first cell is its title.

spadassin-wound-table = Pour blesser, et modificateur de sauvegarde
spadassin-table-round = Un tour | Phase | En bref
spadassin-table-moves = 1 Déplacements | 4 cases ; 6 en courant ou en chargeant ; 2 en se méfiant ou pour tirer
spadassin-table-detection = 2 Détection | Couvert léger 3+, moyen 5+, dense 6+ ; +2 en se méfiant
spadassin-table-shots = 3 Tirs | Toucher, blesser, sauvegarder. Un 1 est un incident. Recharger prend un tour
spadassin-table-melee = 4 Combats | Répartir en secret les dés entre attaques et parades ; chaque parade annule une touche
spadassin-table-morale = 5 Moral | Test si pris pour cible, battu, blessé ou maladroit, ou si le chef ou la moitié de la bande est perdue. Le chef ne teste jamais
spadassin-table-extra-dice = Dés au combat | Situation | Dés
spadassin-table-charge = Il charge | +1
spadassin-table-two-weapons = Une arme dans chaque main, ou une cape pour parer | +1
spadassin-table-above = Il domine son adversaire | +1
spadassin-table-behind = Son adversaire est de dos, ou à terre | +1
spadassin-table-worn = Chaque blessure et chaque point de fatigue | −1
spadassin-table-blunders = Maladresses (au moins la moitié des dés sur 1) | D6 | Résultat
spadassin-table-blunder-1 = 1 | Il se blesse lui-même
spadassin-table-blunder-2 = 2–4 | Il lâche son arme
spadassin-table-blunder-5 = 5–6 | Il glisse et tombe

## Reports and actions between games

spadassin-question-prize = Dé du gain
    .print = Prime (D6)
spadassin-question-duels = Duels
    .print = Duels gagnés
spadassin-question-advances = Progression
    .print = Progression
spadassin-question-found = A récupéré un objet
    .print = Trouvaille
spadassin-question-reputation = Réputation
    .print = Réputation
spadassin-question-refused = A refusé un duel contre
spadassin-question-mutilated = Mutilé par une botte
spadassin-campaign-rare = Réputation et objets
spadassin-action-reputation = Réputation
    .button = ± Réputation
    .hint = Un nombre négatif retire. Le motif est inscrit au registre.

## The game in the library and the builder

spadassin-warband-new = Nouvelle bande
spadassin-warband-heading = La bande
