## Browsing

catalog-kinds = Sortes de cartes
catalog-search = Chercher une carte
catalog-any = { $label } : tout
catalog-show = Afficher
catalog-show-all = Toutes les cartes
catalog-show-unknown = À compléter
catalog-show-changed = Modifiées ou ajoutées
catalog-show-owned = Dans ma collection
catalog-compare = Comparer ({ $count })
catalog-tick = Cocher pour comparer
catalog-tick-named = Comparer { $name }
catalog-sort = Trier par : { $label }
catalog-none-yet = Il n’y a pas encore de carte de cette sorte. Ajoutez les vôtres.
catalog-look-under = Voir dans « { $tab } »
catalog-cards = { $count ->
    [one] { $count } carte
    *[other] { $count } cartes
    }
catalog-count = { $unknown ->
    [0] { catalog-cards }
    *[other] { catalog-cards }, dont { $unknown } à compléter (?)
    }
catalog-added = ajout
catalog-changed = modifiée
catalog-removed = retrait

## One card

catalog-card = La carte choisie
catalog-missing = Valeurs manquantes
catalog-fill-in = À saisir d’après votre carte
catalog-from-you = Saisi par vous
catalog-from-pack = Du pack « { $name } »
catalog-instead = au lieu de { $was }
catalog-edit = Modifier
catalog-copy = Nouvelle carte d’après celle-ci
catalog-copy-name = { $name } (copie)
catalog-new = Nouvelle carte
catalog-new-title = Nouvelle carte : { $kind }
catalog-editor-hint = Laissez vide ce que vous ignorez.
catalog-save-anyway = Enregistrer quand même
catalog-typed-kept = Votre saisie précédente est toujours là, et n’est pas encore enregistrée.
catalog-typed-drop = L’effacer
catalog-typed-resume = Vous avez commencé à remplir cette carte. Reprendre
catalog-waits = En attente
catalog-waits-forget = Retirer ce qui attend
catalog-saved = La carte est enregistrée.
catalog-no-value = vide
catalog-revert-value = { $name } : revenir à la valeur d’origine
catalog-revert-rules = Revenir aux règles d’origine
catalog-revert = Annuler mes modifications
catalog-revert-title = Annuler vos modifications de { $name } ?
catalog-revert-done = Vos modifications de { $name } sont annulées.
catalog-delete = Supprimer cette carte
catalog-delete-title = Supprimer { $name } ?
catalog-delete-done = La carte { $name } est supprimée.

## Card rules

catalog-rules-hint = Une règle permet à Muster de vérifier ce que dit la carte : qui peut la prendre, ce qu’elle donne, ce qu’elle rend moins cher.
catalog-rule = Règle { $number }
catalog-rule-add = Ajouter une règle
catalog-rule-edit = Modifier la règle { $number }
catalog-rule-remove = Retirer la règle { $number }
catalog-rule-unfinished = Cette règle est incomplète.
catalog-add-detail = Ajouter une précision
catalog-add-condition = Pour qui, et quand
catalog-detail-for = Ajouter une précision à « { $name } »
catalog-and-also = Et aussi…

## What a change does

catalog-import = Importer
catalog-imported = « { $name } » est importé.
catalog-preview = Ce qui changerait
catalog-reading = Calcul des changements…
catalog-no-change = Aucune carte ne change.
catalog-your-lists = Vos listes enregistrées
catalog-lists-unmoved = Aucune ne change de prix ni de verdict.
catalog-list-keeps = Garde { $cards } au même prix, avec un signalement.
catalog-cards-changing = { $count ->
    [one] Une carte change
    *[other] { $count } cartes changent
    }
catalog-sheet-changes = Décochez un changement pour l’écarter
catalog-overwrites = remplace une valeur donnée dans Muster
catalog-keep-edits = Écarter ceux qui sont signalés
catalog-show-rest = Tout afficher
catalog-lists-moved = { $others ->
    [0] Cela touche votre liste « { $name } ».
    *[other] Cela touche { $count } de vos listes, dont « { $name } ».
    }

## Packs

catalog-packs = Packs
catalog-packs-received = Packs importés
catalog-packs-hint = Un pack est un fichier de cartes que partage un club. Ses valeurs remplacent celles d’origine ; les vôtres restent prioritaires.
catalog-pack-import = Importer un pack…
catalog-pack-named = Le pack « { $name } ». Vous pourrez le désactiver ou le retirer à tout moment.
catalog-pack-built-in = « { $name } » est fourni avec Muster : activez-le dans le format d’une liste.
catalog-pack-on = « { $name } » est activé.
catalog-pack-off = « { $name } » est désactivé.
catalog-pack-save = Enregistrer « { $name } » dans un fichier
catalog-remove = Retirer le pack
catalog-remove-title = Retirer « { $name } » ?
catalog-remove-done = « { $name } » est retiré.
catalog-your-edits = Vos propres modifications
catalog-edits = { $count ->
    [0] Quand vous aurez complété ou ajouté des cartes, vous pourrez les transmettre à votre club depuis ici.
    [one] Vous avez modifié une carte. Transmettez-la à votre club sous forme de pack.
    *[other] Vous avez modifié { $count } cartes. Transmettez-les à votre club sous forme de pack.
    }
catalog-waiting = { $count ->
    [one] L’une d’elles attend, en tout ou en partie, une carte retirée ou dont le pack est désactivé.
    *[other] { $count } d’entre elles attendent, en tout ou en partie, une carte retirée ou dont le pack est désactivé.
    }
catalog-same-name = Vous avez déjà un autre pack nommé « { $name } »
catalog-keep-both = Garder les deux
catalog-replace-pack = Remplacer celui que j’ai
catalog-pack-name = Nom du pack
catalog-pack-export = Exporter en pack
catalog-forget = Annuler toutes mes modifications
catalog-forget-title = Annuler toutes vos modifications pour ce jeu ?
catalog-forget-done = Vos modifications sont annulées. Une sauvegarde a été faite avant.

## Spreadsheets

catalog-spreadsheet = Tableur
catalog-spreadsheet-title = Compléter les cartes dans un tableur
catalog-sheet-export = Exportez les cartes dans un fichier CSV.
catalog-sheet-tab = Celles de cet onglet
catalog-sheet-all = Toutes celles du jeu
catalog-sheet-fill = Remplissez les cases vides dans Excel ou LibreOffice.
catalog-sheet-fill-hint = Une case vide ne change rien, et « ? » rend une valeur inconnue. Pour une nouvelle carte, ajoutez une ligne sans identifiant.
catalog-sheet-import = Enregistrez-le en XLSX ou en « CSV UTF-8 », puis importez-le. Vous verrez d’abord ce qui change.
catalog-sheet-pick = Importer un tableau…

## The collection

catalog-owned = J’en ai
catalog-owned-long = Figurines que je possède
catalog-owned-named = Figurines de { $name } que je possède
catalog-owned-plain = Mes figurines pour les combattants sans profil
catalog-only-owned = Dans ma collection
catalog-lacking = { $count ->
    [one] Il manque une figurine à votre collection
    *[other] Il manque { $count } figurines à votre collection
    }
catalog-lacks-nothing = Vous possédez toutes les figurines de cette liste.
catalog-own-it = { $count ->
    [one] Je l’ai
    *[other] Je les ai
    }

## A format as a file

catalog-format-name = Nom du format, pour un club ou un tournoi
catalog-format-open = Ouvrir un format…
catalog-format-save = Enregistrer le format…
