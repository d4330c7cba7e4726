## What the reader of a typed list or a code had to assume

text-read-as = « { $words } » a été lu comme { $card }.
text-name-assumed = « { $name } » a été pris pour le nom du combattant.
text-title-assumed = « { $name } » a été pris pour le nom de la liste.
text-budget-assumed = { $budget } a été pris pour le budget.
text-not-budget = { $sum } n’a pas été pris pour le budget, qui est de { $budget }.
ka1-new-card = Muster ne connaît pas « { $name } », de la version { $version } du catalogue du builder communautaire. Cette carte arrive vierge : complétez son coût et ses valeurs.
text-rows-counted = Les nombres 1, 2, 3 ont été lus comme des nombres de combattants. S’ils ne font que numéroter les lignes, retirez-les.
