# Tournaments, leagues, scenarios and stories.

contest-sort = Genre
contest-sort-campaign = Campagne
contest-sort-league = Ligue
contest-sort-tournament = Tournoi
contest-sort-campaign-hint = Les bandes gagnent, dépensent et perdent des combattants de partie en partie.
contest-sort-league-hint = Une campagne à points, qui peut apparier les présents du soir.
contest-sort-tournament-hint = Les listes ne changent pas : ni bourse, ni mort, ni expérience.
contest-open = Ouvrir les inscriptions
contest-league = Compter des points et apparier des rondes, en ligue
contest-points-win = Victoire
contest-points-draw = Nul
contest-points-loss = Défaite
contest-rounds = Rondes
contest-minutes = Minutes par ronde
contest-tie-number = Départage { $place }
contest-objectives = Objectifs
contest-defeated = Vaincus
contest-opponents = Adversaires
contest-counted = auto
contest-system = Appariement
contest-swiss = Ronde suisse
contest-round-robin = Toutes rondes
contest-format-read = Le format de « { $name } » est repris.
contest-format-options = Options du format ({ $count })
contest-terms-hint = Le format est figé dès la première inscription. Points et départages restent modifiables.

## Entries

contest-thread = Un fil de discussion
contest-thread-hint = Collez ici toute la conversation, ou déposez des fichiers ou un dossier sur la fenêtre.
contest-read = Vérifier les listes
contest-files = Fichiers
contest-folder = Un dossier
contest-library = Depuis la bibliothèque
contest-phones-hint = Les joueurs peuvent aussi envoyer leur liste depuis leur téléphone, une fois le tournoi ouvert au club. La nouvelle liste d’un joueur remplace la précédente.
contest-locked-hint = Les listes sont verrouillées. Un retardataire peut encore être inscrit.
contest-join-hint = La liste est vérifiée selon le format du tournoi. Elle peut être remplacée jusqu’à l’appariement de la première ronde.
contest-send-list = Envoyer ma liste
contest-join-confirm = Inscrire cette liste
contest-list = Liste
contest-club = Club
contest-total = Total
contest-verdict = Verdict
contest-unread = Impossible à inscrire
contest-known = déjà inscrite
contest-phone-of = Téléphone de { $name }
contest-no-phone = Sans téléphone
contest-link-phones = Relier { $count ->
        [one] { $count } téléphone
       *[other] { $count } téléphones
    } par le nom
contest-superseded = remplacée depuis
contest-copy-reply = Copier la réponse pour { $name }
contest-take = Inscrire { $name }
contest-to-enter = Listes à inscrire
contest-forced = Une liste cochée ne respecte pas le format, et sera inscrite malgré tout.
contest-enter = Inscrire { $count ->
        [one] { $count } liste
       *[other] { $count } listes
    }
contest-clear = Vider le tableau
contest-were-entered = { $count ->
        [one] { $count } liste inscrite.
       *[other] { $count } listes inscrites.
    }
contest-entered-count = Inscrits : { $count }
contest-to-rounds = Passer aux rondes

## Rounds

contest-round-number = Ronde { $round }
contest-table-number = Table { $table }
contest-table-short = Table
contest-seat-one = Joueur 1
contest-seat-two = Joueur 2
contest-no-round = Pas encore de ronde
contest-no-round-hint = Une ronde apparie les présents.
contest-pair = Apparier la ronde { $round }
contest-pair-confirm = Apparier
contest-pair-again = Réapparier
contest-present = Présents : { $count }
contest-all-present = Tout cocher
contest-none-present = Tout décocher
contest-odd = En nombre impair, l’un est exempt, ce qui vaut une victoire.
contest-odd-robin = En nombre impair, l’un ne joue pas cette ronde.
contest-not-playing = Sans table
contest-will-lock = Les listes seront alors verrouillées.
contest-has-bye = Exempt
contest-absent = Absent
contest-rematch = revanche
contest-scenario-of-round = Celui de la ronde : { $name }
contest-playing = En cours
contest-winner-is = Victoire : { $name }
contest-full-report = Rapport complet
contest-awaited = { $count ->
        [one] { $count } résultat attendu.
       *[other] { $count } résultats attendus.
    }
contest-keys = Les objectifs proposent le vainqueur, et Entrée enregistre la ligne.
contest-final = Classement final
contest-seats = Changer les places
contest-change = Ce qui change
contest-seat = Prend place
contest-unseat = Ne joue pas cette ronde
contest-void = Sa table est retirée, sans résultat
contest-swap-with = Échange avec : { $other }
contest-seats-hint = Qui reste sans adversaire rencontre la bande exempte, ou sinon devient exempt.
contest-start-clock = Lancer le chrono
contest-stop-clock = Arrêter le chrono
contest-time-up = Temps écoulé
contest-project = Projeter
contest-your-table = Ronde { $round } : table { $table }
contest-against = Contre
contest-send-result = Envoyer le résultat
contest-your-bye = Ronde { $round } : vous êtes exempt, ce qui vaut une victoire.

## Standings

contest-points-column = Points
contest-has-points = { $count } { $count ->
        [one] point
       *[other] points
    }
contest-why = Rang { $rank } : détail de { $name }
contest-why-hint = Un clic sur le rang donne le détail.
contest-give-points = Points + ou −
contest-retire = Retirer cette bande
contest-come-back = La faire revenir
contest-retire-hint = Une bande retirée garde ses parties, et n’est plus appariée.
contest-retired = retirée

## Scenarios

scenario = Scénario
scenario-none = Aucun
scenario-card = Mise en place et règles
scenario-turns = { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
scenario-budget = Budget { $budget }
scenario-each = à chaque tour
scenario-this-turn = ce tour-ci
scenario-end = à la fin
scenario-rewards = Récompenses
scenario-turn = tour { $turn } sur { $turns }
scenario-last = dernier tour
scenario-over = ses { $turns } tours sont écoulés

## Stories

story = Partager, imprimer
story-of-game = Cette partie
story-of-evening = Une soirée
story-of-standings = Classement
story-of-season = Chronique
story-of-pairings = Appariements
story-of-slips = Fiches de résultat
story-part = { $parts ->
        [one] Copier pour un chat
       *[other] Copier la partie { $part } sur { $parts }
    }
story-as-csv = Tableur
story-as-png = Image
story-as-pdf = PDF
copy-failed = La copie a échoué. Sélectionnez le texte, et copiez-le vous-même.
