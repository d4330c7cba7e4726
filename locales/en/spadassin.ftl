spadassin-money =
    { $amount ->
        [one] { $amount } écu
       *[other] { $amount } écus
    }

## Rules

spadassin-rule-budget-over = Budget
    .source = Spadassin, Création de bande
    .ruling = The book names no budget; Muster offers 120 écus. It prices no weapon or armour, so each costs 0 until your own pack says otherwise.
spadassin-rule-size = Size of the band
    .source = Spadassin, Création de bande
spadassin-size = A band has 4 or 5 fighters, and this one has { $size }.
spadassin-rule-composition = Make-up of the band
    .source = Spadassin, La constitution de votre bande
    .ruling = Three lieutenants are allowed when all are Mousquetaires, as their limit says.
spadassin-hero = Nobody is a hero when a band is created.
spadassin-no-chief = The band needs a chief.
spadassin-chiefs = The band has { $count } chiefs, and takes only one.
spadassin-no-lieutenant = The band needs a lieutenant.
spadassin-lieutenants = The band has { $count } lieutenants, and takes { $most } at most.
spadassin-no-henchman = The band needs a henchman.
spadassin-henchmen = The band has { $count } henchmen, and takes { $most } at most.
spadassin-not-chief = { $name } cannot lead: the band’s chief does.
spadassin-rule-limit = Copies of a profile
    .source = Spadassin, Bandes
    .ruling = The book prints no limit for the Homme de confiance of the Puritains and Fanatiques; it is 2.
spadassin-rule-coherence = Coherence
    .source = Spadassin, Bandes
    .ruling = Profiles of other lists are allowed, with a warning when that list’s fixed alignment is not the band’s.
spadassin-stranger = { $name } comes from the { $list } ({ $theirs }), and the band’s alignment is another ({ $ours }).
spadassin-rule-design = A fighter of one’s own design
    .source = Spadassin, Budget
    .ruling = Printed profiles keep their printed cost. The budget table’s “homme de main” and “sbire” are the lieutenant and the henchman. Values other than shoot, combat and nerve are those of the Aventuriers profile of his class.
spadassin-no-class = { $name } needs a class: chief, lieutenant or henchman.
spadassin-rolls = { $name } needs a roll from 2+ to 6+ for { $stats }.
spadassin-ignored = What the list gives { $name } for { $stats } is not used: it is not the player’s to choose.
spadassin-rule-card-cost = Unknown cost
    .source = Spadassin, Budget
spadassin-rule-skill-count = Number of skills
    .source = Spadassin, Les compétences/talents
spadassin-skills =
    { $most ->
        [0] { $name } picks no skill: a henchman has to earn his.
        [one] { $name } picks one skill at most.
       *[other] { $name } picks { $most } skills at most.
    }
spadassin-rule-skill-conflict = Skills that clash
    .source = Spadassin, Les compétences/talents
spadassin-twice = { $name } cannot have { $card } twice.
spadassin-bottes = { $name } can have one Botte only, not { $first } and { $second }.
spadassin-rule-skill-forbidden = Forbidden skills
    .source = Spadassin, Les compétences/talents
    .ruling = The book bars “some” skills by band without naming them: a good band has no Poisoner.
spadassin-rule-flaw = Flaws
    .source = Spadassin, Les défauts/tares
    .ruling = An infirmity takes no roll past 6+, reputation and fate no lower than 0, and the other values no lower than 1.
spadassin-malus = { $card } takes 1 to { $most } off one characteristic: say which, and how much, for { $name }.
spadassin-rule-item-limit = One special object
    .source = Spadassin, Objets spéciaux
spadassin-one-object = A band starts with one special object, not { $objects }.
spadassin-rule-item-requires = What an object needs
    .source = Spadassin, Objets spéciaux

## The builder

spadassin-word-hero = Hero
spadassin-word-chief = Chief
spadassin-word-lieutenant = Lieutenant
spadassin-word-henchman = Henchman
spadassin-word-good = Good
spadassin-word-bad = Bad
spadassin-word-rogue = Rogue
spadassin-word-template = basis of one’s own designs
spadassin-word-melee = melee weapon
spadassin-word-firearm = firearm
spadassin-word-armour = protection
spadassin-word-special = special object
spadassin-word-fencing = combat
spadassin-word-botte = botte
spadassin-word-shooting = shooting
spadassin-word-movement = movement
spadassin-word-vigour = strength and endurance
spadassin-word-daring = nerve
spadassin-section-firearm = Firearms
spadassin-section-armour = Protection
spadassin-section-special = Special objects
spadassin-section-fencing = Combat
spadassin-section-botte = Bottes
spadassin-section-shooting = Shooting
spadassin-section-movement = Movement
spadassin-section-vigour = Strength and endurance
spadassin-section-daring = Nerve
spadassin-tab-skills = Skills
spadassin-tab-flaws = Flaws
spadassin-field-groups = Traits
spadassin-kind-group = trait
spadassin-alignment = Alignment
spadassin-own-design = Of your own design
spadassin-in-the-band = In the band
spadassin-own = { $class }, of your own design
spadassin-roll = { $stat } { $roll }+
spadassin-flaw-on = { $card } ({ $stat } −{ $by })

## The card

spadassin-stat-shoot = Shoot
    .short = Sh
spadassin-stat-combat = Combat
    .short = C
spadassin-stat-strength = Strength
    .short = S
spadassin-stat-endurance = Endurance
    .short = E
spadassin-stat-wounds = Wounds
    .short = W
spadassin-stat-attacks = Attacks
    .short = A
spadassin-stat-nerve = Nerve
    .short = N
spadassin-stat-reputation = Reputation
    .short = R
spadassin-stat-fate = Fate
    .short = F
spadassin-stat-move = Move/run
    .short = Move
spadassin-stat-save = Save
    .short = Save
spadassin-stat-wound-3 = To wound E3
    .short = E3
spadassin-stat-wound-4 = To wound E4
    .short = E4
spadassin-stat-wound-5 = To wound E5
    .short = E5
spadassin-stat-pierce = Enemy’s save
    .short = Mod
spadassin-stat-morale-test = Morale test
    .short = Mor
spadassin-stat-alignment = Alignment
    .short = Al
spadassin-stat-shaken-at = Losses that shake the band
    .short = 50%
spadassin-stat-shots = Shots before reloading
spadassin-stat-uses = Uses
spadassin-stat-recovery = Fatigue shed in a round of rest
spadassin-stat-fearless = Fearless
spadassin-stat-malus = Most that it takes off a value
spadassin-stat-morale = Bonus to morale tests
spadassin-experience = { $xp } XP
spadassin-weapon = Weapon
spadassin-dice = Dice
spadassin-hits-on = Hits on

## The tables of the band’s sheet. A | parts the cells; a table’s first cell is its title.

spadassin-wound-table = To wound, and the modifier to the save
spadassin-table-round = A round | Phase | In short
spadassin-table-moves = 1 Movement | 4 squares; 6 to run or charge; 2 when wary or to shoot
spadassin-table-detection = 2 Detection | Light cover 3+, medium 5+, dense 6+; +2 when wary
spadassin-table-shots = 3 Shooting | Hit, wound, save. A 1 misfires. Reloading takes a round
spadassin-table-melee = 4 Combat | Split the dice in secret between attacks and parries; each parry cancels a hit
spadassin-table-morale = 5 Morale | Test if shot at, beaten, wounded or blundering, or if the chief or half the band is lost. The chief never tests
spadassin-table-extra-dice = Dice in combat | When | Dice
spadassin-table-charge = He charges | +1
spadassin-table-two-weapons = A weapon in each hand, or a cape to parry with | +1
spadassin-table-above = He stands higher | +1
spadassin-table-behind = His enemy has his back turned, or is down | +1
spadassin-table-worn = Each wound and each point of fatigue | −1
spadassin-table-blunders = Blunders (half the dice or more show 1) | D6 | Result
spadassin-table-blunder-1 = 1 | He wounds himself
spadassin-table-blunder-2 = 2–4 | He drops his weapon
spadassin-table-blunder-5 = 5–6 | He slips and falls

## Reports and actions between games

spadassin-question-prize = Prize die
    .print = Prize (D6)
spadassin-question-duels = Duels
    .print = Duels won
spadassin-question-advances = Advance
    .print = Advance
spadassin-question-found = Collected an object
    .print = Found
spadassin-question-reputation = Reputation
    .print = Reputation
spadassin-question-refused = Refused a duel with
spadassin-question-mutilated = Mutilated by a Botte
spadassin-campaign-rare = Reputation and objects
spadassin-action-reputation = Reputation
    .button = ± Reputation
    .hint = A negative number takes away. The reason goes in the ledger.

## The game in the library and the builder

spadassin-warband-new = New band
spadassin-warband-heading = The band
