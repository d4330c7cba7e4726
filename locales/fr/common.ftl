## Games, kinds of card and their keys

game-briskars = Briskars
game-kharn-ages = Khârn-Âges
game-chasse-partie = Chasse-Partie
game-spadassin = Spadassin
game-argad = Argad !
money = { $amount }

kind-profile = profil
kind-item = équipement
kind-spell = sort
kind-skill = compétence
kind-flaw = défaut
kind-upgrade = amélioration
kind-mount = monture
kind-ammunition = munition
kind-way = voie de magie
kind-group = groupe
kind-faction = faction

field-name = Nom
field-also = Autres graphies
field-ka1 = Identifiant des codes KA1
field-faction = Faction
field-category = Type
field-family = Famille
field-level = Niveau
field-class = Classe
field-cost = Coût
field-limit = Limitation
    .short = Lim.
field-limit-each = Limitation par combattant
field-characters = Personnage
field-hands = Mains
field-melee = Arme de mêlée
field-ways = Voies de magie
field-brotherhood = Confrérie
field-recruits = Recrute
field-ordnance = Artillerie
field-origins = Origine
field-groups = Groupes
field-mastery = Dés de maîtrise
field-skills = Compétences
field-gear = Équipement de base
field-rules = Règles de la carte
field-unknown = Valeurs inconnues
field-reminder = Rappel
field-source = Source

verdict-legal = valide
verdict-unsure = incertaine
verdict-illegal = invalide

list-all = { $first } et { $last }
list-any = { $first } ou { $last }
line-dropped = sans { $item }
line-change = { $amount } : { $card }

## What every game can find

budget-over = Le total de { $total } dépasse de { $over } le budget de { $budget }.

rule-card-changed = Carte modifiée
    .source = Muster, cartes des joueurs
card-changed = { $card } diffère du catalogue : { $values }.
value-changed = { $field } { $now } au lieu de { $was }
value-given = { $field } { $now }

rule-card-own = Valeurs saisies par le joueur
    .source = Muster, cartes des joueurs
card-own = { $card } utilise des valeurs saisies par le joueur : { $values }.
card-own-added = { $card } est une carte ajoutée par le joueur.

rule-card-missing = Carte absente du catalogue
    .source = Muster, listes enregistrées
card-missing = { $card } n’est plus dans le catalogue et garde son ancien prix. Réactivez son pack ou retirez cette carte.

rule-price-changed = Le catalogue a changé
    .source = Muster, listes enregistrées
drift-total = Cette liste valait { $was }, elle vaut { $now } : { $why }.
drift-verdict = Cette liste valait { $was } et était { $before }, elle vaut { $now } et est { $after } : { $why }.
drift-card = { $card } passe de { $was } à { $now }
drift-rules = les valeurs ou les règles d’une carte ont changé

rule-house-rule = Règle maison
    .source = Le format de la liste
house-rule-off = Règle maison : « { $rule } » est désactivée.
house-rule-warning = Règle maison : « { $rule } » n’est qu’un avertissement.

## Refusals

fault-at = { $place } : { $cause }
place-card = carte « { $name } »
place-fighter = combattant { $number }
what-game = jeu
what-pack = pack
what-word = mot
unknown = « { $name } » est introuvable ({ $what }).
unknown-near = « { $name } » est introuvable ({ $what }). Vouliez-vous dire « { $near } » ?
ambiguous = « { $name } » désigne plusieurs cartes. Écrivez { $ids }.
card-needs-name = Une carte doit avoir un nom.
not-one-of = { $value } devrait être { $words }.
out-of-range = { $value } n’est pas compris entre { $min } et { $max }.
too-many-fighters = Une liste compte au plus { $most } combattants.
edit-no-fighter = Ce combattant n’est plus dans la liste.
edit-not-carried = Le combattant ne l’a plus.
kind-scenario = scénario
