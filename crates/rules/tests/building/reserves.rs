//! The Barda, Briskars' side, and a round's list.

use crate::*;

fn allowing(list: &List, sum: i32, cards: &[&str]) -> List {
    list.changed(|roster| {
        roster.format.options.insert(Format::RESERVE.into(), OptionValue::Number(sum));
        for &id in cards {
            let kinds = [Kind::Profile, Kind::Item, Kind::Spell].into_iter();
            let card = kinds.filter_map(|kind| list.catalog.get(kind, id.into())).next();
            roster.reserve.add(card.unwrap_or_else(|| panic!("{id}")).reference());
        }
    })
}

fn kherops() -> List {
    spearhead(
        "kherops",
        json!(["capitaine-2", {"profile": "guerrier-marteau-1", "items": ["epee-batarde"]}]),
    )
}

#[test]
fn a_reserve_has_its_own_sum_and_needs_its_option() {
    let cards = ["arbaletrier-1", "rondache"];
    let list = allowing(&kherops(), 97, &cards);
    assert_eq!(
        (list.errors(), list.sheet.total, list.sheet.reserve.as_ref().unwrap().total),
        (vec![], 244, 97)
    );
    assert_eq!(allowing(&kherops(), 96, &cards).errors(), ["reserve.budget"]);
    assert_eq!(list.changed(|roster| roster.format.options.clear()).errors(), ["reserve.budget"]);

    let ordered = allowing(
        &ost("kherops", "", "commandant-3+a-moi | capitaine-2 | lieutenant-2"),
        100,
        &["rondache"],
    );
    assert_eq!((ordered.sheet.total, ordered.sheet.reserve.unwrap().total), (433, 18));
}

#[test]
fn a_barda_holds_lowest_levels_that_the_list_could_use() {
    let errors = |card| allowing(&kherops(), 200, &[card]).errors();
    assert_eq!(errors("guerrier-marteau-2"), ["reserve.level"]);
    assert_eq!(
        ["dogon-1", "seduction-du-fiel", "petit-grimoire"].map(errors),
        [["reserve.faction"]; 3]
    );
    assert_eq!(
        allowing(&kherops(), 200, &["pretre-du-sacrifice-1", "petit-grimoire"]).errors(),
        NONE
    );
    assert_eq!(errors("couteau"), NONE);
    let armed = spearhead("kherops", json!([{"profile": "capitaine-2", "items": ["couteau"]}]));
    assert!(allowing(&armed, 100, &["couteau"]).errors().contains(&"reserve.free"));
}

#[test]
fn with_a_barda_amulets_do_not_outnumber_the_mages_levels() {
    let worn = |count| {
        let bearers =
            vec![json!({"profile": "guerriere-1", "items": ["amulette-du-culte"]}); count];
        spearhead("tembos", json!([vec![json!("pretresse-1")], bearers].concat()))
    };
    let allowed =
        (0..4).take_while(|&count| allowing(&worn(count), 100, &[]).errors().is_empty()).count();
    assert!((1..3).contains(&allowed), "{allowed}");
    assert_eq!(
        (allowing(&worn(allowed), 100, &[]).errors(), worn(allowed).errors()),
        (vec!["item.amulet"], vec![])
    );
}

#[test]
fn a_side_holds_equipment_alone() {
    let crew = List::of(GameId::find("briskars").unwrap().example().unwrap());
    let side = allowing(&crew, 20, &["dussack"]);
    assert_eq!((side.errors(), side.sheet.total), (vec![], crew.sheet.total));
    assert_eq!(allowing(&crew, 1, &["dussack"]).errors(), ["reserve.budget"]);
    assert_eq!(allowing(&crew, 500, &["maruti"]).errors(), ["reserve.faction"]);
}

#[test]
fn a_rounds_list_takes_each_model_and_each_copy_once() {
    let entry = allowing(&kherops(), 100, &["arbaletrier-1", "rondache"]).roster;
    let round = |models| {
        let roster = spearhead("kherops", models)
            .roster
            .drawn(Entered { roster: entry.clone(), seat: None });
        List::of(roster)
    };
    let with = |profile, item| json!({"profile": profile, "items": [item]});
    assert_eq!(round(json!(["capitaine-2", "guerrier-marteau-2", "arbaletrier-1"])).errors(), NONE);
    assert_eq!(
        round(json!([
            with("guerrier-marteau-1", "rondache"),
            with("arbaletrier-1", "epee-batarde")
        ]))
        .errors()
        .iter()
        .filter(|rule| rule.starts_with("round"))
        .count(),
        0
    );
    assert_eq!(
        round(json!(["capitaine-2", "arbaletrier-1", "arbaletrier-1"])).errors(),
        ["round.model"]
    );
    assert_eq!(round(json!(["capitaine-2", "tambour-2"])).errors(), ["round.model"]);
    let twice = round(json!([
        with("capitaine-2", "epee-batarde"),
        with("guerrier-marteau-1", "epee-batarde")
    ]));
    assert!(twice.errors().contains(&"round.item"));
    assert!(
        round(json!([with("capitaine-2", "epee-a-deux-mains")])).errors().contains(&"round.item")
    );

    let offers = menu(round(json!(["capitaine-2"])).evaluated(), Subject::Recruits)
        .into_iter()
        .flat_map(|own| own.offers);
    let offered: Vec<_> = offers.map(|own| Keys.show(&own.label)).collect();
    assert!(
        offered.contains(&"arbaletrier-1".into()) && !offered.contains(&"tambour-2".into()),
        "{offered:?}"
    );
}
