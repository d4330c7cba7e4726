## On the cards

print-mastery-attack = attaque
print-mastery-defence = défense
print-mastery-objectives = objectifs
print-mastery-shooting = tir
print-mastery-esoteric = ésotérique
print-pending = { $count ->
    [one] Une progression à choisir
   *[other] { $count } progressions à choisir
    }
print-stash = Réserve
print-stash-count = { $count ->
    [one] Un objet que personne ne porte
   *[other] { $count } objets que personne ne porte
    }

## At the foot of a page

print-date = { $day ->
    [1] 1er
   *[other] { $day }
    } { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
    } { $year }
print-true-size = À imprimer à 100 % (taille réelle), jamais en « ajuster à la page ».

## Refusals

print-no-such-card = Aucune carte ne s’appelle « { $name } ». Il y a { $names }.
print-none-changed-since = Aucune carte n’a changé depuis la dernière impression.
print-too-many-pictures = Cela ferait { $count } images, et Muster en produit { $most } au plus. Choisissez moins de cartes, ou enregistrez un PDF.
print-png-flag = Muster écrit ici un PDF. Terminez son nom par .pdf, ou ajoutez --png pour des images.
print-quantity = Quantité
