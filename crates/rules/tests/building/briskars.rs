use super::*;

fn crew(fighters: Value, cards: Value) -> List {
    list("briskars", "sundars", fighters, cards)
}

fn plain(fighters: Value) -> List {
    crew(fighters, json!([]))
}

/// Augure with these items, and these values on his card.
fn augure(items: Value, mut card: Value) -> List {
    card["profile"] = "augure".into();
    crew(json!([{"profile": "augure", "items": items}]), json!([card]))
}

fn lacking(list: &List) -> Vec<(&'static str, &'static str, &'static str)> {
    let unsure = list.sheet.findings.iter().filter(|finding| finding.severity == Severity::Unsure);
    unsure
        .map(|finding| {
            (
                finding.rule,
                finding.missing.unwrap().card.id.as_str(),
                finding.missing.unwrap().field,
            )
        })
        .collect()
}

fn option(list: &List, key: &str, value: OptionValue) -> List {
    list.changed(|roster| roster.format.options.extend([(key.into(), value)]))
}

#[test]
fn the_total_lies_between_the_floor_and_the_budget() {
    let at = |cost: i32, budget| {
        augure(json!([]), json!({"cost": cost})).changed(|roster| roster.budget = Some(budget))
    };
    for (budget, floor) in [(500, 475), (300, 285), (350, 333)] {
        assert_eq!(at(floor, budget).sheet.floor, Some(floor));
        assert_eq!([at(floor, budget).errors(), at(budget, budget).errors()], [NONE; 2]);
        assert_eq!(at(floor - 1, budget).errors(), ["budget.under"]);
        assert_eq!(at(budget + 1, budget).errors(), ["budget.over"]);
    }
    assert_eq!(option(&at(100, 300), "no_floor", OptionValue::Flag(true)).errors(), NONE);
    let raised = at(301, 300).edited(&Edit::Format { budget: Some(310), format: Box::default() });
    assert_eq!(raised.errors(), NONE);
}

#[test]
fn a_tournament_caps_fighters_and_bounds_equipment() {
    let list = augure(json!(["dussack"]), json!({}));
    let errors = |key, gold| option(&list, key, OptionValue::Number(gold)).errors();
    assert_eq!(
        [errors("fighters_max", 64), errors("equipment_min", 18), errors("equipment_max", 18)],
        [NONE; 3]
    );
    assert_eq!(errors("fighters_max", 63), ["budget.fighters"]);
    assert_eq!(
        [errors("equipment_min", 19), errors("equipment_max", 17)],
        [["budget.equipment"]; 2]
    );
}

#[test]
fn an_unknown_cost_leaves_the_floor_and_the_leader_open() {
    let fighters = json!([
        {"profile": "augure", "leader": true, "items": [{"item": "scroll", "spell": "wall"}, "mad-georg-s-three-cornered-hat"]},
        "maruti",
    ]);
    let list = crew(fighters, json!([{"profile": "augure", "ways": ["alchemy"]}]))
        .changed(|r| r.budget = Some(300));
    assert_eq!((list.costs(), list.sheet.exact, list.errors()), (vec![78, 89], false, vec![]));
    assert_eq!(
        lacking(&list),
        ["card.cost", "leader", "item.requires"].map(|rule| (rule, "wall", "cost"))
    );
}

#[test]
fn versions_of_a_character_count_against_their_lowest_limit() {
    assert_eq!(plain(json!(["maruti", "maruti"])).errors(), ["limit"]);
    assert_eq!(lacking(&plain(json!(["mathurin", "mathurin"]))), [("limit", "mathurin", "limit")]);
    let limits = json!([{"profile": "virunga", "limit": 3}, {"profile": "saguis-virunga", "limit": 1}, {"profile": "saguis", "limit": 1}]);
    assert_eq!(crew(json!(["virunga", "saguis-virunga"]), limits.clone()).errors(), ["limit"]);
    assert_eq!(
        crew(json!(["virunga", "virunga", "saguis"]), limits).sheet.verdict(),
        Verdict::Legal
    );
}

#[test]
fn strangers_need_brotherhood_or_the_leaders_word() {
    assert_eq!(plain(json!(["maruti", "spike"])).errors(), ["faction"]);
    assert_eq!(
        lacking(&plain(json!(["maruti", "zhan-bao"]))),
        [("faction", "zhan-bao", "brotherhood")]
    );
    assert_eq!(
        crew(json!(["maruti", "spike"]), json!([{"profile": "spike", "brotherhood": ["Sundars"]}]))
            .errors(),
        NONE
    );
    let recruits = json!([{"profile": "maruti", "recruits": ["Bannis"]}]);
    assert_eq!(crew(json!(["maruti", "spike"]), recruits.clone()).errors(), NONE);
    assert_eq!(crew(json!(["maruti", "spike", "major-abelii"]), recruits).errors(), ["faction"]);
}

#[test]
fn mercenaries_do_not_outnumber_the_rest() {
    assert_eq!(plain(json!(["maruti", "tulipe", "lepus", "papou"])).errors(), NONE);
    let piece = json!({"profile": "bone-breaker", "gunner": "f1"});
    assert_eq!(plain(json!(["maruti", piece, "lepus", "papou"])).errors(), ["mercenaries"]);
    assert_eq!(
        list("briskars", "mercenaires", json!(["lepus", "papou"]), json!([])).errors(),
        NONE
    );
}

#[test]
fn the_dearest_leads_and_the_player_picks_between_equals() {
    let armed = json!({"profile": "tulipe", "items": ["dussack"]});
    assert_eq!(plain(json!(["maruti", armed])).sheet.leader, Some(1));
    assert_eq!(plain(json!([{"profile": "maruti", "leader": true}, armed])).errors(), ["leader"]);
    assert_eq!(
        plain(json!([{"profile": "bone-breaker", "gunner": "f2"}, "mathurin"])).sheet.leader,
        Some(1)
    );

    let equals = plain(json!(["maruti", {"profile": "tulipe", "items": ["pique"]}]));
    assert_eq!(equals.sheet.leader, Some(0));
    let picked = equals.edited(&Edit::Lead(Some("f2".into())));
    assert_eq!((picked.sheet.leader, picked.errors()), (Some(1), vec![]));
    let outranked = picked.click(Subject::Fighter(0), "rum");
    assert_eq!((outranked.sheet.leader, outranked.errors()), (Some(0), vec![]));

    let hired = plain(json!(["minos", "tulipe"]));
    assert_eq!(hired.sheet.leader, Some(0));
    assert_eq!(
        option(&hired, "no_mercenary_leader", OptionValue::Flag(true)).sheet.leader,
        Some(1)
    );
}

#[test]
fn each_piece_has_a_gunner_of_its_own() {
    let piece = |gunner: &str| json!({"profile": "bone-breaker", "gunner": gunner});
    let errors =
        |fighters| crew(fighters, json!([{"profile": "bone-breaker", "limit": 2}])).errors();
    assert_eq!(errors(json!(["maruti", "tulipe", piece("f1"), piece("f2")])), NONE);
    for fighters in [
        json!(["maruti", "bone-breaker"]),
        json!(["maruti", piece("f2")]),
        json!(["maruti", piece("f1"), piece("f1")]),
    ] {
        assert_eq!(errors(fighters), ["gunner"]);
    }
    let offer = plain(json!(["maruti", "tulipe"])).offer(Subject::Recruits, "bone-breaker");
    assert_eq!(
        (offer.status, offer.choices.len(), offer.price),
        (Status::NeedsChoice, 2, Some(57))
    );
    let served = plain(json!(["maruti", "tulipe", piece("f2")]));
    assert_eq!(served.edited(&Edit::Dismiss("f2".into())).errors(), ["gunner"]);
}

#[test]
fn items_are_one_to_a_crew_unless_they_say_otherwise() {
    let both = |item| {
        let melee = ["maruti", "tulipe"].map(|profile| json!({"profile": profile, "melee": true}));
        crew(
            json!([{"profile": "maruti", "items": [item]}, {"profile": "tulipe", "items": [item]}]),
            json!(melee),
        )
        .errors()
    };
    assert_eq!(both("stiletto"), ["item.limit"]);
    assert_eq!([both("rum"), both("grapnel"), both("vial-of-poison")], [NONE; 3]);
    assert_eq!(augure(json!(["grapnel", "grapnel"]), json!({})).errors(), ["item.limit"]);
}

#[test]
fn weapons_need_hands() {
    let errors = |hands: i32, items| augure(items, json!({"hands": hands})).errors();
    assert_eq!(
        [
            errors(0, json!(["rum"])),
            errors(1, json!(["dirk", "grapnel"])),
            errors(2, json!(["dirk", "dussack"]))
        ],
        [NONE; 3]
    );
    for (hands, items) in [
        (0, json!(["treasure-map"])),
        (1, json!(["pique"])),
        (1, json!(["dirk", "dussack"])),
        (2, json!(["pique", "dirk"])),
        (4, json!(["pique", "left-hand"])),
    ] {
        assert_eq!(errors(hands, items), ["item.hands"]);
    }
    assert_eq!(
        augure(json!(["left-hand"]), json!({"groups": ["two-handed-weapon"]})).errors(),
        ["item.hands"]
    );
    let unknown = list(
        "briskars",
        "bannis",
        json!([{"profile": "birgus-royal", "items": ["dirk", "carbine"]}]),
        json!([]),
    );
    assert_eq!(lacking(&unknown), [("item.hands", "birgus-royal", "hands")]);
}

#[test]
fn two_hands_and_no_ordnance_are_known_values() {
    let changes = |profile: &str, key: &str, value: Value| {
        let cards = json!([{"profile": profile, key: value}]);
        let list = list("briskars", "bannis", json!([profile]), cards);
        list.rules(Severity::Warning).contains(&"card.changed")
    };
    assert!(changes("angela", "hands", json!(4)) && changes("angela", "ordnance", json!("living")));
    assert!(!changes("angela", "hands", json!(2)) && !changes("birgus-royal", "hands", json!(4)));
}

#[test]
fn armour_needs_strength_and_slows_its_wearer() {
    let plated = |strength: i32, movement: i32| {
        augure(
            json!(["plate-armour"]),
            json!({"stats": {"strength": strength, "movement": movement, "armour_threshold": 6}}),
        )
    };
    assert_eq!((plated(4, 5).errors(), plated(3, 5).errors()), (vec![], vec!["item.requires"]));
    assert_eq!([5, 2, 1].map(|movement| plated(4, movement).stat(0, "movement")), [3, 1, 1]);
    assert_eq!(plated(4, 5).sheet.fighters[0].stats.get("armour_threshold"), None);
    let unknown = augure(json!(["plate-armour"]), json!({}));
    assert_eq!(lacking(&unknown), [("item.requires", "augure", "stats.strength")]);
    assert_eq!(unknown.sheet.fighters[0].stats.get("movement"), None);
    assert_eq!(
        augure(json!(["plate-armour", "leather-armour"]), json!({"stats": {"strength": 5}}))
            .errors(),
        ["item.slot"]
    );
    let piece = plain(
        json!(["maruti", {"profile": "bone-breaker", "gunner": "f1", "items": ["leather-armour"]}]),
    );
    assert_eq!((piece.errors(), lacking(&piece)), (vec!["item.requires"], vec![]));
}

#[test]
fn poison_needs_a_blade_the_hat_a_leader_and_powder_a_gun() {
    let poison = || json!(["vial-of-poison"]);
    assert_eq!(lacking(&augure(poison(), json!({}))), [("item.requires", "augure", "melee")]);
    assert_eq!(
        [json!({"melee": false}), json!({"hands": 0})].map(|card| augure(poison(), card).errors()),
        [["item.requires"]; 2]
    );
    assert_eq!(augure(json!(["vial-of-poison", "stiletto"]), json!({})).sheet.findings, []);

    let hatted = |profile| {
        plain(json!(["maruti", {"profile": profile, "items": ["mad-georg-s-three-cornered-hat"]}]))
    };
    assert_eq!(
        (hatted("virunga").errors(), hatted("grenadier").errors()),
        (vec![], vec!["item.requires"])
    );
    assert_eq!(
        augure(json!(["powder-pouch-and-cannonballs"]), json!({})).rules(Severity::Warning),
        ["no-ordnance"]
    );
}

#[test]
fn a_spell_needs_a_mage_of_its_way_or_a_book() {
    let cast = |ways: Value, spell_ways: Value, in_book: bool| {
        let fighter = match in_book {
            true => {
                json!({"profile": "augure", "items": [{"item": "spell-book", "spell": "wall"}]})
            }
            false => json!({"profile": "augure", "spells": ["wall"]}),
        };
        crew(
            json!([fighter]),
            json!([{"profile": "augure", "ways": ways}, {"spell": "wall", "cost": 6, "ways": spell_ways}]),
        )
    };
    let (alchemy, totemism) = (|| json!(["alchemy"]), || json!(["totemism"]));
    assert_eq!(
        (cast(alchemy(), alchemy(), false).errors(), cast(alchemy(), alchemy(), false).costs()),
        (vec![], vec![70])
    );
    assert_eq!(cast(alchemy(), totemism(), false).errors(), ["spell.way"]);
    assert_eq!(
        (cast(alchemy(), totemism(), true).errors(), cast(alchemy(), totemism(), true).costs()),
        (vec![], vec![85])
    );
    assert_eq!(cast(json!([]), alchemy(), true).errors(), ["spell.caster"]);
    assert_eq!(lacking(&cast(Value::Null, alchemy(), false)), [("spell.caster", "augure", "ways")]);
    assert_eq!(lacking(&cast(alchemy(), Value::Null, false)), [("spell.way", "wall", "ways")]);
}

#[test]
fn the_card_works_out_every_roll() {
    let stats =
        json!({"constitution": 2, "dexterity": 3, "strength": 7, "mind": 13, "ap": 8, "hp": 24});
    let list = augure(
        json!(["dussack", "pocket-pistol", "ration", "ration"]),
        json!({"stats": stats, "firearm": false}),
    );
    let rolls = ["attack", "thrust", "shot", "defence", "dodge", "counter", "morale", "spell"];
    assert_eq!(
        rolls.map(|roll| list.figure(0, roll)),
        ["14", "10", "6", "2", "5", "10", "15", "26"]
    );
    let face = list.face(0);
    let tracks: Vec<_> =
        face.tracks.iter().map(|track| (track.key.as_str(), track.boxes, track.mark)).collect();
    assert_eq!(
        tracks,
        [
            ("hp", Some(24), Some(9)),
            ("ap", Some(8), None),
            ("loaded:pocket-pistol", Some(2), None),
            ("uses:ration", Some(4), None)
        ]
    );
    let cell =
        |face: &Face, row: usize, column: usize| face.weapons.rows[row][column].clone().unwrap();
    assert_eq!([cell(&face, 0, 2), cell(&face, 1, 3), cell(&face, 1, 4)], ["7", "4/6", "5"]);
    assert_eq!(
        cell(&augure(json!(["pocket-pistol"]), json!({"firearm": true})).face(0), 0, 4),
        "3"
    );
    assert_eq!(list.roster.game.summary(list.evaluated(), &Keys)[0].value.as_deref(), Some("8"));
}

#[test]
fn an_unknown_value_leaves_its_rolls_blank_and_says_what_to_enter() {
    let face = plain(json!(["major-abelii"])).face(0);
    let roll = |key| face.derived.iter().find(|figure| figure.key == key).unwrap();
    assert_eq!(roll("attack").value.as_deref(), Some("10"));
    assert_eq!(
        (&roll("thrust").value, roll("thrust").missing.unwrap().field),
        (&None, "stats.dexterity")
    );
    assert_eq!((face.tracks[0].boxes, face.tracks[0].missing.unwrap().field), (None, "stats.hp"));
}
