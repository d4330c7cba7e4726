nav-club = Club
more = Plus
panes = Volets
more-language = Langue
more-theme = Thème
more-home-screen = Pour garder Muster sous la main, choisissez « Ajouter à l’écran d’accueil » dans le menu du navigateur, ou sous Partager sur un iPhone.
portrait-hint-phone = Prenez votre figurine en photo, ou choisissez-en une.
catalog-from-club = Saisi par le club
catalog-blanks = { $count } à saisir

join-welcome = Vos bandes, vos parties et les campagnes du club, sans rien installer.
join-name = Votre nom
join-ask = Demander à entrer
join-waiting = Montrez ce numéro à l’organisateur. Vous entrerez dès qu’il aura accepté.
join-other-name = Donner un autre nom
join-unreachable = L’ordinateur du club ne répond pas. Êtes-vous sur son Wi-Fi ?

club-phones = Téléphones
club-off = Les joueurs composent leurs bandes, jouent et saisissent leurs parties sur leur téléphone, par le Wi-Fi de cet ordinateur. Ils n’installent rien, et ne voient rien de ce qui est à vous tant que vous ne le leur ouvrez pas.
club-turn-on = Ouvrir le club
club-turn-off = Fermer le club
club-qr = Code QR
club-scan = Un joueur scanne ce code, donne son nom, et apparaît ici.
club-other-address = Cet ordinateur a plusieurs adresses
club-plain-http = Sans HTTPS, toute personne sur ce Wi-Fi peut lire les échanges, clés comprises.
club-trouble = Les téléphones ne se connectent pas ?
club-trouble-wifi = Mettez-les sur le même Wi-Fi que cet ordinateur, sans données mobiles ni VPN.
club-trouble-firewall = Autorisez Muster dans le pare-feu de cet ordinateur. Sous Windows, déclarez le réseau privé.
club-trouble-isolation = Un Wi-Fi d’invités isole souvent les appareils. Activez plutôt le partage de connexion d’un téléphone, et mettez-y cet ordinateur et les autres.
club-trouble-sleep = Laissez cet ordinateur éveillé, et Muster ouvert.
club-asks = { $name } demande à entrer
club-known-name = Le club connaît ce nom. Ce téléphone reprendrait les bandes de ce joueur : vérifiez son numéro.
club-admit = Accepter
club-accept = Accepter
club-decline = Refuser
club-players = Joueurs
club-no-players = Personne pour l’instant.
club-organiser = Organisateur
club-revoked = clé révoquée
club-reads-only = classements et résultats seulement
club-onlookers = Spectateurs
club-onlooker-link = Lien pour les spectateurs
club-invite = Inviter
club-invite-hint = Un joueur qui porte déjà ce nom garde tout ce qui est à lui, et son ancienne clé cesse de fonctionner.
club-make-key = Créer la clé
club-link = Lien
club-shown-once = Ce lien est la clé. Il n’est affiché que cette fois-ci.
club-new-key = Nouvelle clé pour { $name }
club-revoke = Révoquer la clé de { $name }
club-revoke-now = Révoquer
club-revoke-hint = Elle cesse aussitôt de fonctionner. Les bandes et les parties sont gardées, et reviennent avec une nouvelle clé.
club-give = Donner une bande à { $name }
club-give-copy = Donner une copie
club-given = { $name } en a maintenant une copie.
club-seat = Jouée sur le téléphone de
club-seat-nobody = Personne : les organisateurs s’en occupent
club-open = Ouverte au club
club-lists-shown = Listes visibles
club-campaigns-hint = Les joueurs ne voient que les campagnes ouvertes au club. Tant que les listes ne sont pas visibles, chacun voit la sienne, et celle de son adversaire pendant leur partie.
club-no-campaign = Aucune campagne n’est encore ouverte au club. Un organisateur en ouvre une depuis l’écran Club.
club-purge = Supprimer définitivement
club-purge-hint = Elle ne pourra pas être récupérée.

club-cards = Valeurs de cartes à vérifier
club-no-cards = Les valeurs que les joueurs recopient de leurs cartes attendent ici. Une fois acceptées, tout le monde en profite.
club-typed-by = saisie par { $name }
club-values-hint = Recopiez les valeurs de votre carte. Une fois acceptées par un organisateur, tout le club en profite.
club-values-known = Le club connaît toutes les valeurs de cette carte.
club-values-sent = Envoyé aux organisateurs.
club-cost-first = Le club ne connaît pas ce coût. Recopiez-le de votre carte, et achetez quand un organisateur l’aura accepté.
club-send = Envoyer

club-game-on = est sur la Table.
club-game-asked = Cette partie est proposée. Si elle est acceptée, chaque camp voit la liste de l’autre.
club-game-waits = En attente de l’accord de votre adversaire.
club-agree = Accepter la partie
club-ask-to-play = Proposer la partie
club-awaited = En attente : { $name }
club-awaited-hint = Les listes sont cachées. La partie s’ouvre dès que l’autre camp, ou un organisateur, l’accepte depuis l’écran de la campagne.
club-hidden-list = La liste de { $name } reste cachée tant que ce camp n’a pas accepté cette partie.
club-send-report = Envoyer pour confirmation
club-report-sent = Envoyé. Il comptera une fois confirmé par votre adversaire ou un organisateur.
club-report-yours = { $name } a saisi cette partie. Elle comptera une fois confirmée.
club-report-declined = Ce rapport de { $name } ne compte pas. Il peut être modifié et renvoyé, avec les mêmes dés.
club-confirm = Confirmer
club-amend = Modifier
club-take-back = Retirer
club-roll-again = Son jet ne peut plus rien changer. Muster en lance un autre.
club-warbands = { $count ->
    [one] { $count } bande
   *[other] { $count } bandes
}
club-dice-on-sending = { $count ->
    [one] Muster fera le dernier jet à l’envoi, une seule fois.
   *[other] Muster fera les { $count } jets restants à l’envoi, une seule fois.
}
link-offline = { $count ->
    [0] Pas de connexion au club. Nouvel essai…
    [one] Pas de connexion au club. 1 action est gardée, et sera envoyée.
   *[other] Pas de connexion au club. { $count } actions sont gardées, et seront envoyées.
}
club-draft-overtaken = Vous aviez commencé le rapport d’une partie qui est maintenant saisie.
club-report-amended = { $name } a modifié ce rapport. Il comptera une fois confirmé.
club-drop-game = Abandonner cette partie
club-game-declined = La partie a été refusée.
club-no-own-warband = Vous n’avez pas de bande dans cette campagne
