//! The built-in cards of every game, and the layers over them.

use super::*;

fn entries(json: Value) -> Vec<CardEntry> {
    serde_json::from_value(json).unwrap()
}

fn briskars() -> GameId {
    GameId::find("briskars").unwrap()
}

#[test]
fn the_catalogues_are_whole() {
    let counts = |game, kinds: &[Kind]| -> Vec<_> {
        let catalog = GameId::find(game).unwrap().catalog();
        kinds.iter().map(|&kind| catalog.cards(kind).count()).collect()
    };
    use Kind::*;
    assert_eq!(counts("briskars", &[Faction, Profile, Item, Spell, Way]), [9, 178, 32, 25, 6]);
    let kinds = [Faction, Profile, Item, Spell, Skill, Upgrade, Mount, Ammunition];
    assert_eq!(
        counts("kharn-ages", &kinds),
        [7, 154, 145, 55, 68, 33 + 11 + 18 + 4 + 12 + 16 + 3, 10, 9]
    );
    let with_2020 = briskars().catalog().with_packs(&["2020".into()]).unwrap();
    assert_eq!(with_2020.cards(Item).count(), 32 + 18);
    assert_eq!(with_2020.find(Item, "Stiletto").unwrap().cost, Some(12));
    assert!(!with_2020.has_overrides());
}

/// Every built-in card, with every pack turned on.
fn every_card(mut check: impl FnMut(&Catalog, &Card)) {
    for game in GameId::all() {
        let packs: Vec<_> = game.packs().keys().copied().collect();
        let catalog = game.catalog().with_packs(&packs).unwrap();
        catalog.all().for_each(|card| check(&catalog, card));
    }
}

#[test]
fn every_reference_resolves() {
    every_card(|catalog, card| {
        assert!(std::ptr::eq(catalog.card(card.reference()).unwrap(), card), "two {}", card.id);
        card.clone().visit_references(&mut |key, kind, id| {
            assert!(catalog.get(kind, *id).is_some(), "{}: {key} names {id}", card.id);
        });
        for cited in card.rules.iter().filter_map(|rule| rule.cites) {
            assert!(catalog.game().rules().contains(&cited.as_str()), "{} cites {cited}", card.id);
        }
    });
}

#[test]
fn every_text_is_in_both_languages() {
    fn both(value: &Value) -> bool {
        let written = |key| value[key].as_str().is_some_and(|text| !text.trim().is_empty());
        match value {
            Value::Object(_) if written("en") || written("fr") => written("en") && written("fr"),
            Value::Object(table) => table.values().all(both),
            Value::Array(list) => list.iter().all(both),
            _ => true,
        }
    }
    every_card(|_, card| {
        assert!(!card.name.is_empty() && !card.source.is_empty(), "{}", card.id);
        assert!(both(&card.to_map().into()), "{}", card.id);
    });
}

#[test]
fn every_kharn_ages_card_has_a_reminder() {
    let cards = GameId::find("kharn-ages").unwrap().catalog().all();
    let silent = cards
        .filter(|card| card.reminder.is_empty() && !matches!(card.kind, Kind::Way | Kind::Group));
    assert_eq!(silent.map(|card| card.id.as_str()).collect::<Vec<_>>(), NONE);
}

#[test]
fn every_built_in_card_is_one_that_a_player_could_write() {
    for game in GameId::all() {
        let catalog = game.catalog();
        let all: Vec<_> = catalog.all().map(CardEntry::whole).collect();
        assert!(!catalog.with(Layer::Player, &all).unwrap().has_overrides(), "{game:?}");
    }
}

#[test]
fn every_example_is_legal_and_within_reach_of_its_budget() {
    for game in GameId::all() {
        let list = List::of(game.example().unwrap());
        assert_eq!(list.sheet.findings, [], "{game:?}");
    }
    for (game, total) in [("briskars", 300), ("kharn-ages", 298)] {
        assert_eq!(List::of(GameId::find(game).unwrap().example().unwrap()).sheet.total, total);
    }
}

#[test]
fn later_layers_win_and_say_what_they_changed() {
    let with_2020 = briskars().catalog().with_packs(&["2020".into()]).unwrap();
    let edits = entries(
        json!([{"item": "stylet", "cost": 10}, {"profile": "Augure", "stats": {"mind": 5}}]),
    );
    let edited = std::sync::Arc::new(with_2020.with(Layer::Player, &edits).unwrap());
    let crew = json!([{"profile": "augure", "items": ["stiletto"]}]);
    let roster =
        list("briskars", "sundars", crew, json!([{"profile": "augure", "stats": {"hp": 20}}]))
            .roster;
    let sheet = evaluate(&edited.with_roster(&roster).unwrap(), &roster);
    assert_eq!(sheet.total, 64 + 10);
    assert_eq!(
        [sheet.fighters[0].stats.get("mind"), sheet.fighters[0].stats.get("hp")],
        [Some(5), Some(20)]
    );
    let said: Vec<_> =
        sheet.findings.iter().map(|finding| (finding.rule, Keys.say(&finding.says))).collect();
    assert_eq!(said[0].0, "card.own");
    assert_eq!(
        said[1],
        ("card.changed", "card-changed(stiletto value-changed(cost 12 10))".into())
    );
    assert_eq!(briskars().catalog().find(Kind::Item, "Stiletto").unwrap().cost, Some(8));
}

#[test]
fn a_bad_entry_is_refused_with_its_place() {
    let refusal = |entry: Value| {
        let fault = briskars().catalog().with(Layer::Player, &entries(json!([entry]))).unwrap_err();
        (Keys.show(fault.place.last().unwrap()), fault.cause.key)
    };
    assert_eq!(
        refusal(json!({"profile": "Augure", "stats": {"mind": 99}})),
        ("stats.mind".into(), "out-of-range")
    );
    assert_eq!(
        refusal(json!({"profile": "Augure", "ways": ["alchemie"]})),
        ("ways".into(), "unknown-near")
    );
    let misspelt = json!([{"effect": {"requires": {"is": {"leeder": true}}}}]);
    assert_eq!(
        refusal(json!({"item": "Rum", "rules": misspelt})),
        ("rules".into(), "unknown-near")
    );
    assert_eq!(refusal(json!({"item": "Rum", "cost": "free"})), ("cost".into(), "read-misplaced"));
    let nobody = json!([{"whom": {"profiles": ["Marutti"]}, "effect": {"joins": {}}}]);
    assert_eq!(refusal(json!({"item": "Rum", "rules": nobody})), ("rules".into(), "unknown-near"));
}

#[test]
fn a_list_outlives_the_pack_that_it_used_and_is_whole_when_it_returns() {
    let pack = entries(json!([{"profile": "Old Salt", "faction": "Sundars", "cost": 40}]));
    let with_pack = std::sync::Arc::new(briskars().catalog().with(Layer::Player, &pack).unwrap());
    let mut roster = Roster::new(briskars(), Some("sundars".into()), None);
    roster.apply(&with_pack, &Edit::Recruit(Box::new(Fighter::of("old-salt".into())))).unwrap();
    let before = evaluate(&with_pack, &roster);
    roster.priced = Some(Box::new(priced(&with_pack, &roster, &before)));

    let without = List::of(roster.clone());
    assert_eq!((without.sheet.total, without.rules(Severity::Unsure)), (40, vec!["card.missing"]));
    assert_eq!(evaluate(&with_pack.with_roster(&roster).unwrap(), &roster), before);
}

#[test]
fn a_price_that_moves_under_a_saved_list_is_told() {
    let mut example = List::of(briskars().example().unwrap());
    example.roster.priced =
        Some(Box::new(priced(&example.catalog, &example.roster, &example.sheet)));
    assert_eq!(drift(&example.catalog, &example.roster, &example.sheet), None);
    let dearer = example
        .catalog
        .with(Layer::Official, &entries(json!([{"item": "rum", "cost": 10}])))
        .unwrap();
    let told = drift(&dearer, &example.roster, &evaluate(&dearer, &example.roster)).unwrap();
    assert_eq!(Keys.say(&told.says), "drift-verdict(300 305 legal illegal drift-card(rum 5 10))");
}
