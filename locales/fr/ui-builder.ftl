builder-name = Nom de la bande
builder-compare = Comparer à une autre bande
builder-left = reste { $amount }
builder-over = { $amount } de trop
builder-floor = Le total doit être compris entre { $floor } et { $budget }.

## The format

builder-format-title = Faction, budget et format
builder-options = Options
builder-apply = Appliquer
builder-house-rules = { $count ->
    [0] Règles, arbitrages et règles maison
   *[other] Règles, arbitrages et règles maison ({ $count })
}
builder-ruling = Arbitrage : { $ruling }
builder-rule-applies = S’applique
builder-rule-warns = Avertit seulement
builder-rule-off = Désactivée

## Offers

builder-recruit = Recruter
builder-search-profiles = Chercher un profil
builder-search-options = Chercher
builder-affordable = Dans le budget

## The list

builder-empty = Personne pour l’instant
builder-empty-hint = Cliquez sur un nom à gauche pour recruter votre premier combattant.
builder-notes = Notes
builder-warband-notes = Notes sur cette bande
builder-saving = Enregistrement…
builder-noted = Compris
builder-leader = Leader
builder-move-up = Monter
builder-move-down = Descendre
builder-take-back = Annuler « { $name } »
builder-enter-value = Saisir la valeur : { $name }

## Findings

builder-findings = Ce qu’en disent les règles
builder-legal = Cette liste est valide.
builder-error = Erreur
builder-unsure = Incertain
builder-warning = Avertissement
builder-show = Afficher { $name }
builder-has-ruling = arbitrage
builder-typed-values = { $count ->
    [one] 1 remarque sur les valeurs que vous avez saisies
   *[other] { $count } remarques sur les valeurs que vous avez saisies
}
builder-enter = Saisir

## The fighter

builder-fighter = Combattant sélectionné
builder-no-fighter = La carte et l’équipement du combattant s’afficheront ici.
builder-fighter-name = Nom du combattant
builder-notes-photo = Notes et photo
builder-enlarge = Agrandir la carte
builder-make-leader = Désigner comme leader
builder-odds = Voir ses chances
builder-edit-card = Modifier les valeurs de la carte
builder-fill-card = Compléter la carte
builder-fill-named = Compléter { $name }
builder-unknown-values = { $count ->
    [one] 1 valeur inconnue
   *[other] { $count } valeurs inconnues
}
builder-no-reminder = Voir sa carte.
builder-given-by = Source : { $name }
builder-entry-hint = Recopiez les valeurs de votre carte : Tab pour avancer, Entrée pour valider. Elles restent dans votre catalogue, pour toutes vos bandes.
builder-entry-overrides = Vous modifiez une valeur connue du catalogue. Les listes qui utilisent cette carte le signaleront.
builder-entry-keep = Garder ces valeurs
builder-own-rules = Règles spéciales
builder-would-break = Enfreindrait une règle.
builder-would-doubt = Serait incertain.
builder-cannot-lead = { $name } ne peut pas commander : dans ce jeu les règles désignent le leader, et vous ne départagez que les ex æquo.
builder-carried = Ce qu’il porte ({ $count })
