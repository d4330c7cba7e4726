## The keys of a card’s weapons and abilities. Each is also a spreadsheet’s heading.

briskars-stat-melee-name = Nom de l’arme de mêlée
briskars-stat-melee-ap = PA de mêlée
briskars-stat-melee-range = Allonge de mêlée
briskars-stat-thrust-name = Nom de la botte
briskars-stat-thrust-ap = PA de la botte
briskars-stat-thrust-range = Portée de la botte
briskars-stat-thrust-note = Effet de la botte
briskars-stat-shot-name = Nom de l’arme de tir
briskars-stat-shot-ap = PA du tir
briskars-stat-shot-range = Portée du tir
briskars-stat-shot-long = Portée longue du tir
briskars-stat-shot-reload = Rechargement du tir
briskars-stat-shot-rate = Cadence du tir
briskars-stat-weapon-1-name = Autre arme 1
briskars-stat-weapon-1-ap = PA de l’autre arme 1
briskars-stat-weapon-1-damage = Dégâts de l’autre arme 1
briskars-stat-weapon-1-range = Portée de l’autre arme 1
briskars-stat-weapon-1-long = Portée longue de l’autre arme 1
briskars-stat-weapon-1-reload = Rechargement de l’autre arme 1
briskars-stat-weapon-1-rate = Cadence de l’autre arme 1
briskars-stat-weapon-1-note = Effet de l’autre arme 1
briskars-stat-weapon-2-name = Autre arme 2
briskars-stat-weapon-2-ap = PA de l’autre arme 2
briskars-stat-weapon-2-damage = Dégâts de l’autre arme 2
briskars-stat-weapon-2-range = Portée de l’autre arme 2
briskars-stat-weapon-2-long = Portée longue de l’autre arme 2
briskars-stat-weapon-2-reload = Rechargement de l’autre arme 2
briskars-stat-weapon-2-rate = Cadence de l’autre arme 2
briskars-stat-weapon-2-note = Effet de l’autre arme 2
briskars-stat-ability-1 = Capacité 1
briskars-stat-ability-1-ap = PA de la capacité 1
briskars-stat-ability-1-text = Texte de la capacité 1
briskars-stat-ability-2 = Capacité 2
briskars-stat-ability-2-ap = PA de la capacité 2
briskars-stat-ability-2-text = Texte de la capacité 2
briskars-stat-ability-3 = Capacité 3
briskars-stat-ability-3-ap = PA de la capacité 3
briskars-stat-ability-3-text = Texte de la capacité 3
briskars-stat-ability-4 = Capacité 4
briskars-stat-ability-4-ap = PA de la capacité 4
briskars-stat-ability-4-text = Texte de la capacité 4
briskars-stat-ability-5 = Capacité 5
briskars-stat-ability-5-ap = PA de la capacité 5
briskars-stat-ability-5-text = Texte de la capacité 5
briskars-stat-ability-6 = Capacité 6
briskars-stat-ability-6-ap = PA de la capacité 6
briskars-stat-ability-6-text = Texte de la capacité 6
briskars-named = { $name } : { $text }
briskars-named-thrust = { $name } (botte)
briskars-ability-ap = { $name } ({ $ap } PA)

## Spells

briskars-stat-duration = Durée
briskars-stat-rounds = Durée en tours
briskars-stat-rate-rounds = Tours de la cadence
briskars-stat-effect = Effet
briskars-stat-critical-hit = Réussite critique
    .short = RC
briskars-stat-critical-failure = Échec critique
    .short = EC
briskars-heading-reminder = texte, description, effet, effets
briskars-word-immediate = Immédiate
briskars-word-durable = Durable
briskars-word-permanent = Permanente
briskars-word-passive = Passif
briskars-word-active = Actif
briskars-spell-rounds = { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}
briskars-spell-rate = { $rounds ->
    [one] { $casts } / tour
   *[other] { $casts } / { $rounds } tours
}

## The form

briskars-block-armour = Armure
    .hint = À laisser vide si la carte n’en a pas.
briskars-block-weapons = Armes
    .hint = Dégâts : 4, 1D5+2, F pour la Force, 0 pour aucun. Sans chiffre, botte et rechargement coûtent 3 PA.
briskars-block-weapon = Arme
briskars-block-abilities = Capacités et équipement
briskars-block-hiring = Recrutement
briskars-block-effects = Effets
briskars-block-learning = Coût et voies
briskars-caption-below = En dessous
briskars-caption-threshold = Seuil
briskars-caption-from = Dès le seuil
briskars-caption-life = Durée de vie
briskars-caption-melee = Mêlée
briskars-caption-thrust = Botte
briskars-caption-shot = Tir
briskars-caption-armed = Arme de mêlée
briskars-caption-ap = PA
briskars-caption-damage = Dégâts
briskars-caption-reach = Allonge
briskars-caption-range = Portée
briskars-caption-long = Longue
briskars-caption-reload = Rech.
briskars-caption-rate = Cad.
briskars-caption-effect = Effet
briskars-caption-text = Texte
briskars-caption-rounds = Tours
briskars-caption-every = Tous les … tours
