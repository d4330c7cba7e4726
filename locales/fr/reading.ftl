## Any file

place-line = ligne { $line }
place-column = ligne { $line }, colonne { $column }
place-entry = { $list } nº { $number }
read-too-large = Ce fichier dépasse { $most } Mo, la taille maximale pour ce type de fichier.
read-not-text = Ce n’est pas du texte. Muster ne peut rien tirer d’une image, d’un PDF ou d’un fichier de traitement de texte.
read-damaged = Des caractères sont abîmés. Enregistrez à nouveau le fichier en UTF-8.
read-empty = Il n’y a rien à lire : c’est vide.

## JSON

read-not-json = Ce n’est pas un fichier Muster, qui commence par une accolade.
read-too-deep = Les crochets et accolades s’imbriquent sur plus de { $most } niveaux.
read-too-many-values = Ce fichier contient plus de { $most } valeurs, le maximum pour ce type de fichier.
read-newer = Ceci vient d’un Muster plus récent (format { $version } ; celui-ci lit le format { $known }). Mettez Muster à jour pour l’ouvrir.
read-cut-off = Le texte s’arrête trop tôt : il a été coupé, ou il manque un crochet ou une accolade.
read-trailing-comma = Il manque une valeur, ou il y a une virgule de trop avant cette fermeture.
read-trailing-text = Il reste du texte après la dernière accolade.
read-quotes = Les textes s’écrivent entre guillemets droits : "comme ceci".
read-comment = Un fichier JSON ne peut pas contenir de commentaires.
read-no-value = Une clé ou une valeur est attendue ici. Les textes s’écrivent entre guillemets droits.
read-no-colon = Il manque un deux-points après la clé.
read-no-comma = Il manque une virgule, un crochet ou une accolade.
read-open-quote = Un texte déborde de sa ligne ou contient une tabulation : il manque peut-être un guillemet.
read-backslash = Dans un texte, une barre oblique inverse s’écrit deux fois.
read-syntax = Ce n’est pas du JSON valide.
read-key-missing = Il manque la clé « { $key } ».
read-key-twice = La clé « { $key } » figure deux fois.
read-key-unknown = La clé inconnue « { $key } » a été ignorée.
read-key-unknown-near = La clé inconnue « { $key } » a été ignorée. Vouliez-vous dire « { $near } » ?
read-number-out = Le nombre { $value } est trop grand ou trop petit ici.
read-misplaced = { $value } n’a pas sa place ici.
read-word-near = { $value } devrait être { $words }. Vouliez-vous dire « { $near } » ?
read-a-text = un texte entre guillemets
read-a-flag = true ou false
read-a-list = une liste entre crochets
read-a-table = une table entre accolades
read-a-number = un nombre entier

## Lists

place-fighter-named = combattant { $number } ({ $name })
what-fighter = combattant
what-option = option
what-rule = règle
what-stat = caractéristique
list-too-many = Il y en a { $count }, et Muster en lit { $most } au plus.
list-too-long = Ce texte dépasse { $most } caractères.
list-key-unused = { $game } n’utilise pas la clé « { $key } », qui a été ignorée.
list-id-twice = Un autre combattant a déjà l’identifiant « { $id } ».
list-fighter-ambiguous = « { $name } » désigne plusieurs combattants. Donnez-leur des noms différents, ou utilisez un identifiant.

## Share codes

place-code = dans le code
code-cut-off = Ce code est incomplet. Copiez-le à nouveau, jusqu’au bout.
code-damaged = Ce code est abîmé : des caractères ont été changés ou perdus. Redemandez-le.
code-too-large = Une fois décompressé, ce code dépasse { $most } Mo, bien plus qu’aucune liste.
code-several = Il y a plusieurs codes ici. Seul le premier a été lu.
ka1-newer = Ce code est en version « { $version } » du format KA1, et Muster lit la version 1.
ka1-catalog = Cette liste a été faite avec la version « { $version } » du catalogue du builder communautaire. Muster suit la version { $known } : les prix peuvent différer.
ka1-attached = Le combattant « { $id } » n’a pas pu lui être rattaché : il est absent, ou déjà rattaché à un autre.
ka1-guards-nobody = Il est garde du corps d’un absent, et apparaît comme son propre garde en attendant votre choix.
ka1-other-game = Un code KA1 contient une liste de Khârn-Âges, et celle-ci est pour { $game }.
ka1-own-faction = Le builder communautaire ne connaît pas la faction de cette liste.
ka1-out-card = { $card }, que le builder communautaire ne connaît pas
ka1-out-values = vos propres valeurs pour { $card }
ka1-out-copy = un exemplaire de { $card }
ka1-out-names = les noms des combattants ({ $names })
ka1-out-notes = les notes de la liste
ka1-out-format = le format, avec ses options et règles maison
ka1-out-budget = le budget libre, qui devient { $budget }
ka1-out-earned = ce que les combattants ont gagné en campagne
ka1-out-portraits = les portraits

## Text lists

list-around = Le texte autour du fichier de liste a été laissé de côté.
text-no-list = Aucune liste ici : ce n’est ni un fichier de liste ni un code de partage, et aucune ligne ne nomme un combattant.
text-too-many-lines = Une liste en texte compte au plus { $most } lignes.
text-line-too-long = Cette ligne dépasse { $most } mots.
text-no-fighter = Cette ligne décrit un combattant, mais aucun n’est nommé plus haut.
text-no-pack = « { $name } » ne se vend pas dans cette quantité.
text-smallest-pack = « { $name } » n’a pas de quantité : le plus petit lot a été retenu.
text-namesake = Plusieurs cartes de même prix s’appellent « { $name } ». La première a été retenue.
text-choice-twin = { $choice } #{ $id }
text-and-then = { $first } { $next }
text-unknown = « { $words } » est inconnu.
text-unknown-near = « { $words } » est inconnu. Vouliez-vous dire « { $near } » ?
text-misplaced = « { $words } » ne veut rien dire à cet endroit.
text-ambiguous = « { $name } » peut désigner { $cards }.
text-which-game = Cette liste peut être pour { $games }. De quel jeu s’agit-il ?
text-which-faction = Cette liste peut être de la faction { $factions }. Laquelle est-ce ?
text-choice = { $card } ({ $about })
text-choice-priced = { $card } ({ $about }, { $cost })
text-is-name = C’est le nom du combattant
text-is-title = C’est le nom de la liste
text-skip = Le laisser de côté
text-skip-line = Laisser cette ligne de côté
text-left-out = « { $words } » a été laissé de côté.
text-not-of = « { $name } » n’est pas de la faction { $faction } ; ce mot a été laissé de côté.
text-faction-assumed = Le texte ne nomme pas de faction. Ses combattants indiquent : { $faction }.
text-no-budget = Le texte ne donne pas de budget : aucun n’est vérifié.
text-total = Le texte annonce un total de { $stated }, et la liste revient à { $total } : un prix a changé, ou il manque une ligne.

## Files that are not lists

list-is-backup = C’est toute une bibliothèque, pas une liste. Dans Sauvegardes, cliquez sur « Importer une bibliothèque… ».
list-is-archive = C’est un tableur, un document ou une archive, pas une liste. Copiez-en le texte de la liste ; un tableur de cartes s’importe depuis Catalogue.
list-is-campaign = C’est une campagne, pas une liste. Elle s’importe depuis Campagnes.
list-is-report = C’est un rapport de partie, pas une liste. Il s’enregistre dans sa campagne.
list-is-round = C’est une manche de Chasse-Partie, pas une liste. `muster score` la lit.
list-is-format = C’est un fichier de format, pas une liste. `muster check --format` le lit.
list-is-cards = C’est un tableur de cartes, pas une liste. Il s’importe depuis Catalogue.
list-is-pack = C’est un pack de cartes, pas une liste. Il s’importe depuis Catalogue.
ka1-no-spearhead = Ce code n’a aucun Fer de Lance.
ka1-warlord-assumed = Le code ne nomme pas de Seigneur de guerre : le premier leader reçoit ce rang.
ka1-out-warlord = qui est Seigneur de guerre
ka1-out-orders = les Ordres et les PIONs
ka1-out-reserve = le Barda
text-warlord-assumed = La liste ne nomme pas de Seigneur de guerre : le premier leader reçoit ce rang.
text-reserve-assumed = Le format est supposé permettre une réserve de { $sum }.
text-pions = Donnez le nombre de PIONs, comme dans « PIONs : 2 ».
text-orders-handed = Les Ordres écrits sous une autre figurine sont donnés au leader de son Fer de Lance.
file-mistaken = C’est { $sort }, pas { $wanted }.
file-sort-list = une liste
file-sort-pack = un pack de cartes
file-sort-campaign = une campagne
