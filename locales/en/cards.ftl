## The catalogue

kinds-profile = Profiles
kinds-item = Items
kinds-spell = Spells
kinds-skill = Skills
kinds-flaw = Flaws
kinds-upgrade = Upgrades
kinds-mount = Mounts
kinds-ammunition = Ammunition
kinds-way = Ways of magic
kinds-group = Groups
kinds-faction = Factions
cards-none-found = No card matches.
