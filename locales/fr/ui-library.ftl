duplicate = Dupliquer
format = Format

library-start = Créer une bande
library-yours = Vos bandes
library-deleted = Bandes supprimées
library-example = Voir un exemple
library-example-of = Voir un exemple pour { $game }
library-name-later = Vous pourrez la nommer plus tard
library-create = Créer
library-game = Jeu
library-all-games = Tous les jeux
library-bin = Corbeille
library-empty = Aucune bande pour l’instant. Choisissez un jeu ci-dessus pour en créer une, ou ouvrez son exemple. Tout est enregistré au fur et à mesure.
library-bin-empty = La corbeille est vide. Une bande supprimée y reste jusqu’à ce que vous la restauriez.
library-more = Afficher la suite (encore { $count })
library-nobody = Personne pour l’instant
library-rename = Renommer
library-restore = Restaurer
library-was-deleted = « { $name } » est dans la corbeille.

## Tags and players

library-labels = Étiquettes et joueur
library-labels-short = Étiquettes
library-labels-of = { $count ->
    [one] Étiquettes et joueur
   *[other] Étiquettes et joueur de { $count } bandes
}
library-tags = Étiquettes
library-new-tags = Nouvelles étiquettes
library-new-tags-hint = Tournoi, À peindre…
library-player = Joueur
library-players-differ = Différents, inchangés
library-no-player = Aucun joueur
library-all-players = Tous les joueurs
library-more-tags = { $count } de plus
library-fewer-tags = Moins d’étiquettes

## Several at once

library-selection = Sélection
library-select = Sélectionner { $name }
library-selected = { $count ->
    [one] { $count } sélectionnée
   *[other] { $count } sélectionnées
}
library-select-all = Tout sélectionner ({ $count })
library-select-first = Sélectionner les { $count } premières
library-select-none = Annuler la sélection
library-were-deleted = { $count ->
    [one] Une bande est dans la corbeille.
   *[other] { $count } bandes sont dans la corbeille.
}
library-were-restored = { $count ->
    [one] Une bande est de retour dans la bibliothèque.
   *[other] { $count } bandes sont de retour dans la bibliothèque.
}
library-were-copied = { $count ->
    [one] Une copie est créée.
   *[other] { $count } copies sont créées.
}
library-were-purged = { $count ->
    [one] Une bande est supprimée définitivement.
   *[other] { $count } bandes sont supprimées définitivement.
}
library-purge-several = { $count ->
    [one] Cette bande ne pourra plus être restaurée.
   *[other] Ces { $count } bandes ne pourront plus être restaurées.
}
library-export = Exporter
library-export-several = { $count ->
    [one] Exporter une bande
   *[other] Exporter { $count } bandes
}
library-print-several = { $count ->
    [one] Imprimer une bande
   *[other] Imprimer { $count } bandes
}
library-bundle-files = Fichiers de liste
library-bundle-files-hint = Une archive ZIP avec un fichier par bande, à conserver ou à envoyer à un organisateur.
library-bundle-codes = Codes de partage
library-bundle-codes-hint = Un seul fichier, qu’un autre Muster importe en une fois.
library-bundle-text = Listes en texte
library-bundle-text-hint = Un seul fichier à lire, ou à coller dans un message.
