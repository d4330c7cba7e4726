## The print screen

print-what = À imprimer
print-part-standings = Feuille de campagne
print-part-roster = Feuille de bande
print-part-cards = Cartes
print-part-organiser = Liste pour l’organisateur
print-part-reference = Règles en jeu
print-part-report = Rapport de partie vierge
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = Letter
print-ink-saving = Économiser l’encre
print-size = Format des cartes, en mm
print-size-poker = Poker 63 × 88
print-size-tarot = Tarot 70 × 120
print-backs = Dos
print-backs-none = Aucun
print-backs-duplex = Recto verso
print-backs-fold = À plier
print-backs-duplex-hint = Réglez l’imprimante sur « bord long ». Une carte trop longue continue à son dos.
print-backs-fold-hint = Pliez entre les repères en pointillé. Une carte trop longue continue à son dos.
print-cut-marks = Traits de coupe
print-portraits = Photos
print-spell-cards = Cartes de sort
print-blank-cards = Cartes vierges
print-which = Quelles cartes
print-which-all = Toutes
print-which-changed = Modifiées
print-which-picked = Au choix
print-changed-count = { $count ->
    [0] Aucune carte n’a changé depuis la dernière impression.
    [one] Une carte a changé depuis la dernière impression :
   *[other] { $count } cartes ont changé depuis la dernière impression :
    }
print-never = Aucune carte n’a encore été imprimée : les voici toutes.
print-since-new = nouvelle
print-since-changed = modifiée
print-sort-spell = sort
print-sort-mount = monture
print-tick-all = Tout cocher
print-tick-none = Tout décocher
print-none-ticked = Cochez les cartes que vous voulez.
print-stash-card = Une carte pour la réserve
print-png = Enregistrer en images (PNG)
print-png-short = Images
print-only-for = Seulement ces bandes
print-save = Enregistrer le PDF
print-phone = Enregistrer pour un téléphone
print-preview = Aperçu
print-pages = { $count ->
    [one] Une page, à imprimer à 100 % (taille réelle)
   *[other] { $count } pages, à imprimer à 100 % (taille réelle)
    }
print-page = Page { $number } sur { $count }
print-more-pages = { $count ->
    [one] Le PDF compte une page de plus.
   *[other] Le PDF compte { $count } pages de plus.
    }
print-empty = Rien à imprimer : cochez une feuille, ou recrutez un combattant.

## The builder

print-card-of = La carte de { $name }, telle qu’elle s’imprime
print-turn = { $side }/{ $sides } : voir la carte suivante
portrait-add = Ajouter une photo
portrait-change = Changer de photo
portrait-remove = Retirer la photo
portrait-hint = Une photo de votre figurine, en JPEG, PNG ou WebP. Vous pouvez aussi la déposer sur la fenêtre.
portrait-reading = Préparation de la photo…
portrait-crop = Cadrer le portrait
portrait-crop-view = La partie conservée de la photo
portrait-crop-hint = Faites glisser la photo pour placer le visage dans le cercle.
portrait-zoom = Zoom
portrait-across = Gauche et droite
portrait-down = Haut et bas
portrait-keep = Garder ce portrait
print-one-each = Une carte par combattant
print-one-each-hint = Une règle qui ne tient pas garde son nom. Son texte figure au dos, s’il y en a un, et sur la feuille de règles.
print-drawing = Dessin en cours…
print-part-opponent = Feuille pour l’adversaire, Ordres cachés
