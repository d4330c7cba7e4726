use crate::{Club, band, crew, crews};
use serde_json::json;

#[test]
fn allies_win_together_and_earn_nothing_from_each_other() {
    let club = Club::new("briskars", json!({"purse": 400}), &[crew("A"), crew("B"), crew("C")]);
    let report = |lines| json!({"warbands": ["A", "B", "C"], "winner": "B", "allies": [["A", "B"]], "fighters": lines});
    club.refuses(
        json!({"report": report(json!([{"name": "Mate A", "outcome": "out", "by": "Major B"}]))}),
        "Major B",
    );
    let done = club.play(report(json!([{"name": "Mate A", "outcome": "out"}, {"name": "Tulipe C", "outcome": "out", "by": "Major B"}])));
    assert_eq!(done.title, "Victory of A and B over C");
    assert_eq!(
        ["A", "B", "C"].map(|own| (club.warband(own)["won"] == 1, club.purse(own))),
        [(true, 111), (true, 111 + 83), (false, 111 + 53)]
    );
    club.refuses(
        json!({"report": {"warbands": ["A", "B"], "allies": [["A", "B"]]}}),
        "cannot all be allies",
    );
}

#[test]
fn gold_and_gear_pass_between_warbands_in_one_entry() {
    let club = crews();
    club.runs("give|C|A|B|--gold|112", 2, "111");
    club.runs("give|C|A|B|--gold|11|--gear|Rum|--from|Major A", 0, "A gives 11 gold and Rum to B");
    assert_eq!(
        (club.purse("A"), club.purse("B"), &club.warband("B")["stash"]),
        (100, 122, &json!(["rum"]))
    );
    assert_eq!(
        (&club.fighter("Major A")["cost"], &club.warband("A")["stash"]),
        (&json!(148), &json!([]))
    );
    club.act(json!("undo"));
    assert_eq!(
        (club.purse("A"), &club.fighter("Major A")["cost"], &club.warband("B")["stash"]),
        (111, &json!(153), &json!([]))
    );
}

#[test]
fn a_retired_warband_keeps_its_games_and_plays_no_more() {
    let club = crews();
    club.play(json!({"winner": "A"}));
    club.runs("retire|C|A", 0, "Retires");
    assert_eq!((&club.warband("A")["won"], &club.warband("B")["lost"]), (&json!(1), &json!(1)));
    club.refuses(json!({"report": {"warbands": ["A", "B"]}}), "A has retired");
    club.runs("drop|C|A|--back", 0, "Comes back");
    club.play(json!({}));
}

#[test]
fn a_value_changed_by_hand_moves_by_just_that_much_in_every_game() {
    for (game, stat) in [("kharn-ages", "velocity"), ("spadassin", "strength")] {
        let mut list =
            serde_json::to_value(muster_rules::GameId::find(game).unwrap().example()).unwrap();
        list["name"] = "A".into();
        let club = Club::new(game, json!({"purse": 1000}), &[list]);
        for at in 0..3 {
            let fighter = || club.warband("A")["fighters"][at].clone();
            let alter = |reason| json!({"alter": {"warband": "A", "fighter": fighter()["id"], "stat": stat, "by": -1, "reason": reason}});
            let was = fighter()["stats"][stat].as_i64().unwrap();
            club.refuses(alter(" "), "reason");
            assert!(club.act(alter("A limp")).title.contains("A limp"));
            assert_eq!(fighter()["stats"][stat], was - 1, "{game}");
        }
    }
    let club = crews();
    club.runs("alter|C|A|Mate A|--stat|strength|--by|-1|--reason|Fever", 2, "unknown");
    club.runs("alter|C|A|Mate A|--reason|A wooden leg", 0, "lasting injury: A wooden leg");
    assert_eq!(club.fighter("Mate A")["scars"], json!(["A wooden leg"]));
}

#[test]
fn a_fighter_misses_games_and_comes_back_by_himself() {
    let club = Club::new("spadassin", json!({"purse": 120}), &[band("A"), band("B")]);
    club.runs("rest|C|A|Blade A|2|--reason|In the Bastille", 0, "will miss 2 games");
    assert!(!club.runs("roster|C|A", 0, "Chief A").contains("Blade A"));
    for games in [0, 0, 1] {
        club.play(json!({}));
        assert_eq!(club.fighter("Blade A")["games"], games);
    }
}

#[test]
fn the_captain_leads_where_the_terms_say_so() {
    let club = crews();
    let leader = || club.warband("A")["leader"].clone();
    club.runs("post|C|A|captain|Mate A", 0, "");
    assert_eq!(leader(), club.fighter("Major A")["id"]);
    club.runs("terms|C|--option|captain", 0, "terms");
    assert_eq!(leader(), club.fighter("Mate A")["id"]);
    club.runs("buy|C|A|Stiletto|--for|Tulipe A", 0, "−8 gold");
    club.runs("lead|C|A|Major A", 2, "he is the captain");
    club.play(json!({"fighters": [{"name": "Mate A", "outcome": "dead"}]}));
    assert_eq!(leader(), club.fighter("Major A")["id"]);
}
