## Refusals

table-two-warbands = Il faut au moins deux bandes pour jouer.
table-one-game = « { $name } » n’est pas du même jeu que la première bande.
table-empty-warband = « { $name } » n’a personne à aligner.
table-too-many-warbands = La table suit { $most } bandes au plus.
table-no-game = Cette partie n’est plus sur la table.
table-not-here = Cet élément n’est plus sur la table.
table-ended = Cette partie est terminée. Annulez sa fin pour continuer à jouer.
table-by-an-enemy = Seul un adversaire peut mettre un combattant hors de combat.
table-boxes-unknown = Saisissez d’abord la valeur inscrite sur sa carte.

## Why a fighter tests his morale. A cause that the players report has a `button`.

test-about = { $name } : { $cause }
test-last = Il est le dernier debout.
test-again = Il a raté son dernier test, et le repasse à sa prochaine activation.
test-other = Une carte ou le scénario l’impose.
    .button = Une carte ou le scénario

## Briskars

briskars-test-how = Au début de son activation : un D10 sous C + M. −1 à 5 toises ou moins du leader, +1 par ennemi en mêlée au-delà du premier. Au second échec de suite, il s’enfuit.
briskars-test-hurt = Blessé, il est sous les 10 PV.
briskars-test-comrade = tombé. Test seulement à 2 toises ou moins ; une réussite donne +2 en attaque pour une activation.
briskars-state-ground = À terre
    .hint = Il se défend normalement, et doit se relever avant toute autre action.
briskars-state-stunned = Assommé
    .hint = À terre, il ne peut plus se défendre avant de s’être relevé.
briskars-state-prostrate = Prostré
    .hint = Il ne peut que se défendre, avec les PA qui lui restent, jusqu’à un test de moral réussi.
briskars-state-poisoned = Empoisonné
    .hint = Il perd 1D5 PV au début de chaque activation.
briskars-state-bleeding = Saignement
    .hint = Chaque saignement lui coûte 2 PV au début de son activation.

## Khârn-Âges

kharn-ages-test-how = Témérité + D10 doit atteindre 10, ou le seuil de la terreur. +1 dans l’aura du leader ; contre la terreur, +2 par allié dans sa zone de contrôle. Un échec divise ses PA par deux, un deuxième l’en prive, un troisième le démoralise.
kharn-ages-test-terror = Il fait face à un ennemi qui provoque la terreur.
    .button = Face à la terreur
kharn-ages-test-fire = Il est en feu.
    .button = Panique devant le feu
kharn-ages-state-ground = À terre
    .hint = Il se défend normalement, et doit se relever avant toute autre action.
kharn-ages-state-stunned = Assommé
    .hint = À terre et sans zone de contrôle, il ne fait rien jusqu’à sa prochaine activation.
kharn-ages-state-dazed = Sonné
    .hint = Chaque action coûte 1 PA de plus, jusqu’à sa prochaine activation.
kharn-ages-state-frightened = Apeuré
    .hint = Inapte au combat jusqu’à un test réussi.
kharn-ages-state-fire = En feu
    .hint = Il perd 1 PV, impossible à soigner, à chaque activation. S’il n’est pas mage et a moins de 5 en Intellect, il teste sa témérité.
kharn-ages-state-frostbite = Gelure
    .hint = −2 en Vélocité et en Agilité pour sa prochaine activation.
kharn-ages-state-bleeding = Saignement
    .hint = Il perd autant de PV au début de chaque activation.
kharn-ages-state-poison = Poison
    .hint = Autant de malus à chaque caractéristique : 1 dès sa prochaine activation, puis 1 de plus à chacune des suivantes. Il meurt si P, A, C ou I passe sous 0.

## Spadassin

spadassin-test-how = En phase de moral : un D6 doit atteindre le jet indiqué, qui compte déjà son trait et une relique. Il faut 1 de plus à un sans foi ni loi dont la bande est en infériorité. Un point de réputation le réussit d’office. Au second échec de suite, il s’enfuit.
spadassin-test-hurt = Il a été blessé.
spadassin-test-chief = le chef est tombé.
spadassin-test-half = La bande a perdu un homme sur deux, tombé ou enfui.
spadassin-test-targeted = Il a été pris pour cible.
    .button = Pris pour cible
spadassin-test-beaten = Il a perdu un corps-à-corps.
    .button = Corps-à-corps perdu
spadassin-test-blunder = Il a commis une maladresse.
    .button = Maladresse
spadassin-state-fighting = Au corps-à-corps
    .hint = Il prend un point de fatigue à la fin du tour.
spadassin-state-running = À vive allure
    .hint = Un deuxième tour de suite lui coûte un point de fatigue.
spadassin-state-ground = À terre
    .hint = Il ne peut que se défendre, et ses assaillants gagnent un dé. Se relever coûte un demi-mouvement.
spadassin-state-stunned = Assommé
    .hint = À la merci de son ennemi. Il reprend ses esprits à terre.
spadassin-state-disarmed = Désarmé
    .hint = Ramasser son arme coûte un demi-mouvement. L’attaquer est déshonorant.
spadassin-state-hidden = Dissimulé
    .hint = Sa cible doit le détecter, ou ne peut pas riposter.
spadassin-state-fatigue = Fatigue
    .hint = Un tour de repos en retire un point.
spadassin-state-duels = Duels gagnés
    .hint = Chacun vaut 2 points d’expérience en campagne.
spadassin-dice-lost =
    { $dice ->
        [one] Il lance un dé de moins.
       *[other] Il lance { $dice } dés de moins.
    }
spadassin-cannot-run = Blessé : il ne peut plus se déplacer de 6 cases.
spadassin-shaken = Il a raté son dernier test : il ne peut que se défendre.
spadassin-scatters = Les trois quarts de la bande sont perdus, et son chef avec : elle se disperse.

## Argad!

argad-state-contact = Au contact
    .hint = S’il a commencé le tour au contact, il ne peut tirer qu’au pistolet.
argad-state-hidden = Caché
    .hint = On ne peut pas lui tirer dessus tant qu’il reste immobile, sans rien faire.
argad-state-swimming = À la nage
    .hint = Les tirs contre lui en eau profonde sont à −1.
table-already-recorded = Cette partie est déjà dans le registre de la campagne. Corrigez-y son rapport.

## The start, activations and manoeuvres

briskars-opening-how = Total des PA
kharn-ages-opening-how = Niveaux, hors embuscade
briskars-opening-gap = L’écart dépasse 5 % : « { $name } » vaut { $low } PO contre { $high }, et devrait atteindre { $least }.
briskars-opening-compass = « { $name } » a un { $card }, et peut jouer en premier quel que soit le déploiement.
table-toll = Ses blessures viennent de lui coûter { $toll } PV.
table-waits = Ses PA reviennent dès que vous aurez répondu.
table-cannot-do = { $name } ne peut plus faire cela.
table-nothing-to-roll = Il n’y a pas de jet pour cela.
table-spells-spent = Cadence atteinte : { $spells }.
table-spell-on = { $spell } sur { $name }
manoeuvres-move = Se déplacer
manoeuvres-attack = Attaquer
manoeuvres-magic = Incanter
manoeuvres-defence = Se défendre
manoeuvres-other = Autres actions
manoeuvre-using = { $action } : { $what }
manoeuvre-damage = dégâts { $damage }
briskars-manoeuvre-distance = { $distance } toises
kharn-ages-manoeuvre-distance = { $distance } toises
kharn-ages-manoeuvre-engaged = { $engaged }
kharn-ages-manoeuvre-harder = effet renforcé dès { $needs }
manoeuvre-distance = jusqu’à { $distance }
rolled-fumble = Jet de { $faces } : échec critique.
rolled-critical = Jet de { $faces } : { $total }, avec { $criticals ->
        [one] une réussite critique
       *[other] { $criticals } réussites critiques
    }.
rolled-passed = Jet de { $faces } : { $total }, réussi.
rolled-failed = Jet de { $faces } : { $total }, raté.
rolled-total = Jet de { $faces } : { $total } au total.
kharn-ages-dice-left = { $dice ->
        [one] Lance un seul dé
       *[other] Lance { $dice } dés
    } jusqu’à sa prochaine activation.
kharn-ages-mastery-lost = Maîtrise perdue pour de bon : { $dice }.
kharn-ages-path-bonus = { $path } : +{ $bonus } à l’incantation, compté dans ses jets.
kharn-ages-path-up-to = { $path } : ajoutez jusqu’à +{ $bonus } à l’incantation, pour les blessés dans son aura.
kharn-ages-answer-fright-passed = Réussi
kharn-ages-answer-fright-failed = Raté
kharn-ages-answer-fright-result-faints = 1 : s’évanouit
kharn-ages-answer-fright-result-rooted = 2–3 : cloué sur place
kharn-ages-answer-fright-result-shocked = 4–5 : perd la moitié de ses PA
kharn-ages-answer-fright-result-flees = 6–7 : fuit de V toises
kharn-ages-answer-fright-result-struck = 8–9 : subit une attaque classique
kharn-ages-answer-fright-result-strikes = 10 : porte une attaque basique
briskars-prompt-poisoned = Poison
    .how = Lancez 1D5 : il perd autant de PV.
kharn-ages-prompt-fright = Test d’effroi
    .how = T + I + 1D10 doit atteindre la valeur de l’effroi ; +1 dans l’aura du leader. Un dé de maîtrise perdu pour de bon le fait réussir.
kharn-ages-prompt-fright-result = Pris d’effroi
    .how = Lancez un D10.
state-unhealable = PV incurables
    .hint = Autant de PV ne reviendront pas de la partie.
briskars-state-revenge = Vengeance
    .hint = +2 à ses jets d’attaque, jusqu’à la fin de son activation.
briskars-state-en-garde = En garde !
    .hint = Un dé de plus à sa prochaine défense, sauf s’il agit avant.
briskars-state-last-hope = Dernier espoir
    .hint = Ses attaques coûtent 1 PA de moins ; ni défense ni armure jusqu’à sa prochaine activation.
briskars-state-hidden = Caché
    .hint = On ne peut pas lui tirer dessus tant qu’il reste à couvert.
briskars-state-netted = Pris au filet
    .hint = Il ne peut pas bouger pendant sa prochaine activation.
kharn-ages-state-fright = Sous l’effroi
    .hint = Il passe un test d’effroi à chaque activation, jusqu’à le réussir ou que la cause disparaisse.
kharn-ages-state-rooted = Cloué sur place
    .hint = Ni déplacement ni zone de contrôle jusqu’à la fin de sa prochaine activation.
kharn-ages-state-last-stand = Dernier survivant
    .hint = Le 9 est aussi une réussite critique, jusqu’à la fin du tour.
kharn-ages-state-alert = Aux aguets
    .hint = Sa prochaine défense a une caractéristique gratuite, sauf s’il agit avant.
kharn-ages-state-hidden = Caché
    .hint = Seuls ceux qui ont une ligne de vue dégagée peuvent le viser.
kharn-ages-state-ambush = En embuscade
    .hint = Hors de la table, et hors de l’initiative, jusqu’à ce qu’il agisse.
manoeuvres-boost = Booster un jet
boost-one = +1, avant le jet
boost-reroll = Relancer un dé
boost-die = Un dé de plus, avant le jet
manoeuvre-sum = { $sum }
kharn-ages-manoeuvre-sum = { $dice ->
        [one] { $sum }
       *[other] meilleur de { $sum }
    }
kharn-ages-manoeuvre-at-best = au mieux : une lettre doit être celle de l’attaquant
manoeuvre-rises = contre { $needs }, plus la distance
manoeuvre-eases = un point, sur la cible si c’est un allié
manoeuvre-eases-all = tout, sur la cible si c’est un allié
