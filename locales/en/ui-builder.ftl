builder-name = Name of the warband
builder-compare = Compare with another warband
builder-left = { $amount } left
builder-over = { $amount } over
builder-floor = The total must lie between { $floor } and { $budget }.

## The format

builder-format-title = Faction, budget and format
builder-options = Options
builder-apply = Apply
builder-house-rules = { $count ->
    [0] Rules, rulings and house rules
   *[other] Rules, rulings and house rules ({ $count })
}
builder-ruling = Ruling: { $ruling }
builder-rule-applies = Applies
builder-rule-warns = Only warns
builder-rule-off = Off

## Offers

builder-recruit = Recruit
builder-search-profiles = Search profiles
builder-search-options = Search
builder-affordable = Affordable now

## The list

builder-empty = Nobody yet
builder-empty-hint = Click a name on the left to recruit your first fighter.
builder-notes = Notes
builder-warband-notes = Notes on this warband
builder-saving = Saving…
builder-noted = Noted
builder-leader = Leader
builder-move-up = Move up
builder-move-down = Move down
builder-take-back = Undo “{ $name }”
builder-enter-value = Enter the value: { $name }

## Findings

builder-findings = What the rules say
builder-legal = This list is legal.
builder-error = Error
builder-unsure = Unsure
builder-warning = Warning
builder-show = Show { $name }
builder-has-ruling = ruling
builder-typed-values = { $count ->
    [one] 1 notice about values that you typed
   *[other] { $count } notices about values that you typed
}
builder-enter = Enter it

## The fighter

builder-fighter = Selected fighter
builder-no-fighter = A fighter’s card and equipment will show here.
builder-fighter-name = Fighter’s name
builder-notes-photo = Notes & photo
builder-enlarge = Enlarge the card
builder-make-leader = Name as leader
builder-odds = See the odds
builder-edit-card = Edit the card’s values
builder-fill-card = Fill in the card
builder-fill-named = Fill in { $name }
builder-unknown-values = { $count ->
    [one] 1 unknown value
   *[other] { $count } unknown values
}
builder-no-reminder = See its card.
builder-given-by = From { $name }
builder-entry-hint = Copy the values from your card: Tab moves on, Enter keeps them. They stay in your catalogue, for every warband.
builder-entry-overrides = You are changing a value that the catalogue knows. Lists that use this card will say so.
builder-entry-keep = Keep these values
builder-own-rules = Special rules
builder-would-break = Would break a rule.
builder-would-doubt = Would be unsure.
builder-cannot-lead = { $name } cannot lead: in this game the rules decide who does, and you only pick between equals.
builder-carried = What he carries ({ $count })
