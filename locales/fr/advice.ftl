## Fixes

fix-then = { $first } · { $then }
fix-other = Changer ce choix
fix-the-recruit = la recrue
fix-a-leader = un leader
fix-one-of-class = un combattant (classe : { $class })
fix-card-with = { $card } ({ $detail })
fix-faction = Passer à la faction { $faction }
fix-alignment = Passer à l’alignement : { $alignment }
fix-add = Ajouter { $card }
fix-remove = Retirer { $card }
fix-recruit = Recruter { $name }
fix-recruit-served = Recruter { $name }, avec { $gunner } pour servant
fix-recruit-for = Recruter { $name } pour { $master }
fix-recruit-from = Recruter { $name } ({ $origin })
fix-dismiss = Renvoyer { $who }
fix-dismiss-many = Renvoyer { $count } combattants
fix-return-many = Rendre { $count } achats
fix-lead = Nommer { $who } leader
fix-lead-none = Laisser les règles désigner le leader
fix-take = Donner { $card } à { $who }
fix-return = Retirer { $card } à { $who }
fix-keep = Laisser { $card } à { $who }
fix-hand-over = Reprendre { $card } à { $from }, pour { $to }
fix-move-spell = Mettre le sort { $spell } ({ $who }) dans : { $holder }
fix-swap = Remplacer { $old } par { $new } pour { $who }
fix-profile = Remplacer { $who } par { $profile }
fix-dismount = Retirer sa monture à { $who }
fix-origin = Donner à { $who } l’origine { $origin }
fix-origin-none = Retirer son origine à { $who }
fix-gunner = Confier { $who } au servant { $gunner }
fix-master = Lier { $who } à { $master }
fix-master-none = Délier { $who } de son maître
fix-guards = Nommer { $who } garde du corps pour { $ward }
fix-guards-none = Recruter { $who } au prix fort, pas comme garde du corps
fix-class = Donner à { $who } la classe : { $class }
fix-stat = Mettre { $stat } à { $value } pour { $who }
fix-count = Porter le groupe { $who } à { $count }

## Fill the budget

fill-proposal = Proposition { $number } : { $total } sur { $budget }
fill-of-class = { $name }, classe { $class }
fill-whole-list = Toute la liste
fill-none-owned = Votre collection n’a encore aucune figurine de ce jeu. Indiquez les vôtres dans le catalogue.
fill-no-budget = Cette liste n’a pas de budget à compléter. Fixez-en un d’abord.
fill-unknown-cost = Le coût d’une carte est inconnu, et donc le reste du budget aussi. Saisissez d’abord ce coût.
fill-over = La liste dépasse déjà son budget de { $over }.
fill-spent = Le budget est déjà entièrement dépensé.
fill-too-large = Cette liste ou son budget est trop vaste pour que Muster cherche jusqu’au bout. Ajoutez des combattants vous-même, ou baissez le budget.
fill-mend-first = Cette liste est trop vaste pour que Muster cherche jusqu’au bout. Corrigez d’abord cette erreur : { $error }
fill-nobody = Il n’y a encore personne à équiper. Recrutez d’abord un combattant.
fill-error-stays = Aucun ajout ne corrige cette erreur dans le budget : { $error }
fill-short = { $among ->
    [gear] Avec de l’équipement seul, la meilleure liste trouvée atteint { $best }, et il en faut { $floor }.
    [fighters] Avec des combattants seuls, la meilleure liste trouvée atteint { $best }, et il en faut { $floor }.
    [owned] Avec vos figurines, la meilleure liste trouvée atteint { $best }, et il en faut { $floor }.
   *[any] La meilleure liste trouvée atteint { $best }, et il en faut { $floor }.
}
fill-nothing-fits = { $among ->
    [gear] Aucun équipement permis et utile à ces combattants ne tient dans ce qui reste : { $room }.
    [fighters] Aucun combattant qui puisse rejoindre la liste ne tient dans ce qui reste : { $room }.
    [owned] Aucune figurine permise de votre collection, ni aucun équipement, ne tient dans ce qui reste : { $room }.
   *[any] Rien de ce que les règles permettent ne tient dans ce qui reste : { $room }.
}

## Compare

measure-fighters = Combattants
measure-equipment = Équipement
measure-magic = Magie
measure-other = Autres cartes
measure-heads = Effectif
measure-health = Points de vie
measure-ap = Points d’action
measure-initiative = Initiative
briskars-measure-initiative = Initiative (total des PA)
kharn-ages-measure-initiative = Initiative (somme des niveaux)
spadassin-measure-health = Blessures
measure-attacks = Attaques
measure-reputation = Réputation
measure-class = Somme des classes
