store-failed = La base de données n’a pas pu être lue ou écrite ({ $detail }). Rien n’a été modifié.
store-none = Il n’y a pas encore de base de données.
stale-view = Ceci a été modifié ailleurs entre-temps. En voici l’état actuel.
bad-call = Cette action est impossible ({ $detail }).
library-no-warband = Cette bande n’est pas dans la bibliothèque.
library-copy = { $name } (copie)

file-not-found = Ce fichier n’existe pas.
file-is-folder = C’est un dossier, pas un fichier.
file-unreadable = Le fichier est illisible ({ $detail }).
file-no-folder = Le dossier n’existe pas.
file-disk-full = Le disque est plein. Libérez de la place ou enregistrez ailleurs.
file-unwritable = Le fichier ne peut pas être écrit ({ $detail }).

budget-label = Budget
argad-budget-label = Effectif

draft-too-large = Votre saisie dépasse { $most } Mo : elle ne sera pas gardée après la fermeture de Muster.
