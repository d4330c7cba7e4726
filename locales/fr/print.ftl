## Cards

print-unnamed = Bande sans nom
print-leader = Meneur
argad-print-leader = Capitaine
print-notes = Notes
print-ridden-by = monture de { $rider }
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
