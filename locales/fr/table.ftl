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
