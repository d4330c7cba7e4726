//! Each action and table of each book, by the words that a player would type.

use muster_rules::{GameId, Lang, reference::Rulebook};

/// Each is `id: English = French`. A star marks an entry that must have a table.
const LOOKUPS: [(&str, &str); 5] = [
    (
        "briskars",
        "activation: activation = activation; boosts: boost = booster; criticals: critical = critique;
        walk: walk = marche; run: race = course; assault: assault = assaut; jump: jumping = sauter;
        *landing: landing = reception; climb: climbing = escalade; get-up: getting up = se relever;
        *terrain: terrain = terrain; attack: attack = attaque; thrust: thrust = botte;
        defend: defence = défense; dodge: dodge = esquive; counter-attack: counter-attack = contre-attaque;
        armour: armour test = test d'armure; restrain: restraining = immobiliser;
        head-butt: head-butt = coup de tete; kick: kick = coup de pied;
        interrupt-spell: interrupting = interrompre; throw: throwing an object = lancer un objet;
        *thrown-objects: thrown = objets lancés; move-ordnance: moving ordnance = deplacer une piece;
        carry: carrying = porter; pick-up: picking up = ramasser; destroy: door = détruire;
        snack: snack = restaurer; remove-armour: taking off = retirer son armure; swim: swimming = nager;
        kneel: kneeling = agenouiller; aim: aiming = viser; hide: hiding = se cacher;
        spot: locating = repérer; pick-lock: lock = crocheter; read: deciphering = déchiffrer;
        convince: negotiating = négocier; en-garde: en garde = en garde; dig: digging = creuser;
        last-hope: last hope = dernier espoir; cover: cover = couvert; shot: shooting = tir;
        range: range = portée; reload: reloading = recharger; template: template = gabarit;
        shiver-me-timbers: shiver = sauve qui peut; structures: structure = structure;
        melee: support = soutien; reach: reach = allonge; *disengage: disengag = désengag;
        crash: crash = collision; bleeding: bleeding = saignement; poisoned: poison = poison;
        stunned: stunned = assommé; prostrate: prostrate = prostré; morale: morale = moral;
        revenge: revenge = vengeance; passive-spell: passive = passif; active-spell: active spell = sort actif;
        counter-spell: countering = contrer",
    ),
    (
        "kharn-ages",
        "activation: activation = activation; mastery: mastery = maîtrise; ambush: ambush = embuscade;
        walk: walk = marche; assault: assault = assaut; step-over: stepping = enjamber;
        leg-up: leg up = courte echelle; climb: climbing = escalade; swim: swimming = nager;
        jump: jumping = saut en longueur; get-up: getting up = se relever; fall: falling = chute;
        landing: landing = réception; collision: collision = collision; *terrain: terrain = terrain;
        effect-v: V effect = effet V; effect-p: P effect = effet P; effect-a: A effect = effet A;
        effect-c: C effect = effet C; basic-attack: basic attack = attaque basique;
        classic-attack: classic attack = attaque classique; complex-attack: complex attack = attaque complexe;
        bunt: bunt = corne; bite: bite = morsure; trample: trample = piétin; cover: cover = couvert;
        lightning-shot: lightning = eclair; classic-shot: classic shot = tir classique;
        motion-shot: motion = tir en mouvement; basic-shot: basic shot = tir basique;
        precise-shot: precise = précis; reload: reload = recharger; throw: throwing = lancer un objet;
        *thrown-objects: thrown = objets lances; destroy: destroying = détruire;
        reflex-defence: reflex = réflexe; basic-defence: basic defence = défense basique;
        classic-defence: classic defence = défense classique; strong-defence: strong = défense forte;
        armour: armour = armure; shield: shield = bouclier; carry: carrying = porter;
        convince: convincing = convaincre; detect: detecting = détecter; devour: devouring = dévorer;
        dig: digging = creuser; antidote: antidote = antidote; pick-up: dropping = ramasser;
        give: giving = donner; hide: hiding = se cacher; loot: looting = piller; alert: alert = aguets;
        open: opening = ouvrir; pick-lock: lock = crocheter; put-out-fire: putting out = eteindre;
        read: decrypting = déchiffrer; warn: shouting = avertir; smother-flames: smothering = étouffer;
        switch-equipment: switching = changer; remove-armour: taking off = retirer son armure;
        tend-wound: tending = panser; temerity: temerity = témérité; *fright: fright = effroi;
        armour-piercing: piercing = perce; bleeding: bleeding = saignement; fire: fire = feu;
        poison: poison = poison; stunned: stunned = assommé; frostbite: frostbite = gelure;
        dazed: dazed = sonné; unfit: unfit = inapte; quick-incantation: quick = rapide;
        basic-incantation: basic incantation = incantation basique;
        complex-incantation: complex incantation = incantation complexe; resist-spell: resisting = résister",
    ),
    (
        "spadassin",
        "*civilians: civilians = civils; *terrain: terrain = terrain; *climbing: climbing = escalade;
        *crossing: crossing = franchissement; *acrobatics: acrobatics = acrobatie; *debris: debris = débris;
        *detection: detection = détection; *misfire: misfire = accident de tir; *cover: cover = couvert;
        *throw-blunder: blunder missile = maladresse lancer; *grenade-blunder: blunder grenade = maladresse grenade;
        *melee-blunder: blunder melee = maladresse combat; *wounds: to wound = pour blesser; save: save = sauvegarde;
        panic: panic = panique; charge: charge = charge; dodge: dodge = esquive; stunned: stunning = assommer;
        duel: duel = duel; fatigue: fatigue = fatigue; morale: morale = moral",
    ),
    (
        "argad",
        "*movement: movement = mouvement; slowing-die: slowing = ralentissement; *terrain: terrain = terrain;
        *firearms: firearms = armes a feu; grapeshot: grapeshot = mitraille; reload: reloading = recharger;
        *shooting-modifiers: shooting modifiers = modificateurs de tir; melee: melee = mêlée;
        *melee-modifiers: melee modifiers = modificateurs de mêlée; ties: simultaneous = simultanés",
    ),
    (
        "chasse-partie",
        "setup: setting up = mise en place; turn: a turn = un tour; *deck: the briskars = les briskars;
        espion: spy = espion; mascotte: mascot = mascotte; rancon: ransom = rançon;
        botte-secrete: botte = botte secrete; vol-a-la-tire: pickpocket = vol a la tire;
        sauve-qui-peut: sauve = sauve-qui-peut; protect-captain: protected = vieux roublard",
    ),
];

#[test]
fn each_action_and_table_is_found_first_in_both_languages() {
    let mut wrong = Vec::new();
    for (game, lookups) in LOOKUPS {
        let book = Rulebook::of(game).unwrap();
        for (id, words) in lookups.split(';').map(|own| own.trim().split_once(':').unwrap()) {
            let entry = book.entry(id.trim_start_matches('*')).unwrap();
            assert!(!id.starts_with('*') || entry.table(Lang::Fr).len() >= 2, "{game} {id}");
            for typed in words.split('=') {
                let best = book.entries().filter_map(|own| own.distance(typed)).min();
                if best.is_none() || entry.distance(typed) != best {
                    wrong.push(format!("{game} {id}: {typed}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    let actions = Rulebook::of("chasse-partie").unwrap().chapters[1..].iter();
    assert_eq!(actions.map(|chapter| chapter.entries.len()).sum::<usize>(), 20);
}

#[test]
fn both_languages_have_the_same_paragraphs_cells_and_figures() {
    let figures = |text: &str| {
        let all = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        std::collections::BTreeSet::from_iter(all.map(String::from))
    };
    for (book, entry) in Rulebook::all().flat_map(|book| book.entries().map(move |it| (book, it))) {
        let [en, fr] = Lang::ALL.map(|lang| {
            let (text, table) = (entry.text.get(lang), entry.table(lang));
            assert!(table.iter().all(|row| row.len() == table[0].len()), "{}", entry.id);
            (text.lines().count(), table.len(), figures(text), figures(&table.concat().join(" ")))
        });
        assert_eq!(en, fr, "{} {}", book.game, entry.id);
        assert!(!entry.section.is_empty() && std::ptr::eq(book.entry(&entry.id).unwrap(), entry));
    }
    assert_eq!(Rulebook::all().count(), GameId::all().count() + 1);
}
