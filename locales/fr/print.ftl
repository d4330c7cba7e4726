## Cards

print-unnamed = Bande sans nom
print-leader = Leader
spadassin-print-leader = Chef
argad-print-leader = Capitaine
print-notes = Notes
print-spell = Sort
print-effect = Effet
print-cast-by = Lancé par

## Sheets

print-roster = Feuille de bande
briskars-print-roster = Feuille d’équipage
argad-print-roster = Rôle d’équipage
print-organiser = Liste pour l’organisateur
print-reference = Règles en jeu
print-standings = Feuille de campagne
print-report = Rapport de partie
print-verdict = { $verdict ->
    [legal] Liste valide
    [unsure] Liste incertaine
   *[illegal] Liste non valide
    }
print-fighter = Combattant
print-warband = Bande
print-heads = Effectif
print-item = Acheté ou compris
print-price = Prix
print-total = Total
print-whole-list = Toute la bande
print-checked = Verdict
print-catalog = Vérifiée avec le catalogue { $version }.
print-pack = Pack { $pack }
print-none-changed = Aucune carte n’a été modifiée ou ajoutée par le joueur.
print-errors = Règles enfreintes
print-doubts = À vérifier sur les cartes
print-warnings = Avertissements
print-changed = Cartes modifiées ou complétées par le joueur
print-from-packs = Cartes modifiées ou complétées par un pack
print-pack-values = { $card }, d’après le pack « { $pack } » : { $values }.
value-word = { $word ->
    [true] oui
    [false] non
    [unique] unique
    [personage] personnage
    [hands] 1 ou 2
   *[any] sans limite
}
print-player = Joueur
print-approved = Validée par
print-no-rules = Personne dans cette bande n’a de règle particulière.
print-kinds = { $kind ->
    [profile] Combattants
    [item] Équipement
    [spell] Sorts
    [skill] Compétences
    [flaw] Défauts
    [upgrade] Cartes spéciales
    [mount] Montures
    [ammunition] Munitions
    [way] Voies de magie
    [faction] Faction
   *[group] Traits
    }

## The phone page

phone-reset = Nouvelle partie
phone-reset-ask = Décocher toutes les cases ?
phone-forgetful = Ce lecteur ne retient pas les cases cochées. Ouvrez le fichier dans un navigateur.

## Warnings and refusals

print-unprintable = Les polices n’ont pas { $letters } : un carré est imprimé à la place.
print-nothing = Il n’y a rien à imprimer. Choisissez une feuille, ou recrutez un combattant.
print-over-list = Le PDF remplacerait la liste elle-même. Donnez-lui un autre nom.
photo-not-one = Ce n’est pas une image JPEG, PNG ou WebP. Sur un iPhone, exportez la photo en JPEG.
photo-damaged = Cette image est abîmée ou incomplète.
photo-too-heavy = Une photo ne doit pas dépasser { $most } Mo.
photo-too-large = Une photo ne doit pas dépasser { $most } millions de pixels.

## The campaign sheet

print-season = { $game } · { $games ->
    [one] { $games } partie jouée
   *[other] { $games } parties jouées
    }
print-table-standings = Classement
print-table-careers = { $warband } : carrières
print-table-account = { $warband } : comptes
print-brought-forward = { $lines ->
    [one] Report d’une ligne
   *[other] Report de { $lines } lignes
    }
print-dead = mort
print-gone = parti
print-reserve = en réserve
print-column-warband = Bande
print-column-player = Joueur
print-column-won = Victoires
print-column-drawn = Nuls
print-column-lost = Défaites
print-column-defeated = Vaincus
print-column-fighters = Effectif
print-column-losses = Pertes
print-column-xp = XP
print-column-value = Valeur
print-column-debts = Dettes
print-column-purse = Bourse
print-column-fighter = Combattant
print-column-story = État et possessions
print-column-games = Parties
print-column-felled = Abattus
print-column-paid = Payé
print-column-reason = Motif
print-column-game = Partie
print-column-date = Date
print-column-amount = Montant
print-column-balance = Solde

## The blank game report

print-ask-date = Date
print-ask-winner = Vainqueur
print-ask-out = Hors combat
print-ask-fled = En fuite
print-ask-dead = Mort
print-ask-by = Par qui
print-ask-used = Objets utilisés

print-aid = Aide de jeu
print-aid-of = Aide de jeu, { $game }
print-aid-caveat = Résumé rédigé par un modèle : le livre de règles a le dernier mot.
phone-overview = Résumé
phone-rules = Règles
phone-search = Chercher une règle
phone-round = Tour
phone-next-round = Tour suivant
phone-acted = Activé
phone-states = États
rules-none-found = Aucune règle n’a de mot qui commence par « { $text } ».
phone-nothing = Aucune règle ne contient ces mots.
