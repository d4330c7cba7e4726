backups-take = Sauvegarder maintenant
backups-taken = La sauvegarde est faite et vérifiée.
backups-failing = Les sauvegardes automatiques échouent.
backups-here = Sur cet ordinateur
backups-how = Muster fait une sauvegarde toutes les heures quand vous travaillez, à la fermeture, et avant chaque import, restauration ou mise à jour. Il garde les dernières, puis une par jour, puis une par mois. Celles que vous faites vous-même restent jusqu’à ce que vous les supprimiez.
backups-none = Pas encore de sauvegarde
backups-when = Date
backups-contents = Contenu
backups-size = Taille
backups-unreadable = Illisible
backups-holding = { $warbands ->
    [0] Aucune bande
    [one] { $warbands } bande
   *[other] { $warbands } bandes
  }{ $campaigns ->
    [0] { "" }
    [one] , { $campaigns } campagne
   *[other] , { $campaigns } campagnes
  }
backups-reason-automatic = Automatique
backups-reason-manual = À votre demande
backups-reason-import = Avant un import
backups-reason-restore = Avant une restauration
backups-reason-migration = Avant une mise à jour
backups-restore = Restaurer
backups-restore-of = Restaurer la sauvegarde du { $moment }
backups-delete-of = Supprimer la sauvegarde du { $moment }
backups-delete-text = Cette sauvegarde disparaît pour de bon. Votre bibliothèque et les autres sauvegardes ne changent pas.
backups-library = Toute la bibliothèque
backups-export-why = Un seul fichier contient vos bandes, campagnes, cartes et photos. Gardez-en une copie sur une clé USB en cas de panne, ou servez-vous-en pour changer d’ordinateur.
backups-export = Exporter la bibliothèque…
backups-import = Importer une bibliothèque…
backups-import-of = Importer « { $name } »
backups-folder = Dossier de données : { $folder }

## Before the library is replaced

backups-now = Maintenant
backups-after = Ensuite
backups-replace = Remplacer la bibliothèque
backups-replace-safe = Toute la bibliothèque sera remplacée. Son contenu actuel est d’abord sauvegardé : vous pourrez y revenir.
backups-replace-aside = Le fichier illisible n’est pas effacé. Il reste dans le dossier de données, sous un autre nom.
backups-working = Un instant…
backups-replaced = La bibliothèque est prête. { $holding }.
backups-set-aside = L’ancien fichier est conservé sous { $path }.

## When the database cannot be opened

trouble-store-damaged = Votre bibliothèque est endommagée
trouble-store-damaged-why = Muster n’arrive pas à lire le fichier de vos bandes et campagnes, et l’a laissé tel quel. Une sauvegarde ou une bibliothèque exportée permet de repartir.
trouble-store-newer = Votre bibliothèque vient d’un Muster plus récent
trouble-store-newer-why = Installez la dernière version de Muster : vous y retrouverez tout. Cette version-ci n’a pas touché au fichier.
trouble-store-full = Le disque est plein
trouble-store-full-why = Ce que vous avez enregistré est intact, mais Muster n’a plus de place pour travailler. Libérez de l’espace, par exemple en vidant la corbeille, puis réessayez.
trouble-store-read-only = Muster ne peut pas écrire dans son dossier
trouble-store-read-only-why = Rien n’est perdu. Donnez-vous le droit d’écrire dans le dossier indiqué ci-dessous, ou déverrouillez le disque qui le contient, puis réessayez.
trouble-other = Votre bibliothèque n’a pas pu être ouverte
trouble-restore = Revenir à une sauvegarde
trouble-retry = Réessayer
trouble-still = Le problème est toujours là.
trouble-afresh = Repartir d’une bibliothèque vide
trouble-afresh-go = Repartir de zéro
