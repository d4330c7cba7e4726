## The rules reference

reference = Règles
reference-search = Chercher une règle
reference-game = Jeu
reference-all-games = Tous les jeux
reference-none = Aucune règle ne contient ce mot. Essayez son début, ou l’autre langue.
reference-elsewhere = Chercher dans tous les jeux
reference-start = Tapez un mot en français ou en anglais, comme « assaut » ou « couvert », ou choisissez un jeu pour tout lire.
reference-aid = Aide de jeu (PDF)
reference-caveat = Résumés rédigés par un modèle. Le livre de règles a le dernier mot.
reference-of = La règle de « { $name } »
