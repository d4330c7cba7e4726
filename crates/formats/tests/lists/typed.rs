use crate::*;
use list::{Answers, Question, Unread};
use muster_rules::Voice;

/// Each fighter, as `profile+pick+pick`.
fn crew(list: &ReadList) -> Vec<String> {
    let described = |fighter: &muster_rules::Fighter| {
        let names = fighter.cards_used().map(|card| list.catalog.label(card, Lang::Fr));
        names.collect::<Vec<_>>().join("+")
    };
    list.roster.fighters.iter().map(described).collect()
}

/// Answers each question with the choice whose label holds the next of `labels`.
fn answered(text: &str, labels: &[&str]) -> ReadList {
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
    assert_eq!(read(text.replace("Escarmouche", "Bataille")).roster.fighters, list.roster.fighters);
    assert_says(&refusal(text.replace("Couteau", "Coutau")), &["line 9", "Did you mean"]);
}

const CREW: [&str; 2] = ["Maruti+Rhum", "Saguis"];

#[track_caller]
fn assert_crew(text: &str, budget: i32, name: &str) {
    let list = read(text);
    assert_eq!(crew(&list), CREW, "{text}");
    assert_eq!((list.roster.budget, &*list.roster.name), (Some(budget), name), "{text}");
    assert_eq!(list.roster.faction.unwrap().as_str(), "sundars", "{text}");
    assert!(list.roster.fighters.iter().all(|fighter| fighter.name.is_empty()), "{text}");
}

#[test]
fn chat_stamps_are_passed_over() {
    let lines = ["Sundars 250 PO", "Maruti + rhum", "Saguis"];
    for stamp in [
        "[02/11 à 9:05] Anne : ",
        "[02/11/2025 09:05:41] Anne Le Goff: ",
        "[09:05, 02/11/2025] +33 6 12 34 56 78: ",
        "[11/2/25, 9:05:41\u{202f}PM] Sam: ",
        "02/11/2025, 09:05 - Mathurin: ",
        "2025-11-02 09:05 Anne : ",
        "[09:05] <anne56> ",
        "(9h05) Le Borgne : ",
        "[2 nov. 2025 à 09:05] Anne : - ",
        "Anne (09:05) : ",
    ] {
        assert_crew(&lines.map(|line| format!("{stamp}{line}\n")).concat(), 250, "");
        assert_crew(&format!("{stamp}{}", lines.join("\n")), 250, "");
    }
    assert_crew(&lines.map(|line| format!("Anne : {line}\n")).concat(), 250, "");
    for stamp in [
        "Anne — Aujourd’hui à 09:05",
        "Mathurin — Yesterday at 9:05 PM",
        "anne56 — 02/11/2025 09:05",
        "Anne — 02/11/2025",
        "Anne, [02/11/2025 09:05]",
        "Anne 9:05 AM",
        "dim. 09:05",
        "2 novembre 2025, 09:05",
        "par Anne » dim. 2 nov. 2025 09:05",
        "by Anne » Sun Nov 02, 2025 9:05 am",
        "Posté le 02/11/2025 à 9h05",
        "Le 2 nov. 2025 à 09:05, Anne a écrit :",
        "Anne · il y a 3 h",
        "Anne wrote:",
        "Vous avez envoyé",
    ] {
        assert_crew(
            &format!("{stamp}\n{}\n{stamp}\n{} (modifié)", lines[..2].join("\n"), lines[2]),
            250,
            "",
        );
    }
    assert_crew(
        "Anne\n—\nHier à 09:05\nLes Anguilles\nSundars 250\nMaruti + rhum 09:06\nSaguis (edited)",
        250,
        "Les Anguilles",
    );
    assert_crew(
        "Salut ! Voici ma liste :\nSundars 250\nMaruti + rhum\nSaguis\nVous en pensez quoi ?",
        250,
        "",
    );
    let list = read("Les Anguilles\nSundars 250\nMaruti");
    let [.., text] = forms(&list);
    assert_eq!(meaning(&read(format!("[02/11 09:05] Anne : {text}"))), meaning(&list));
    assert_eq!(meaning(&read(format!("Anne — Hier à 09:05\n{text}"))), meaning(&list));
}

#[test]
fn the_budget_is_the_sum_that_the_player_meant() {
    for sum in [
        "1 200 PO",
        "1\u{202f}200 PO",
        "1.200 PO",
        "1,200 gold",
        "1'200po",
        "budget : 1 200",
        "161 / 1 200 PO",
        "1 200 PO (2 figurines)",
    ] {
        assert_crew(&format!("Sundars, {sum}\nMaruti + rhum\nSaguis"), 1200, "");
    }
    for (first, second) in [
        ("Équipage (161 PO)", ""),
        ("Officiers [94 PO]", "Matelots [67 PO]"),
        ("== Héros : 94 ==", "== Troupes : 67 =="),
        ("Officers (1) - 94 gold", "Subtotal: 94\nTroops:"),
        ("Mercenaires (0 PO)", "Mercenaires :"),
        ("Les gros bras :", "Sous-total : 94 PO\nLa chair à canon (67 PO)"),
        ("161 PO", "94 PO"),
        ("Reste : 89 PO", "Total officiers : 94 PO"),
    ] {
        let text = format!(
            "Les Anguilles\nSundars, 250 PO\n{first}\n- Maruti + rhum\n{second}\n- Saguis\nTotal : 161 PO\n89 PO restants"
        );
        assert_crew(&text, 250, "Les Anguilles");
        assert!(!warnings(&read(&text)).concat().contains("total of"), "{text}");
    }
    assert_crew(
        "Les Anguilles - Sundars - 250 PO\nOfficiers : Maruti + rhum\nMatelots (67 PO) : Saguis",
        250,
        "Les Anguilles",
    );
    assert_crew(
        "La bande de Maruti\nSundars 250\nMaruti + rhum\nSaguis",
        250,
        "La bande de Maruti",
    );
    assert_crew("Maruti + rhum\nSaguis\nSundars 250 PO", 250, "");
    assert_eq!(read("Sundars\nOfficiers (94 PO)\nMaruti").roster.budget, None);
    assert_says(
        &warnings(&read("Sundars 250\nÉquipage (89 PO)\nMaruti"))[0],
        &["line 2", "89 was not", "250"],
    );
    assert_says(&warnings(&read("Sundars\nÉquipage (89 PO)\nMaruti"))[0], &["89 was taken"]);
    assert_says(&warnings(&read("Zorglub\nMaruti"))[0], &["“Zorglub”", "list’s name"]);
    assert_says(&refusal("Sundars 250\nMaruti\nZorglub (50 PO)\nSaguis"), &["line 3", "Zorglub"]);
    assert!(read("Sundars 250\nSaguis\nChef :\nMaruti").roster.fighters[1].leader);
}

#[test]
fn bullets_levels_and_shown_names_are_read() {
    let typed: &[(&str, &[&str])] = &[
        ("•\tMaruti\no\tRhum\na) Saguis\nII. Tulipe", &["Maruti+Rhum", "Saguis", "Tulipe"]),
        (
            "Sundars\nLoup de mer 1\n2 loups de mer 2",
            &["Loup de mer I", "Loup de mer II", "Loup de mer II"],
        ),
        ("Thuléens\nChasseur niv. 2\nAmaruk 1", &["Chasseur II", "Amaruk V1"]),
        (
            "Khérops\nGuerrier III (niv. I)\nWarrior III (level II) #2",
            &["Guerrier III I", "Guerrier III II"],
        ),
        ("Larbin I\nLarbin I n° 2\nLackey I #3", &["Larbin I"; 3]),
        ("Fangs\nGoulue 2 120 Ko", &["Goulue II"]),
        ("Fangs\nLarbins :\n- 2 larbins", &["Larbin I"; 2]),
        (
            "Mousquetaires 120\nBrigadier\nValets (10 écus)\n- 2 valets",
            &["Brigadier", "Valet", "Valet"],
        ),
    ];
    for (text, fighters) in typed {
        assert_eq!(crew(&read(text)), *fighters, "{text}");
    }
    assert_eq!(read("Argad\n9 × Matelot (groupe 2) classe 3").roster.fighters[0].count, Some(9));
}

#[test]
fn the_lists_own_profiles_come_first_and_a_unique_part_of_a_name_is_enough() {
    let typed: &[(&str, &[&str])] = &[
        (
            "Sundars\nAbelii + pistolet silex\nTucket + poison",
            &["Major Abelii+Pistolet à silex", "Lt. Tucket+Fiole de poison"],
        ),
        ("Pongo\nMaruti", &["Big Pongo", "Maruti"]),
        (
            "Goûns\nguerrier 2\néclaireur III\nl’albinos",
            &["Guerrier Mongo II", "Éclaireur Mongo III", "Guerrier Albinos III"],
        ),
        ("Khârns\nguerrier 1", &["Guerrier I"]),
        (
            "Fangs\nNyx, un exécuteur 2 et la demi-sœur",
            &["Nyx III", "Exécuteur II", "Demi-sœur III"],
        ),
        ("Quintors\nFrankenshon", &["Frankenchon"]),
    ];
    for (text, fighters) in typed {
        assert_eq!(crew(&read(text)), *fighters, "{text}");
    }
    assert_says(
        &warnings(&read("Sundars 300\nAbelii"))[0],
        &["line 2", "“Abelii” was read as Major Abelii"],
    );
    assert_says(&warnings(&read("Quintors 300\nFrankenshon"))[0], &["was read as Frankenchon"]);
    assert_says(&refusal("Fangs\nNyx, 3 exécuteurs"), &["Executioner I ", "Executioner III"]);
    assert_says(&refusal("Goûns\n2 éclaireurs"), &["Mongo Scout I ", "Mongo Scout II "]);
    assert_says(&refusal("Sundars\nLoup de mer"), &["Loup de mer I ", "Loup de mer II"]);
    assert_says(&refusal("Sundars\nMaruti\nLoup de mer 3"), &["line 3"]);
    assert_says(&refusal("Guilde Noire\nKaiko\nGakere"), &["Kaito"]);
    assert_says(&refusal("Khârns\nSyrga + épée lourde"), &["“épée lourde”"]);
}

#[test]
fn names_keep_their_articles_and_prose_is_read() {
    let names = |text: &str| {
        read(text).roster.fighters.into_iter().map(|fighter| fighter.name).collect::<Vec<_>>()
    };
    let band = "Mousquetaires 150\nL’Anguille (brigadier)\nLa Dague : un valet\nDu Guesclin - mousquetaire\n\
        Le Chevalier (mousquetaire) + cape\nValet Grimaud\nJean de la Lune, valet";
    let all =
        ["L’Anguille", "La Dague", "Du Guesclin", "Le Chevalier", "Grimaud", "Jean de la Lune"];
    assert_eq!(names(band), all);
    let named = answered("Sundars\nMaruti Rousse", &["nom du combattant"]);
    assert_eq!((crew(&named), &*named.roster.fighters[0].name), (vec!["Maruti".into()], "Rousse"));

    let prose = read("Fangs 300\nLa meute d’Anne : trois larbins, Nyx et une goulue niveau 2.");
    assert_eq!((crew(&prose).len(), &*prose.roster.name), (5, "La meute d’Anne"));
    assert!(prose.roster.fighters.iter().all(|fighter| fighter.name.is_empty()));

    let list = read("Argad\nCapitaine Maël classe 4 sabre mousquet");
    let captain = &list.roster.fighters[0];
    assert_eq!((&*captain.name, captain.class), ("Maël", Some(muster_rules::Class::Number(4))));
    assert_eq!(crew(&list), ["Sabre+Mousquet"]);

    for link in ["(servi par Mathurin)", ", gunner: Mathurin", "\nartilleur Mathurin"] {
        let crew = read(format!("Sundars\nBone Breaker {link}\nMathurin")).roster.fighters;
        assert_eq!((crew.len(), crew[0].gunner), (2, Some(crew[1].id)), "{link}");
    }
}

#[test]
fn answers_outlast_changes_to_the_text() {
    let keys = |text: &str| match list::read_with(text.as_bytes(), &built_in, &Answers::new()) {
        Err(Unread::Asks(questions)) => {
            questions.into_iter().map(|own| own.key).collect::<Vec<_>>()
        }
        other => panic!("{other:?}"),
    };
    let asked = keys("Goûns\nguerrier mongo\nguerrier mongo");
    assert!(asked.len() == 2 && asked[0] != asked[1]);
    assert_eq!(keys("Ronde\nGoûns 300\ndogon\n\nguerrier mongo + fronde\nguerrier mongo"), asked);
    assert_eq!(keys("Maruti\nTulippe"), keys("Sundars\nSaguis\nMaruti\nTulippe + rhum"));
}

#[test]
fn a_plural_or_a_rank_heads_the_fighters_under_it() {
    let band = ["Brigadier", "Mousquetaire", "Mousquetaire", "Valet"];
    for (first, second) in
        [("Mousquetaires (50 pts)", "Valets"), ("Hommes de confiance (50 pts)", "Hommes de main")]
    {
        let text = format!(
            "Mousquetaires 120 pts\nBrigadier\n{first}\n2 mousquetaires\n{second}\n1 valet"
        );
        assert_eq!(crew(&read(&text)), band, "{text}");
    }
    assert_eq!(crew(&read("Fangs 300 Ko\nLarbins (105 Ko)\n3 larbins")), ["Larbin I"; 3]);
}

#[test]
fn a_name_above_the_heading_is_no_fighter_even_if_a_profile_has_it() {
    let list = read("La Garde\nMousquetaires 120\nBrigadier\n2 valets");
    assert_eq!(
        (&*list.roster.name, list.roster.budget, crew(&list).len()),
        ("La Garde", Some(120), 3)
    );
    assert_crew("La Tulipe\nSundars 300 PO\nMaruti + rhum\nSaguis", 300, "La Tulipe");
}

#[test]
fn what_is_crossed_out_or_may_number_rows_is_warned_of() {
    let list = read("Sundars 300\nMaruti\n- ~~Tulipe~~");
    assert_eq!(crew(&list), ["Maruti"]);
    assert_says(&warnings(&list)[0], &["line 3", "Tulipe"]);
    let rows = read("Sundars 300\n1\tMaruti\n2\tTulipe\n3\tMathurin");
    assert_says(&warnings(&rows)[0], &["1, 2, 3"]);
}

#[test]
fn a_name_and_a_class_make_a_character() {
    for line in
        ["Le Borgne, classe 3, hache", "Le Borgne : classe 3 hache", "Le Borgne (classe 3) hache"]
    {
        let crew = read(format!("Argad\nCapitaine classe 5\n{line}")).roster.fighters;
        assert_eq!(
            (&*crew[1].name, crew[1].class, crew[1].items.len()),
            ("Le Borgne", Some(muster_rules::Class::Number(3)), 1),
            "{line}"
        );
    }
}
