nav-main = Écrans
nav-library = Bandes
nav-campaigns = Campagnes
nav-catalog = Catalogue
nav-table = Table
nav-odds = Probabilités
nav-backups = Sauvegardes
theme-light = Thème clair
theme-dark = Thème sombre

## Words that every screen uses

add = Ajouter
add-to = Ajouter à « { $name } »
back = Retour
cancel = Annuler
close = Fermer
delete = Supprimer
no = Non
none = Aucune
nothing-found = Aucun résultat.
open = Ouvrir
print = Imprimer
redo = Rétablir
remove-named = Retirer { $name }
save = Enregistrer
undo = Annuler
yes = Oui
file-saved = « { $name } » est enregistré.
badge-legal = Valide
badge-unsure = Incertaine
badge-illegal = Invalide
library-search = Chercher une bande
library-none-yet = Aucune bande pour l’instant. Créez-en une dans Bandes.

## A card’s values

add-die = Ajouter un dé
die-number = Dé { $number }
hands-one-or-two = 1 ou 2
limit-word-unique = Unique
limit-word-personage = Personnage
limit-word-any = Sans limite
value-of = Valeur de { $name }
