## The list of campaigns

season-new = New campaign
season-start = Start the campaign
season-import = Import
season-imported = { $added ->
    [0] “{ $name }” was already up to date.
    [one] “{ $name }” has one new entry.
   *[other] “{ $name }” has { $added } new entries.
}
season-none = No campaign yet
season-none-hint = A campaign keeps a club’s season: each warband’s purse, each fighter’s story, and the standings. Start one, or import a friend’s.
season-size = { $warbands ->
    [one] { $warbands } warband
   *[other] { $warbands } warbands
} · { $games ->
    [one] { $games } game
   *[other] { $games } games
}
season-starting-purse = Starting purse
season-budget = Budget of a line-up
season-own-budget = Each list’s own

## A campaign

season-tabs = Parts of the campaign
season-tab-standings = Standings
season-tab-warband = Between games
season-tab-ledger = Ledger
season-tab-charts = Charts
season-tab-dead = The fallen
season-tab-terms = Terms
season-undo = Undo: { $what }
season-redo = Redo: { $what }
season-print = Print the campaign
season-export = Export
season-export-hint = One file for another computer, where importing merges it.
season-play = Play
season-report = Report a game
season-confirm = Confirm
season-doubt = This breaks a rule
season-force = Allow it anyway
season-of = { $what }: { $name }

season-conflict = Set aside: { $what } ({ $date })
season-rival = It conflicts with “{ $what }”.
season-discard = Discard it
season-prefer = Keep it, and take the other back
season-retry = Enter it again now
season-more-conflicts = Further entries set aside: { $count }
season-pending = { $count ->
    [one] An advance to choose
   *[other] Advances to choose
}
season-unled = Must pick a new leader
season-advance-of = Advance: { $name }
season-rolled = He rolled { $roll } on { $dice }D6.
season-roll-again = His roll can no longer change anything. Type a new one, or leave it for Muster to roll.

season-rank = Rank
season-warband = Warband
season-player = Player
season-won = Won
season-drawn = Drawn
season-lost = Lost
season-defeated = Defeated
season-purse = Purse
season-value = Value
season-experience = Experience
season-fighters = Fighters
season-losses = Dead
season-owes = owes { $sum }
season-latest = Latest games
season-no-warband = No warband has joined yet
season-needs-rival = A game needs a second one.
season-join = Add a warband
season-join-confirm = Join the campaign
season-join-file = From a file
season-join-hint = A warband joins with a purse of { $purse }, and buys its list from it. The original stays in the library.

season-all-warbands = All warbands
season-games-only = Games only
season-no-entry = Nothing is entered yet.
season-nothing-more = Nothing more to show.
season-withdrawn = withdrawn
season-set-aside = set aside
season-corrected = corrected
season-correct = Correct the report
season-withdraw = Take this entry back
season-as-it-stood = As it stood then

season-no-game = No game yet
season-no-game-hint = Report a game, and gold, value and experience are drawn here.
season-at-start = Start
season-game-number = Game { $number }
season-chart-gold = Purse
season-chart-value = Value of the warband
season-chart-experience = Experience of the living
season-no-dead = Nobody has died
season-no-dead-hint = A fighter is dead only when a report says so.
season-career = { $games ->
    [one] { $games } game
   *[other] { $games } games
}, { $felled ->
    [one] { $felled } foe felled
   *[other] { $felled } foes felled
}
season-terms-hint = A change counts from now on: what is already in the ledger does not move.
season-rulings = Where the book is silent

## The report

season-report-title = Report of a game
season-date = Date
season-date-form = YYYY-MM-DD
season-who-played = Who played?
season-who-won = Who won?
season-draw = A draw
season-notes = The story of the game
season-consequences = What follows
season-pick-two = Pick the warbands that played.
season-pick-winner = Say who won, and every consequence shows here before anything is recorded.
season-reworked = { $count ->
    [one] One later entry is worked out again.
   *[other] { $count } later entries are worked out again.
}
season-roll = { $count ->
    [one] Make the last roll
   *[other] Make the { $count } remaining rolls
}
season-record = Record the game
season-record-correction = Record the correction
season-played = Played
season-did-play = { $name } played
season-did-not-play = did not play
season-outcome = Outcome
season-outcome-standing = Standing
season-outcome-out = Out of action
season-outcome-fled = Fled
season-outcome-dead = Dead
season-by = Fell to
season-second-roll = Further roll
season-choice = Choice
season-choose-later = Choose…
season-decline = Decline
season-used = Used up
season-successor = New leader
season-later = Decide later

## Between games

season-when = Day
season-today = Today
season-back-then = At an earlier entry
season-after-game = After game { $number } · { $date } · { $what }
season-back-to-today = Back to today
season-print-cards = Print the cards
season-debts = Debts
season-record-short = Won · drawn · lost
season-names = Name and player
season-sum = Amount
season-reason = Reason
season-balance = Balance
season-account = Account
season-csv = Export as CSV
season-games = Games
season-xp = XP
season-paid = Paid
season-fate-dead = dead
season-fate-left = left
season-reserve = reserve
season-line-up = Line-up
season-line-up-hint = Who takes the field? The others are reserves.
season-hire = Hire
season-hire-for = Hire · { $purse } in the purse
season-dismiss = Dismiss
season-story = His sheet
season-lead = Make him leader
season-dropped = The report was not recorded.
season-unfinished = { $about ->
    [table] The report of a game at the Table is not finished.
    [correction] A correction is not finished.
   *[new] A report is not finished.
    }
season-finish-later = Later
season-drop-report = Discard it
season-resume = Resume it
season-bounty = { $sum } in bounties
season-injuries = Injuries:
season-owed = The chest still owes him { $sum }.
season-gear = Gear
season-stash = Stash
season-collected = collected
season-spent = { $count ->
    [one] used once
   *[other] used { $count } times
}
season-move = Hand over { $name }
season-move-to = To
season-part = Part with { $name }
season-what-returns = What comes back to the purse?
season-for-nothing = Nothing
season-refund = A refund of what was paid: { $sum }
season-sell = A sale, for
season-price = Price
season-unknown-price = The catalogue does not know its cost. Copy it from the card.
season-cost-of = Cost of { $name }
season-cost-kept = The catalogue does not know this cost. Copy it from the card: it is kept for all your lists.
season-to-pay = To pay: { $sum }
season-dismiss-which = Which { $name } leaves?
season-continue = Continue
season-rating = Rating
season-underdog = { $name } is the underdog: a rating of { $own } against { $other }.
season-whole-number = { $what }: { $value } is not possible. Type a whole number{ $signed ->
    [yes] {""}
   *[no] , 0 or more
}.
season-too-large = { $what }: { $value } is too large.
season-left-behind = This cannot follow him, and would be lost: { $items }.
season-change-anyway = Change anyway
season-tab-rounds = Rounds
season-tab-entries = Entries
season-tab-lists = Lists
season-ally = Ally
season-no-ally = No ally
season-allied-with = Allied with { $name }
season-give = Give
season-give-title = Give to another warband
season-give-to = To
season-give-sum = From the purse, which holds { $purse }
season-give-gear = Gear, which goes to their stash
season-alter = Lasting change
season-alter-example = A wooden leg
season-alter-stat = Characteristic that changes
season-alter-none = None
season-alter-value = New value
season-rest = Absence
season-rest-games = Games to miss
season-rest-hint = He is left out of his warband’s next line-ups, then comes back by himself. 0 brings him back now.
season-misses = misses { $count ->
        [one] a game
       *[other] { $count } games
    }
season-more-advances = { $count ->
        [one] One more fighter waits
       *[other] { $count } more fighters wait
    } after him.
