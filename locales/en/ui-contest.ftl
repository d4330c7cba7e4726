# Tournaments, leagues, scenarios and stories.

contest-sort = Type
contest-sort-campaign = Campaign
contest-sort-league = League
contest-sort-tournament = Tournament
contest-sort-campaign-hint = Warbands earn, spend and lose fighters from game to game.
contest-sort-league-hint = A campaign with points, which can pair those who came this evening.
contest-sort-tournament-hint = Lists never change: no purse, no death, no experience.
contest-open = Open the entries
contest-league = Count points and pair rounds, as a league
contest-points-win = A win
contest-points-draw = A draw
contest-points-loss = A loss
contest-rounds = Rounds
contest-minutes = Minutes a round
contest-tie-number = Tie-break { $place }
contest-objectives = Objectives
contest-defeated = Defeated
contest-opponents = Opponents
contest-counted = auto
contest-system = Pairing
contest-swiss = Swiss rounds
contest-round-robin = Everyone meets once
contest-format-read = The format of “{ $name }” is taken.
contest-format-options = The format’s options ({ $count })
contest-terms-hint = The format is fixed once a list is entered. Points and tie-breaks can change at any time.

## Entries

contest-thread = A chat thread
contest-thread-hint = Paste the whole conversation here, or drop files or a folder on the window.
contest-read = Check the lists
contest-files = Files
contest-folder = A folder
contest-library = From the library
contest-phones-hint = Players can also send their lists from their phones, once the tournament is open to the club. A player’s new list takes the place of his last.
contest-locked-hint = The lists are locked. A late arrival can still be entered.
contest-join-hint = The list is checked against the tournament’s format. It can be replaced until the first round is paired.
contest-send-list = Send my list
contest-join-confirm = Enter this list
contest-list = List
contest-club = Club
contest-total = Total
contest-verdict = Verdict
contest-unread = Cannot be entered
contest-known = already entered
contest-phone-of = Phone of { $name }
contest-no-phone = No phone
contest-link-phones = Link { $count ->
        [one] { $count } phone
       *[other] { $count } phones
    } by name
contest-superseded = a later list came
contest-copy-reply = Copy the reply about { $name }
contest-take = Enter { $name }
contest-to-enter = Lists to enter
contest-forced = A ticked list breaks the format, and will be entered all the same.
contest-enter = Enter { $count ->
        [one] one list
       *[other] { $count } lists
    }
contest-clear = Clear the table
contest-were-entered = { $count ->
        [one] One list is entered.
       *[other] { $count } lists are entered.
    }
contest-entered-count = Entered: { $count }
contest-to-rounds = On to the rounds

## Rounds

contest-round-number = Round { $round }
contest-table-number = Table { $table }
contest-table-short = Table
contest-seat-one = Player 1
contest-seat-two = Player 2
contest-no-round = No round yet
contest-no-round-hint = A round pairs those who are present.
contest-pair = Pair round { $round }
contest-pair-confirm = Pair
contest-pair-again = Pair anew
contest-present = Present: { $count }
contest-all-present = Tick all
contest-none-present = Untick all
contest-odd = With an odd number, one has a bye, which counts as a win.
contest-odd-robin = With an odd number, one sits this round out.
contest-not-playing = Not playing
contest-will-lock = The lists are locked from then on.
contest-has-bye = Bye
contest-absent = Absent
contest-rematch = rematch
contest-scenario-of-round = The round’s: { $name }
contest-playing = Playing
contest-winner-is = { $name } wins
contest-full-report = Full report
contest-awaited = { $count ->
        [one] One result is awaited.
       *[other] { $count } results are awaited.
    }
contest-keys = The objectives suggest the winner, and Enter records the row.
contest-final = Final standings
contest-seats = Change places
contest-change = What changes
contest-seat = Gets a place
contest-unseat = Does not play this round
contest-void = Its table is taken away, with no result
contest-swap-with = Swaps with: { $other }
contest-seats-hint = Whoever is left without an opponent meets the warband that had the bye, or else has it.
contest-start-clock = Start the clock
contest-stop-clock = Stop the clock
contest-time-up = Time is up
contest-project = Projector
contest-your-table = Round { $round }: table { $table }
contest-against = Against
contest-send-result = Send the result
contest-your-bye = Round { $round }: you have the bye, which counts as a win.

## Standings

contest-points-column = Points
contest-has-points = { $count } { $count ->
        [one] point
       *[other] points
    }
contest-why = Rank { $rank }: details of { $name }
contest-why-hint = A rank opens its sums.
contest-give-points = Points + or −
contest-retire = Retire this warband
contest-come-back = Bring it back
contest-retire-hint = A warband that retires keeps its games, and is paired no more.
contest-retired = retired

## Scenarios

scenario = Scenario
scenario-none = None
scenario-card = Setting up and rules
scenario-turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
scenario-budget = Budget { $budget }
scenario-each = each turn
scenario-this-turn = this turn
scenario-end = at the end
scenario-rewards = Rewards
scenario-turn = turn { $turn } of { $turns }
scenario-last = last turn
scenario-over = its { $turns } turns are over

## Stories

story = Share or print
story-of-game = This game
story-of-evening = An evening
story-of-standings = Standings
story-of-season = Chronicle
story-of-pairings = Pairings
story-of-slips = Result slips
story-part = { $parts ->
        [one] Copy for a chat
       *[other] Copy part { $part } of { $parts }
    }
story-as-csv = Spreadsheet
story-as-png = Picture
story-as-pdf = PDF
copy-failed = It could not be copied. Select the text, and copy it yourself.
