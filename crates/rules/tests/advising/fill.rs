use crate::List;
use muster_rules::{
    Catalog, Edit, Fighter, GameId, Kind, Roster, Severity, Slot, Verdict,
    advice::{Only, Proposal, Wish, fill},
    evaluate, sample,
};
use serde_json::{Value, json};
use std::{collections::BTreeSet, sync::Arc};

fn proposals(list: &List, wish: &Wish) -> Vec<Proposal> {
    let proposals = fill(list.get(), wish).unwrap_or_default();
    let unsure = |sheet: &muster_rules::Sheet| {
        sheet.findings.iter().filter(|own| own.severity == Severity::Unsure).count()
    };
    for Proposal { edit, roster, sheet } in &proposals {
        assert_eq!(list.roster.edited(&list.catalog, edit).as_ref(), Ok(roster));
        assert_eq!(&evaluate(&list.catalog, roster), sheet);
        let least = sheet.floor.unwrap_or(0).max(list.sheet.total + 1);
        assert!((least..=roster.budget.unwrap()).contains(&sheet.total), "{roster:?}");
        assert!(
            sheet.verdict() != Verdict::Illegal && unsure(sheet) <= unsure(&list.sheet),
            "{roster:?}"
        );
        for was in &list.roster.fighters {
            let now = &roster.fighters[roster.position(was.id).unwrap()];
            assert!(
                now.profile == was.profile && now.name == was.name && now.heads() >= was.heads()
            );
            assert!(Slot::ALL.iter().all(|&slot| now.picks(slot).starts_with(was.picks(slot))));
        }
    }
    assert!(proposals.len() <= 5 && proposals.is_sorted_by_key(|own| -own.sheet.total));
    let different: BTreeSet<_> = proposals.iter().map(|own| contents(&own.roster)).collect();
    assert_eq!(different.len(), proposals.len());
    proposals
}

fn contents(roster: &Roster) -> Vec<String> {
    let of = |own: &Fighter| {
        let cards = own.cards_used().map(|card| card.id.to_string());
        cards.chain([format!("{:?} {}", own.class, own.heads())]).collect::<Vec<_>>()
    };
    let mut contents: Vec<_> = roster.fighters.iter().flat_map(of).collect();
    contents.extend(roster.upgrades.iter().map(ToString::to_string));
    contents.sort();
    contents
}

#[test]
fn every_faction_gets_three_legal_lists_from_nothing() {
    for game in GameId::all() {
        let budget = game.presets().iter().find_map(|preset| preset.budget);
        let factions: Vec<_> =
            game.catalog().cards(Kind::Faction).map(|card| Some(card.id)).collect();
        for faction in if factions.is_empty() { vec![None] } else { factions } {
            let found = proposals(&List::new(Roster::new(game, faction, budget)), &Wish::default());
            assert!(found.len() >= 3, "{game:?} {faction:?}: {}", found.len());
            assert!(found.iter().all(|own| own.sheet.verdict() == Verdict::Legal));
            // Five Spadassin fighters of a good band cannot always reach more.
            let best = found[0].sheet.total;
            assert!(best * 100 >= budget.unwrap() * 90, "{game:?} {faction:?}: {best}");
        }
    }
}

#[test]
fn every_proposal_is_within_bounds_adds_no_fault_and_keeps_the_players_choices() {
    let mut count = 0;
    for (game, seed) in GameId::all().flat_map(|game| (0..4).map(move |seed| (game, seed))) {
        let mut roster = sample::tidy(game, seed, 1 + seed as usize % 4);
        roster.budget = roster.budget.map(|spent| spent + [95, 12, 40][seed as usize % 3]);
        let only = [None, Some(Only::Gear), None, Some(Only::Fighters)][seed as usize % 4];
        let list = List::new(roster);
        for Proposal { roster, .. } in proposals(&list, &Wish { only, seed, owned: None }) {
            let bought = |roster: &Roster| {
                roster
                    .fighters
                    .iter()
                    .map(|own| own.spells.len() + own.upgrades.len())
                    .sum::<usize>()
            };
            match only {
                Some(Only::Gear) => assert_eq!(roster.fighters.len(), list.roster.fighters.len()),
                Some(Only::Fighters) => {
                    assert!(
                        list.roster
                            .fighters
                            .iter()
                            .zip(&roster.fighters)
                            .all(|(a, b)| a.items == b.items)
                    );
                    assert_eq!(bought(&roster), bought(&list.roster));
                }
                None => {}
            }
            count += 1;
        }
    }
    assert!(count > 25, "{count}");
}

/// Briskars with every built-in fighter and item out of reach.
fn out_of_reach() -> Arc<Catalog> {
    let catalog = GameId::find("briskars").unwrap().catalog();
    let dear = catalog.all().filter(|card| matches!(card.kind, Kind::Item | Kind::Profile));
    let cards: Vec<_> = dear.map(|card| json!({card.kind.key(): card.id, "cost": 9999})).collect();
    List::of(json!({"game": "briskars", "fighters": [], "cards": cards})).catalog
}

/// An empty crew, with a few cards to choose from.
fn small(base: &Arc<Catalog>, profiles: &[(i32, u16)], items: &[i32], budget: i32) -> List {
    let mut cards = Vec::new();
    for (at, (cost, limit)) in profiles.iter().enumerate() {
        let faction = if at == 0 { "mercenaires" } else { "sundars" };
        cards.push(
            json!({"profile": format!("p{at}"), "faction": faction, "cost": cost, "limit": limit}),
        );
    }
    let item = |(at, cost)| json!({"item": format!("i{at}"), "category": "object", "cost": cost});
    cards.extend(items.iter().enumerate().map(item));
    let file = json!({"game": "briskars", "faction": "sundars", "budget": budget, "fighters": [], "cards": cards});
    List::within(base, serde_json::from_value(file).unwrap())
}

/// The total of each legal list: every count of each profile, with every set of items.
fn brute_force(list: &List, profiles: usize, items: usize) -> Vec<i32> {
    let mut totals = Vec::new();
    for (counts, bought) in
        (1..3_usize.pow(profiles as u32)).flat_map(|n| (0..1 << items).map(move |set| (n, set)))
    {
        let mut roster = list.roster.clone();
        for at in 0..profiles {
            let recruit = Edit::Recruit(Box::new(Fighter::of(format!("p{at}").as_str().into())));
            (0..counts / 3_usize.pow(at as u32) % 3)
                .for_each(|_| roster.apply(&list.catalog, &recruit).unwrap());
        }
        let bought = (0..items).filter(|at| bought >> at & 1 == 1);
        roster.fighters[0].items =
            bought.map(|at| muster_rules::Id::new(&format!("i{at}")).into()).collect();
        let sheet = evaluate(&list.catalog, &roster);
        totals.extend((sheet.verdict() == Verdict::Legal).then_some(sheet.total));
    }
    totals
}

#[test]
fn on_a_small_catalogue_it_finds_what_brute_force_finds() {
    let (mut rng, mut possible) = (fastrand::Rng::with_seed(1), 0);
    let base = out_of_reach();
    for _ in 0..12 {
        let profiles: Vec<_> = (0..3).map(|_| (rng.i32(25..90), rng.u16(1..=2))).collect();
        let items: Vec<_> = (0..2).map(|_| rng.i32(3..20)).collect();
        let list = small(&base, &profiles, &items, rng.i32(60..220));
        let totals = brute_force(&list, 3, 2);
        let found = proposals(&list, &Wish::default());
        let case = (&profiles, &items, list.roster.budget);
        assert_eq!(
            found.first().map(|own| own.sheet.total),
            totals.iter().copied().max(),
            "{case:?}"
        );
        assert!(found.len() >= totals.len().min(3), "{case:?}");
        possible += usize::from(!totals.is_empty());
    }
    assert!((3..12).contains(&possible), "{possible}");
}

fn sundars(budget: Option<i32>, fighters: Value) -> List {
    List::of(
        json!({"game": "briskars", "faction": "sundars", "budget": budget, "fighters": fighters}),
    )
}

#[test]
fn proposes_variety_and_nothing_useless() {
    let list = sundars(
        Some(300),
        json!([{"profile": "major-abelii"}, {"profile": "tulipe"}, {"profile": "mathurin"}]),
    );
    let found = proposals(&list, &Wish { only: Some(Only::Gear), ..Wish::default() });
    assert!(found.len() >= 3 && found[0].sheet.total == 300);
    for Proposal { roster, sheet, .. } in found {
        let items: Vec<_> = roster.fighters.iter().flat_map(|own| &own.items).collect();
        assert!(
            items.iter().all(|item| items.iter().filter(|own| *own == item).count() <= 2),
            "{items:?}"
        );
        assert_eq!(sheet.findings, []);
    }
}

#[test]
fn three_musketeers_spend_the_whole_purse() {
    let band = List::of(
        json!({"game": "spadassin", "faction": "mousquetaires", "budget": 120, "fighters": []}),
    );
    let best = proposals(&band, &Wish::default()).swap_remove(0);
    assert_eq!(best.sheet.total, 120);
}

#[test]
fn recruits_only_what_the_player_owns() {
    let owned = ["major-abelii", "tulipe", "maruti", "mathurin"].map(|id| (id.into(), 1));
    let wish = Wish { owned: Some(owned.into()), ..Wish::default() };
    let found = proposals(&sundars(Some(300), json!([])), &wish);
    let mut recruits = found.iter().flat_map(|own| &own.roster.fighters);
    assert!(
        found.len() >= 3
            && recruits.all(|own| owned.iter().any(|(id, _)| own.profile == Some(*id)))
    );
}

#[test]
fn says_why_nothing_fits() {
    let why = |budget, fighters, only| {
        let wish = Wish { only, ..Wish::default() };
        fill(sundars(budget, fighters).get(), &wish).err().unwrap().key
    };
    let tulipe = || json!([{"profile": "tulipe"}]);
    assert_eq!(why(None, tulipe(), None), "fill-no-budget");
    assert_eq!(why(Some(70), tulipe(), None), "fill-over");
    assert_eq!(why(Some(73), tulipe(), None), "fill-spent");
    assert_eq!(why(Some(75), tulipe(), None), "fill-nothing-fits");
    assert_eq!(why(Some(300), json!([]), Some(Only::Gear)), "fill-nobody");
    assert_eq!(why(Some(500), tulipe(), Some(Only::Gear)), "fill-short");
    assert_eq!(
        why(Some(300), json!([{"profile": "tulipe", "spells": ["wall"]}]), None),
        "fill-unknown-cost"
    );
    assert_eq!(why(Some(300), json!([{"profile": "angela"}]), None), "fill-error-stays");
}
