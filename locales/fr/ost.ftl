# Osts, reserves and a round's list.

ost-spearhead-numbered = Fer de Lance { $number }
ost-warlord = Seigneur de guerre
ost-size = Un Ost compte de { $least } à { $most } Fers de Lance, et celui-ci en a { $count }.
ost-in-skirmish = Seul un Ost a un Seigneur de guerre, un Pacte, des Ordres, des Formations ou des PIONs.
ost-value-high = { $name } vaut { $total }, et aucun Fer de Lance ne peut dépasser { $most }.
ost-value-low = { $name } vaut { $total }. Comme { $large } dépasse { $least }, aucun ne peut valoir moins.
ost-half = { $name } vaut { $total }, plus que tous les autres réunis ({ $others }).
ost-warlord-none = L’Ost n’a pas de Seigneur de guerre.
ost-warlord-follows = { $fighter } doit mener son Fer de Lance pour être Seigneur de guerre.
ost-warlord-second = { $fighter } est déjà Seigneur de guerre : { $other } ne peut pas l’être aussi.
ost-faction = { $name } est de la faction { $faction }, qu’aucun Pacte n’admet dans cet Ost.
ost-personage = Un personnage ne figure qu’une fois dans un Ost, et { $card } est déjà dans { $name }.
ost-markers = Marqueurs d’activation : Intellect { $intellect } + { $spearheads ->
        [one] { $spearheads } Fer de Lance
       *[other] { $spearheads } Fers de Lance
    } + Seigneur de guerre { $value } = { $sum }
ost-markers-capped = { $sum }, ramenés au nombre de figurines : { $models }
ost-markers-unknown = Les marqueurs d’activation demandent un Seigneur de guerre dont l’Intellect est connu.
ost-menu-no-pact = Aucun
ost-menu-one-a-turn = Un par tour
ost-none = Cette liste n’est pas un Ost.
ost-no-spearhead = Ce Fer de Lance n’est plus dans l’Ost.
ost-last-spearhead = Un Ost ne peut pas perdre son dernier Fer de Lance.
ost-in-ost = « { $name } » est déjà un Ost. Seule une liste d’escarmouche peut devenir un Fer de Lance.
ost-both-keys = Une liste a « fighters » ou « spearheads », et celle-ci a les deux.
ost-other-game = { $game } n’a pas d’Ost, donc pas de « spearheads ».
ost-needs-tournament = Un Ost, ou une liste avec une réserve, ne s’inscrit qu’à un tournoi : la bourse d’une campagne ne paie ni l’un ni l’autre.
pact-several = Un Ost n’a qu’un Pacte, et celui-ci a { $pacts }.
pact-none = { $card } n’est pas un Pacte.
pact-faction = { $pact } est réservé à un Ost de la faction { $faction }.
pact-unmet = { $card } exige : { $demand }.
pact-unmet-count = { $card } exige : { $demand }. L’Ost en compte { $count }.
pact-unmet-in = { $card } exige : { $demand }. { $name } en compte { $count }.
order-bearer = Seul un leader porte des Ordres, et { $fighter } n’en est pas un.
order-none = { $card } n’est pas un Ordre.
order-faction = { $order } demande un Fer de Lance de la faction { $faction }.
order-count = { $fighter } a { $count } Ordres, pour { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
order-copies = L’Ost a { $count } fois { $order }, pour { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
order-told = Ordres ({ $total }) : { $orders }
order-told-hidden = Ordres : { $total } en tout.
order-hidden-fault = L’un de ses Ordres enfreint une règle.
formation-none = { $card } n’est pas une Formation.
formation-twice = { $card } est prise deux fois.
formation-count = L’Ost a { $count } Formations, pour { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
pion-count = L’Ost a { $count } PIONs, et n’a droit qu’à { $most }.
print-opponent = Pour l’adversaire
table-formation-played = { $card } a été jouée au tour { $round }, et chaque Formation ne sert qu’une fois.
table-order-bearer-gone = Le leader qui portait cet Ordre a quitté la table.
table-pions-barred = Seul un camp qui a moins de figurines et moins de niveaux peut user de PIONs.
tab-pact = Pacte
tab-ost = Ost
tab-orders = Ordres
section-pact = Pacte
section-formations = Formations
section-pions = PIONs
section-orders = Ordres
fix-warlord = Nommer { $who } Seigneur de guerre
fix-transfer = Passer { $who } dans { $name }
fix-pact = Prendre { $pact }
fix-no-pact = Se passer de Pacte
fix-pions = Prendre { $count ->
        [one] { $count } PION
       *[other] { $count } PIONs
    }
fix-add-spearhead = Ajouter un Fer de Lance
fix-remove-spearhead = Retirer { $name }
fix-spearhead-faction = Donner à { $name } la faction { $faction }
fix-dissolve = Ne garder que ce qu’a une escarmouche
fix-unreserve = Sortir { $card } de la réserve

# The reserve

reserve-name = Réserve
reserve-told = { $name } ({ $total }) : { $cards }
reserve-none = La liste a une réserve, et son format n’en permet pas.
reserve-over = La réserve vaut { $total }, soit { $over } de plus que ses { $most }.
reserve-cannot-hold = La réserve de ce jeu ne peut pas contenir { $card }.
reserve-level = Une figurine en réserve est à son plus bas niveau : { $lowest }, et non { $card }.
reserve-dressed = { $card } va en réserve comme sur sa carte, sans achat.
reserve-stranger = { $card } est en réserve, et ne pourrait pas rejoindre cette liste.
reserve-unusable = { $card } est en réserve, et personne ici ne pourrait s’en servir.
reserve-free = { $weapon } est une arme gratuite que porte { $fighter } : elle ne peut pas être en réserve.
reserve-spells = Sorts
round-model = { $fighter } : la liste inscrite et sa réserve n’en ont pas, ou pas autant.
round-item = La liste inscrite et sa réserve n’ont plus de { $card } pour { $fighter }.
round-card = { $card } n’est pas dans la liste inscrite.
round-other-list = La liste d’une ronde garde la faction, la forme et le Pacte de la liste inscrite.
round-title = compose sa liste pour la prochaine ronde
round-list-name = { $name } (liste de ronde)
round-needs-tournament = Une liste de ronde se tire d’une liste inscrite à un tournoi.
rule-round-model = Figurines d’une ronde
    .source = Le règlement du tournoi
rule-round-item = Achats d’une ronde
    .source = Le règlement du tournoi
    .ruling = Chaque exemplaire ne sert qu’une fois. L’équipement de base qu’une figurine cède peut être acheté par une autre.
rule-reserve-budget = Montant de la réserve
    .source = Le règlement du tournoi
    .ruling = Chaque carte compte à son prix de base. Les Ordres d’un Ost se prennent sur sa réserve.
rule-reserve-faction = Ce qu’une réserve peut contenir
    .source = Le règlement du tournoi
    .ruling = Seulement ce dont la liste pourrait se servir. Les limitations se jugent dans la liste de chaque ronde.
pact-unmet-by = { $card } exige : { $demand }. { $fighter } y contrevient.
pact-unmet-at = { $card } exige : { $demand }. Ce n’est pas le cas dans { $name }.
