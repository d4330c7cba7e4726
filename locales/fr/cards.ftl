## The catalogue

kinds-profile = Profils
kinds-item = Équipement
kinds-spell = Sorts
kinds-skill = Compétences
kinds-flaw = Défauts
kinds-upgrade = Améliorations
kinds-mount = Montures
kinds-ammunition = Munitions
kinds-way = Voies de magie
kinds-group = Groupes
kinds-faction = Factions
cards-none-found = Aucune carte ne correspond.
cards-all = Toutes les cartes
cards-exists = Il existe déjà une carte nommée « { $name } ». Modifiez-la, ou choisissez un autre nom.
cards-namesake = Une autre carte s’appelle aussi « { $name } » : rien ne les distinguera dans les listes ni à l’impression.
cards-rule-unfinished = Cette règle est incomplète. Complétez-la ou retirez-la.
place-rule = règle { $number }
cards-plain = Combattant sans profil
cards-gone = Ne figure plus au catalogue : { $cards }.
cards-waits-off = Attend { $card }, du pack « { $pack } », qui est désactivé.
cards-waits-gone = Attend « { $card } », qui n’est plus dans le catalogue.
cards-will-wait = { $card } : ce qui cite { $missing } attend le retour de cette carte. Le reste s’applique toujours.
card-waits = Une partie de la carte { $card } ne s’applique pas : elle cite « { $missing } », qui n’est plus dans le catalogue.
cards-need-game = Ce fichier ne dit pas à quel jeu il se rapporte. Précisez-le avec --game, ou importez-le depuis le catalogue.
cards-only-csv = Muster écrit les tableaux en CSV, qu’Excel et LibreOffice savent ouvrir. Donnez un nom qui finit par .csv.
cards-in-format = Ce format contient aussi des valeurs de cartes. Pour les utiliser, importez ce même fichier dans le catalogue.

## What a change does

cards-moved = { $field } : { $was } → { $now }
cards-given = { $field } : { $now }
cards-line = { $name } ({ $kind }) : { $fate }
cards-fate-added = ajout
cards-fate-changed = modification
cards-fate-removed = retrait
cards-list = Liste « { $name } » : { $was } ({ $before }) → { $now } ({ $after })
cards-list-lost = Elle garde { $cards }, avec un signalement.
cards-changed = { $count ->
    [0] Aucune carte n’a changé.
    [one] Une carte a changé.
    *[other] { $count } cartes ont changé.
    }
cards-would-change = { $count ->
    [0] Aucune carte ne changerait.
    [one] Une carte changerait. Rien n’a été importé.
    *[other] { $count } cartes changeraient. Rien n’a été importé.
    }

## Packs

pack-default-name = Mes cartes { $game }
pack-other-game = Ce fichier est fait pour { $own }, et non pour { $wanted }.
pack-replaces = Ce pack prend la place de votre ancien pack « { $name } ».
pack-beside = Votre pack « { $name } » reste, et celui-ci s’appelle « { $now } ».
pack-same-name-question = Vous avez déjà un autre pack nommé « { $name } ». Le remplacer ? Sinon, les deux sont gardés. [o/N]
pack-same-name-flags = Pour choisir vous-même, ajoutez --keep-both ou --replace.
pack-hidden = { $card } : vos propres valeurs restent prioritaires sur celles du pack ({ $fields }).
pack-is-on = { $name } : activé, cartes : { $count }
pack-is-off = { $name } : désactivé, cartes : { $count }
pack-edits = Cartes que vous avez modifiées : { $count }

## Spreadsheets

place-sheet = feuille « { $name } »
place-row = ligne { $row }
place-letter = colonne { $column }
place-heading = colonne { $column } ({ $heading })
sheet-kind = Sorte de carte
sheet-id = Identifiant
sheet-refused = Rien n’a été importé.{ $faults }
sheet-other-format = Muster ne lit pas ce type de fichier, ni un fichier protégé par mot de passe. Enregistrez-le en XLSX ou en CSV.
sheet-damaged = Ce classeur est abîmé ou incomplet. Enregistrez-le de nouveau, en XLSX ou en CSV.
sheet-swollen = Une fois décompressé, ce classeur dépasse { $most } Mo, le maximum que lit Muster.
sheet-too-many-rows = Ce tableau est trop long : Muster lit au plus { $most } lignes.
sheet-too-many-columns = Ce tableau est trop large : Muster lit au plus { $most } colonnes.
sheet-too-many-cards = Un fichier ajoute au plus { $most } cartes. Coupez-le en deux.
sheet-too-much-text = Les cellules de ce classeur contiennent plus de { $most } Mo de texte, le maximum que lit Muster.
sheet-overwrites = { $count ->
    [one] Un changement remplace une valeur venue de vous ou d’un pack. Si le tableau est plus ancien que cette valeur, écartez ce changement.
    *[other] { $count } changements remplacent des valeurs venues de vous ou d’un pack. Si le tableau est plus ancien que ces valeurs, écartez ces changements.
    }
sheet-overwritten = { $name }, { $says } : remplace une valeur donnée dans Muster (--leave-out { $key }, ou --keep-edits)
sheet-left-out = { $name }, { $says } : changement écarté
what-change = changement
sheet-no-header = Aucun en-tête trouvé. L’une des 50 premières lignes doit nommer les colonnes, dont « Nom » ou « Identifiant ».
sheet-passed-over = Cette feuille n’a pas de colonne « Nom » ni « Identifiant » : elle a été ignorée.
sheet-open-quote = Un guillemet est ouvert et jamais refermé.
sheet-column-twice = Une colonne précédente contient déjà cette valeur.
sheet-column-unknown = Cette colonne est inconnue : elle a été ignorée.
sheet-column-unknown-near = Cette colonne est inconnue : elle a été ignorée. Vouliez-vous dire « { $near } » ?
sheet-row-long = Cette ligne a plus de cellules que l’en-tête. Un texte qui contient le séparateur se met entre guillemets.
sheet-row-passed-over = « { $text } » n’est pas une carte : la ligne a été ignorée.
sheet-card-twice = La ligne { $row } porte sur la même carte. Pour une nouvelle carte, changez le nom et laissez l’identifiant vide.
sheet-look-alike = « { $name } » est pris pour une nouvelle carte. Vouliez-vous dire « { $near } » ?
sheet-field-unused = Cette sorte de carte ({ $kind }) n’a pas cette valeur.
sheet-not-a-number = « { $value } » devrait être un nombre entier.
sheet-not-one-of = « { $value } » devrait être { $words }.
sheet-date = Le tableur en a fait une date. Saisissez la valeur de nouveau, précédée d’une apostrophe.
sheet-formula-error = Cette cellule contient une erreur de formule ({ $value }).

## How a cell is written, and (-words) the spellings that are read, with commas between them

cell-yes = oui
cell-no = non
cell-none = aucun
cell-unique = unique
cell-personage = personnage
cell-any = sans limite
cell-either-hand = 1 ou 2
cell-yes-words = oui, o, vrai
cell-no-words = non, faux
cell-none-words = aucun, aucune, non, néant
cell-unique-words = unique, u
cell-personage-words = personnage, p
cell-any-words = sans limite, aucune, illimité, illimitée
cell-either-hand-words = 1 ou 2
cell-unit-words = po, ko, or, écus, écu, kouronnes
cell-total-words = total, totaux, somme, total général, sous-total
cell-month-words = janv, févr, fév, mars, avr, mai, juin, juil, août, sept, oct, nov, déc
heading-name = carte, nom de la carte, figurine
heading-cost = prix, coût en points
heading-faction = bande, équipage, armée
heading-category = catégorie
heading-limit = limitation
heading-ways = voie, voies, magie
heading-reminder = texte, description
heading-stats-hp = PV, blessures, vie
heading-stats-wounds = PV, points de vie
heading-stats-ap = PA

## A card rule, as a sentence

says-for = pour { $who } : { $rule }
says-for-others = pour { $who }, hormis le porteur de la carte : { $rule }
says-others = pour tous, hormis le porteur de la carte : { $rule }
says-when = { $rule } ; pour cela, il faut { $needs }
says-unless = { $rule } ; pour y échapper, il faut { $needs }
says-requires = pour prendre cette carte, il faut { $needs }
says-wants = pour que cette carte serve, il faut { $needs }
says-forbids = ne peut pas prendre : { $what }
says-keeps = ne peut pas se séparer de : { $what }
says-goes-on = ne s’applique qu’à : { $what }
says-picks = choisit un sort de plus, parmi : { $what }
says-gives = possède aussi { $card }, sans coût
says-this-card = cette carte
says-at-most = au plus { $most } × { $what }
says-per-level = par niveau
says-in-warband = dans toute la bande
says-skill = gagne la compétence { $skill }
says-x = X = { $value }
says-about = pour { $about }
says-raise = { $amount } à X s’il l’a déjà
says-mount = pour sa monture
says-add = { $stat } { $amount }
says-set = { $stat } passe à { $amount }
says-raised = { $stat } vaut au moins { $amount }
says-lowered = { $stat } vaut au plus { $amount }
says-plus = plus { $figure }
says-floor = jamais moins de { $floor }
says-free = gratuit : { $what }
says-price = { $amount } au prix de : { $what }
says-per-ten = par tranche de 10 du prix
says-per-further-level = par niveau au-delà du premier
says-per-further-point = par point de X au-delà de 1
says-joins-any = peut rejoindre n’importe quelle bande
says-joins = peut rejoindre une bande de la faction { $factions }
says-place-of = occupe aussi une place de { $profile }
says-limit = limite { $amount }
says-bound = a besoin d’un maître : { $who }
says-tie-levels = dans la limite du niveau du maître
says-tie-slave = comme esclave
says-most = au plus { $most }
says-guards = peut être garde du corps de { $who }
says-off = pour { $amount } de moins
says-pages = pages de sorts { $amount }
says-mastery = modifie ses dés de maîtrise
says-new-die = un de plus, en { $fields }
says-every-die = chacun gagne { $fields }
says-bearer = avoir pour porteur de la carte { $who }
says-level = son niveau
says-count = le nombre de ces combattants : { $who }
says-best = la meilleure valeur parmi ces combattants : { $who }
says-divided = { $figure }, divisé par { $by }

## The form for a card rule: each key of each type of the vocabulary

vocab-cardrule-effect = Ce qu’elle fait
vocab-cardrule-whom = Pour ces combattants, et pas seulement son porteur
vocab-cardrule-others = Pas pour le porteur de la carte
vocab-cardrule-when = Seulement si
vocab-cardrule-unless = Sauf si
vocab-cardrule-cites = Signaler l’infraction sous la règle
vocab-cardeffect-requires = Ne peut être prise que si…
vocab-cardeffect-wants = Ne sert que si…
vocab-cardeffect-forbids = Interdit des cartes
vocab-cardeffect-at-most = Limite le nombre de certaines cartes
vocab-cardeffect-keeps = Interdit de céder l’équipement de base
vocab-cardeffect-goes-on = Ne s’applique qu’à certains équipements
vocab-cardeffect-gives = Offre une autre carte
vocab-cardeffect-skill = Donne une compétence
vocab-cardeffect-value = Modifie une caractéristique
vocab-cardeffect-price = Modifie un prix
vocab-cardeffect-joins = Permet de rejoindre d’autres factions
vocab-cardeffect-limit = Modifie sa limite
vocab-cardeffect-bound = Le lie à un maître
vocab-cardeffect-guards = En fait un garde du corps possible
vocab-cardeffect-pages = Donne des pages de sorts
vocab-cardeffect-picks-spell = Fait choisir un sort de plus
vocab-cardeffect-mastery = Modifie ses dés de maîtrise
vocab-cardref-kind = Sorte de carte
vocab-cardref-id = Carte
vocab-who-profiles = L’un de ces profils
vocab-who-groups = De l’un de ces groupes
vocab-who-factions = De l’une de ces factions
vocab-who-origins = Originaire de l’un de ces peuples
vocab-who-levels = De l’un de ces niveaux
vocab-who-skills = Avec l’une de ces compétences
vocab-who-at-least = Avec au moins
vocab-who-at-most = Avec au plus
vocab-who-leader = Est le leader
vocab-who-generic = A une limite chiffrée
vocab-who-melee = A une arme de mêlée
vocab-who-ordnance = Est de l’artillerie
vocab-who-has = Possède une telle carte
vocab-who-dropped = A cédé un tel équipement
vocab-what-kind = Sorte de carte, si ce n’est de l’équipement
vocab-what-cards = Ces cartes
vocab-what-except = Sauf celles-ci
vocab-what-categories = De ces types
vocab-what-groups = De l’un de ces groupes
vocab-what-ways = De l’une de ces voies de magie
vocab-what-hands = Mains occupées
vocab-what-free = Ne coûte rien
vocab-when-is = Le combattant est…
vocab-when-is-not = Le combattant n’est pas…
vocab-when-bearer = Le porteur de la carte est…
vocab-when-present = La liste contient…
vocab-when-warband = La faction de la bande est
vocab-when-alignments = L’alignement de la bande est
vocab-presence-who = Ces combattants
vocab-presence-at-least = Combien au moins
vocab-quota-of = Quelles cartes, si ce n’est celle-ci
vocab-quota-copies = Combien, si ce n’est une
vocab-quota-per-level = Par niveau du combattant
vocab-quota-in-warband = Compté sur toute la bande
vocab-skillgrant-skill = Compétence
vocab-skillgrant-value = Sa valeur (X)
vocab-skillgrant-from = Sa valeur se calcule d’après
vocab-skillgrant-about = Ce à quoi elle s’applique
vocab-skillgrant-raise = S’il l’a déjà, ajouter
vocab-skillgrant-mount = Pour sa monture
vocab-valuerule-stat = Caractéristique
vocab-valuerule-how = Comment, si ce n’est en ajoutant
vocab-valuerule-amount = Montant
vocab-valuerule-from = Ajouter aussi
vocab-valuerule-floor = Jamais moins de
vocab-measure-level = Son niveau
vocab-measure-count = Le nombre de ces combattants
vocab-measure-best = La meilleure valeur parmi ces combattants
vocab-measure-divided-by = Divisé par
vocab-pricerule-on = Sur quelles cartes, si ce n’est celle-ci
vocab-pricerule-add = Montant (négatif pour une remise)
vocab-pricerule-per = Compté plusieurs fois
vocab-pricerule-free = Entièrement gratuit
vocab-joining-factions = Seulement ces factions
vocab-limitrule-add = Ajouter à sa limite
vocab-limitrule-place-of = Occupe aussi une place de
vocab-bond-to = Qui peut être son maître
vocab-bond-by = Nature du lien
vocab-bond-most = Maximum par maître
vocab-bodyguard-ward = Qui il peut protéger
vocab-bodyguard-off = Remise, s’il n’est pas gratuit
vocab-bodyguard-most = Maximum dans la bande
vocab-pages-pages = Pages
vocab-pages-way = Seulement pour cette voie de magie
vocab-masteryrule-new-die = Un dé de plus, en
vocab-masteryrule-every-die = Chaque dé gagne
vocab-operation-set = Elle prend ce montant
vocab-operation-at-least = Elle monte jusqu’à ce montant
vocab-operation-add = Le montant s’ajoute
vocab-operation-at-most = Elle descend jusqu’à ce montant
vocab-per-ten = Par tranche de 10 du prix
vocab-per-further-level = Par niveau au-delà du premier
vocab-per-further-point = Par point de X au-delà de 1
vocab-tie-presence = Il suffit que le maître soit dans la liste
vocab-tie-levels = Leurs niveaux ne dépassent pas, au total, celui du maître
vocab-tie-slave = Il est esclave
