## The list of campaigns

season-new = Nouvelle campagne
season-start = Lancer la campagne
season-import = Importer
season-imported = { $added ->
    [0] « { $name } » était déjà à jour.
    [one] « { $name } » compte une nouvelle écriture.
   *[other] « { $name } » compte { $added } nouvelles écritures.
}
season-none = Pas encore de campagne
season-none-hint = Une campagne tient les comptes d’une saison : la bourse de chaque bande, l’histoire de chaque combattant, le classement. Lancez-en une, ou importez celle d’un ami.
season-size = { $warbands ->
    [one] { $warbands } bande
   *[other] { $warbands } bandes
} · { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
season-starting-purse = Bourse de départ
season-budget = Budget par partie
season-own-budget = Celui de chaque liste

## A campaign

season-tabs = Rubriques de la campagne
season-tab-standings = Classement
season-tab-warband = Entre deux parties
season-tab-ledger = Registre
season-tab-charts = Courbes
season-tab-dead = Les disparus
season-tab-terms = Règlement
season-undo = Annuler : { $what }
season-redo = Rétablir : { $what }
season-print = Imprimer la campagne
season-export = Exporter
season-export-hint = Un seul fichier pour un autre ordinateur, où l’import le fusionne.
season-play = Jouer
season-report = Saisir une partie
season-confirm = Confirmer
season-doubt = Cela enfreint une règle
season-force = Autoriser quand même
season-of = { $what } : { $name }

season-conflict = Mise de côté : { $what } ({ $date })
season-rival = Elle contredit « { $what } ».
season-discard = L’écarter
season-prefer = La garder, et retirer l’autre
season-retry = La ressaisir maintenant
season-more-conflicts = Autres écritures mises de côté : { $count }
season-pending = { $count ->
    [one] Une progression à choisir
   *[other] Progressions à choisir
}
season-unled = Nouveau leader à désigner
season-advance-of = Progression : { $name }
season-rolled = Il a obtenu { $roll } sur { $dice }D6.
season-roll-again = Son jet ne peut plus rien changer. Saisissez-en un autre, ou laissez Muster lancer.

season-rank = Rang
season-warband = Bande
season-player = Joueur
season-won = Gagnées
season-drawn = Nulles
season-lost = Perdues
season-defeated = Vaincus
season-purse = Bourse
season-value = Valeur
season-experience = Expérience
season-fighters = Effectif
season-losses = Morts
season-owes = doit { $sum }
season-latest = Dernières parties
season-no-warband = Aucune bande n’est encore inscrite
season-needs-rival = Il en faut une deuxième pour jouer.
season-join = Inscrire une bande
season-join-confirm = Inscrire
season-join-file = Depuis un fichier
season-join-hint = Une bande arrive avec une bourse de { $purse }, sur laquelle elle achète sa liste. L’original reste dans la bibliothèque.

season-all-warbands = Toutes les bandes
season-games-only = Parties seulement
season-no-entry = Rien n’est encore inscrit.
season-nothing-more = Rien de plus à afficher.
season-withdrawn = retirée
season-set-aside = mise de côté
season-corrected = corrigée
season-correct = Corriger le rapport
season-withdraw = Retirer cette écriture
season-as-it-stood = La voir à cette date

season-no-game = Pas encore de partie
season-no-game-hint = Saisissez une partie : l’or, la valeur et l’expérience se dessineront ici.
season-at-start = Départ
season-game-number = Partie { $number }
season-chart-gold = Bourse
season-chart-value = Valeur de la bande
season-chart-experience = Expérience des vivants
season-no-dead = Personne n’est mort
season-no-dead-hint = Un combattant n’est mort que si un rapport le dit.
season-career = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}, { $felled ->
    [one] { $felled } ennemi terrassé
   *[other] { $felled } ennemis terrassés
}
season-terms-hint = Un changement vaut pour la suite : ce qui est déjà au registre ne bouge pas.
season-rulings = Là où le livre se tait

## The report

season-report-title = Rapport de partie
season-date = Date
season-date-form = AAAA-MM-JJ
season-who-played = Qui a joué ?
season-who-won = Qui a gagné ?
season-draw = Match nul
season-notes = Le récit de la partie
season-consequences = Ce qui en découle
season-pick-two = Choisissez les bandes qui ont joué.
season-pick-winner = Indiquez qui a gagné : chaque conséquence s’affiche ici avant tout enregistrement.
season-reworked = { $count ->
    [one] Une écriture suivante est recalculée.
   *[other] { $count } écritures suivantes sont recalculées.
}
season-roll = { $count ->
    [one] Faire le dernier jet
   *[other] Faire les { $count } jets restants
}
season-record = Enregistrer la partie
season-record-correction = Valider la correction
season-played = A joué
season-did-play = { $name } a joué
season-did-not-play = n’a pas joué
season-outcome = Issue
season-outcome-standing = Debout
season-outcome-out = Hors de combat
season-outcome-fled = En fuite
season-outcome-dead = Mort
season-by = Vaincu par
season-second-roll = Jet supplémentaire
season-choice = Choix
season-choose-later = Choisir…
season-decline = Y renoncer
season-used = Consommé
season-successor = Nouveau leader
season-later = Décider plus tard

## Between games

season-when = Jour
season-today = Aujourd’hui
season-back-then = À une écriture passée
season-after-game = Après la partie { $number } · { $date } · { $what }
season-back-to-today = Revenir à aujourd’hui
season-print-cards = Imprimer les cartes
season-debts = Dettes
season-record-short = Gagnées · nulles · perdues
season-names = Nom et joueur
season-sum = Montant
season-reason = Motif
season-balance = Solde
season-account = Comptes
season-csv = Exporter en CSV
season-games = Parties
season-xp = XP
season-paid = Payé
season-fate-dead = mort
season-fate-left = parti
season-reserve = remplaçant
season-line-up = Équipe alignée
season-line-up-hint = Qui entre en jeu ? Les autres sont remplaçants.
season-hire = Recruter
season-hire-for = Recruter · { $purse } en bourse
season-dismiss = Renvoyer
season-story = Sa fiche
season-lead = Le nommer leader
season-dropped = Le rapport n’a pas été enregistré.
season-unfinished = { $about ->
    [table] Le rapport d’une partie jouée à la Table n’est pas terminé.
    [correction] Une correction n’est pas terminée.
   *[new] Un rapport n’est pas terminé.
    }
season-finish-later = Plus tard
season-drop-report = L’abandonner
season-resume = Le reprendre
season-bounty = { $sum } de primes
season-injuries = Blessures :
season-owed = Le coffre lui doit encore { $sum }.
season-gear = Équipement
season-stash = Réserve
season-collected = récupéré
season-spent = { $count ->
    [one] utilisé une fois
   *[other] utilisé { $count } fois
}
season-move = Transmettre { $name }
season-move-to = À
season-part = Se séparer de { $name }
season-what-returns = Que revient-il à la bourse ?
season-for-nothing = Rien
season-refund = Le remboursement du prix payé : { $sum }
season-sell = Une vente, pour
season-price = Prix
season-unknown-price = Le catalogue ignore son coût. Recopiez celui de la carte.
season-cost-of = Coût : { $name }
season-cost-kept = Le catalogue ignore ce coût. Recopiez celui de la carte : il est gardé pour toutes vos listes.
season-to-pay = À payer : { $sum }
season-dismiss-which = { $name } : qui s’en va ?
season-continue = Continuer
season-rating = Cote
season-underdog = { $name } part en outsider : une cote de { $own } contre { $other }.
season-whole-number = { $what } : { $value } est impossible. Tapez un nombre entier{ $signed ->
    [yes] {""}
   *[no] , 0 ou plus
}.
season-too-large = { $what } : { $value } est trop grand.
season-left-behind = Ceci ne peut pas le suivre, et serait perdu : { $items }.
season-change-anyway = Changer quand même
season-tab-rounds = Rondes
season-tab-entries = Inscriptions
season-tab-lists = Listes
season-ally = Allié
season-no-ally = Sans allié
season-allied-with = Allié à { $name }
season-give = Donner
season-give-title = Donner à une autre bande
season-give-to = À
season-give-sum = Sur la bourse, qui contient { $purse }
season-give-gear = Équipement, qui ira dans sa réserve
season-alter = Séquelle
season-alter-example = Une jambe de bois
season-alter-stat = Caractéristique modifiée
season-alter-none = Aucune
season-alter-value = Nouvelle valeur
season-rest = Absence
season-rest-games = Parties manquées
season-rest-hint = Il est écarté des prochaines parties de sa bande, puis revient de lui-même. 0 le fait revenir tout de suite.
season-misses = manque { $count ->
        [one] une partie
       *[other] { $count } parties
    }
season-more-advances = { $count ->
        [one] Un autre combattant attend
       *[other] { $count } autres combattants attendent
    } après lui.
