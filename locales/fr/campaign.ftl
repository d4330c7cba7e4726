## Options, posts and words

campaign-option-wages = Payer à nouveau la solde des combattants à chaque partie
campaign-option-floor = L’équipe alignée doit dépenser 95 % du budget
campaign-option-rise = Les combattants changent de classe par l’expérience
campaign-option-win = Prime de victoire
campaign-option-draw = Prime de match nul
campaign-option-loss = Prime de défaite

campaign-post-captain = capitaine
campaign-post-quartermaster = quartier-maître
campaign-post-cook = Maître Queux

campaign-rank-henchman = homme de main
campaign-rank-lieutenant = homme de confiance
campaign-rank-chief = chef
campaign-rank-hero = héros

campaign-injury-arm = un bras
campaign-injury-leg = une jambe
campaign-injury-hand = une main
campaign-injury-foot = un pied
campaign-injury-eye = un œil
campaign-injury-both-eyes = les deux yeux
campaign-injury-other = autre blessure

campaign-somebody = quelqu’un
campaign-holding = { $item } ({ $spell })
campaign-signed = { $sign }{ $sum }

## The lines of an account

campaign-why-one = { $why } : { $what }
campaign-why-both = { $why } : { $what } ({ $more })
campaign-why-roll = jet de { $roll }
campaign-why-start = Bourse de départ
campaign-why-hire = Recrutement
campaign-why-buy = Achat
campaign-why-level = Changement de niveau
campaign-why-sell = Vente
campaign-why-refund = Remboursement
campaign-why-bounty = Prime
campaign-why-treasure = Trésor
campaign-why-wages = Solde
campaign-why-arrears = Arriérés de solde
campaign-why-injury = Indemnité
campaign-why-debt = Indemnité due
campaign-why-share = Part de butin
campaign-why-prize = Gain de la victoire
campaign-why-payout = Prime de l’organisateur
campaign-why-loot = Butin
campaign-why-hand = Saisi à la main
campaign-why-survived = a survécu
campaign-why-led = a mené à la victoire
campaign-why-felled = ennemis mis hors de combat
campaign-why-duels = duels gagnés
campaign-why-refused = Duel refusé
campaign-why-mutilated = Mutilé par une botte

## What followed

campaign-told-reshape = La liste de { $name } change
campaign-told-player = Joueur : { $player }
campaign-told-gold = { $sum } · { $why }
campaign-told-arrears = Il reste { $sum } de solde à payer
campaign-told-owed = attend encore { $sum }
campaign-told-stashed = { $item } va à la réserve
campaign-told-unstashed = { $item } quitte la réserve
campaign-told-collects = récupère { $item }
campaign-told-gains = reçoit { $item }
campaign-told-loses = cède { $item }
campaign-told-leads = prend le commandement
campaign-told-unled = Aucun leader n’est désigné
campaign-told-no-reserves = Tout le monde est aligné
campaign-told-reserves = Remplaçants : { $names }
campaign-told-post = devient { $post }
campaign-told-vacant = Le poste de { $post } est libre
campaign-told-won = Victoire
campaign-told-drawn = Match nul
campaign-told-lost = Défaite
campaign-told-defeated = { $sum } d’ennemis vaincus
campaign-told-enlists = s’engage
campaign-told-recast = a une nouvelle fiche : { $name }
campaign-told-recast-as = est désormais { $name }, { $profile }
campaign-told-fell = { $outcome ->
    [fled] prend la fuite
    [dead] meurt
   *[out] est mis hors de combat
}
campaign-told-fell-to = { $outcome ->
    [fled] fuit devant { $by }
    [dead] est tué par { $by }
   *[out] est mis hors de combat par { $by }
}
campaign-told-felled = terrasse { $name }
campaign-told-duels = { $count ->
    [one] gagne un duel
   *[other] gagne { $count } duels
}
campaign-told-xp = gagne { $xp } XP ({ $why })
campaign-told-xp-lost = perd { $xp } XP ({ $why })
campaign-told-purse = { $sum } dans sa bourse ({ $why })
campaign-told-injured = est estropié : { $injury }
campaign-told-spent = entame { $item }
campaign-told-used-up = consomme { $item }
campaign-told-rolled = obtient { $roll } sur { $dice }D6
campaign-told-pending = a une progression à choisir
campaign-told-stat = { $stat } { $from } → { $to }
campaign-told-skill = apprend { $skill }
campaign-told-promoted = devient { $rank }
campaign-told-thinned = perd { $count } des siens
campaign-told-left = s’en va

## Entries

campaign-title = { $warband } · { $what }
campaign-title-fighter = { $name } { $what }
campaign-title-terms = Le règlement de la campagne change
campaign-title-join = { $name } rejoint la campagne
campaign-title-win = Victoire : { $winner } contre { $others }
campaign-title-draw = Match nul entre { $others }
campaign-title-undo = Annulé : { $what }
campaign-title-redo = Rétabli : { $what }
campaign-title-correct = Corrigé : { $what }
campaign-title-withdraw = Retiré : { $what }
campaign-title-prefer = Retenu : { $what }
campaign-title-share = Dettes payées et butin partagé
campaign-title-line-up = Nouvelle équipe alignée

## Worth knowing

campaign-forced = Forcé malgré une règle. { $error }
campaign-inexact = Certains coûts sont inconnus : seuls les coûts connus ont été payés.
campaign-line-up-illegal = L’équipe alignée enfreint une règle. { $error }
campaign-reserves-played = Le rapport ne dit pas qui était aligné : les remplaçants ont donc joué aussi.
campaign-needs-leader = La bande doit se choisir un nouveau leader.
campaign-no-bounty = Aucun vainqueur n’est nommé : personne ne touche la prime.
campaign-eyes-paid = Ses deux yeux ont déjà été indemnisés.
campaign-reputation-stops = La réputation s’arrête à { $value }.

## Refusals

campaign-what-warband = bande
campaign-what-fighter = combattant
campaign-what-enemy = ennemi
campaign-what-option = option
campaign-what-post = poste
campaign-what-campaign = campagne
campaign-option-is-flag = Cette option vaut true ou false.
campaign-option-is-number = Cette option est un nombre.
campaign-needs-name = Une campagne doit avoir un nom.
campaign-needs-reason = Donnez un motif : il figurera au registre.
campaign-needs-price = Aucun coût n’est connu pour { $cards }. Indiquez-le avec --cost, ou donnez le prix total avec --price.
campaign-changes-nothing = Cela ne change rien.
campaign-not-in-game = Cela n’existe pas dans une campagne de { $game }.
campaign-other-game = Cette liste est pour { $list }, alors que la campagne se joue à { $campaign }.
campaign-warband-needs-name = Une bande doit avoir un nom pour rejoindre une campagne.
campaign-name-taken = La campagne compte déjà une bande nommée « { $name } ».
campaign-too-many = Une campagne compte au plus { $most } bandes.
campaign-illegal = Cela enfreint une règle, à moins que l’organisateur ne le force. { $error }
campaign-overspend = Cela coûte { $price }, et la bourse contient { $purse }.
campaign-outranked = Le combattant le plus cher commande : on ne choisit qu’entre égaux.
campaign-list-fixed = Une bande garde sa faction et son format pendant toute la campagne.
campaign-not-a-parting = On ne peut vendre, rembourser ou retirer que ce que la bande possède.
campaign-two-fighters = « { $name } » désigne plusieurs combattants. Écrivez { $ids }.
campaign-is-dead = { $name } est mort.
campaign-has-left = { $name } a quitté la bande.
campaign-no-warband = Cette bande ne fait pas partie de la campagne.
campaign-no-fighter = Ce combattant ne fait pas partie de la bande.
campaign-not-held = Il n’y a pas de { $item } ici.
campaign-holds-too-much = On ne peut détenir plus de { $most } choses.
campaign-cannot-move = { $card } ne peut pas changer de mains.
campaign-cannot-carry = Il n’a rien qui aille avec { $card }.
campaign-never-two = Une bande ne détient jamais deux fois { $item }.
campaign-too-little-xp = Il n’a que { $xp } XP.
campaign-debt-settled = Cette dette est déjà payée.
campaign-share-too-much = Impossible de partager { $loot } : le coffre contient { $left } une fois les dettes payées.
campaign-ordnance-post = Une pièce d’artillerie n’occupe aucun poste.
campaign-nobody-fielded = Personne n’est aligné.

campaign-bad-date = « { $date } » n’est pas une date. Écrivez-la ainsi : 2026-03-14.
campaign-needs-two = Une partie oppose au moins deux bandes.
campaign-listed-twice = { $name } figure deux fois.
campaign-did-not-play = { $name } ne fait pas partie des bandes de cette partie.
campaign-line-needs-name = Chaque combattant du rapport doit avoir un « name ».
campaign-line-needs-warband = Plusieurs bandes ont un « { $name } ». Précisez « warband ».
campaign-not-fielded = Il n’était pas aligné.
campaign-not-an-enemy = « { $name } » n’était pas de ses ennemis sur la table.
campaign-two-enemies = « { $name } » désigne plusieurs ennemis. Donnez son identifiant, ou sa bande dans « by_warband ».
campaign-standing-by = Il est encore debout : personne ne l’a donc vaincu. Précisez son issue.
campaign-leader-lives = Il commande toujours : il n’y a pas de succession.
campaign-bad-roll = { $dice }D{ $sides } ne peut pas donner { $roll }.
campaign-dead-gain-nothing = Les morts ne gagnent rien.
campaign-no-map = Pas de trésor sans carte au trésor dans l’équipe alignée.
campaign-needs-compensation = Pour une autre blessure, indiquez l’indemnité.
campaign-fixed-compensation = L’indemnité ne se saisit que pour une blessure « other ».
campaign-no-carcass = { $looted } carcasses pillées, alors que la table n’a pu en compter que { $fell }.
campaign-never-loots = Les { $people } ne pillent jamais.
campaign-no-prize = Seul le vainqueur lance le dé du gain.
campaign-not-offered = Un jet de { $roll } ne propose pas « { $choice } ». Il propose { $offered }.
campaign-skill-barred = Il ne peut pas apprendre { $skill } : il l’a déjà, il a une autre botte, ou sa bande l’interdit.
campaign-roll-again = Un jet de { $roll } ne peut rien changer pour lui. Relancez, et donnez le jet final.
campaign-advance-declined = Seul le jet qui suit un changement de classe peut être refusé.
campaign-one-advance = Il n’a qu’une progression, et une autre seulement après un changement de classe.
campaign-other-table = Il lance { $dice }D6, et ce jet a été fait sur l’autre table.
campaign-choice-needs-roll = Un choix suppose le jet qui le propose.
campaign-no-advance = Aucun jet ne peut rien changer pour lui.
campaign-none-pending = Il n’a pas de telle progression en attente.
campaign-already-rolled = Il a déjà obtenu { $roll }.
campaign-needs-choice = Choisissez { $offered }.
campaign-at-best = { $stat } ne peut aller plus loin.
campaign-has-skill = Il a déjà { $skill }.
campaign-already-promoted = Il a déjà changé de classe.

campaign-no-entry = Le registre n’a pas d’écriture { $entry }.
campaign-nothing-to-undo = Il n’y a rien à annuler.
campaign-nothing-to-redo = Il n’y a rien à rétablir.
campaign-not-set-aside = L’écriture { $entry } n’est pas mise de côté.
campaign-does-not-count = L’écriture { $entry } est retirée ou mise de côté.
campaign-not-a-report = L’écriture { $entry } n’est pas un rapport de partie.
campaign-only-undo = L’écriture { $entry } en répare une autre : seule une annulation la retire.
campaign-would-break = Cela rendrait impossible l’écriture { $entry } ({ $what })
campaign-no-rival = Aucune écriture ne lui fait obstacle à elle seule. Ressaisissez-la, ou écartez-la.
campaign-decided-apart = Un autre ordinateur a pris une autre décision sur la même écriture.
campaign-retried-apart = La même écriture a été ressaisie autrement sur un autre ordinateur.
campaign-already-retried = Elle compte déjà : c’est l’écriture { $entry }. Écartez celle-ci, ou gardez-la et retirez l’autre.
campaign-twins-differ = Cette partie semble avoir aussi été saisie sur un autre ordinateur, et l’un des deux rapports a été corrigé depuis. Gardez celui qui est juste.
campaign-same-game = Une partie de même date, mêmes bandes et même vainqueur a été saisie sur un autre ordinateur. Si c’est la même, écartez celle-ci ; sinon, ressaisissez-la.
campaign-corrected-twice = La même écriture a été corrigée sur un autre ordinateur.
campaign-impossible = Cette écriture est abîmée.
campaign-entry-damaged = L’écriture « { $entry } » est abîmée.
campaign-entry-differs = L’écriture « { $entry } » diffère de celle de cet ordinateur : le fichier a été modifié.
campaign-not-a-copy = Ce fichier se donne pour une copie de « { $name } », mais ne commence pas de la même façon.

## Rulings, shown with a campaign’s terms

campaign-ruling-standings = Sans points, le classement suit les victoires, puis les matchs nuls.
campaign-ruling-sale = Une vente rapporte la valeur du jour, sauf si les joueurs fixent un prix. Un remboursement rend ce qui a été payé.
campaign-ruling-bounty = À plus de deux équipages, la prime va à celui qui a porté le coup ; à défaut, à personne.
campaign-ruling-wages = Un équipage s’achète une fois. Avec la solde, la valeur de l’équipe alignée est repayée après les gains de chaque partie ; ce qui manque au coffre reste dû.
campaign-ruling-injuries = Un second œil vaut les 35 restants. Ce que le coffre ne peut payer reste dû, et se règle avant tout partage.
campaign-ruling-shares = Chaque part est arrondie à l’inférieur, le reste demeure au coffre, et une pièce d’artillerie ne touche rien.
campaign-ruling-uses = Un objet à plusieurs usages garde sa valeur jusqu’au dernier.
campaign-ruling-duels = Un duel gagné vaut 2 XP, à mort comme au premier sang. Un combattant n’est mort que si les joueurs le disent.
campaign-ruling-tables = Les hommes de confiance utilisent la table des hommes de main. Des deux 8 du livre, le premier est un 7.
campaign-ruling-bests = La force et l’endurance s’arrêtent à 9. Un résultat qui ne peut rien changer est relancé.
campaign-ruling-succession = Un chef promu ne prend pas le commandement. La bande choisit un leader quand le sien meurt ou s’en va.
campaign-ruling-rise = En option, un combattant accède à la classe dont la valeur (20, 40, 80) est atteinte par celle de sa classe d’origine plus son expérience, avant son jet de progression.
campaign-ruling-reputation = Les joueurs saisissent chaque changement de réputation, avec son motif. Refuser un duel coûte la réputation de l’adversaire ; une mutilation coûte 1.
campaign-ruling-earned = Ce qu’un combattant a gagné n’entre dans aucune règle de création. Une bande peut avoir des remplaçants, et aligne 4 ou 5 combattants.
campaign-ruling-spearhead = Le livre n’a pas de campagne. Un Fer de Lance s’achète sur sa bourse, et l’organisateur peut verser une somme fixe par résultat.
campaign-ruling-defeated = Le classement suit les victoires, les matchs nuls, puis les Kouronnes vaincues. Une figurine en fuite n’est pas vaincue.
campaign-ruling-carcass = Une carcasse pillée rapporte 2D5. Les Khârns ne pillent pas.
campaign-ruling-level = Une figurine monte d’un niveau en payant la différence.
campaign-ruling-by-hand = Le jeu n’a pas de prix : butin et pertes se saisissent à la main, et les recrues sont gratuites.

## Files and the command line

campaign-money = { $money }
argad-campaign-money = { $amount ->
    [one] { $amount } pièce
   *[other] { $amount } pièces
}
campaign-value-lacks = Aucun coût n’est connu pour { $cards } : valeurs et primes n’en tiennent pas compte tant qu’il n’est pas saisi sur la carte.
campaign-cost-of-what = { $count ->
    [0] Son coût est déjà connu. Pour payer une autre somme, indiquez --price.
   *[other] { $count } de ses cartes n’ont pas de coût. Saisissez-les dans le catalogue, ou indiquez --price.
}
campaign-cannot-follow = Ne peut pas le suivre à ce niveau, et part en reprise : { $item }.
campaign-fitted = { $card } ({ $item })
campaign-stash = Réserve : { $items }
campaign-two-dates = « { $date } » peut se lire dans les deux sens. Écrivez { $one } ou { $other }.
campaign-text-name = nom
campaign-text-notes = notes
campaign-text-reason = motif
campaign-text-player = joueur
campaign-column-rating = Cote
campaign-ruling-rating = La cote d’un combattant est ce que coûteraient aujourd’hui sa classe, son tir, son combat et son cran s’il était créé de toutes pièces. Celle d’une bande est celle de son équipe alignée ; la plus basse désigne l’outsider.
print-column-rating = Cote
print-column-gear = Équipement
print-table-stash = { $warband } : réserve
campaign-told-unscathed = s’en sort indemne
campaign-place-entry = écriture « { $entry } »
campaign-what-offer = offre
campaign-exists = Une campagne s’appelle déjà « { $name } ».
campaign-not-yet = Cette bande n’avait pas encore rejoint la campagne.
campaign-needs-with = { $name } demande un choix de plus. Ajoutez --with et { $choices }.
campaign-top-level = { $name } n’a pas de niveau supérieur.
campaign-bad-option = « { $value } » devrait être true, false ou un nombre.
campaign-twin = L’écriture { $entry } ({ $what }) est mise de côté : un autre ordinateur a saisi une partie de même date, mêmes bandes et même vainqueur. Si c’est la même, écartez-la ; sinon, ressaisissez-la.
campaign-started = « { $name } » commence. Chaque bande arrive avec une bourse de { $purse }.
campaign-imported = « { $name } » : écritures ajoutées : { $added } ; déjà présentes : { $skipped }.
campaign-use-force = Ajoutez --force pour l’enregistrer quand même.
campaign-use-decide = Écritures mises de côté : { $count }. Tranchez avec « muster campaign decide ».
campaign-set-aside = L’écriture { $entry } ({ $what }) est mise de côté. { $why }
campaign-unrolled = Jets restant à faire : { $count }.
campaign-reworked = Écritures suivantes recalculées : { $count }.
campaign-purse-moves = Bourse : { $was } → { $now }
campaign-heading = { $name } · { $game } · { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
campaign-waits = { $name } ({ $warband }) a une progression à choisir : { $choices }.
campaign-waits-roll = { $name } ({ $warband }) a une progression à relancer.
campaign-waits-leader = { $warband } doit se choisir un nouveau leader.

campaign-state-dead = mort
campaign-state-leader = leader
campaign-state-reserve = remplaçant
campaign-state-corrected = corrigée
campaign-state-withdrawn = retirée
campaign-state-set-aside = mise de côté

campaign-column-entry = Écriture
campaign-column-date = Date
campaign-column-game = Partie
campaign-column-reason = Motif
campaign-column-amount = Montant
campaign-column-balance = Solde
campaign-column-campaign = Campagne
campaign-column-rules = Jeu
campaign-column-warbands = Bandes
campaign-column-games = Parties
campaign-column-rank = #
campaign-column-warband = Bande
campaign-column-player = Joueur
campaign-column-won = Gagnées
campaign-column-drawn = Nulles
campaign-column-lost = Perdues
campaign-column-purse = Bourse
campaign-column-value = Valeur
campaign-column-defeated = Vaincus
campaign-column-fighter = Combattant
campaign-column-state = État
campaign-column-paid = Payé
campaign-column-felled = Terrassés
campaign-column-xp = XP
campaign-eyes-differ = Une autre partie a changé ce que valent ses yeux.
campaign-last-use = Après une autre partie, ce serait la dernière utilisation de { $item }.
campaign-names-absent = Elle nomme une bande ou un combattant qui n’y serait pas.
campaign-card-changed = Le fichier modifie la carte de { $card } dans cette campagne.

## What games ask

question-amount = Montant
question-reason = Motif
action-gold = Bourse
    .button = Saisir une somme
    .hint = Un nombre négatif retire. Le motif est inscrit au registre.
action-purse = Bourse
    .button = ± Bourse
    .hint = Un nombre négatif retire. Le motif est inscrit au registre.
action-experience = Expérience
    .button = ± XP
    .hint = Un nombre négatif retire. Le motif est inscrit au registre.
campaign-posts = Entre deux parties
campaign-rare = Plus
answer-number = La réponse est un nombre entier de { $min } à { $max }.
answer-wrong-sort = Ce n’est pas le genre de réponse que la question attend.
action-needs-fighter = Précisez de quel combattant il s’agit.
action-takes-no-fighter = Cela concerne toute la bande, pas un seul combattant.
campaign-questions = Un rapport demande aussi
campaign-actions = Entre deux parties
what-question = question
what-answer = réponse
what-action = action
campaign-option-captain = Le capitaine dirige l’équipage, quel que soit son coût
campaign-why-given = Don
campaign-why-received = Reçu
campaign-why-scenario = Scénario
campaign-told-club = Club : { $club }
campaign-told-points = { $sign }{ $count } { $count ->
        [one] point
       *[other] points
    } · { $why }
campaign-told-retired = Se retire, et garde ses parties
campaign-told-back = Revient
campaign-told-scarred = garde une séquelle : { $why }
campaign-told-misses = manquera { $count ->
        [one] une partie
       *[other] { $count } parties
    } · { $why }
campaign-told-fit = peut rejouer
campaign-title-give = { $from } donne { $what } à { $to }
campaign-is-retired = { $name } a abandonné.
campaign-all-allies = Toutes les bandes ne peuvent pas être alliées.
campaign-played-unfit = Il a joué alors qu’il devait manquer cette partie.
campaign-leads-by-post = Il dirige parce qu’il est capitaine. Nommez plutôt un autre capitaine.
campaign-no-values = Les valeurs de sa carte sont inconnues. Saisissez-les d’abord.
