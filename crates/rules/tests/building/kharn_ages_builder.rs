//! What the builder offers in Khârn-Âges, and what it does unasked.

use super::*;
use Subject::{Fighter as Model, Recruits};

fn recruited(faction: &str, profiles: &[&str]) -> List {
    profiles
        .iter()
        .fold(spearhead(faction, json!([])), |list, profile| list.click(Recruits, profile))
}

fn dismissed(list: &List, at: usize) -> List {
    list.edited(&Edit::Dismiss(list.roster.fighters[at].id))
}

#[test]
fn five_models_a_grimoire_five_spells_and_a_swap_take_thirteen_offers() {
    let list = recruited(
        "gouns",
        &["dogon-1", "dogon-1", "guerrier-mongo-1", "guerrier-mongo-2", "shaman-2"],
    );
    let list = list.click(Model(3), "kharn-ages-menu-drop(mkuki)").click(Model(3), "guisarme");
    let magic = [
        "petit-grimoire",
        "confusion",
        "soin-mineur",
        "brouillard",
        "vent-bienfaiteur",
        "dissimulation",
    ];
    let list = magic.iter().fold(list, |list, label| list.click(Model(4), label));
    assert_eq!((list.sheet.verdict(), list.sheet.total), (Verdict::Legal, 314));
    let counters =
        menu(list.evaluated(), Model(4)).into_iter().flat_map(|section| section.counters);
    assert_eq!(
        counters.map(|counter| (counter.used, counter.of)).collect::<Vec<_>>(),
        [(2, Some(2)), (5, Some(5))]
    );
    assert!(
        matches!(list.offer(Model(4), "onde-revigorante").status, Status::Breaks(why) if why.rule == "spell.pages")
    );
    assert_eq!(list.offer(Model(4), "grand-grimoire").price, Some(20));
}

#[test]
fn a_leader_is_proposed_until_the_player_picks() {
    let list = recruited("gouns", &["dogon-1", "guerrier-mongo-2"]);
    assert_eq!(list.sheet.leader, Some(1));
    assert_eq!(list.click(Recruits, "guerrier-mongo-3").sheet.leader, Some(2));
    let picked = list.edited(&Edit::Lead(Some("f1".into())));
    assert_eq!(picked.click(Recruits, "shaman-2").sheet.leader, Some(0));
    assert_eq!(dismissed(&picked, 0).sheet.leader, Some(0));
    assert_eq!(dismissed(&dismissed(&list, 0), 0).roster, recruited("gouns", &[]).roster);
}

#[test]
fn the_seal_comes_and_goes_unasked() {
    assert_eq!(recruited("fangs", &[]).offer(Recruits, "mathys-3").price, Some(145));
    let brothers = recruited("fangs", &["mathys-3", "kaito-2"]);
    assert_eq!((brothers.costs(), &brothers.sheet.findings[..]), (vec![135, 110], &[][..]));
    let alone = dismissed(&brothers, 1);
    assert_eq!((alone.costs(), alone.errors()), (vec![145], vec![]));
    assert_eq!(alone.edited(&Edit::Faction("guilde-noire".into())).costs(), [135]);
    assert_eq!(alone.edited(&Edit::Faction("affranchis".into())).errors(), ["faction"]);
}

#[test]
fn a_change_of_level_keeps_what_he_bought() {
    let list = recruited("gouns", &["guerrier-mongo-2"])
        .click(Model(0), "kharn-ages-menu-drop(mkuki)")
        .click(Model(0), "guisarme");
    assert_eq!(list.click(Model(0), "guerrier-mongo-3").costs(), [90 - 8 + 22]);
    let lowered = list.click(Model(0), "guerrier-mongo-1");
    assert_eq!((lowered.costs(), lowered.errors()), (vec![45 + 22], vec![]));
}

#[test]
fn ammunition_and_upgrades_leave_with_their_weapon_and_options_with_the_mount() {
    let bare = recruited("kharns", &["archer-1"]);
    let stocked = bare
        .click(Model(0), "kharn-ages-pack(fleches-simples 3)")
        .click(Model(0), "kharn-ages-pack(fleches-simples 10)");
    assert_eq!(stocked.costs(), [70 + 15]);
    let dropped = stocked.click(Model(0), "kharn-ages-menu-drop(arc)");
    assert_eq!(dropped.click(Model(0), "kharn-ages-menu-keep(arc)").roster, bare.roster);

    let sharpened = bare.click(Model(0), "epee").click(Model(0), "affutage");
    assert_eq!(sharpened.costs(), [70 + 10 + 8]);
    assert_eq!(
        sharpened.edited(&sharpened.offer(Model(0), "epee").undo.unwrap()).roster,
        bare.roster
    );

    let clicks =
        ["quagga-1", "caparacon", "pointes-acerees", "kharn-ages-valued(monture-brutalite 2)"];
    let mounted = clicks
        .iter()
        .fold(recruited("kharns", &["archer-1"]), |list, label| list.click(Model(0), label));
    assert_eq!((mounted.costs(), mounted.errors()), (vec![70 + 30 + 20 + 5 + 20], vec![]));
    assert_eq!(mounted.click(Model(0), "kharn-ages-menu-on-foot()").roster, bare.roster);
}

#[test]
fn a_retinue_is_offered_where_one_is_possible_and_leaves_with_its_mistress() {
    let retinue = |list: &List| {
        let sections =
            menu(list.evaluated(), Model(0)).into_iter().filter(|section| section.tab == "retinue");
        sections
            .flat_map(|section| section.offers)
            .map(|offer| (Keys.show(&offer.label), offer.price.unwrap()))
            .collect::<Vec<_>>()
    };
    let list = recruited("fangs", &["broutcha-2"]);
    let offered = [
        ("likan-1", 25),
        ("likan-2", 35),
        ("likan-3", 50),
        ("porteuse-d-eau-1", 40),
        ("larbin-1", 0),
        ("djouked-2", 55),
    ];
    assert_eq!(retinue(&list), offered.map(|(label, price)| (label.to_owned(), price)));
    assert_eq!(retinue(&recruited("fangs", &["affame-1"])), []);
    let left = dismissed(&list.click(Model(0), "likan-2").click(Model(0), "larbin-1"), 0);
    assert_eq!((left.costs(), left.errors()), (vec![35], vec![]));
}

#[test]
fn a_recruit_who_needs_an_origin_or_a_master_asks_for_it() {
    let agent = recruited("guilde-noire", &[]).offer(Recruits, "agent-sombre-1");
    assert_eq!((agent.status, agent.choices.len()), (Status::NeedsChoice, 5));
    assert_eq!(
        recruited("fangs", &["goulue-1"]).offer(Recruits, "likan-1").status,
        Status::Allowed
    );
    assert_eq!(
        recruited("fangs", &["goulue-1", "goulue-2"]).offer(Recruits, "likan-1").choices.len(),
        2
    );
    assert!(matches!(
        recruited("fangs", &["larbin-1"]).offer(Recruits, "likan-1").status,
        Status::Breaks(_)
    ));
}
