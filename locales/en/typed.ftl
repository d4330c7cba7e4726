## What the reader of a typed list or a code had to assume

text-read-as = “{ $words }” was read as { $card }.
text-name-assumed = “{ $name }” was taken for the fighter’s name.
text-title-assumed = “{ $name }” was taken for the list’s name.
text-budget-assumed = { $budget } was taken for the budget.
text-not-budget = { $sum } was not taken for the budget, which is { $budget }.
ka1-new-card = Muster does not know “{ $name }”, from version { $version } of the fan builder’s catalogue. It comes in as a blank card: fill in its cost and values.
text-rows-counted = The numbers 1, 2, 3 were read as counts of fighters. If they only number the rows, take them out.
