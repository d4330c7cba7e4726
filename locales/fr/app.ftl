store-failed = La base de données n’a pas pu être lue ou écrite ({ $detail }). Rien n’a été modifié.
store-none = Il n’y a pas encore de base de données.
stale-view = Ceci a été modifié ailleurs entre-temps. En voici l’état actuel.
bad-call = { $why ->
    [fraction] { $value } n’est pas un nombre entier.
    [negative] { $value } ne convient pas ici : le nombre doit valoir 0 ou plus.
    [range] Le nombre { $value } est trop grand ou trop petit ici.
    [empty] Un champ est vide. Remplissez-le, puis réessayez.
   *[other] Muster n’a pas compris cette demande. Rien n’a été modifié.
}
library-no-warband = Cette bande n’est pas dans la bibliothèque.
library-copy = { $name } (copie)

file-not-found = Ce fichier n’existe pas.
file-is-folder = C’est un dossier, pas un fichier.
file-unreadable = Le fichier est illisible ({ $detail }).
file-forbidden = Vous n’avez pas le droit d’utiliser ce fichier ou son dossier.
file-wrong-ending = Muster écrit ici un fichier .{ $own }, et non .{ $asked }. Terminez son nom par .{ $own }.
file-no-folder = Le dossier n’existe pas.
file-disk-full = Le disque est plein. Libérez de la place ou enregistrez ailleurs.
file-unwritable = Le fichier ne peut pas être écrit ({ $detail }).

budget-label = Budget
argad-budget-label = Effectif

draft-too-large = Votre saisie dépasse { $most } Mo : elle ne sera pas gardée après la fermeture de Muster.

read-too-many-in-one = Une seule paire de crochets ou d’accolades contient plus de { $most } valeurs, le maximum que lit Muster.
read-too-many-cards = Ses listes et ses cartes contiennent plus de { $most } valeurs, le maximum que lit Muster pour un tel fichier.
forbidden = Ce n’est pas à vous de le faire. Demandez à un organisateur.
warband-new = Nouvelle bande
warband-heading = La bande
file-in-use = Ce fichier est ouvert dans un autre programme. Fermez-le, puis enregistrez à nouveau, ou choisissez un autre nom.
