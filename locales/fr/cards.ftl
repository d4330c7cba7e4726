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
