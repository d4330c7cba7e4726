//! Each Pact: an Ost that meets it, one that breaks each demand, and each gain that is applied.

use crate::*;

/// A faction, a Pact, an Ost that meets it, and then one for each of its demands, in their order.
#[rustfmt::skip]
const PACTS: &[(&str, &str, &str, &[&str])] = &[
    ("affranchis", "pacte-des-refugies", "maraka-3 dogon-1 guerrier-1 | reitre-glaive-2 larbin-1 archer-1", &[
        "maraka-3 dogon-1 guerrier-1 | reitre-glaive-2 larbin-1 goulue-1",
        "maraka-3 alaric-1 guerrier-1",
    ]),
    ("fangs", "pacte-des-descendantes", "apathee-3 | broutcha-2 | xayin-2", &["apathee-3 | goulue-2 broutcha-2"]),
    ("fangs", "pacte-des-fangs", "goulue-2 goulue-1 larbin-1 larbin-1 larbin-1", &[
        "goulue-2 goulue-1 goulue-1 goulue-1 goulue-1",
        "goulue-2 larbin-1 larbin-1 larbin-1 larbin-1",
        "goulue-2 goulue-1 larbin-1 larbin-1 likan-1",
    ]),
    ("fangs", "sabbat-des-meneuses", "meneuse-2 executeur-1 | meneuse-3 executeur-2", &[
        "meneuse-2 | broutcha-2",
        "meneuse-2 likan-1",
        "meneuse-2 executeur-1 | executeur-2 | executeur-3",
    ]),
    ("fangs", "la-curee", "goulue-2 goulue-1 | executeur-2", &["goulue-2 goulue-1 | meneuse-2"]),
    ("gouns", "pacte-des-dogons", "champion-tribal-javelots-3 champion-tribal-javelots-2 dogon-1 | champion-tribal-javelots-2 artisane-dogon-1", &[
        "shaman-2 dogon-1 | shaman-2 guerrier-mongo-1",
        "champion-tribal-javelots-3 champion-tribal-javelots-2 dogon-1 | champion-tribal-javelots-2 champion-tribal-javelot-n-gao-2 dogon-1",
    ]),
    ("gouns", "chevaucheurs-des-plaines", "guerrier-mongo-2+mochere-1 | guerrier-mongo-3+mochere-2", &["guerrier-mongo-2+mochere-1 | guerrier-mongo-3"]),
    ("guilde-noire", "pacte-des-voleurs", "mathys-3 | @kharns paladin-2 | kaito-2", &["mathys-3 | @kharns paladin-2 | @fangs goulue-2"]),
    ("kharns", "maison-claire", "syrga-3 paladin-2 | gaubert-3 | garde-2", &["syrga-3 guerrier-1", "syrga-3 | myriam-2"]),
    ("kharns", "ordre-du-sang-de-balthus", "balthus-3 dogon-1 | frere-de-l-ordre-2 guerriere-1 voleur-de-la-guilde-1 alaric-1", &[
        "frere-de-l-ordre-2 | balthus-3",
        "balthus-3 | paladin-2",
        "balthus-3 myriam-2",
        "balthus-3 dogon-1 dogon-1 guerriere-1",
    ]),
    ("kharns", "complot-des-assassins", "key-le-senechal-2 voleur-de-la-guilde-1 | garde-2", &[
        "garde-2 | key-le-senechal-2",
        "key-le-senechal-2 | myriam-2",
        "key-le-senechal-2 | paladin-2",
    ]),
    ("kharns", "ordre-de-l-acier", "syrga-3 dogon-1 | prince-3 | myriam-2", &[
        "syrga-3 key-le-senechal-2",
        "prince-3 | syrga-3",
        "syrga-3 | paladin-2",
    ]),
    ("kherops", "pacte-des-steppes", "tarsak-3 | capitaine-2 | lieutenant-2", &[
        "commandant-3 | capitaine-2",
        "tarsak-3 taqtoi-3",
        "tarsak-3 | berserker-2",
    ]),
    ("kherops", "pacte-des-heritiers", "ogodei-3 pretre-du-sacrifice-1 | taqtoi-3 pretre-du-sacrifice-1 | tarsak-3 pretre-du-sacrifice-1", &[
        "taqtoi-3 ogodei-3 pretre-du-sacrifice-1 | tarsak-3 pretre-du-sacrifice-1",
        "ogodei-3 taqtoi-3 pretre-du-sacrifice-1 | tarsak-3 pretre-du-sacrifice-1",
        "ogodei-3 tarsak-3 pretre-du-sacrifice-1 | taqtoi-3 pretre-du-sacrifice-1",
        "bourreau-du-sacrifice-2 | ogodei-3 pretre-du-sacrifice-1 | taqtoi-3 pretre-du-sacrifice-1 | tarsak-3 pretre-du-sacrifice-1",
        "ogodei-3 pretre-du-sacrifice-1 | taqtoi-3 pretre-du-sacrifice-1 | tarsak-3",
    ]),
    ("kherops", "detachement-des-steppes", "commandant-3 | capitaine-2 | lieutenant-2", &[
        "capitaine-2 | lieutenant-2",
        "commandant-3 | commandant-3",
        "commandant-3 tarsak-3",
    ]),
    ("tembos", "ost-d-eutheria", "guerrier-2 novice-1 guerriere-1", &["guerrier-2 guerriere-1", "guerrier-2 novice-1 novice-1"]),
    ("tembos", "ecole-d-eutheria", "guerrier-2 novice-1 pretresse-1", &["guerrier-2 pretresse-1", "guerrier-2 novice-1 pretresse-accomplie-2"]),
    ("gouns", "l-alliance", "shaman-2 | @tembos guerrier-2 | guerrier-mongo-2", &[
        "shaman-2 | @tembos guerrier-2",
        "shaman-2 reitre-glaive-2 | @tembos guerrier-2 | guerrier-mongo-2",
    ]),
];

fn unmet(list: &List) -> Vec<usize> {
    let demands = list.sheet.ost.as_ref().unwrap().demands.iter().enumerate();
    demands.filter(|(_, own)| own.unmet != 0).map(|(at, _)| at).collect()
}

#[test]
fn each_pact_is_met_and_each_of_its_demands_is_broken_alone() {
    let catalog = GameId::find("kharn-ages").unwrap().catalog();
    assert_eq!(catalog.cards(Kind::Upgrade).filter(|card| card.is("pact")).count(), PACTS.len());
    for &(faction, pact, meets, breaks) in PACTS {
        let met = ost(faction, pact, meets);
        assert!(
            met.errors().iter().all(|rule| ["ost.size", "ost.value", "ost.half"].contains(rule)),
            "{pact}: {:?}",
            met.sheet.findings
        );
        assert_eq!(met.sheet.ost.unwrap().demands.len(), breaks.len(), "{pact}");
        for (demand, models) in breaks.iter().enumerate() {
            let broken = ost(faction, pact, models);
            assert_eq!(
                (unmet(&broken), broken.errors().contains(&"pact")),
                (vec![demand], true),
                "{pact}: {models}"
            );
        }
    }
}

#[test]
fn an_ost_has_one_pact_of_its_own_faction() {
    assert!(ost("fangs", "pacte-des-voleurs", "goulue-2").errors().contains(&"pact"));
    let secret = ost("kharns", "maison-claire", "syrga-3")
        .changed(|roster| roster.upgrades.push("pacte-du-secret".into()));
    assert!(secret.sheet.findings.iter().any(|own| own.says.key == "pact-several"));
}

/// The Ost without its Pact, and with it.
fn both(faction: &str, pact: &str, models: &str) -> [List; 2] {
    ["", pact].map(|pact| ost(faction, pact, models))
}

fn gained(lists: &[List; 2], skill: &str) -> Vec<usize> {
    let has = |list: &List, at| list.skill(at, skill).is_some();
    (0..lists[0].roster.fighters.len())
        .filter(|&at| !has(&lists[0], at) && has(&lists[1], at))
        .collect()
}

fn saved(lists: &[List; 2]) -> Vec<i32> {
    lists[0].costs().iter().zip(lists[1].costs()).map(|(was, now)| was - now).collect()
}

fn lifts(lists: &[List; 2], start: &str) -> bool {
    lists.each_ref().map(|list| list.errors().iter().any(|rule| rule.starts_with(start)))
        == [true, false]
}

#[test]
fn pacts_give_skills_to_those_whom_they_name() {
    for (faction, pact, models, skill, to) in [
        (
            "affranchis",
            "pacte-des-refugies",
            "reitre-glaive-2 | dogon-1",
            "ralliement",
            &[0, 1][..],
        ),
        ("fangs", "pacte-des-fangs", "goulue-2 larbin-1", "riposte", &[1]),
        ("fangs", "la-curee", "executeur-3 executeur-2", "executeur", &[0]),
        ("kharns", "maison-claire", "syrga-3 engueran-3 | garde-2", "force-de-l-ost", &[2]),
        ("kharns", "maison-claire", "syrga-3 | engueran-3 garde-2", "force-de-l-ost", &[]),
        (
            "kherops",
            "pacte-des-steppes",
            "tambour-2 arbaletrier-1 | arbaletrier-1",
            "riposte",
            &[0, 1],
        ),
        ("kherops", "pacte-des-steppes", "tambour-2 | berserker-2", "sauvage", &[1]),
        ("kherops", "pacte-des-heritiers", "tambour-2 | arbaletrier-1", "en-eveil", &[0, 1]),
        ("kherops", "pacte-des-heritiers", "tarsak-3 tambour-2 | ogodei-3", "receptif", &[0, 2]),
    ] {
        assert_eq!(gained(&both(faction, pact, models), skill), to, "{pact}: {skill}");
    }
    let fangs = ost("fangs", "pacte-des-fangs", "larbin-1");
    let riposte = fangs.sheet.fighters[0].skills.iter().find(|own| own.skill == "riposte").unwrap();
    assert_eq!(riposte.from, Some(Kind::Upgrade.of("pacte-des-fangs".into())));
}

#[test]
fn pacts_take_off_prices() {
    for (faction, pact, models, off) in [
        (
            "fangs",
            "pacte-des-descendantes",
            "apathee-3+petit-grimoire+seduction-du-fiel",
            &[10][..],
        ),
        (
            "gouns",
            "chevaucheurs-des-plaines",
            "guerrier-mongo-3+mochere-3+rondache dogon-1+epee-batarde | dogon-1+rondache",
            &[8, 7, 0],
        ),
        ("kharns", "maison-claire", "syrga-3 engueran-3 paladin-2 | garde-2", &[0, 0, 15, 15]),
        // Engueran, who leads, gives his Paladins a discount of his own.
        ("kharns", "maison-claire", "engueran-3 syrga-3 paladin-2 garde-2", &[0, 0, 0, 15]),
        ("kharns", "maison-claire", "garde-2 | syrga-3 engueran-3", &[0, 0, 0]),
        ("kharns", "ordre-du-sang-de-balthus", "frere-de-l-ordre-2+petit-grimoire", &[15]),
        (
            "kharns",
            "ordre-de-l-acier",
            "dogon-1+armure-de-demi-plate paladin-2+armure-de-demi-plate",
            &[21, 0],
        ),
    ] {
        assert_eq!(saved(&both(faction, pact, models)), off, "{pact}: {models}");
    }
}

#[test]
fn pacts_let_models_in_and_raise_a_limit() {
    for (pact, guest) in [
        ("ordre-du-sang-de-balthus", "mathys-3"),
        ("ordre-du-sang-de-balthus", "alaric-1"),
        ("ordre-du-sang-de-balthus", "patriarche-3"),
        ("ordre-du-sang-de-balthus", "nephtys-3"),
        ("ordre-du-sang-de-balthus", "novice-1"),
        ("complot-des-assassins", "voleur-de-la-guilde-1"),
        ("ordre-de-l-acier", "guerrier-mongo-2"),
    ] {
        assert!(
            lifts(&both("kharns", pact, &format!("prince-3 {guest}")), "faction"),
            "{pact}: {guest}"
        );
    }
    assert!(ost("kharns", "ordre-de-l-acier", "prince-3 shaman-2").errors().contains(&"faction"));
    assert!(lifts(&both("fangs", "la-curee", &"larbin-1 ".repeat(10)), "limit"));
    assert!(ost("fangs", "la-curee", &"larbin-1 ".repeat(11)).errors().contains(&"limit"));
}

#[test]
fn pacts_change_values_spells_and_pages() {
    let dogons = both("gouns", "pacte-des-dogons", "shaman-2 dogon-1");
    assert_eq!([0, 1].map(|at| dogons[1].stat(at, "ap") - dogons[0].stat(at, "ap")), [0, 1]);

    let borrowed =
        both("fangs", "pacte-des-descendantes", "apathee-3+grand-grimoire+sororite-mentale");
    assert!(
        borrowed[0].errors().len()
            > borrowed[1].errors().iter().filter(|rule| **rule != "pact").count()
    );

    let knows = |list: &List, at: usize, spell: &str| {
        list.sheet.fighters[at]
            .lines
            .iter()
            .any(|line| line.card() == Some(Kind::Spell.of(spell.into())))
    };
    let eutheria =
        both("tembos", "ost-d-eutheria", "hierophante-2 pretresse-emerite-3 guerriere-1");
    let known = [0, 1, 2].map(|at| {
        ["drain-d-energie", "guerison-vegetale"].map(|spell| knows(&eutheria[1], at, spell))
    });
    assert_eq!(
        (known, saved(&eutheria)),
        ([[true, false], [false, true], [false, false]], vec![0, 0, 0])
    );

    let school = both("tembos", "ecole-d-eutheria", "pretresse-emerite-3+petit-grimoire");
    let spells = |list: &List| {
        menu(list.evaluated(), Subject::Fighter(0)).into_iter().flat_map(|own| own.offers).filter(
            |own| {
                own.card.is_some_and(|card| card.kind == Kind::Spell)
                    && own.status == Status::Allowed
            },
        )
    };
    // Each takes spells until none is allowed, and counts their pages.
    let filled = |list: &List| {
        let mut list = list.changed(|_| {});
        while let Some(offer) = spells(&list).find(|own| own.taken == 0) {
            list = list.edited(&offer.edit);
        }
        let cards = list.roster.fighters[0]
            .spells
            .iter()
            .map(|own| list.catalog.get(Kind::Spell, own.item).unwrap());
        cards.filter_map(|card| card.stats.get("pages")).sum::<i32>()
    };
    assert!(filled(&school[1]) > filled(&school[0]));
    let balthus = both("kharns", "ordre-du-sang-de-balthus", "balthus-3");
    assert!(filled(&balthus[1]) > filled(&balthus[0]) + 5);
}

#[test]
fn pacts_open_choices() {
    let poisoned = |pact| {
        let mut list = ost("kharns", pact, "key-le-senechal-2 guerrier-1+epee-batarde");
        let pick = Pick { on: Some("epee-batarde".into()), ..Id::new("arme-empoisonnee").into() };
        let before = (list.sheet.total, list.errors());
        list = list.changed(|roster| roster.fighters[1].upgrades.push(pick));
        (list.sheet.total - before.0, list.errors() == before.1)
    };
    assert_eq!(["", "complot-des-assassins"].map(poisoned), [(0, false), (10, true)]);

    let steel = |cards: &str| {
        ost("kharns", "ordre-de-l-acier", &format!("syrga-3 paladin-2+epee-batarde{cards}"))
    };
    let plain = steel("");
    assert_eq!(plain.sheet.total - steel("+arme-d-acier").sheet.total, 10);
    assert_eq!(
        plain.stat(1, "armour_threshold") - steel("+armure-d-acier").stat(1, "armour_threshold"),
        2
    );
    assert_eq!(
        [steel("+armure-d-acier"), steel("+armure-d-acier+arme-d-acier")]
            .map(|own| own.errors() == plain.errors()),
        [true, false]
    );

    let heir = |model: &str| ost("kherops", "pacte-des-heritiers", model);
    let bulky = heir("tarsak-3+koelod-1+monture-corpulente");
    assert_eq!(bulky.errors(), heir("tarsak-3+koelod-1").errors());
    assert!(bulky.face(0).mount.unwrap().reminders.iter().any(|own| own.card.id == "corpulent"));
    assert!(heir("taqtoi-3+koelod-1+monture-empathique").errors().len() > bulky.errors().len());

    let orders = "commandant-3+a-moi+tenez-bon+a-l-attaque+infiltration | capitaine-2+a-moi+mimetisme+tenez-bon";
    assert_eq!(
        both("kherops", "detachement-des-steppes", orders).map(|own| own
            .sheet
            .ost
            .unwrap()
            .orders_cost()),
        [95, 15]
    );
}
