//! A player's card rule means the same in every game.

use super::*;

/// Two fighters in each game, the first with a 20-coin charm that has these rules.
fn charmed(rules: Value) -> Vec<List> {
    let with_charm = |game: GameId| {
        let mut roster = game.example().unwrap();
        roster.budget = None;
        roster.fighters[0].items.push(Id::new("charm").into());
        let cards = json!([
            {"item": "Charm", "cost": 20, "rules": rules},
            {"item": "Trinket", "cost": 7, "limit": "any", "limit_each": "any"},
        ]);
        roster.cards = serde_json::from_value(cards).unwrap();
        roster.fighters[1].items.extend([Pick::from(Id::new("trinket")); 2]);
        List::of(roster)
    };
    ["briskars", "kharn-ages", "spadassin"]
        .map(|game| with_charm(GameId::find(game).unwrap()))
        .into()
}

fn price(list: &List, fighter: usize, item: &str) -> (i32, Vec<i32>) {
    let lines = &list.sheet.fighters[fighter].lines;
    let line = lines.iter().find(|line| line.card().is_some_and(|card| card.id == item)).unwrap();
    (line.cost.unwrap(), line.changes.iter().map(|change| change.amount).collect())
}

#[test]
fn discounts_add_up_and_stop_at_zero() {
    let off = |add: i32| json!({"whom": {}, "effect": {"price": {"on": {"cards": ["Trinket"]}, "add": add}}});
    for list in charmed(json!([off(-4), off(-5), {"effect": {"price": {"add": 3, "per": "ten"}}}]))
    {
        assert_eq!(
            (price(&list, 1, "trinket"), price(&list, 0, "charm")),
            ((0, vec![-4, -3]), (26, vec![6]))
        );
    }
}

#[test]
fn demands_are_checked() {
    let broken = |rule: Value| -> Vec<_> {
        let errors = |list: List| {
            list.sheet
                .findings
                .iter()
                .filter(|it| it.severity == Severity::Error)
                .map(|it| it.fighter)
                .collect::<Vec<_>>()
        };
        let mut all: Vec<_> = charmed(json!([rule])).into_iter().map(errors).collect();
        all.dedup();
        assert_eq!(all.len(), 1, "the games differ: {all:?}");
        all.remove(0)
    };
    let trinkets = json!({"cards": ["trinket"]});
    assert_eq!(broken(json!({"effect": {"requires": {"is": {"leader": true}}}})), []);
    assert_eq!(broken(json!({"effect": {"requires": {"is": {"leader": false}}}})), [Some(0)]);
    assert_eq!(
        broken(json!({"effect": {"requires": {"present": [{"who": {"has": trinkets}}]}}})),
        []
    );
    assert_eq!(
        broken(
            json!({"effect": {"requires": {"present": [{"who": {"has": trinkets}, "at_least": 2}]}}})
        ),
        [Some(0)]
    );
    assert_eq!(broken(json!({"effect": {"forbids": trinkets}})), []);
    assert_eq!(broken(json!({"others": true, "effect": {"forbids": trinkets}})), [Some(1); 2]);
    assert_eq!(
        broken(
            json!({"others": true, "unless": {"bearer": {"leader": true}}, "effect": {"forbids": trinkets}})
        ),
        []
    );
    assert_eq!(
        broken(json!({"effect": {"at_most": {"of": trinkets, "in_warband": true}}})),
        [Some(1)]
    );
    assert_eq!(
        broken(json!({"whom": {}, "effect": {"at_most": {"of": trinkets, "copies": 2}}})),
        []
    );
}

#[test]
fn changes_to_a_value_come_in_a_fixed_order() {
    let change = |how: &str, amount: i32| json!({"effect": {"value": {"stat": "luck", "how": how, "amount": amount}}});
    for list in charmed(json!([
        change("at_most", 6),
        change("add", 4),
        change("at_least", 3),
        change("set", 1)
    ])) {
        let changes =
            list.sheet.fighters[0].stat_changes.iter().filter(|change| change.stat == "luck");
        assert_eq!(changes.map(|change| change.now).collect::<Vec<_>>(), [1, 3, 7, 6]);
    }
    for list in charmed(json!([change("add", 4)])) {
        assert_eq!(list.sheet.fighters[0].stats.get("luck"), None);
    }
}

#[test]
fn cards_that_give_each_other_come_to_an_end() {
    let gives = |id: &str| json!({"whom": {}, "effect": {"gives": {"kind": "item", "id": id}}});
    for list in charmed(json!([gives("charm"), gives("trinket")])) {
        assert_eq!(price(&list, 2, "charm").0 + price(&list, 2, "trinket").0, 0);
    }
}

#[test]
fn a_rule_that_needs_an_unknown_value_is_unsure_and_names_it() {
    let wise = json!({"present": [{"who": {"at_least": {"mind": 4}}}]});
    for effect in [
        json!({"effect": {"requires": wise}}),
        json!({"when": wise, "effect": {"price": {"free": true}}}),
    ] {
        let list = charmed(json!([effect])).remove(0);
        assert_eq!(
            (list.sheet.verdict(), list.sheet.findings[0].missing.unwrap().field),
            (Verdict::Unsure, "stats.mind")
        );
    }
}

#[test]
fn the_largest_figures_do_not_overflow() {
    let rules = json!([
        {"whom": {}, "effect": {"price": {"on": {}, "add": 9999, "per": "further_point"}}},
        {"whom": {}, "effect": {"price": {"on": {}, "add": 9999, "per": "ten"}}},
        {"whom": {}, "effect": {"value": {"stat": "hp", "amount": 9999, "from": {"count": {}, "best": {}, "divided_by": 0}}}},
        {"whom": {}, "effect": {"limit": {"add": -9999}}},
        {"whom": {}, "effect": {"pages": {"pages": -9999}}},
        {"whom": {}, "effect": {"at_most": {"copies": 9999, "per_level": true}}},
    ]);
    for game in GameId::all() {
        let mut roster = game.example().unwrap();
        roster.cards =
            serde_json::from_value(json!([{"item": "Charm", "cost": 9999, "rules": rules}]))
                .unwrap();
        for (fighter, extreme) in
            roster.fighters.iter_mut().zip([i32::MAX, i32::MIN].into_iter().cycle())
        {
            fighter.items = vec![Pick { value: Some(i16::MAX), ..Id::new("charm").into() }; 20];
            fighter.count = Some(u16::MAX);
            let keys = game
                .fields(Kind::Profile)
                .iter()
                .filter_map(|field| field.key.strip_prefix("stats."));
            let stats = keys.map(|key| (Id::new(key), extreme)).collect();
            fighter.earned = Some(Box::new(Earned { stats, ..Earned::default() }));
        }
        for budget in [i32::MIN, 0, i32::MAX] {
            roster.budget = Some(budget);
            let list = List::of(roster.clone());
            assert!(list.sheet.total > 0, "{game:?}");
            assert!(!list.face(0).name.is_empty() && !list.face(1).name.is_empty());
            game.summary(list.evaluated(), &Keys);
        }
        assert!(!menu(List::of(roster).evaluated(), Subject::Fighter(0)).is_empty());
    }
}
