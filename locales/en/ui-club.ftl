nav-club = Club
more = More
panes = Panes
more-language = Language
more-theme = Theme
more-home-screen = To keep Muster at hand, choose “Add to Home Screen” in your browser’s menu, or under Share on an iPhone.
portrait-hint-phone = Take a photo of your miniature, or pick one.
catalog-from-club = Entered by the club
catalog-blanks = { $count } to fill in

join-welcome = Your warbands, your games and the club’s campaigns, with nothing to install.
join-name = Your name
join-ask = Ask to join
join-waiting = Show this number to the organiser. You come in as soon as you are admitted.
join-other-name = Give another name
join-unreachable = The club’s computer does not answer. Are you on its Wi-Fi?

club-phones = Phones
club-off = Let players build, play and report on their own phones, over the Wi-Fi that this computer is on. They install nothing, and see nothing of yours until you open it to them.
club-turn-on = Turn the club on
club-turn-off = Turn the club off
club-qr = QR code
club-scan = A player scans this, gives his name, and appears here.
club-other-address = This computer has several addresses
club-plain-http = Without HTTPS, anyone on this Wi-Fi can read the traffic, keys included.
club-trouble = Phones cannot connect?
club-trouble-wifi = Put them on the same Wi-Fi as this computer, with mobile data and any VPN off.
club-trouble-firewall = Let Muster through this computer’s firewall. On Windows, mark the network as private.
club-trouble-isolation = A guest Wi-Fi often keeps devices apart. Share one phone’s connection instead, and put this computer and the others on it.
club-trouble-sleep = Keep this computer awake, with Muster open.
club-asks = { $name } asks to join
club-known-name = The club knows this name. This phone would take over that player’s warbands, so check its number.
club-admit = Admit
club-accept = Accept
club-decline = Turn down
club-players = Players
club-no-players = Nobody yet.
club-organiser = Organiser
club-revoked = key revoked
club-reads-only = standings and results only
club-onlookers = Onlookers
club-onlooker-link = Link for onlookers
club-invite = Invite
club-invite-hint = A player who has this name already keeps all that is his, and his old key stops working.
club-make-key = Make the key
club-link = Link
club-shown-once = This link is the key. It is shown only now.
club-new-key = New key for { $name }
club-revoke = Revoke the key of { $name }
club-revoke-now = Revoke
club-revoke-hint = It stops working at once. Warbands and games are kept, and come back with a new key.
club-give = Give a warband to { $name }
club-give-copy = Give a copy
club-given = { $name } now has a copy.
club-seat = Played on the phone of
club-seat-nobody = Nobody: organisers act for it
club-open = Open to the club
club-lists-shown = Lists shown
club-campaigns-hint = Players see only the campaigns that are open to the club. Until its lists are shown, each sees his own, and his opponent’s during their game.
club-no-campaign = No campaign is open to the club yet. An organiser opens one on the Club screen.
club-purge = Delete for good
club-purge-hint = It cannot be brought back.

club-cards = Card values to check
club-no-cards = Values that players copy from their cards wait here. Once you accept them, everyone has them.
club-typed-by = typed by { $name }
club-values-hint = Copy the values from your card. Once an organiser has accepted them, the whole club has them.
club-values-known = The club has every value of this card.
club-values-sent = Sent to the organisers.
club-cost-first = The club does not know this cost. Copy it from your card, and buy once an organiser has accepted it.
club-send = Send

club-game-on = is on the Table.
club-game-asked = This game is proposed. Agreeing shows each side the other’s list.
club-game-waits = Waiting for your opponent to agree.
club-agree = Agree to play
club-ask-to-play = Ask to play
club-awaited = Waiting for { $name }
club-awaited-hint = The lists are hidden. The game opens as soon as the other side, or an organiser, agrees to it on the campaign’s screen.
club-hidden-list = The list of { $name } is hidden until that side agrees to this game.
club-send-report = Send for confirmation
club-report-sent = Sent. It counts once your opponent or an organiser confirms it.
club-report-yours = { $name } reported this game. It counts once it is confirmed.
club-report-declined = This report by { $name } does not count. It can be amended and sent again, with the same dice.
club-confirm = Confirm
club-amend = Amend
club-take-back = Take back
club-roll-again = His roll can no longer change anything. Muster rolls another.
club-warbands = { $count ->
    [one] { $count } warband
   *[other] { $count } warbands
}
club-dice-on-sending = { $count ->
    [one] Muster makes the last roll when you send it, once.
   *[other] Muster makes the { $count } rolls that are left when you send it, once.
}
link-offline = { $count ->
    [0] No connection to the club. Trying again…
    [one] No connection to the club. 1 tap is kept, and will be sent.
   *[other] No connection to the club. { $count } taps are kept, and will be sent.
}
club-draft-overtaken = You had begun a report of a game that is now reported.
club-report-amended = { $name } amended this report. It counts once it is confirmed.
club-drop-game = Drop this game
club-game-declined = The game was turned down.
club-no-own-warband = You have no warband in this campaign
