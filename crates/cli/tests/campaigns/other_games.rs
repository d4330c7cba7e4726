use crate::{Club, edit, game};
use muster_rules::GameId;
use serde_json::{Value, json};

/// The game's example, under this name; its fighters are `A1`, `A2`…
fn example(game: &str, name: &str) -> Value {
    let mut roster = GameId::find(game).unwrap().example().unwrap();
    roster.name = name.into();
    (1..)
        .zip(&mut roster.fighters)
        .for_each(|(number, fighter)| fighter.name = format!("{name}{number}"));
    json!(roster)
}

fn spearheads(options: Value) -> Club {
    let lists = ["A", "B", "C"].map(|name| example("kharn-ages", name));
    Club::new("kharn-ages", json!({"purse": 500, "options": options}), &lists)
}

#[test]
fn krowns_defeated_break_ties_and_the_organiser_pays_each_result() {
    let club = spearheads(json!({"win": 30, "draw": 20, "loss": 10}));
    let start = club.purse("A");
    club.play(json!({"warbands": ["A", "C"], "winner": "A", "fighters": [{"name": "C1", "outcome": "fled"}]}));
    club.play(json!({"warbands": ["B", "C"], "winner": "B", "fighters": [{"name": "C2", "outcome": "out"}]}));
    club.play(json!({}));
    assert_eq!(["A", "B", "C"].map(|name| club.warband(name)["rank"].clone()), [2, 1, 3]);
    assert_eq!(
        (&club.warband("B")["defeated"], &club.warband("A")["defeated"]),
        (&club.fighter("C2")["cost"], &json!(0))
    );
    assert_eq!(["A", "B", "C"].map(|name| club.purse(name) - start), [50, 50, 20]);
}

#[test]
fn a_carcass_pays_2d5_and_kharns_do_not_loot() {
    let club = spearheads(json!({}));
    let catalog = GameId::find("kharn-ages").unwrap().catalog();
    let kharn = catalog
        .all()
        .find(|card| card.level == Some(2) && card.faction == Some("kharns".into()))
        .unwrap();
    let list = json!({"game": "kharn-ages", "name": "K", "faction": "kharns", "budget": 300,
        "fighters": [{"profile": kharn.id, "name": "K1", "leader": true}]});
    club.join(&list).unwrap();
    let loots = |name, loot| {
        let fighters = json!([{"name": "B1", "outcome": "out"}, {"name": name, "loot": loot}]);
        game(json!({"warbands": ["A", "B", "K"], "fighters": fighters}))
    };
    club.refuses(loots("K1", json!([7])), "Khârns never loot");
    club.refuses(loots("A1", json!([11])), "2D5 cannot give 11");
    club.refuses(loots("A1", json!([7, 7])), "only 1");
    let start = club.purse("A");
    club.act(loots("A1", json!([7])));
    assert_eq!(club.purse("A"), start + 7);
}

#[test]
fn a_level_costs_the_difference() {
    let club = spearheads(json!({}));
    let (purse, cost) =
        (club.purse("A"), |club: &Club| club.fighter("A3")["cost"].as_i64().unwrap());
    let was = cost(&club);
    club.act(edit(
        "A",
        json!(
            club.app
                .campaign_area()
                .campaign("C")
                .unwrap()
                .raising("A".into(), "A3".into())
                .unwrap()
        ),
    ));
    assert_eq!(club.fighter("A3")["profile"], "eclaireur-mongo-2");
    assert!(cost(&club) > was && club.fighter("A3")["paid"] == cost(&club));
    assert_eq!(purse - club.purse("A"), cost(&club) - was);
}

#[test]
fn a_pirate_crew_keeps_its_loot_and_its_losses() {
    let club =
        Club::new("argad", json!({"purse": 0}), &["A", "B"].map(|name| example("argad", name)));
    let done = club.play(json!({"winner": "A", "loot": {"A": 120}, "fighters": [
        {"name": "B4", "lost": 3}, {"name": "B6", "lost": 2}, {"name": "B2", "outcome": "dead", "by": "A1"},
    ]}));
    assert_eq!(done.parts[0].lines, ["Victory", "+120 coins · Loot"]);
    assert_eq!(
        (&club.warband("B")["losses"], &club.warband("B")["value"]),
        (&json!(6), &json!(14))
    );
    assert_eq!(
        (&club.fighter("B4")["count"], &club.fighter("B6")["alive"]),
        (&json!(5), &json!(false))
    );
    club.refuses(
        game(json!({"fighters": [{"name": "B4", "lost": 6}]})),
        "6 is not between 0 and 5",
    );
    club.act(edit("B", json!({"recruit": {"class": 2, "count": 4}})));
    assert_eq!((club.purse("B"), &club.warband("B")["value"]), (0, &json!(18)));
}
