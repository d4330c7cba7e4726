## The games on the table

table-new-battle = Nouvelle partie
table-new-race = Compter une Chasse-Partie
table-race = Chasse-Partie
table-empty = La table est libre
table-empty-text = Lancez une partie pour suivre les tours, les blessures et le moral, avec des bandes de votre bibliothèque ou d’une campagne. Chaque geste est enregistré, et peut s’annuler.
table-in-progress = En cours
table-finished = Terminées
table-all-games = Toutes les parties
table-delete = Supprimer cette partie ?
table-delete-text = « { $name } » quitte la table pour de bon. Les bandes et les campagnes ne changent pas.
table-start = Commencer
table-from = Prendre les bandes dans
table-from-library = La bibliothèque
table-pick-two = Choisissez au moins deux bandes d’un même jeu.
table-no-warbands = Aucune bande n’a encore rejoint cette campagne.

## A game between warbands

table-round = Tour { $round }
table-next-round = Tour suivant
table-standing = { $standing } sur { $all } debout
table-to-act =
    { $count ->
        [0] tous ont joué
       *[other] { $count } à jouer
    }
table-blanks = Muster ne connaît pas les valeurs marquées « ? » : recopiez-les de vos cartes. Celles saisies dans le Catalogue servent pour toutes les parties.
table-leader = Leader
table-activate = Activer
table-acted = A joué
table-more = États et carte
table-states = États
table-less = { $label } : un de moins
table-one-more = { $label } : un de plus
table-left = { $left } sur { $boxes }
table-on-his-card = { $label } : saisissez la valeur de sa carte
table-test = Test de moral
table-must-test = Doit tester :
table-passed = Réussi
table-failed = Raté
table-waived = Sans objet
table-take-out = Retirer du jeu
table-who = Qui a mis { $name } hors jeu ?
table-fate = Issue
table-fate-out = Hors de combat
table-fate-fled = En fuite
table-fate-dead = Mort
table-by = par { $name }
table-by-warband = La bande entière
table-by-nobody = Personne
table-slip = Une erreur : annuler
table-change = Modifier
table-return = Remettre en jeu
table-last-side = Il ne reste que { $name } sur le terrain.
table-end = Terminer la partie
table-who-won = Qui a gagné ?
table-won-by = Victoire : { $name }
table-drawn = Match nul
table-report-next = Le rapport de campagne s’ouvre ensuite, déjà rempli. Rien n’est inscrit avant que vous l’y confirmiez.
table-open-report = Ouvrir le rapport
table-reported = Cette partie est inscrite au registre de la campagne.
table-unreported = Cette partie n’est pas encore inscrite au registre de la campagne.

## Chasse-Partie

table-players = Joueurs
table-player = Joueur { $number }
table-full-crew = Seul un équipage complet peut remporter le butin
table-full-crew-ruling = Le livret se lit dans les deux sens : si vous n’exigez pas un équipage complet, les équipages incomplets concourent aussi.
table-hand = Manche { $round }
table-goal = Victoire à { $goal } PO
table-gold = { $gold } PO
table-gold-of = { $gold } / { $goal } PO
table-loot = { $card } : { $gold } PO, équipage de { $crew }
table-swap-loot = Changer de carte butin
table-pick-loot = Le butin de la manche
table-pick-crew = Équipage : { $name }
table-tap-loot = Touchez la carte butin de cette manche.
table-tap-crews = Touchez un joueur, puis les cartes de son équipage.
table-in-deck = Encore { $count } dans le jeu
table-cards-of = { $count } / { $of } cartes
table-ahead = En tête
table-penalties = Malus
table-protect = Protéger { $name }
table-end-hand = Finir la manche
table-hands = Manches jouées
table-hand-column = Manche
table-loot-column = Butin
table-victor = { $name } gagne la partie avec { $gold } PO !
table-rulings = Les arbitrages de Muster
table-rulings-text = Rouge, bleu et jaune désignent les trois factions de votre jeu, dans l’ordre que vous voulez. Les malus passent avant tout doublement, et une carte s’arrête à 0. Toute faction autre que la plus nombreuse est soustraite, doublée par son propre capitaine ; entre factions aussi nombreuses, le meilleur résultat compte. Un équipage ne gagne d’office que s’il est complet et sans mercenaire, à moins de n’avoir qu’eux. Les mercenaires comptent pour départager. L’exemple du livret fait 16, et non 20.

## The start, turns and actions

table-opening = Avant la première activation
table-chooser = { $name } choisit le camp qui se déploie et joue en premier.
table-tie = Égalité : tirez à pile ou face.
table-initiative-unknown = Saisissez les valeurs marquées « ? » pour savoir qui choisit.
table-first = Joue en premier
table-turn = À jouer
table-turn-of = À { $name } de jouer
table-active = En jeu
table-actions = Actions
table-odds = Chances
table-ap = { $ap } PA
table-no-actions = Il ne peut rien faire pour l’instant.
table-activate-first = Activez-le pour ses autres actions.
table-target = Cible
table-no-target = Pas de cible
table-dice = Muster lance les dés
table-roll = Lancer pour moi
table-rolled = Muster a fait { $face } : { $answer }
table-skip = Passer
table-forgo = Perdre un dé de maîtrise pour de bon :
table-spells = Sorts en cours
table-dispel = Mettre fin à { $name }
table-next-turn-of = Prochaine activation : { $name }
table-test-later = Il refera le test à sa prochaine activation.
table-values-lack = des valeurs sont inconnues
