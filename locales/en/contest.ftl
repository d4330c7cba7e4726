# Tournaments, leagues, scenarios and stories.

contest-started = The tournament “{ $name }” takes entries.
contest-round = Round { $round }
contest-table = Table { $table }
contest-versus = against { $name }
contest-bye = Bye
contest-signature = Signature
contest-won-by = { $name } wins
contest-ranked-retired = { $rank }. { $name } (retired)
contest-points = Points for a win: { $win }; for a draw: { $draw }; for a loss: { $loss }. A bye is a win.
contest-tie = Tie-break { $place }, { $name }: { $what }
contest-tie-objectives = the scenario points that it scored.
contest-tie-defeated = the value of the enemies that it took out.
contest-tie-opponents = the points that its opponents have now, once a game.
contest-sum = { $what }: { $count } × { $each } = { $sum }
contest-sum-won = Wins
contest-sum-bye = Byes
contest-sum-drawn = Draws
contest-sum-lost = Losses
contest-parted = Level on points with { $name }, and behind on { $tie }: { $own } to { $theirs }.
contest-what-tie = tie-break

## Entries

contest-reply-legal = Your list “{ $name }” ({ $total }) is legal. Thank you.
contest-reply-unsure = Your list “{ $name }” ({ $total }) breaks no rule that we could check. Please bring your cards:
contest-reply-illegal = Your list “{ $name }” ({ $total }) breaks the format. Please send it again, mended:
contest-reply-unread = Your list could not be entered. Please send it again:
contest-entry-legal = legal
contest-entry-unsure = unsure
contest-entry-illegal = not legal
contest-entry-unread = cannot be entered
contest-entry-known = already entered
contest-talk = Passed over as talk: “{ $text }”
contest-entry-superseded = replaced by a later list
contest-entered = { $count ->
        [one] One list is entered.
       *[other] { $count } lists are entered.
    }

## The ledger

contest-title-terms = The points and rounds are set
contest-title-round = Round { $round } · { $what }
contest-told-paired = paired
contest-told-paired-again = paired anew
contest-told-swap = { $one } and { $other } change places
contest-told-seat = { $name } gets a place
contest-told-unseat = { $name } does not play
contest-told-void = table { $table } is taken away
contest-told-scenario = scenario: { $name }
contest-told-no-scenario = no scenario
contest-told-objectives = objectives: { $count }
contest-told-defeated = value defeated: { $count }
contest-told-clock = the clock starts
contest-told-clock-stopped = the clock is stopped

## Refusals

contest-bad-points = “{ $value }” is not three numbers, such as 3/1/0.
contest-bad-round = “{ $value }” is not a round’s number.
contest-points-order = A win cannot be worth less than a draw, nor a draw less than a loss.
contest-no-points = This campaign counts no points. Give it some in its terms.
contest-format-needs-tournament = Only a tournament imposes a format’s options on its lists.
contest-format-fixed = The format cannot change: lists have been entered under it.
contest-lists-fixed = A tournament’s warbands never change: it has no purse, no injury and no experience.
contest-same-step = The same was done on another computer. If it was meant once, discard this one; if twice, enter it again.
contest-entered-for-you = A list is already entered for { $name }. Ask the organiser to link it to your phone.
contest-locked = The tournament has begun, and its lists are locked.
contest-needs-two = A round takes at least two warbands that are present.
contest-not-paired = Round { $round } has not been paired.
contest-already-paired = Round { $round } has already been paired.
contest-too-early = Round { $round } still waits for { $count ->
        [one] the result of table
       *[other] the results of tables
    } { $tables }.
contest-all-rounds = { $count ->
        [one] The only round has
       *[other] All { $count } rounds have
    } been paired. Raise their number in the terms to go on.
contest-all-met = All those present have already met.
contest-results-in = Round { $round } has results, and can no longer be paired anew.
contest-no-table = Round { $round } has no table between { $names }.
contest-no-such-table = Round { $round } has no table { $table }.
contest-has-result = Table { $table } of round { $round } already has its result. Correct that one instead.
contest-no-place = { $name } has no place in round { $round }.
contest-has-place = { $name } already has a place in round { $round }.
contest-too-many-lists = At most { $most } lists can be taken at once.
contest-too-many-messages = A thread may have at most { $most } messages.

## Scenarios

kinds-scenario = Scenarios
block-setting = The game
block-objectives = Objectives
block-rewards = Rewards in a campaign
caption-goal = Objective
caption-each = Points each turn
caption-end = Points at the end
stat-turns = Number of turns
stat-budget = Most for a warband
stat-table = The table
stat-deployment = Deployment
stat-format = Other limits
stat-special = Special rules
stat-goal-1 = Objective 1
stat-each-1 = Objective 1: points each turn
stat-end-1 = Objective 1: points at the end
stat-goal-2 = Objective 2
stat-each-2 = Objective 2: points each turn
stat-end-2 = Objective 2: points at the end
stat-goal-3 = Objective 3
stat-each-3 = Objective 3: points each turn
stat-end-3 = Objective 3: points at the end
stat-goal-4 = Objective 4
stat-each-4 = Objective 4: points each turn
stat-end-4 = Objective 4: points at the end
stat-goal-5 = Objective 5
stat-each-5 = Objective 5: points each turn
stat-end-5 = Objective 5: points at the end
stat-prize = Gold for a winner
stat-prize-point = Gold for each point
stat-prize-xp = XP for each winner who survives
scenario-prize = { $sum } to a winner
scenario-prize-point = { $sum } for each point
scenario-prize-xp = { $xp } XP to each winner who survives
scenario-over-budget = { $name }: the list’s total, { $total }, is above the scenario’s budget of { $budget }.

## Stories

story-game = A game
story-evening = An evening
story-season = Chronicle
story-pairings = Pairings of round { $round }
story-slips = Result slips of round { $round }
story-objectives = Objectives: { $scores }
story-deed = { $name } ({ $warband }): { $what }.
story-promotions = Promotions
story-dead = The dead
story-no-game = No game was played on that day.
story-no-table = Only the standings and the rounds go into a spreadsheet.
story-too-long = It is too long for one picture. Save it as a PDF.
print-column-rank = Rank
print-column-club = Club
print-column-points = Points
print-column-bonus = Of which given
print-column-retired = Dropped out
print-column-objectives = Objectives
print-column-opponents = Opponents
print-column-round = Round
print-column-table = Table
print-column-opponent = Opponent
print-column-result = Result
print-column-win = Win
print-column-draw = Draw
campaign-column-points = Points
campaign-column-objectives = Objectives
campaign-column-opponents = Opponents
campaign-column-table = Table
campaign-column-opponent = Opponent
campaign-column-result = Result
