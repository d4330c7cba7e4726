## The rules reference

reference = Rules
reference-search = Search the rules
reference-game = Game
reference-all-games = All games
reference-none = No rule has that word. Try its beginning, or the other language.
reference-elsewhere = Search all games
reference-start = Type a word in French or English, such as “assaut” or “cover”, or pick a game to read it through.
reference-aid = Play aid (PDF)
reference-caveat = Model-written summaries. The rulebook has the last word.
reference-of = The rule for { $name }
