chasse-role-captain = Capitaine
chasse-role-quartermaster = Quartier-maître
chasse-role-marabout = Marabout
chasse-role-carpenter = Charpentier
chasse-role-cook = Maître Queux
chasse-role-gunner = Canonnier
chasse-role-fighter = Combattant
chasse-role-sharpshooter = Tireur d’élite
chasse-faction-red = rouge
chasse-faction-blue = bleu
chasse-faction-yellow = jaune
chasse-faction-mercenary = mercenaire
chasse-card = { $role } ({ $faction })
chasse-player = Joueur { $number }

## A card’s value

chasse-step-gold = { $gold } PO
chasse-step-protected = protégé
chasse-step-penalty = −{ $penalty } de malus
chasse-step-doubled = doublé par son capitaine
chasse-step-subtracted = autre faction, soustrait
chasse-step-mercenary = un mercenaire ne compte pas

## Who takes the loot

chasse-won-outright = { $name } remporte le butin d’office : un équipage complet d’une seule faction, avec son capitaine.
chasse-won-best-outright = { $name } remporte le butin : le plus fort des équipages complets d’une seule faction avec leur capitaine.
chasse-won-value = { $name } remporte le butin avec la plus forte valeur, { $value }.
chasse-won-full-crew = { $name } remporte le butin avec { $value }, la plus forte valeur des équipages complets.
chasse-won-captain = Égalité à { $value } : { $name } remporte le butin grâce à son capitaine.
chasse-won-alike = Égalité à { $value } : { $name } remporte le butin avec le plus de cartes d’une même faction.
chasse-won-crew-numbers = Égalité à { $value } : { $name } remporte le butin avec la plus forte somme de valeurs de crew.
chasse-won-nobody = Égalité à { $value } que rien ne départage : personne ne remporte le butin.
chasse-won-no-full-crew = Aucun équipage n’est complet : personne ne remporte le butin.

## Refusals

chasse-copies = { $card } : le jeu n’en compte que { $copies }.
chasse-factions = « { $name } » est une faction de trop : le jeu en compte trois en plus de « mercenary », et cette manche a déjà { $known }.
chasse-no-faction = Il manque sa faction à une carte.
chasse-not-captain = { $card } : seul un capitaine peut être protégé.
chasse-players = Chasse-Partie se joue de 2 à 5 joueurs.
chasse-no-loot = Choisissez d’abord la carte butin de la manche.
chasse-no-card = Cette carte n’est plus dans l’équipage.
chasse-over = La partie est gagnée. Annulez la dernière manche, ou commencez une autre partie.

## `muster score`

chasse-crew = { $name } : { $value } (cartes : { $cards } sur { $of })
chasse-term = { $card } : { $why }
chasse-over-crew = { $cards } cartes, c’est plus que l’équipage de { $of } que demande le butin.
chasse-over-penalties = { $count } cartes de malus sont en jeu, et le paquet n’en a que { $most }.
chasse-nearly-mercenary = « { $name } » compte comme une faction ordinaire. Pour les mercenaires, écrivez « mercenaire ».
