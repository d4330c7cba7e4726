# Tournaments, leagues, scenarios and stories.

contest-started = Le tournoi « { $name } » est ouvert aux inscriptions.
contest-round = Ronde { $round }
contest-table = Table { $table }
contest-versus = contre { $name }
contest-bye = Exempt
contest-signature = Signature
contest-won-by = Victoire : { $name }
contest-ranked-retired = { $rank }. { $name } (abandon)
contest-points = Points pour une victoire : { $win } ; pour un nul : { $draw } ; pour une défaite : { $loss }. Être exempt vaut une victoire.
contest-tie = Départage { $place }, { $name } : { $what }
contest-tie-objectives = les points de scénario marqués.
contest-tie-defeated = la valeur des ennemis mis hors de combat.
contest-tie-opponents = les points actuels de ses adversaires, une fois par partie.
contest-sum = { $what } : { $count } × { $each } = { $sum }
contest-sum-won = Victoires
contest-sum-bye = Exemptions
contest-sum-drawn = Nuls
contest-sum-lost = Défaites
contest-parted = À égalité de points avec { $name }, et derrière au départage { $tie } : { $own } contre { $theirs }.
contest-what-tie = départage

## Entries

contest-reply-legal = Votre liste « { $name } » ({ $total }) est valide. Merci.
contest-reply-unsure = Votre liste « { $name } » ({ $total }) n’enfreint aucune règle vérifiable. Merci d’apporter vos cartes :
contest-reply-illegal = Votre liste « { $name } » ({ $total }) ne respecte pas le format. Merci de la renvoyer corrigée :
contest-reply-unread = Votre liste n’a pas pu être inscrite. Merci de la renvoyer :
contest-entry-legal = valide
contest-entry-unsure = incertaine
contest-entry-illegal = non valide
contest-entry-unread = impossible à inscrire
contest-entry-known = déjà inscrite
contest-talk = Ignoré comme simple message : « { $text } »
contest-entry-superseded = remplacée par une liste plus récente
contest-entered = { $count ->
        [one] { $count } liste inscrite.
       *[other] { $count } listes inscrites.
    }

## The ledger

contest-title-terms = Les points et les rondes sont réglés
contest-title-round = Ronde { $round } · { $what }
contest-told-paired = appariée
contest-told-paired-again = appariée à nouveau
contest-told-swap = { $one } et { $other } échangent leurs places
contest-told-seat = { $name } prend place
contest-told-unseat = { $name } ne joue pas
contest-told-void = la table { $table } est retirée
contest-told-scenario = scénario : { $name }
contest-told-no-scenario = sans scénario
contest-told-objectives = objectifs : { $count }
contest-told-defeated = valeur vaincue : { $count }
contest-told-clock = le chronomètre démarre
contest-told-clock-stopped = le chronomètre est arrêté

## Refusals

contest-bad-points = « { $value } » n’est pas une suite de trois nombres, comme 3/1/0.
contest-bad-round = « { $value } » n’est pas un numéro de ronde.
contest-points-order = Une victoire ne peut valoir moins qu’un nul, ni un nul moins qu’une défaite.
contest-no-points = Cette campagne ne compte pas de points. Donnez-lui-en dans son règlement.
contest-format-needs-tournament = Seul un tournoi impose les options d’un format à ses listes.
contest-format-fixed = Le format ne peut plus changer : des listes y sont déjà inscrites.
contest-lists-fixed = Les bandes d’un tournoi ne changent pas : ni bourse, ni blessure, ni expérience.
contest-same-step = La même chose a été saisie sur un autre ordinateur. Si elle ne vaut qu’une fois, écartez celle-ci ; sinon, ressaisissez-la.
contest-entered-for-you = Une liste est déjà inscrite au nom de { $name }. Demandez à l’organisateur de la relier à votre téléphone.
contest-locked = Le tournoi a commencé, et ses listes sont verrouillées.
contest-needs-two = Il faut au moins deux bandes présentes pour une ronde.
contest-not-paired = La ronde { $round } n’a pas été appariée.
contest-already-paired = La ronde { $round } a déjà été appariée.
contest-too-early = La ronde { $round } attend encore { $count ->
        [one] le résultat de la table
       *[other] les résultats des tables
    } { $tables }.
contest-all-rounds = { $count ->
        [one] L’unique ronde a été appariée
       *[other] Les { $count } rondes ont été appariées
    }. Augmentez leur nombre dans le règlement pour continuer.
contest-all-met = Toutes les bandes présentes se sont déjà rencontrées.
contest-results-in = La ronde { $round } a des résultats, et ne peut plus être appariée à nouveau.
contest-no-table = La ronde { $round } n’a pas de table entre { $names }.
contest-no-such-table = La ronde { $round } n’a pas de table { $table }.
contest-has-result = La table { $table } de la ronde { $round } a déjà son résultat. Corrigez-le plutôt.
contest-no-place = { $name } n’a pas de place dans la ronde { $round }.
contest-has-place = { $name } a déjà sa place dans la ronde { $round }.
contest-too-many-lists = On ne peut prendre que { $most } listes à la fois.
contest-too-many-messages = Un fil ne peut compter que { $most } messages.

## Scenarios

kinds-scenario = Scénarios
block-setting = La partie
block-objectives = Objectifs
block-rewards = Récompenses en campagne
caption-goal = Objectif
caption-each = Points par tour
caption-end = Points à la fin
stat-turns = Nombre de tours
stat-budget = Budget par bande
stat-table = La table
stat-deployment = Déploiement
stat-format = Autres limites
stat-special = Règles spéciales
stat-goal-1 = Objectif 1
stat-each-1 = Objectif 1 : points par tour
stat-end-1 = Objectif 1 : points à la fin
stat-goal-2 = Objectif 2
stat-each-2 = Objectif 2 : points par tour
stat-end-2 = Objectif 2 : points à la fin
stat-goal-3 = Objectif 3
stat-each-3 = Objectif 3 : points par tour
stat-end-3 = Objectif 3 : points à la fin
stat-goal-4 = Objectif 4
stat-each-4 = Objectif 4 : points par tour
stat-end-4 = Objectif 4 : points à la fin
stat-goal-5 = Objectif 5
stat-each-5 = Objectif 5 : points par tour
stat-end-5 = Objectif 5 : points à la fin
stat-prize = Or pour un vainqueur
stat-prize-point = Or par point marqué
stat-prize-xp = XP par vainqueur survivant
scenario-prize = { $sum } au vainqueur
scenario-prize-point = { $sum } par point marqué
scenario-prize-xp = { $xp } XP à chaque vainqueur survivant
scenario-over-budget = { $name } : le total de la liste, { $total }, dépasse le budget du scénario, { $budget }.

## Stories

story-game = Une partie
story-evening = Une soirée
story-season = Chronique
story-pairings = Appariements de la ronde { $round }
story-slips = Fiches de résultat de la ronde { $round }
story-objectives = Objectifs : { $scores }
story-deed = { $name } ({ $warband }) : { $what }.
story-promotions = Promotions
story-dead = Les morts
story-no-game = Aucune partie n’a été jouée ce jour-là.
story-no-table = Seuls le classement et les rondes vont dans un tableur.
story-too-long = C’est trop long pour une image. Enregistrez-le en PDF.
print-column-rank = Rang
print-column-club = Club
print-column-points = Points
print-column-bonus = Dont bonus
print-column-retired = Abandon
print-column-objectives = Objectifs
print-column-opponents = Adversaires
print-column-round = Ronde
print-column-table = Table
print-column-opponent = Adversaire
print-column-result = Résultat
print-column-win = Victoire
print-column-draw = Nul
campaign-column-points = Points
campaign-column-objectives = Objectifs
campaign-column-opponents = Adversaires
campaign-column-table = Table
campaign-column-opponent = Adversaire
campaign-column-result = Résultat
