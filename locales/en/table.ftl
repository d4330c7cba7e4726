## Refusals

table-two-warbands = A game takes at least two warbands.
table-one-game = “{ $name }” belongs to another game than the first warband.
table-empty-warband = “{ $name }” has nobody to field.
table-too-many-warbands = The table follows { $most } warbands at most.
table-no-game = That game is no longer on the table.
table-not-here = That is no longer on the table.
table-ended = This game has ended. Undo its end to go on playing.
table-by-an-enemy = Only an enemy can take a fighter out.
table-boxes-unknown = Enter the value on his card first.

## Why a fighter tests his morale. A cause that the players report has a `button`.

test-about = { $name }: { $cause }
test-last = He is the last one standing.
test-again = He failed his last test, and tests again at his next activation.
test-other = A card or the scenario calls for it.
    .button = A card or the scenario

## Briskars

briskars-test-how = At the start of his activation: a D10 under C + M. −1 within 5 fathoms of the leader, +1 for each enemy in melee beyond the first. A second failure in a row routs him.
briskars-test-hurt = He was hurt, and is below 10 HP.
briskars-test-comrade = fallen. Test only within 2 fathoms; a success gives +2 to attack for one activation.
briskars-state-ground = On the ground
    .hint = He defends as usual, and must get up before anything else.
briskars-state-stunned = Stunned
    .hint = On the ground, and cannot defend until he gets up.
briskars-state-prostrate = Prostrate
    .hint = He can only defend, with the AP that he has left, until he passes a morale test.
briskars-state-poisoned = Poisoned
    .hint = He loses 1D5 HP at the start of each activation.
briskars-state-bleeding = Bleeding
    .hint = Each bleeding wound costs 2 HP at the start of his activation.

## Khârn-Âges

kharn-ages-test-how = Temerity + D10 must reach 10, or the terror’s threshold. +1 in the leader’s aura; against terror, +2 for each ally in his zone of control. A failure halves his AP, a second leaves none, a third routs him.
kharn-ages-test-terror = He faces an enemy that causes terror.
    .button = Faces terror
kharn-ages-test-fire = He is on fire.
    .button = Panics at fire
kharn-ages-state-ground = On the ground
    .hint = He defends as usual, and must get up before anything else.
kharn-ages-state-stunned = Stunned
    .hint = On the ground with no zone of control; he does nothing until his next activation.
kharn-ages-state-dazed = Dazed
    .hint = Each action costs 1 AP more, until his next activation.
kharn-ages-state-frightened = Frightened
    .hint = Unfit for battle until he passes a test.
kharn-ages-state-fire = On fire
    .hint = He loses 1 HP, past healing, at each activation. Unless he is a mage or has Intellect 5, he tests his temerity.
kharn-ages-state-frostbite = Frostbite
    .hint = −2 Velocity and Agility for his next activation.
kharn-ages-state-bleeding = Bleeding
    .hint = He loses that many HP at the start of each activation.
kharn-ages-state-poison = Poison
    .hint = That much off every characteristic: 1 from his next activation, and 1 more at each after it. He dies if P, A, C or I goes below 0.

## Spadassin

spadassin-test-how = In the morale phase: a D6 must reach the roll shown, which counts his trait and a relic. It is 1 harder for a lawless man whose band is outnumbered. A point of reputation passes it. A second failure in a row routs him.
spadassin-test-hurt = He was wounded.
spadassin-test-chief = the chief has fallen.
spadassin-test-half = Half of the band is out or has fled.
spadassin-test-targeted = He was shot at.
    .button = Shot at
spadassin-test-beaten = He lost a melee.
    .button = Lost a melee
spadassin-test-blunder = He blundered.
    .button = Blundered
spadassin-state-fighting = In melee
    .hint = He takes a point of fatigue at the end of the round.
spadassin-state-running = Running
    .hint = A second round in a row costs a point of fatigue.
spadassin-state-ground = On the ground
    .hint = He can only defend, and attackers gain a die. Getting up takes half a move.
spadassin-state-stunned = Stunned
    .hint = At his enemy’s mercy. He comes round on the ground.
spadassin-state-disarmed = Disarmed
    .hint = Picking his weapon up takes half a move. Attacking him is dishonourable.
spadassin-state-hidden = Hidden
    .hint = His target must detect him, or cannot strike back.
spadassin-state-fatigue = Fatigue
    .hint = A round of rest takes a point off.
spadassin-state-duels = Duels won
    .hint = Each is worth 2 experience points in a campaign.
spadassin-dice-lost =
    { $dice ->
        [one] He rolls one die fewer.
       *[other] He rolls { $dice } dice fewer.
    }
spadassin-cannot-run = Wounded: he can no longer move 6 squares.
spadassin-shaken = He failed his last test: he can only defend himself.
spadassin-scatters = Three quarters of the band are gone, and its chief with them: it scatters.

## Argad!

argad-state-contact = In contact
    .hint = Having begun the turn in contact, he can fire only a pistol.
argad-state-hidden = Hidden
    .hint = He cannot be shot at while he keeps still and does nothing.
argad-state-swimming = Swimming
    .hint = Shots at him in deep water are at −1.
table-already-recorded = This game is already in the campaign’s ledger. Correct its report there.

## The start, activations and manoeuvres

briskars-opening-how = Total AP
kharn-ages-opening-how = Levels, less those in ambush
briskars-opening-gap = The gap is over 5%: “{ $name }” is worth { $low } gold against { $high }, and should reach { $least }.
briskars-opening-compass = “{ $name }” has a { $card }, and may act first whoever deploys.
table-toll = His wounds have just cost him { $toll } HP.
table-waits = His AP come back once you have answered.
table-cannot-do = { $name } can no longer do that.
table-nothing-to-roll = There is nothing to roll for that.
table-spells-spent = Cast as often as allowed: { $spells }.
table-spell-on = { $spell } on { $name }
manoeuvres-move = Move
manoeuvres-attack = Attack
manoeuvres-magic = Cast
manoeuvres-defence = Defend
manoeuvres-other = Other actions
manoeuvre-using = { $action }: { $what }
manoeuvre-damage = { $damage } damage
briskars-manoeuvre-distance = { $distance } fathoms
kharn-ages-manoeuvre-distance = { $distance } toises
kharn-ages-manoeuvre-engaged = { $engaged }
kharn-ages-manoeuvre-harder = greater effect at { $needs }
manoeuvre-distance = up to { $distance }
rolled-fumble = Rolled { $faces }: a critical failure.
rolled-critical = Rolled { $faces }: { $total }, with { $criticals ->
        [one] a critical hit
       *[other] { $criticals } critical hits
    }.
rolled-passed = Rolled { $faces }: { $total }, a success.
rolled-failed = Rolled { $faces }: { $total }, a failure.
rolled-total = Rolled { $faces }: { $total } in all.
kharn-ages-dice-left = { $dice ->
        [one] Rolls one die
       *[other] Rolls { $dice } dice
    } until his next activation.
kharn-ages-mastery-lost = Mastery lost for good: { $dice }.
kharn-ages-path-bonus = { $path }: +{ $bonus } to cast, counted in his rolls.
kharn-ages-path-up-to = { $path }: add up to +{ $bonus } to cast, for those hurt in his aura.
kharn-ages-answer-fright-passed = Passed
kharn-ages-answer-fright-failed = Failed
kharn-ages-answer-fright-result-faints = 1: faints
kharn-ages-answer-fright-result-rooted = 2–3: rooted to the spot
kharn-ages-answer-fright-result-shocked = 4–5: loses half his AP
kharn-ages-answer-fright-result-flees = 6–7: flees V toises
kharn-ages-answer-fright-result-struck = 8–9: suffers a classic attack
kharn-ages-answer-fright-result-strikes = 10: makes a basic attack
briskars-prompt-poisoned = Poison
    .how = Roll 1D5: he loses that many HP.
kharn-ages-prompt-fright = Fright test
    .how = T + I + 1D10 must reach the fright’s value; +1 in the leader’s aura. A mastery die lost for good passes it.
kharn-ages-prompt-fright-result = Seized by fright
    .how = Roll a D10.
state-unhealable = HP past healing
    .hint = That many HP cannot come back in this game.
briskars-state-revenge = Revenge
    .hint = +2 to his attack rolls, until his activation ends.
briskars-state-en-garde = En Garde!
    .hint = One more die for his next defence, unless he acts first.
briskars-state-last-hope = Last Hope
    .hint = Attacks cost 1 AP less; no defence or armour until his next activation.
briskars-state-hidden = Hidden
    .hint = He cannot be shot at while he stays in cover.
briskars-state-netted = Netted
    .hint = He cannot move during his next activation.
kharn-ages-state-fright = In a fright
    .hint = He takes a fright test at each activation, until he passes or its cause is gone.
kharn-ages-state-rooted = Rooted
    .hint = No move and no zone of control until his next activation ends.
kharn-ages-state-last-stand = Last survivor
    .hint = A 9 is a critical hit too, until the round ends.
kharn-ages-state-alert = On the alert
    .hint = His next defence has one characteristic free, unless he acts first.
kharn-ages-state-hidden = Hidden
    .hint = Only those with a clear line of sight may target him.
kharn-ages-state-ambush = In ambush
    .hint = Off the table, and left out of the initiative, until he acts.
manoeuvres-boost = Boost a roll
boost-one = +1, before the roll
boost-reroll = Re-roll a die
boost-die = One more die, before the roll
manoeuvre-sum = { $sum }
kharn-ages-manoeuvre-sum = { $dice ->
        [one] { $sum }
       *[other] best of { $sum }
    }
kharn-ages-manoeuvre-at-best = at best: one letter must be the attacker’s
manoeuvre-rises = against { $needs }, plus the distance
manoeuvre-eases = one point, on the target if an ally
manoeuvre-eases-all = all of it, on the target if an ally
