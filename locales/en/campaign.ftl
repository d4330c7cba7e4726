## Options, posts and words

campaign-option-wages = Pay the fighters’ wages again for every game
campaign-option-floor = A line-up must spend 95% of the budget
campaign-option-rise = Fighters rise in class through experience
campaign-option-win = Payout for a win
campaign-option-draw = Payout for a draw
campaign-option-loss = Payout for a loss

campaign-post-captain = captain
campaign-post-quartermaster = quartermaster
campaign-post-cook = cook

campaign-rank-henchman = henchman
campaign-rank-lieutenant = lieutenant
campaign-rank-chief = chief
campaign-rank-hero = hero

campaign-injury-arm = an arm
campaign-injury-leg = a leg
campaign-injury-hand = a hand
campaign-injury-foot = a foot
campaign-injury-eye = an eye
campaign-injury-both-eyes = both eyes
campaign-injury-other = another injury

campaign-somebody = someone
campaign-holding = { $item } ({ $spell })
campaign-signed = { $sign }{ $sum }

## The lines of an account

campaign-why-one = { $why }: { $what }
campaign-why-both = { $why }: { $what } ({ $more })
campaign-why-roll = a roll of { $roll }
campaign-why-start = Starting purse
campaign-why-hire = Hire
campaign-why-buy = Purchase
campaign-why-level = Change of level
campaign-why-sell = Sale
campaign-why-refund = Refund
campaign-why-bounty = Bounty
campaign-why-treasure = Treasure
campaign-why-wages = Wages
campaign-why-arrears = Wages in arrears
campaign-why-injury = Compensation
campaign-why-debt = Compensation owed
campaign-why-share = Share of the loot
campaign-why-prize = Prize
campaign-why-payout = Organiser’s payout
campaign-why-loot = Loot
campaign-why-hand = Entered by hand
campaign-why-survived = survived
campaign-why-led = led the winners
campaign-why-felled = enemies put out of action
campaign-why-duels = duels won
campaign-why-refused = Refused a duel
campaign-why-mutilated = Mutilated by a Botte

## What followed

campaign-told-reshape = The list of { $name } changes
campaign-told-player = Played by { $player }
campaign-told-gold = { $sum } · { $why }
campaign-told-arrears = { $sum } of wages stay owed
campaign-told-owed = is still owed { $sum }
campaign-told-stashed = { $item } goes to the stash
campaign-told-unstashed = { $item } leaves the stash
campaign-told-collects = collects { $item }
campaign-told-gains = receives { $item }
campaign-told-loses = gives up { $item }
campaign-told-leads = takes the lead
campaign-told-unled = No leader is named
campaign-told-no-reserves = Everyone is fielded
campaign-told-reserves = In reserve: { $names }
campaign-told-post = becomes { $post }
campaign-told-vacant = The post of { $post } is free
campaign-told-won = Victory
campaign-told-drawn = Draw
campaign-told-lost = Defeat
campaign-told-defeated = { $sum } of enemies defeated
campaign-told-enlists = is hired
campaign-told-recast = is entered anew as { $name }
campaign-told-recast-as = is now { $name }, { $profile }
campaign-told-fell = { $outcome ->
    [fled] flees
    [dead] dies
   *[out] is put out of action
}
campaign-told-fell-to = { $outcome ->
    [fled] flees from { $by }
    [dead] is killed by { $by }
   *[out] is put out of action by { $by }
}
campaign-told-felled = brings down { $name }
campaign-told-duels = { $count ->
    [one] wins a duel
   *[other] wins { $count } duels
}
campaign-told-xp = gains { $xp } XP ({ $why })
campaign-told-xp-lost = loses { $xp } XP ({ $why })
campaign-told-purse = { $sum } in his own purse ({ $why })
campaign-told-injured = is maimed: { $injury }
campaign-told-spent = uses { $item } once
campaign-told-used-up = uses up { $item }
campaign-told-rolled = rolls { $roll } on { $dice }D6
campaign-told-pending = has an advance to choose
campaign-told-stat = { $stat } { $from } → { $to }
campaign-told-skill = learns { $skill }
campaign-told-promoted = becomes a { $rank }
campaign-told-thinned = loses { $count } of the group
campaign-told-left = leaves

## Entries

campaign-title = { $warband } · { $what }
campaign-title-fighter = { $name } { $what }
campaign-title-terms = The campaign’s terms change
campaign-title-join = { $name } joins the campaign
campaign-title-win = Victory of { $winner } over { $others }
campaign-title-draw = Draw between { $others }
campaign-title-undo = Undone: { $what }
campaign-title-redo = Restored: { $what }
campaign-title-correct = Corrected: { $what }
campaign-title-withdraw = Withdrawn: { $what }
campaign-title-prefer = Preferred: { $what }
campaign-title-share = Debts paid and loot shared
campaign-title-line-up = New line-up

## Worth knowing

campaign-forced = Forced against a rule. { $error }
campaign-inexact = Some costs are not known: only the known ones were paid.
campaign-line-up-illegal = This line-up breaks a rule. { $error }
campaign-reserves-played = The report gives no line-up, so the reserves played too.
campaign-needs-leader = The warband must pick a new leader.
campaign-no-bounty = Nobody is named as the victor, so nobody gains the bounty.
campaign-eyes-paid = Both his eyes are already paid for.
campaign-reputation-stops = Reputation stops at { $value }.

## Refusals

campaign-what-warband = warband
campaign-what-fighter = fighter
campaign-what-enemy = enemy
campaign-what-option = option
campaign-what-post = post
campaign-what-campaign = campaign
campaign-option-is-flag = This option is true or false.
campaign-option-is-number = This option is a number.
campaign-needs-name = A campaign needs a name.
campaign-needs-reason = Give a reason: it goes in the ledger.
campaign-needs-price = No cost is known for { $cards }. Give it with --cost, or give the whole price with --price.
campaign-changes-nothing = That changes nothing.
campaign-not-in-game = A campaign of { $game } has no such thing.
campaign-other-game = This is a list for { $list }, and the campaign plays { $campaign }.
campaign-warband-needs-name = A warband needs a name to join a campaign.
campaign-name-taken = The campaign already has a warband called “{ $name }”.
campaign-too-many = A campaign holds at most { $most } warbands.
campaign-illegal = That breaks a rule, unless the organiser forces it. { $error }
campaign-overspend = That costs { $price }, and the purse holds { $purse }.
campaign-outranked = The dearest fighter leads: players choose only between equals.
campaign-list-fixed = A warband keeps its faction and its format for the whole campaign.
campaign-not-a-parting = Only what a warband has can be sold, refunded or removed.
campaign-two-fighters = “{ $name }” fits several fighters. Write { $ids }.
campaign-is-dead = { $name } is dead.
campaign-has-left = { $name } has left the warband.
campaign-no-warband = That warband is not in the campaign.
campaign-no-fighter = That fighter is not in the warband.
campaign-not-held = There is no { $item } here.
campaign-holds-too-much = Nobody holds more than { $most } things.
campaign-cannot-move = { $card } cannot be handed over.
campaign-cannot-carry = He has nothing that { $card } goes with.
campaign-never-two = A band never holds two of { $item }.
campaign-too-little-xp = He has only { $xp } XP.
campaign-debt-settled = That debt is already paid.
campaign-share-too-much = { $loot } cannot be shared: the chest holds { $left } once debts are paid.
campaign-ordnance-post = An ordnance piece holds no post.
campaign-nobody-fielded = Nobody is fielded.

campaign-bad-date = “{ $date }” is not a date. Write it as 2026-03-14.
campaign-needs-two = A game needs at least two warbands.
campaign-listed-twice = { $name } is listed twice.
campaign-did-not-play = { $name } is not among the warbands of this game.
campaign-line-needs-name = Each of the report’s fighters needs a “name”.
campaign-line-needs-warband = Several warbands have a “{ $name }”. Give his “warband”.
campaign-not-fielded = He is not in the line-up.
campaign-not-an-enemy = “{ $name }” was not among his enemies on the field.
campaign-two-enemies = “{ $name }” fits several enemies. Give his id, or his warband as “by_warband”.
campaign-standing-by = He is still standing, so he fell to nobody. Give his outcome.
campaign-leader-lives = He still leads, so there is no succession.
campaign-bad-roll = { $dice }D{ $sides } cannot give { $roll }.
campaign-dead-gain-nothing = The dead gain nothing.
campaign-no-map = A treasure needs a treasure map in the line-up.
campaign-needs-compensation = For another injury, give the compensation.
campaign-fixed-compensation = A compensation is entered only for an “other” injury.
campaign-no-carcass = { $looted } carcasses were looted, but only { $fell } can have lain on the field.
campaign-never-loots = { $people } never loot.
campaign-no-prize = Only the winner rolls for the prize.
campaign-not-offered = A roll of { $roll } does not offer “{ $choice }”. It offers { $offered }.
campaign-skill-barred = He cannot learn { $skill }: he has it, or another Botte, or his band bars it.
campaign-roll-again = A roll of { $roll } can change nothing for him. Roll again, and give the final roll.
campaign-advance-declined = Only the roll after a change of class can be declined.
campaign-one-advance = He has one advance, and a further one only after a change of class.
campaign-other-table = He rolls { $dice }D6, and this roll was made on the other table.
campaign-choice-needs-roll = A choice needs the roll that offered it.
campaign-no-advance = No roll can change anything for him.
campaign-none-pending = He has no such advance waiting.
campaign-already-rolled = He has already rolled { $roll }.
campaign-needs-choice = Choose { $offered }.
campaign-at-best = { $stat } can go no further.
campaign-has-skill = He already has { $skill }.
campaign-already-promoted = He has already changed class.

campaign-no-entry = The ledger has no entry { $entry }.
campaign-nothing-to-undo = There is nothing to undo.
campaign-nothing-to-redo = There is nothing to redo.
campaign-not-set-aside = Entry { $entry } is not set aside.
campaign-does-not-count = Entry { $entry } is withdrawn or set aside.
campaign-not-a-report = Entry { $entry } is not a game report.
campaign-only-undo = Entry { $entry } mends another, and only an undo takes it back.
campaign-would-break = That would make entry { $entry } impossible ({ $what })
campaign-no-rival = No single entry stands in its way. Enter it again, or discard it.
campaign-decided-apart = Another computer decided otherwise about the same entry.
campaign-retried-apart = The same entry was entered again on another computer, and differently.
campaign-already-retried = It already counts, as entry { $entry }. Discard this one, or keep it and take the other back.
campaign-twins-differ = This looks like a game that was also entered on another computer, and one of the two reports has been corrected since. Keep the one that is right.
campaign-same-game = A game with this date, these warbands and this winner was entered on another computer. If it is the same game, discard this one; if it is another, enter it again.
campaign-corrected-twice = The same entry was corrected on another computer.
campaign-impossible = This entry is damaged.
campaign-entry-damaged = The entry “{ $entry }” is damaged.
campaign-entry-differs = The entry “{ $entry }” differs from the one on this computer: the file was altered.
campaign-not-a-copy = This file claims to be a copy of “{ $name }”, but does not start as it does.

## Rulings, shown with a campaign’s terms

campaign-ruling-standings = Without points, standings go by wins, then by draws.
campaign-ruling-sale = A sale pays today’s value unless the players name a price. A refund pays what was paid.
campaign-ruling-bounty = With more than two crews, a bounty goes to the crew that did it; if nobody did, to none.
campaign-ruling-wages = A crew is bought once. With wages, the line-up’s value is paid again after each game’s income; what the chest lacks stays owed.
campaign-ruling-injuries = A second eye pays the remaining 35. What the chest cannot pay stays owed, and is paid before any loot is shared.
campaign-ruling-shares = Each share is rounded down, the rest stays in the chest, and an ordnance piece gets nothing.
campaign-ruling-uses = An item with several uses keeps its value until the last is gone.
campaign-ruling-duels = A duel won gives 2 XP, to the death as to first blood. A fighter is dead only when the players say so.
campaign-ruling-tables = Lieutenants share the henchmen’s table. Of the book’s two 8s, the first is a 7.
campaign-ruling-bests = Strength and endurance stop at 9. A result that can change nothing is rolled again.
campaign-ruling-succession = A promoted chief does not take over. The band picks a new leader when its own dies or leaves.
campaign-ruling-rise = As an option, a fighter rises to the class whose value (20, 40, 80) his first class’s value plus his experience has reached, before he rolls his advance.
campaign-ruling-reputation = The players enter each change of reputation, with its reason. Refusing a duel costs the challenger’s reputation; a mutilation costs 1.
campaign-ruling-earned = What a fighter has earned counts against no creation rule. A band may keep reserves, and fields 4 or 5.
campaign-ruling-spearhead = The book has no campaign. A Spearhead is bought from its purse, and the organiser may pay a fixed sum for each result.
campaign-ruling-defeated = Standings go by wins, then draws, then the Krowns defeated. A model that fled is not defeated.
campaign-ruling-carcass = A looted carcass pays 2D5. Khârns do not loot.
campaign-ruling-level = A model is raised a level by paying the difference.
campaign-ruling-by-hand = The game has no prices: loot and losses are entered by hand, and recruits are free.

## Files and the command line

campaign-money = { $money }
argad-campaign-money = { $amount ->
    [one] { $amount } coin
   *[other] { $amount } coins
}
campaign-value-lacks = No cost is known for { $cards }, so values and bounties leave it out until it is entered on the card.
campaign-cost-of-what = { $count ->
    [0] Its cost is already known. To pay another sum, give --price.
   *[other] { $count } of its cards have no cost. Enter them in the catalogue, or give --price.
}
campaign-cannot-follow = { $item } cannot follow him to that level, and is traded in.
campaign-fitted = { $card } ({ $item })
campaign-stash = Stash: { $items }
campaign-two-dates = “{ $date }” could be either way round. Write { $one } or { $other }.
campaign-text-name = name
campaign-text-notes = notes
campaign-text-reason = reason
campaign-text-player = player
campaign-column-rating = Rating
campaign-ruling-rating = A fighter’s rating is what his class, shoot, combat and nerve would cost today in a fighter of one’s own design. A band’s is its line-up’s, and the lower is the underdog.
print-column-rating = Rating
print-column-gear = Gear
print-table-stash = { $warband }: stash
campaign-told-unscathed = comes through unscathed
campaign-place-entry = entry “{ $entry }”
campaign-what-offer = offer
campaign-exists = There is already a campaign called “{ $name }”.
campaign-not-yet = That warband had not joined yet.
campaign-needs-with = { $name } needs a further choice. Give --with and { $choices }.
campaign-top-level = { $name } has no higher level.
campaign-bad-option = “{ $value }” should be true, false or a number.
campaign-twin = Entry { $entry } ({ $what }) is set aside: another computer entered a game with that date, those warbands and that winner. If it is the same game, discard it; if it is another, enter it again.
campaign-started = “{ $name }” has started. Each warband joins with a purse of { $purse }.
campaign-imported = “{ $name }”: entries added: { $added }; already here: { $skipped }.
campaign-use-force = Add --force to record it anyway.
campaign-use-decide = Entries set aside: { $count }. Settle each with “muster campaign decide”.
campaign-set-aside = Entry { $entry } ({ $what }) is set aside. { $why }
campaign-unrolled = Rolls still to be made: { $count }.
campaign-reworked = Later entries worked out again: { $count }.
campaign-purse-moves = Purse: { $was } → { $now }
campaign-heading = { $name } · { $game } · { $games ->
    [one] { $games } game
   *[other] { $games } games
}
campaign-waits = { $name } ({ $warband }) has an advance to choose: { $choices }.
campaign-waits-roll = { $name } ({ $warband }) has an advance to roll again.
campaign-waits-leader = { $warband } must pick a new leader.

campaign-state-dead = dead
campaign-state-leader = leader
campaign-state-reserve = reserve
campaign-state-corrected = corrected
campaign-state-withdrawn = withdrawn
campaign-state-set-aside = set aside

campaign-column-entry = Entry
campaign-column-date = Date
campaign-column-game = Game
campaign-column-reason = Reason
campaign-column-amount = Amount
campaign-column-balance = Balance
campaign-column-campaign = Campaign
campaign-column-rules = Game
campaign-column-warbands = Warbands
campaign-column-games = Games
campaign-column-rank = #
campaign-column-warband = Warband
campaign-column-player = Player
campaign-column-won = Won
campaign-column-drawn = Drawn
campaign-column-lost = Lost
campaign-column-purse = Purse
campaign-column-value = Value
campaign-column-defeated = Defeated
campaign-column-fighter = Fighter
campaign-column-state = State
campaign-column-paid = Paid
campaign-column-felled = Felled
campaign-column-xp = XP
campaign-eyes-differ = Another game has changed what his eyes are worth.
campaign-last-use = After another game, this would be the last use of { $item }.
campaign-names-absent = It names a warband or a fighter who would not be there.
campaign-card-changed = The file changes the card of { $card } in this campaign.

## What games ask

question-amount = Amount
question-reason = Reason
action-gold = Purse
    .button = Enter a sum
    .hint = A negative number takes away. The reason goes in the ledger.
action-purse = Purse
    .button = ± Purse
    .hint = A negative number takes away. The reason goes in the ledger.
action-experience = Experience
    .button = ± XP
    .hint = A negative number takes away. The reason goes in the ledger.
campaign-posts = Between games
campaign-rare = More
answer-number = The answer is a whole number from { $min } to { $max }.
answer-wrong-sort = This is not the sort of answer that the question takes.
action-needs-fighter = Say which fighter this is for.
action-takes-no-fighter = This is for the whole warband, not for one fighter.
campaign-questions = A report also asks
campaign-actions = Between games
what-question = question
what-answer = answer
what-action = action
campaign-option-captain = The captain leads the crew, whatever he costs
campaign-why-given = Given
campaign-why-received = Received
campaign-why-scenario = Scenario
campaign-told-club = Club: { $club }
campaign-told-points = { $sign }{ $count } { $count ->
        [one] point
       *[other] points
    } · { $why }
campaign-told-retired = Retires, and keeps its games
campaign-told-back = Comes back
campaign-told-scarred = bears a lasting injury: { $why }
campaign-told-misses = will miss { $count ->
        [one] a game
       *[other] { $count } games
    } · { $why }
campaign-told-fit = can play again
campaign-title-give = { $from } gives { $what } to { $to }
campaign-is-retired = { $name } has retired.
campaign-all-allies = They cannot all be allies.
campaign-played-unfit = He played, though he was to miss this game.
campaign-leads-by-post = He leads because he is the captain. Name another captain instead.
campaign-no-values = His card’s values are unknown. Type them in first.
