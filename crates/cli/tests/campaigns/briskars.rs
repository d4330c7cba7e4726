use crate::{Club, crew, crews, game, gold};
use serde_json::json;

#[test]
fn a_bounty_is_the_whole_value_as_fielded_and_what_was_used_lowers_the_next() {
    let club = crews();
    let fall = |used| json!({"winner": "A", "fighters": [{"name": "Major B", "outcome": "out", "by": "Mate A", "used": used}]});
    club.play(fall(json!(["rhum"])));
    assert_eq!(club.purse("A"), 111 + 153);
    assert_eq!(
        (&club.fighter("Major B")["cost"], &club.fighter("Major B")["alive"]),
        (&json!(148), &json!(true))
    );
    club.refuses(game(fall(json!(["Rum"]))), "B, Major B: There is no Rum here");
    club.play(fall(json!([])));
    let mate = club.fighter("Mate A");
    assert_eq!(
        (&mate["bounty"], &mate["felled"], &mate["games"]),
        (&json!(301), &json!(2), &json!(2))
    );
}

#[test]
fn a_ration_goes_with_its_second_use() {
    let club = crews();
    let costs = [(); 2].map(|()| {
        club.play(json!({"fighters": [{"name": "Mate A", "used": ["Ration"]}]}));
        club.fighter("Mate A")["cost"].clone()
    });
    assert_eq!(costs, [53, 45]);
}

#[test]
fn among_three_crews_a_bounty_goes_to_whoever_did_it_or_to_none() {
    let club = Club::new("briskars", json!({"purse": 400}), &["A", "B", "C"].map(crew));
    club.play(json!({"warbands": ["A", "B", "C"], "winner": "C", "fighters": [
        {"name": "Major A", "outcome": "dead", "by": "Mate B"},
        {"name": "Tulipe A", "outcome": "fled", "by": "C"},
        {"name": "Mate A", "outcome": "out"},
    ]}));
    assert_eq!(["A", "B", "C"].map(|name| club.purse(name)), [111, 111 + 153, 111 + 83]);
    assert_eq!(["A", "B", "C"].map(|name| club.warband(name)["rank"].clone()), [2, 2, 1]);
}

#[test]
fn a_treasure_needs_a_map_in_the_line_up_and_a_sum_that_5d10_can_give() {
    let club = crews();
    club.refuses(game(json!({"rolls": {"A": {"treasure": 51}}})), "5D10 cannot give 51");
    let benched = json!({"line_up": {"A": ["Major A"]}, "rolls": {"A": {"treasure": 20}}});
    club.refuses(game(benched), "needs a treasure map");
    let done = club.play(json!({"rolls": {"A": {"treasure": 20}, "B": {"treasure": "roll"}}}));
    let rolled = serde_json::to_value(done.report).unwrap()["rolls"]
        [club.warband("B")["id"].as_str().unwrap()]["treasure"]
        .as_i64();
    assert_eq!((club.purse("A"), Some(club.purse("B") - 111)), (131, rolled));
}

#[test]
fn injuries_are_paid_after_the_income_and_a_second_eye_pays_the_rest() {
    let club = crews();
    club.act(gold("A", -111));
    let eye = json!({"name": "Mate A", "outcome": "out", "injury": "eye"});
    club.play(json!({"fighters": [eye, {"name": "Mate B", "outcome": "fled"}]}));
    assert_eq!((club.purse("A"), &club.fighter("Mate A")["purse"]), (53 - 15, &json!(15)));
    club.play(json!({"fighters": [eye]}));
    assert_eq!((club.purse("A"), &club.fighter("Mate A")["purse"]), (3, &json!(50)));
    club.refuses(
        game(json!({"fighters": [{"name": "Mate A", "injury": "other"}]})),
        "give the compensation",
    );
}

#[test]
fn what_the_chest_cannot_pay_is_owed_and_comes_before_any_share() {
    let club = crews();
    club.act(gold("A", -91));
    club.play(json!({"fighters": [{"name": "Mate A", "injury": "leg"}]}));
    let mate = club.fighter("Mate A");
    assert_eq!((club.purse("A"), &mate["purse"], &mate["owed"]), (0, &json!(20), &json!(30)));
    club.act(gold("A", 80));
    club.refuses(
        json!({"share": {"warband": "A", "amount": 51}}),
        "holds 50 gold once debts are paid",
    );
    club.act(json!({"share": {"warband": "A"}}));
    // The leader is the captain: three shares of five.
    assert_eq!(
        ["Major A", "Tulipe A", "Mate A"].map(|name| club.fighter(name)["purse"].clone()),
        [30, 10, 60]
    );
    assert_eq!(club.warband("A")["debts"], 0);
}

#[test]
fn a_hundred_gold_among_eight_and_a_half_shares() {
    let hands = ["Tulipe", "Mathurin", "Augure", "Saguis", "Grenadier"];
    let mut fighters: Vec<_> =
        hands.iter().map(|profile| json!({"profile": profile, "name": profile})).collect();
    fighters.push(json!({"profile": "Bone Breaker", "name": "Gun", "gunner": "Saguis"}));
    let list = json!({"game": "briskars", "name": "A", "faction": "Sundars", "budget": 400, "fighters": fighters});
    let club = Club::new("briskars", json!({"purse": 386 + 100}), &[list]);
    let post = |post, fighter| json!({"post": {"warband": "A", "post": post, "fighter": fighter}});
    club.refuses(post("cook", "Gun"), "An ordnance piece holds no post");
    for (name, fighter) in ["captain", "quartermaster", "Maître Queux"].into_iter().zip(hands) {
        club.act(post(name, fighter));
    }
    club.act(json!({"share": {"warband": "A", "amount": 100}}));
    assert_eq!(hands.map(|name| club.fighter(name)["purse"].clone()), [35, 23, 17, 11, 11]);
    assert_eq!((club.purse("A"), &club.fighter("Gun")["purse"]), (3, &json!(0)));
}

#[test]
fn wages_are_the_line_ups_value_and_what_lacks_is_owed() {
    let club = Club::new(
        "briskars",
        json!({"purse": 400, "options": {"wages": true}}),
        &["A", "B"].map(crew),
    );
    club.play(json!({"line_up": {"A": ["Tulipe A"]}}));
    assert_eq!((club.purse("A"), club.purse("B")), (111 - 83, 0));
    assert_eq!(club.warband("B")["debts"], 289 - 111);
}

#[test]
fn the_floor_binds_a_line_up_only_if_the_campaign_asks() {
    let club = crews();
    let line_up =
        |fighter| json!({"line_up": {"warband": "A", "fighters": [fighter], "force": false}});
    club.act(line_up("Major A"));
    club.act(json!({"terms": {"purse": 400, "options": {"floor": true}}}));
    club.refuses(line_up("Tulipe A"), "285");
}
