//! Prices and legality in Khârn-Âges.

use super::*;

fn with(profile: &str, key: &str, value: Value) -> Value {
    json!({"profile": profile, key: value})
}

fn buying(profile: &str, items: &[&str]) -> Value {
    with(profile, "items", json!(items))
}

pub fn errors(faction: &str, models: Value) -> Vec<&'static str> {
    spearhead(faction, models).errors()
}

fn cost(faction: &str, models: Value) -> i32 {
    let list = spearhead(faction, models);
    assert_eq!(list.errors(), NONE);
    list.costs()[0]
}

#[test]
fn the_books_mongo_costs_89_with_a_swap_and_97_with_both() {
    let card = json!([{"profile": "Book Mongo", "faction": "gouns", "level": 2, "limit": 3, "cost": 75, "gear": ["Mkuki"]}]);
    let models = json!([{"profile": "book-mongo", "dropped": ["mkuki"], "items": ["guisarme"]}, buying("book-mongo", &["guisarme"])]);
    assert_eq!(list("kharn-ages", "gouns", models, card).costs(), [89, 97]);
}

#[test]
fn a_tembo_pays_three_more_for_each_full_ten() {
    let extra = |item| cost("tembos", json!([buying("novice-1", &[item])])) - 125;
    assert_eq!(["francisque", "epee", "guisarme", "khepesh"].map(extra), [9, 13, 28, 25]);
    assert_eq!(cost("tembos", json!([buying("hierophante-2", &["petit-grimoire"])])), 240);
    assert_eq!(cost("tembos", json!([buying("guerriere-1", &["guisarme"])])), 72);
}

#[test]
fn discounts_go_where_the_cards_say() {
    assert_eq!(cost("fangs", json!([buying("executeur-2", &["arbalete-de-poing"])])), 80 + 15);
    assert_eq!(
        cost("kherops", json!([buying("ogodei-3", &["canne", "arc-composite", "epee-batarde"])])),
        165 + 10 + 15
    );
    assert_eq!(
        cost("kherops", json!([buying("brute-de-la-guilde-2", &["epee", "lance", "ecu"])])),
        110 + 5 + 15 + 12
    );
    let swapped =
        json!({"profile": "guerrier-marteau-2", "dropped": ["marteau"], "items": ["epee"]});
    assert_eq!(cost("kherops", json!([swapped, "commandant-3"])), 104 - 14 + 5);
    assert_eq!(cost("kherops", json!([swapped, "capitaine-2"])), 104 - 14 + 10);
    assert_eq!(
        cost("kherops", json!([buying("guerrier-marteau-2", &["epee"]), "commandant-3"])),
        114
    );
    assert_eq!(spearhead("kharns", json!(["engueran-3", "paladin-2"])).costs(), [150, 115]);
    assert_eq!(spearhead("kharns", json!(["paladin-2", "engueran-3"])).costs(), [130, 165]);
    let banner = with("porte-banniere-2", "upgrades", json!(["banniere-kheropse"]));
    assert_eq!(
        [cost("kherops", json!([banner])), cost("kherops", json!([banner, "tambour-2"]))],
        [110, 96]
    );
    let rider =
        |grimoire| json!([{"profile": "shaman-2", "mount": "mochere-2", "items": [grimoire]}]);
    assert_eq!(
        [cost("gouns", rider("petit-grimoire")), cost("gouns", rider("grand-grimoire"))],
        [135, 175]
    );
    assert_eq!(
        cost("kharns", json!([buying("balthus-3", &["grimoire-de-joseve", "grand-grimoire"])])),
        270
    );
    let hardened = with("garde-royal-3", "upgrades", json!(["aguerri-aux-bois"]));
    assert_eq!(cost("affranchis", json!([hardened])), 165 + 15);
}

#[test]
fn limits_go_by_level_and_personages_take_a_place() {
    assert_eq!(errors("gouns", json!(["pere-de-famille-2", "pere-de-famille-3"])), NONE);
    assert_eq!(
        errors("kharns", json!(["guerrier-d-elite-3", "guerrier-d-elite-hache-3"])),
        ["limit"]
    );
    assert_eq!(errors("kharns", json!(["gaubert-3", "engueran-3"])), NONE);
    assert_eq!(
        errors("kharns", json!(["gaubert-3", "engueran-3", "paladin-cavalier-3"])),
        ["limit"]
    );
    assert_eq!(errors("kherops", json!(["tireur-d-elite-3", "tireur-d-elite-3"])), ["limit"]);
    assert_eq!(
        errors("kherops", json!(["tireur-d-elite-3", "tireur-d-elite-3", "lieutenant-2"])),
        NONE
    );
    assert_eq!(errors("kherops", json!(["tambour-2", "tambour-2", "lieutenant-2"])), ["limit"]);
}

#[test]
fn the_leader_is_a_personage_or_of_the_two_highest_levels() {
    assert_eq!(errors("gouns", json!(["dogon-1", "guerrier-mongo-3", "guerrier-mongo-3"])), NONE);
    assert_eq!(
        errors("gouns", json!(["dogon-1", "guerrier-mongo-2", "guerrier-mongo-3"])),
        ["leader"]
    );
    assert_eq!(errors("gouns", json!(["alaric-1", "guerrier-mongo-2", "guerrier-mongo-3"])), NONE);
    assert_eq!(errors("gouns", json!([])), ["leader"]);
    assert_eq!(
        errors("gouns", json!(["dogon-1", with("dogon-1", "leader", json!(true))])),
        ["leader"]
    );
    assert_eq!(
        errors("kharns", json!([with("porteuse-d-eau-1", "master", json!("f2")), "prince-3"])),
        ["leader"]
    );
}

#[test]
fn strangers_come_as_allies_with_a_seal_as_brothers_or_as_defectors() {
    let seal = ["sceau-de-la-guilde-noire"];
    assert_eq!(
        errors("fangs", json!(["gaal-3", "voleur-de-la-guilde-1", buying("raimbert-2", &seal)])),
        NONE
    );
    assert_eq!(
        [errors("fangs", json!(["raimbert-2"])), errors("fangs", json!(["mathys-3"]))],
        [["faction"]; 2]
    );
    assert_eq!(errors("fangs", json!(["mathys-3", "kaito-2"])), NONE);
    assert_eq!(errors("fangs", json!([buying("voleur-de-la-guilde-1", &seal)])), ["item.seal"]);
    assert_eq!(errors("fangs", json!(["agent-sombre-1"])), ["faction", "faction.origin"]);

    assert_eq!(
        errors(
            "affranchis",
            json!(["bourgmestre-2", "executeur-2", "shaman-1", "porteuse-d-eau-1"])
        ),
        NONE
    );
    for refused in
        ["goulue-1", "frere-de-l-ordre-2", "bourreau-du-sacrifice-2", "shaman-2", "novice-1"]
    {
        assert_eq!(errors("affranchis", json!([refused])), ["faction"], "{refused}");
    }
    assert_eq!(errors("affranchis", json!(["mathys-3", "kaito-2"])), ["faction"]);
    assert_eq!(errors("affranchis", json!(["shaman-1", "shaman-1"])), ["limit"]);
    assert_eq!(
        errors(
            "affranchis",
            json!([buying("larbin-1", &["rondache"]), buying("affame-1", &["croc-a-depecer"])])
        ),
        ["item.forbidden"]
    );
    assert_eq!(errors("kharns", json!(["boquillon-2"])), ["faction"]);
}

#[test]
fn beasts_need_their_mistress() {
    let bound = |profile| with(profile, "master", json!("f1"));
    assert_eq!(
        errors("fangs", json!(["xayin-2", bound("likan-1"), bound("likan-1"), bound("muskh-1")])),
        NONE
    );
    assert_eq!(
        errors("fangs", json!(["goulue-2", bound("likan-2"), bound("likan-1")])),
        ["bond.levels"]
    );
    for models in
        [json!(["goulue-1", "likan-1"]), json!(["larbin-1", bound("likan-1")]), json!(["muskh-1"])]
    {
        assert_eq!(errors("fangs", models), ["bond.master"]);
    }
    assert_eq!(
        errors("fangs", json!(["xayin-2", buying("muskh-1", &["heaume"])])),
        ["item.forbidden"]
    );
}

#[test]
fn two_bodyguards_are_free_and_pay_for_what_they_buy() {
    let guard = |profile, ward: &str| with(profile, "guards", json!(ward));
    let armoured = json!({"profile": "larbin-1", "guards": "f1", "items": ["gambison"]});
    let three = spearhead(
        "fangs",
        json!([
            "broutcha-2",
            "apathee-3",
            "xayin-2",
            armoured,
            guard("larbin-1", "f2"),
            guard("larbin-1", "f3")
        ]),
    );
    assert_eq!((three.errors(), &three.costs()[3..]), (vec![], &[8, 0, 35][..]));
    assert_eq!(
        spearhead("fangs", json!(["broutcha-2", guard("djouked-2", "f1")])).costs(),
        [120, 55]
    );
    for guards in [["djouked-2", "f2"], ["larbin-1", "f1"], ["larbin-1", "f4"], ["larbin-1", "f9"]]
    {
        let list = spearhead(
            "fangs",
            json!(["broutcha-2", "xayin-2", guard("larbin-1", "f1"), guard(guards[0], guards[1])]),
        );
        assert_eq!(list.errors(), ["bond.guard"]);
        assert!(list.sheet.fighters[3].lines[0].changes.is_empty());
    }
}

#[test]
fn a_slave_needs_an_overlord_and_buys_next_to_nothing() {
    let slave =
        |items: &[&str]| json!({"profile": "porteuse-d-eau-1", "master": "f1", "items": items});
    assert_eq!(errors("fangs", json!(["nyx-3", slave(&["couteau"])])), NONE);
    assert_eq!(errors("kherops", json!(["porte-banniere-2", slave(&[])])), ["slave.owner"]);
    assert_eq!(
        errors("kharns", json!(["prince-3", "archer-1", slave(&[]), slave(&[])])),
        ["slave.owner"]
    );
    assert_eq!(
        errors("kharns", json!(["prince-3", slave(&[]), slave(&[])])),
        ["slave.count", "slave.owner"]
    );
    assert_eq!(errors("kharns", json!(["prince-3", slave(&["arc-court"])])), ["slave.gear"]);
    assert_eq!(errors("tembos", json!([buying("porteuse-d-eau-1", &["epee"])])), NONE);
}

#[test]
fn equipment_has_its_places_and_its_reservations() {
    let prince = |items: &[&str]| errors("kharns", json!([buying("prince-3", items)]));
    assert_eq!(
        prince(&[
            "cotte-de-maille",
            "gambison",
            "heaume",
            "epee",
            "epee",
            "ecu",
            "ecu",
            "dose-de-poison",
            "dose-de-poison"
        ]),
        NONE
    );
    assert_eq!(
        [prince(&["cotte-de-maille", "armure-de-cuir"]), prince(&["heaume", "barbute"])],
        [["item.slot"]; 2]
    );
    assert_eq!(prince(&["rossignol", "rossignol"]), ["item.limit"]);
    assert_eq!(
        [prince(&["equite"]), prince(&["arc-court"]), prince(&["madrier"])],
        [["item.requires"]; 3]
    );
    assert_eq!(
        errors("kherops", json!([buying("capitaine-2", &["armure-de-cuir"])])),
        ["item.slot"]
    );
    assert_eq!(errors("kharns", json!([buying("key-le-senechal-2", &["epee-batarde"])])), NONE);
    assert_eq!(
        errors("kharns", json!([buying("key-le-senechal-2", &["lance"])])),
        ["item.forbidden"]
    );
    let unloaded = spearhead(
        "guilde-noire",
        json!([with("cameriste-1", "dropped", json!(["dose-de-poison"]))]),
    );
    assert_eq!((unloaded.errors(), unloaded.costs()), (vec!["item.dropped"], vec![50 - 18]));
}

#[test]
fn free_weapons_are_rationed() {
    assert_eq!(errors("fangs", json!([buying("goulue-1", &["hache"])])), ["item.free"]);
    let armed = buying("dogon-1", &["hache"]);
    assert_eq!(errors("gouns", json!([armed, armed, "dogon-1"])), ["item.free"]);
    assert_eq!(errors("gouns", json!([armed, armed, "dogon-1", "dogon-1"])), NONE);
}

#[test]
fn upgrades_and_ammunition_are_for_one_weapon() {
    let sharpened = |on: &str| {
        let model = json!({"profile": "mathys-3", "items": ["hache"], "upgrades": ["atouts-de-mathys", {"item": "affutage", "on": on}]});
        let list = spearhead("guilde-noire", json!([model]));
        (list.errors(), list.sheet.total)
    };
    assert_eq!(
        ["ombre-glace", "hache", "epee"].map(sharpened),
        [(vec![], 158), (vec!["item.upgrade"], 150), (vec![], 150)]
    );
    let packs = |packs: &[(&str, &str, i32)]| {
        let packs: Vec<_> = packs
            .iter()
            .map(|(item, on, value)| json!({"item": item, "on": on, "value": value}))
            .collect();
        spearhead(
            "gouns",
            json!([{"profile": "eclaireur-mongo-1", "items": ["arbalete"], "ammunition": packs}]),
        )
    };
    let stocked = packs(&[
        ("fleches-simples", "arc-court", 15),
        ("carreaux-simples", "arbalete", 5),
        ("fleches-hydre", "arc", 15),
    ]);
    assert_eq!((stocked.errors(), stocked.sheet.total), (vec![], 45 + 14 + 20));
    let twice = [("fleches-simples", "arc-court", 5), ("fleches-simples", "arc-court", 15)];
    for wrong in [
        &twice[..],
        &[("fleches-hydre", "arc-court", 15)],
        &[("fleches-empoisonnees", "arc-court", 5)],
        &[("fleches-simples", "arbalete", 5)],
    ] {
        assert_eq!(packs(wrong).errors(), ["item.ammunition"]);
    }
}

#[test]
fn cards_go_on_those_they_are_meant_for() {
    let taking = |faction, profile, cards: &[&str]| {
        errors(faction, json!([with(profile, "upgrades", json!(cards))]))
    };
    let order = "ordre-de-mission-royale";
    assert_eq!(taking("kharns", "garde-2", &[order; 2]), NONE);
    assert_eq!(taking("kharns", "garde-2", &[order; 3]), ["card.limit"]);
    assert_eq!(
        taking(
            "gouns",
            "artisane-dogon-1",
            &["racines-tribales-nourrice", "racines-tribales-herboriste"]
        ),
        ["card.limit"]
    );
    assert_eq!(
        [taking("gouns", "dogon-1", &[order]), taking("gouns", "dogon-1", &["fille-de-nyx"])],
        [["card.requires"]; 2]
    );
    let pact =
        |models| spearhead("kharns", models).click(Subject::Warband, "pacte-du-secret").errors();
    assert_eq!(pact(json!(["myriam-2", "martha-1", "syrga-3", "prince-3"])), NONE);
    assert_eq!(
        [
            pact(json!(["myriam-2", "martha-1", "syrga-3"])),
            pact(json!(["engueran-3", "martha-1", "syrga-3", "prince-3"]))
        ],
        [["card.requires"]; 2]
    );
}

#[test]
fn mounts_go_by_origin_and_level() {
    let riding = |faction, profile, mount: &str| {
        errors(faction, json!([with(profile, "mount", json!(mount))]))
    };
    assert_eq!(riding("affranchis", "boquillon-2", "quagga-3"), NONE);
    for (profile, mount) in
        [("tambour-2", "quagga-1"), ("tarsak-3", "koelod-1"), ("berserker-2", "koelod-2")]
    {
        assert_eq!(riding("kherops", profile, mount), ["mount.rider"]);
    }
    let options = json!(["monture-repoussement", {"item": "monture-brutalite", "value": 2}]);
    let rider = |profile: &str, mount: &str| json!([{"profile": profile, "mount": mount, "items": ["caparacon"], "upgrades": options}]);
    assert_eq!(cost("kharns", rider("garde-2", "quagga-1")), 150 + 30 + 20 + 25 + 20);
    assert_eq!(cost("kherops", rider("tambour-2", "koelod-1")), 114 + 45 + 22 + 15 + 20);
    assert_eq!(errors("gouns", rider("dogon-1", "mochere-1")), ["mount.gear", "mount.option"]);
    assert_eq!(
        errors("kharns", json!([buying("garde-2", &["lance-de-cavalerie"])])),
        ["mount.gear"]
    );
    assert_eq!(
        errors("kharns", json!([with("garde-2", "upgrades", json!(["monture-stable"]))])),
        ["mount.option"]
    );
}

#[test]
fn each_copy_of_a_weapon_takes_its_own_upgrade_and_a_free_one_no_poison() {
    let errors = |profile: &str, items: &[&str], upgrade: &str, times: usize| {
        let upgrades = vec![json!({"item": upgrade, "on": items[0]}); times];
        let model = json!({"profile": profile, "items": items, "upgrades": upgrades});
        spearhead("kharns", json!([model])).errors()
    };
    assert_eq!(errors("paladin-2", &["epee", "epee"], "affutage", 2), NONE);
    assert_eq!(errors("paladin-2", &["epee", "epee"], "affutage", 3), ["item.upgrade"]);
    let poisoned = |weapon| errors("key-le-senechal-2", &[weapon], "arme-empoisonnee", 1);
    assert_eq!(["epee", "couteau"].map(poisoned), [vec![], vec!["item.upgrade"]]);
}
