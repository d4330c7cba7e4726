use crate::*;
use fastrand::Rng;
use muster_rules::{Earned, Fighter, HouseRule, Slot, sample};
use serde_json::json;

const NAMES: &[&str] = &[
    "Khârn Œil-d’Écume",
    "Zhàn Bào",
    "Łucja",
    "Юрий",
    "Who? Me: A/B",
    "<b>Tom</b>",
    "=1+1",
    "'); --",
    "Le \"Grand\" Tom",
    "« Lui »\u{a0}!",
    "two  spaces",
    " edge ",
    "a\nb",
    "back\\slash \\n",
    "• Maruti",
    "Briskars · Sundars · budget 1 · total 2",
    "note: x",
    "#1",
    "f2",
    "3 × Hand",
    "KA1:abc",
    "[b]",
    "💀",
    "{\"game\", \"fighters\"}",
    "Maruti",
    "total",
    "Tom",
    "Tom",
    "```",
    "Fangs Escarmouche 3 Ko total",
];

/// A random list, with all that players add to one.
fn decorated(game: GameId, seed: u64) -> ReadList {
    let rng = &mut Rng::with_seed(seed);
    let size = rng.usize(0..7);
    let mut roster = match game.has_osts() && seed % 2 == 1 {
        true => sample::ost(game, seed, 1 + size % 4, 2),
        false => sample::wild(game, seed, size),
    };
    if !game.reserve_holds().is_empty() && seed % 4 > 1 {
        roster = sample::with_reserve(roster, seed, 1 + size);
    }
    let mut text =
        |chance: u8| if rng.u8(..100) < chance { NAMES[rng.usize(..NAMES.len())] } else { "" };
    (roster.name, roster.notes) = (text(80).into(), [text(20), text(10)].join(text(5)));
    roster.format.name = text(10).into();
    roster.spearheads.iter_mut().for_each(|own| own.name = text(60).into());
    for fighter in &mut roster.fighters {
        (fighter.name, fighter.notes) = (text(40).into(), text(15).into());
    }
    if seed.is_multiple_of(3) {
        roster.budget = None;
        roster.format.house_rules.insert(game.rules()[0].into(), HouseRule::Warning);
        roster.format.packs.extend(game.packs().keys());
        rng.shuffle(&mut roster.fighters);
    }
    if let Some(fighter) = roster.fighters.first_mut().filter(|_| seed.is_multiple_of(4)) {
        let name = NAMES[rng.usize(..12)];
        let own = json!({"item": "heirloom", "name": name, "reminder": {"en": name, "fr": "d’or"}});
        roster.cards.push(serde_json::from_value(own).unwrap());
        fighter.items.push(muster_rules::Id::new("heirloom").into());
        fighter.earned = Some(Box::new(Earned { xp: 12, ..Earned::default() }));
    }
    listed(roster)
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("MUSTER_SEEDS").map_or(12, |seeds| seeds.parse().unwrap())
}

#[test]
fn random_lists_come_back_whole_from_every_form() {
    for (game, seed) in GameId::all().flat_map(|game| seeds().map(move |seed| (game, seed))) {
        let list = decorated(game, seed);
        for written in forms(&list) {
            let back = read(&written);
            assert_eq!(meaning(&back), meaning(&list), "{written}");
            assert_eq!(warnings(&back), [""; 0], "{written}");
        }
    }
}

/// All that a list means, whatever the order of its fighters and of their picks.
fn unordered(list: &ReadList) -> (Roster, Vec<String>) {
    let mut roster = meaning(list);
    for fighter in &mut roster.fighters {
        for slot in Slot::ALL {
            fighter.picks_mut(slot).sort_by_key(|pick| format!("{pick:?}"));
        }
    }
    let kit = |fighter: &Fighter| {
        let mut kit = Fighter { id: Default::default(), count: None, ..fighter.clone() };
        kit.links_mut().into_iter().for_each(|link| *link = None);
        json!(kit)
    };
    let heads = roster.fighters.iter().flat_map(|own| {
        let links = own.links().map(|id| Some(kit(&roster.fighters[roster.position(id?)?])));
        vec![json!([kit(own), links]).to_string(); own.heads() as usize]
    });
    let mut heads: Vec<_> = heads.collect();
    heads.sort();
    (Roster { fighters: Vec::new(), priced: None, ..roster }, heads)
}

#[test]
fn random_lists_come_back_from_the_short_text_with_alike_fighters_side_by_side() {
    let mut grouped = 0;
    for (game, seed) in GameId::all().flat_map(|game| seeds().map(move |seed| (game, seed))) {
        let mut roster = sample::repeated(&decorated(game, seed).roster, 1 + seed as usize % 3);
        // Only fighters whose ids Muster gave may share a line.
        let ids: Vec<_> = roster.fighters.iter().map(|own| own.id).collect();
        let given = |id| format!("f{}", ids.iter().position(|own| *own == id).unwrap() + 1);
        for fighter in &mut roster.fighters {
            fighter.id = given(fighter.id).as_str().into();
            let links = fighter.links_mut().into_iter().flatten();
            links.for_each(|link| *link = given(*link).as_str().into());
        }
        let list = listed(roster);
        let judged =
            |list: &ReadList| (total(list), evaluate(&list.catalog, &list.roster).verdict());
        for lang in Lang::ALL {
            let written = list::write_short_text(&list.catalog, &list.roster, lang);
            let back = read(&written);
            assert_eq!(unordered(&back), unordered(&list), "{written}");
            assert_eq!(judged(&back), judged(&list), "{written}");
            assert_eq!(warnings(&back), [""; 0], "{written}");
            grouped += usize::from(written.contains("• 3 × "));
        }
    }
    assert!(grouped > 8, "{grouped}");
}

#[test]
fn the_short_text_gives_a_line_to_all_who_are_alike() {
    let list =
        read("Sundars 900\nMaruti + Rum + Dussack\nMajor Abelii\nMaruti\nMaruti + Dussack + Rum");
    let short = list::write_short_text(&list.catalog, &list.roster, Lang::En);
    let lines: Vec<_> = short.lines().skip_while(|line| !line.starts_with('•')).collect();
    assert_eq!(lines.len(), 3, "{short}");
    assert_eq!(lines[0], "• 2 × Maruti, Rum, Dussack - 224 gold");
    assert_eq!(lines[2], "• Maruti - 89 gold");
}

#[test]
fn built_in_cards_are_written_by_name() {
    for (game, seed) in GameId::all().flat_map(|game| seeds().map(move |seed| (game, seed))) {
        let roster = sample::wild(game, seed, 6);
        for lang in Lang::ALL {
            let text = list::write_text(game.catalog(), &roster, lang);
            assert!(!text.contains("• data:") && !text.contains("• données"), "{text}");
        }
    }
}

type Damage = fn(&str) -> String;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn curled(text: &str, open: &str, close: &str) -> String {
    let quotes = [open, close].into_iter().cycle();
    let mut curled: String =
        text.split('"').zip(quotes).flat_map(|(part, quote)| [part, quote]).collect();
    curled.truncate(curled.len() - open.len());
    curled
}

const CHAT: &[Damage] = &[
    |text| text.replace('•', "-"),
    |text| text.replace('•', "*").replace('·', "-").replace('×', "x"),
    |text| text.replace("• ", "").replace('·', "•"),
    |text| text.replace('•', "◦").replace(" - ", " – ").replace('·', "|"),
    |text| curled(text, "“", "”").replace('\'', "’"),
    |text| curled(text, "«\u{a0}", "\u{a0}»").replace('’', "'"),
    |text| text.replace(' ', "\u{a0}"),
    |text| text.replace("    ", "\t").replace(' ', "  ").replace('\n', " \r\n"),
    |text| each_line(text, |line| line.trim().into()).replace("\n\n", "\n"),
    |text| each_line(text, |line| format!("> {line}")),
    |text| each_line(text, |line| format!("\u{200e}{line}\u{200b}\n")),
    |text| format!("```\n{text}```"),
    |text| format!("[code]{text}[/code]"),
    |text| {
        format!("Salut ! Voici ma liste :\n\n{text}\nVous en pensez quoi, pour samedi prochain ?")
    },
];

#[test]
fn text_comes_through_a_chat_app() {
    for game in GameId::all() {
        let mut roster = sample::wild(game, 7, 5);
        roster.fighters[0].name = "Old Tom, le 2e".into();
        roster.fighters[1].notes = "Red hat\nLeft flank: 2".into();
        let own = json!({"item": "heirloom", "name": "Vieux sabre", "reminder": "Bien, vraiment."});
        roster.cards.push(serde_json::from_value(own).unwrap());
        roster.fighters[2].items.push(muster_rules::Id::new("heirloom").into());
        let list = listed(roster);
        let [.., en, fr] = forms(&list);
        for (damage, text) in CHAT.iter().zip([&en, &fr].into_iter().cycle()) {
            assert_eq!(meaning(&read(damage(text))), meaning(&list), "{}", damage(text));
        }
    }
}

#[test]
fn a_code_is_found_in_a_message_and_its_damage_is_noticed() {
    let list = listed(game("briskars").example().unwrap());
    let code = list::write_code(&list.catalog, &list.roster);
    assert!(code[4..].chars().all(|c| c.is_ascii_alphanumeric()) && code.len() < 400, "{code}");
    let wrapped = code.as_bytes().chunks(30).map(String::from_utf8_lossy).collect::<Vec<_>>();
    for message in
        [format!("Ma liste : {code} dis-moi tout."), wrapped.join("\r\n> "), format!("`{code}`")]
    {
        assert_eq!(meaning(&read(message)), meaning(&list));
    }
    assert_says(&refusal(&code[..code.len() - 12]), &["cut off"]);
    for at in 4..code.len() - 11 {
        let other = if &code[at..=at] == "a" { "b" } else { "a" };
        // The few bits that pad a DEFLATE stream mean nothing.
        match list::read([&code[..at], other, &code[at + 1..]].concat().as_bytes(), &built_in) {
            Ok(back) => assert_eq!(meaning(&back), meaning(&list)),
            Err(fault) => assert_says(&said(&fault), &["This code is"]),
        }
    }
    assert_says(&warnings(&read(format!("{code} or {code}")))[0], &["Only the first"]);
}

#[test]
fn a_text_that_lost_a_line_says_so() {
    let list = listed(game("briskars").example().unwrap());
    let [_, _, text, _] = forms(&list);
    let cut = read(&text[..text.rfind('•').unwrap()]);
    assert_says(&warnings(&cut)[0], &[&total(&list).to_string(), &total(&cut).to_string()]);
}

#[test]
fn french_text_shows_no_keys_and_the_keys_are_still_read() {
    let list = read(
        "Briskars · Sundars · budget 100 · total 153
        format : packs: [\"2020\"], house_rules: {budget.under: off}
        • Augure - 64 PO · meneur
        • Maruti - 89 PO
        carte : profile: augure, ways: [elementalism], melee: false, stats: {mind: 5}
        carte : profile: maruti, cost: null",
    );
    let [.., text] = forms(&list);
    assert_says(
        &text,
        &["profil : Augure", "voies de magie : [Él", "mêlée : non", "coût : ?", "désactivée"],
    );
    for key in ["profile", "ways", "mind", "budget.under", "house", "meneur", "false", "null"] {
        assert!(!text.contains(key), "{key} in {text}");
    }
    assert_says(&text, &["total 64+", "Maruti - 0+ PO", "· leader"]);
    assert_eq!(meaning(&read(&text)), meaning(&list));
    assert!(list.roster.fighters[0].leader);
}

#[test]
fn an_illegal_lists_text_says_so() {
    let [.., en, fr] = forms(&read("Sundars 100\nMaruti\nSaguis"));
    assert!(en.contains("total 156 · illegal list") && fr.contains("· liste invalide"), "{en}{fr}");
    assert!(!forms(&read("Sundars 160\nMaruti\nSaguis"))[2].contains("illegal"));
}
