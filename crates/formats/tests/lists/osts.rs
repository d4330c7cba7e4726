//! Osts and reserves, as people type them and as the fan builder carries them.

use crate::*;
use serde_json::{Value, json};

fn file() -> Value {
    json!({"muster": 2, "game": "kharn-ages", "name": "Les Trois Frères", "faction": "Khérops", "budget": 1500,
        "pact": "Pacte des Steppes", "pions": 1, "formations": ["Tortue"], "format": {"options": {"reserve": 100}},
        "spearheads": [
            {"name": "Avant-garde", "fighters": [
                {"profile": "Tarsak", "leader": true, "warlord": true, "orders": ["À moi !"]}, {"profile": "Tambour"}]},
            {"fighters": [{"profile": "Capitaine", "leader": true}, {"profile": "Arbalétrier I"}]},
            {"fighters": [{"profile": "Lieutenant", "leader": true}]}],
        "reserve": {"fighters": [{"profile": "Prêtre du Sacrifice"}], "items": ["Rondache"]}})
}

#[test]
fn a_typed_ost_is_the_ost_of_its_file() {
    let wanted = meaning(&read(file().to_string()));
    let head = "Les Trois Frères\nKhérops 1500 Ko";
    for typed in [
        "Pacte des Steppes\nFormations : Tortue\nPIONs : 1\n\nFer de Lance 1 : Avant-garde (294 Ko)\n- Tarsak (Seigneur de guerre)\n\
         - Tambour\nOrdres : À moi !\n\nFer de Lance 2\n- Capitaine (vassal)\n- Arbalétrier 1\n\nFer de Lance 3\n- Lieutenant, leader\n\n\
         Barda (85/100) :\n- Prêtre du sacrifice 77 Ko\n- 1 rondache 8 Ko",
        "Pacte : Pacte des Steppes\nFormation : Tortue\nPION : 1\nFdL1 - Avant-garde\nSeigneur de guerre : Tarsak + À moi !\nTambour\n\
         2e fer de lance :\nCapitaine ★\narbaletrier I\nFdL n°3\nLieutenant (chef)\nBarda : prêtre du sacrifice, rondache",
    ] {
        let list = read(format!("{head}\n{typed}"));
        assert_eq!(meaning(&list), wanted, "{typed}");
        assert_says(&warnings(&list).join(" "), &["reserve of 100"]);
    }
}

#[test]
fn a_typed_barda_stays_out_of_the_total_and_gold_in_reserve_is_no_side() {
    let list =
        read("Khérops 500\nCapitaine\nTambour\nBarda :\n2 x rondache\nArbalétrier\nMerci à tous !");
    assert_eq!(
        (total(&list), list.roster.reserve.items.len(), list.roster.reserve.fighters.len()),
        (264, 2, 1)
    );
    let asked = refusal("Khérops 500\nCapitaine\nBarda : rondahce");
    assert_says(&asked, &["rondahce"]);
    assert_says(&refusal("Sundars 300\nMajor Abelii\nRéserve : 20 PO\nTulipe"), &["line 3"]);
    assert_eq!(
        read("Sundars 300\nMajor Abelii\nSide (30 PO) :\nDussack").roster.reserve.items.len(),
        1
    );
}

#[test]
fn only_a_list_that_the_first_release_would_misread_is_written_as_version_2() {
    let written = |list: &ReadList| serde_json::from_str::<Value>(&forms(list)[0]).unwrap();
    let ost = written(&read(file().to_string()));
    assert_eq!(
        (&ost["muster"], ost.get("fighters"), &ost["spearheads"][1]["fighters"][0]["profile"]),
        (&json!(2), None, &json!("capitaine-2"))
    );
    assert_eq!(written(&listed(game("kharn-ages").example().unwrap()))["muster"], 1);

    let mut both = file();
    both["fighters"] = json!([{"profile": "Tambour"}]);
    assert_says(&refusal(both.to_string()), &["has both"]);
    both["spearheads"] = json!(vec![json!({}); 21]);
    assert_says(&refusal(both.to_string()), &["spearheads", "20"]);
}

#[test]
fn the_fan_builders_code_carries_the_spearheads_and_says_what_it_cannot() {
    let list = read(file().to_string());
    let written =
        list::write_ka1(&list.catalog, &list.roster, "id", "2026-01-01T00:00:00.000Z").unwrap();
    let left_out: Vec<_> = written.left_out.iter().map(|own| said(&own.clone().into())).collect();
    assert_says(&left_out.join("; "), &["Warlord", "Orders and PIONs", "Barda"]);
    let back = read(written.code);
    let homes = |list: &ReadList| {
        Vec::from_iter(
            list.roster
                .fighters
                .iter()
                .map(|own| (own.profile, own.spearhead, own.leader, own.warlord)),
        )
    };
    assert_eq!((homes(&back), &back.roster.spearheads), (homes(&list), &list.roster.spearheads));
}

#[test]
fn an_ost_is_typed_with_a_line_for_each_spearhead() {
    let typed = "Khérops 1200\nPacte : Steppes\nFDL1 : Tarsak (Seigneur de guerre), Tambour\n\
        FDL2 : Capitaine, Arbalétrier\n2 PIONs\nFDL3 : Lieutenant";
    let Roster { pact, pions, fighters, .. } = read(typed).roster;
    let homes: Vec<_> = fighters.iter().map(|own| own.spearhead).collect();
    assert_eq!((pact, pions, homes), (Some("pacte-des-steppes".into()), 2, vec![0, 0, 1, 1, 2]));
    let side = read("Sundars 300\nMajor Abelii\nSide (50 PO) : Rhum, Dussack x2").roster;
    assert_eq!((side.format.number("reserve"), side.reserve.items.len()), (Some(50), 3));
}
