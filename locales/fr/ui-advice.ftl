## Fixes

fixes-label = Façons de corriger
fixes-unsure = à vérifier

## Fill the budget

filling-button = Compléter
filling-title = Compléter le budget
filling-open = Compléter le budget…
filling-with = Quoi ajouter
filling-anything = De tout
filling-fighters = Combattants seuls
filling-gear = Équipement seul
filling-owned = Seulement mes figurines
filling-again = Autres idées
filling-searching = Recherche…
filling-found = { $count ->
    [one] Une façon valide de dépenser le reste ({ $left }). Vos choix sont conservés.
   *[other] { $count } façons valides de dépenser le reste ({ $left }). Vos choix sont conservés.
}
filling-proposal = Proposition { $number }
filling-take = Prendre la proposition { $number }

## Odds

chances-game = Jeu
chances-roll = Jet
chances-melee = Mêlée
chances-shot = Tir
chances-spell = Sort
chances-morale = Moral
chances-brawl = Pied, tête
chances-grapple = Prise, désengagement
chances-blast = Explosion
chances-test = Tests
chances-results = Chances
chances-swap = Échanger les deux combattants
chances-fighter = Combattant
chances-fighter-from = Bande du combattant
chances-fighter-who = Qui lance les dés
chances-target = Cible
chances-target-from = Bande de la cible
chances-target-who = Qui est la cible
chances-figures = Valeurs
chances-circumstances = Situation
chances-table = Tableau des chances
chances-caption = { $roll ->
    [morale] Chances que { $fighter } tienne bon
    [test] Chances que { $fighter } réussisse
    [grapple] Chances que { $fighter } l’emporte sur { $target }
    [spell] Chances que { $fighter } lance son sort
   *[other] Chances que { $fighter } touche { $target }
}
chances-mean = Dégâts moyens
chances-out = Hors de combat
chances-needs = Il manque une valeur
chances-unknown = { $count ->
    [one] Une valeur est inconnue. Saisissez-la dans sa case en pointillé, pour les résultats qui en dépendent.
   *[other] { $count } valeurs sont inconnues. Saisissez-les dans les cases en pointillé, pour les résultats qui en dépendent.
}
chances-entered = Les valeurs saisies ne durent que le temps de cet écran.
chances-keep = Garder sur les cartes
chances-kept = { $count ->
    [0] Ces cartes sont propres à une liste : saisissez leurs valeurs dans la bande.
    [one] Une valeur est maintenant dans votre catalogue.
   *[other] { $count } valeurs sont maintenant dans votre catalogue.
}
chances-chart = Chances de réussite
chances-damage = Dégâts : { $attack }
chances-reading = Ce que montrent les barres
chances-exactly = Exactement
chances-at-least = Au moins
chances-left-out = Hors du calcul
chances-rulings = Arbitrages
chances-no-roll = { $roll ->
    [spell] { $name } ne connaît aucun sort
    [blast] { $name } n’a pas de grenade
    [shot] { $name } n’a pas d’arme de tir
   *[other] { $name } n’a plus d’attaque
}
chances-no-roll-help = Choisissez un autre combattant, ou équipez celui-ci dans une bande et prenez-le dans cette bande.
chances-nobody = Personne pour lancer les dés
chances-nobody-help = Cette bande est vide. Choisissez-en une autre, ou le catalogue.

## Compare

comparing-title = Comparer deux bandes
comparing-side = Bande { $number }
comparing-pick = Choisissez une bande
comparing-change = En choisir une autre
comparing-cost = Coût
comparing-total = Total
comparing-strength = Sur la table
comparing-unknown = « ? » tient lieu des valeurs qui manquent à certaines cartes. Saisissez-les dans la bande ou dans le catalogue.
