use crate::*;
use list::{Answers, Question, Unread};
use muster_rules::Voice;

/// Each fighter, as `profile+pick+pick`.
fn crew(list: &List) -> Vec<String> {
    let described = |fighter: &muster_rules::Fighter| {
        let names = fighter.cards_used().map(|card| list.catalog.label(card, Lang::Fr));
        names.collect::<Vec<_>>().join("+")
    };
    list.roster.fighters.iter().map(described).collect()
}

/// Answers each question with the choice whose label holds the next of `labels`.
fn answered(text: &str, labels: &[&str]) -> List {
    let (mut answers, mut labels) = (Answers::new(), labels.iter());
    loop {
        match list::read_with(text.as_bytes(), &built_in, &answers) {
            Ok(list) if labels.len() == 0 => return list,
            Err(Unread::Asks(questions)) => {
                let Question { key, choices, .. } = &questions[0];
                let wanted = labels.next().unwrap_or_else(|| panic!("{questions:?}"));
                let shown = |label| Words::new(Lang::Fr).show(label);
                let choice = choices.iter().find(|choice| shown(&choice.label).contains(wanted));
                answers.insert(
                    key.clone(),
                    choice.unwrap_or_else(|| panic!("{choices:?}")).answer.clone(),
                );
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn lists_are_read_as_people_type_them() {
    let typed: &[(&str, &[&str])] = &[
        ("2 larbins", &["Larbin I", "Larbin I"]),
        ("1 guerrier mongo niveau 3", &["Guerrier Mongo III"]),
        ("Maruti + rhum", &["Maruti+Rhum"]),
        ("deux larbins\nun likan I", &["Larbin I", "Larbin I", "Likan I"]),
        ("Les Larbins\n1 larbin", &["Larbin I"]),
        ("Garde royale\nKhârns\nGarde 3", &["Garde Royal III"]),
        ("Goulue I + dagues x2 + dague x2", &["Goulue I+Dagues ×2+Dague+Dague"]),
        (
            "- 2x Larbin\n- Goulue lvl2 avec une dague (90 Ko)",
            &["Larbin I", "Larbin I", "Goulue II+Dague"],
        ),
        ("1. Larbin x2\n2. Meneuse 1", &["Larbin I", "Larbin I", "Meneuse Novice I"]),
        (
            "2 larbins, 1 goulue I et 1 exécuteur II",
            &["Larbin I", "Larbin I", "Goulue I", "Exécuteur II"],
        ),
        ("Khârns 300 Ko\ngarde 3 : heaume, écu\n", &["Garde Royal III+Heaume+Écu"]),
        ("**Maruti** - 89 po\n  - 2 rhums\n  - Dussack (18)", &["Maruti+Rhum+Rhum+Dusack"]),
        ("Old Tom (Augure) + parchemin de transfert", &["Augure+Parchemin+Transfert"]),
        (
            "Mousquetaires\nBrigadier + agile\n3 mousquetaires",
            &["Brigadier+Agile", "Mousquetaire", "Mousquetaire", "Mousquetaire"],
        ),
    ];
    for (text, fighters) in typed {
        assert_eq!(crew(&read(text)), *fighters, "{text}");
    }
}

#[test]
fn arrows_and_upgrades_go_on_the_weapon_before_them() {
    let list = read(
        "Khârns 300\nPaladin 2 + épée + affûtage + arc, 10 flèches simples, flèches perce-armure",
    );
    let paladin = &list.roster.fighters[0];
    let [sword, bow] = [0, 1].map(|at| Some(paladin.items[at].item));
    let packs: Vec<_> = paladin.ammunition.iter().map(|pack| (pack.on, pack.value)).collect();
    assert_eq!((paladin.upgrades[0].on, packs), (sword, vec![(bow, Some(15)), (bow, Some(5))]));
    assert_says(&warnings(&list)[0], &["line 2", "smallest pack"]);
}

#[test]
fn a_heading_gives_the_name_the_faction_and_the_budget() {
    let list = read("Les Murènes\nSundars, 300 PO\n\n★ Maruti « La Rousse »\nTulipe\nTotal : 162");
    let Roster { name, faction, budget, fighters, .. } = &list.roster;
    assert_eq!(
        (&**name, faction.unwrap().as_str(), *budget),
        ("Les Murènes", "sundars", Some(300))
    );
    assert!(fighters[0].leader && fighters[0].name == "La Rousse" && list.warnings.is_empty());
    assert_says(&warnings(&read("2 larbins")).join(" "), &["point to Fangs", "no budget"]);

    let crew = read("Argad\nCapitaine, classe 5, sabre\n8 matelots classe 3 + mousquet, lent")
        .roster
        .fighters;
    assert!(crew[0].leader && crew[1].count == Some(8) && crew[1].gait.is_some());
}

#[test]
fn what_is_ambiguous_or_unknown_is_asked_about() {
    assert_says(
        &refusal("Goûns\n1 guerrier mongo"),
        &["line 2", "could be", " I ", " II ", " III "],
    );
    assert_says(
        &refusal("Maruti\nTulippe + rhum\nLepus + sabre laser"),
        &["line 2", "“Tulipe”?", "line 3", "“sabre laser”"],
    );
    assert_says(&refusal("quelques larbins\n1 likan I"), &["line 1", "quelques larbins"]);
    assert_says(&refusal("Marutti"), &["line 1", "“Maruti”?"]);
    assert_says(&refusal("2 larbins niveau 3"), &["line 1", "larbins niveau 3"]);
    assert_says(&refusal("Bonjour à tous"), &["No list"]);
    assert_says(&refusal("Brigadier"), &["Which faction"]);

    assert_eq!(crew(&answered("2 guerriers mongos", &["Mongo II "])), ["Guerrier Mongo II"; 2]);
    assert_eq!(
        crew(&answered("Maruti\nTulippe + rhum\n  - dussack", &["Tulipe"])),
        ["Maruti", "Tulipe+Rhum+Dusack"]
    );
    assert_eq!(
        answered("Maruti, Gros Bill", &["nom du combattant"]).roster.fighters[0].name,
        "Gros Bill"
    );
    let skipped = answered("Maruti\nZzz + rhum\n  - dussack\nTulipe", &["cette ligne"]);
    assert_eq!(crew(&skipped), ["Maruti", "Tulipe"]);
    assert_says(&warnings(&skipped).join(" "), &["line 2: “Zzz + rhum” was left out", "line 3"]);
}

#[test]
fn the_fan_builders_text_is_read() {
    let text = "Patrouille\nFangs · Escarmouche · 400 Ko · total 0 Ko\n
• Goulue II - 0 Ko · meneur
    équip. · Arc (munitions: 10 Simple, 2 Perce-armure)
    équip. · Dose de poison ×2
  ↳ Likan I - 25 Ko
• Exécuteur I - gratuit
    équip. · Couteau [retiré]
• Agent sombre I (Goüns) - 1 Ko
    équip. · Dague [de base]";
    let list = read(text);
    let [goulue, likan, executeur, agent] = &list.roster.fighters[..] else { panic!() };
    let packs: Vec<_> = goulue.ammunition.iter().map(|pack| (pack.on, pack.value)).collect();
    assert_eq!(
        packs,
        [(Some(goulue.items[0].item), Some(15)), (Some(goulue.items[0].item), Some(5))]
    );
    assert!(goulue.leader && goulue.items.len() == 3 && likan.master == Some(goulue.id));
    assert!(
        executeur.dropped.len() == 1 && executeur.items.is_empty() && executeur.master.is_none()
    );
    assert!(agent.origin.unwrap() == "gouns" && agent.items.is_empty());
    assert_eq!((&*list.roster.name, list.roster.budget), ("Patrouille", Some(400)));
    assert_says(&refusal(text.replace("Escarmouche", "Bataille")), &["battle format"]);
    assert_says(&refusal(text.replace("Couteau", "Coutau")), &["line 9", "Did you mean"]);
}
