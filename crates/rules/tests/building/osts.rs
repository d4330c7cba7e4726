//! The rules of a whole Ost, its edits, and its advice.

use crate::*;

/// 165 + 89, 150 + 89 and 118 + 89.
const THREE: &str =
    "commandant-3 arbaletrier-1 | capitaine-2 arbaletrier-1 | lieutenant-2 arbaletrier-1";

fn kherops(models: &str) -> List {
    ost("kherops", "", models)
}

fn with_turns(list: &List, turns: i32) -> List {
    list.changed(|roster| {
        _ = roster.format.options.insert(Format::TURNS.into(), OptionValue::Number(turns))
    })
}

fn markers(list: &List) -> Markers {
    list.sheet.ost.as_ref().unwrap().markers.unwrap()
}

#[test]
fn an_ost_has_three_to_five_spearheads_of_like_worth() {
    assert_eq!((kherops(THREE).errors(), kherops(THREE).sheet.total), (vec![], 700));
    let of = |count| kherops(&vec!["lieutenant-2"; count].join("|")).errors();
    assert_eq!([2, 3, 5, 6].map(of), [vec!["ost.size"], vec![], vec![], vec!["ost.size"]]);
    assert_eq!(
        kherops("commandant-3 capitaine-2 | capitaine-2 arbaletrier-1 | berserker-2 capitaine-2")
            .errors(),
        ["ost.value"]
    );
    let large = "commandant-3 capitaine-2 berserker-2";
    assert_eq!(kherops(&[large; 3].join("|")).errors(), NONE);
    assert_eq!(
        kherops(&format!("{large} tireur-d-elite-3 | {large} | {large}")).errors(),
        ["ost.value"]
    );
    assert_eq!(
        kherops("commandant-3 arbaletrier-1 | arbaletrier-1 | arbaletrier-1").errors(),
        ["ost.half"]
    );
}

#[test]
fn one_warlord_leads_his_spearhead_and_all_are_of_its_faction() {
    let named = |warlords: &[usize]| {
        kherops(THREE)
            .changed(|roster| {
                (0..6).for_each(|at| roster.fighters[at].warlord = warlords.contains(&at))
            })
            .errors()
    };
    assert_eq!([&[][..], &[1], &[0, 2]].map(named), [["ost.warlord"]; 3]);
    assert_eq!(named(&[2]), NONE);
    assert_eq!(kherops("capitaine-2 | @kharns paladin-2 | lieutenant-2").errors(), ["ost.faction"]);
    let skirmish = spearhead("kherops", json!([{"profile": "capitaine-2", "warlord": true}]));
    assert_eq!(skirmish.errors(), ["ost.size"]);
}

#[test]
fn limits_count_in_each_spearhead_and_a_personage_once() {
    assert_eq!(kherops("capitaine-2 | capitaine-2 | capitaine-2").errors(), NONE);
    assert_eq!(kherops("capitaine-2 capitaine-2 | capitaine-2 | capitaine-2").errors(), ["limit"]);
    assert_eq!(kherops("tarsak-3 | tarsak-3 | capitaine-2").errors(), ["limit"]);
    let khalsa = ost(
        "guilde-noire",
        "pacte-des-voleurs",
        "khalsa-guilde-noire-2 | @affranchis khalsa-affranchis-2 | kaito-2",
    );
    assert_eq!(khalsa.errors(), ["limit"]);
}

#[test]
fn orders_are_for_leaders_and_count_in_the_budget_but_in_no_spearhead() {
    let ordered = |model: &str, orders: &str| {
        kherops(&THREE.replacen(model, &format!("{model}+{orders}"), 1))
    };
    let two = ordered("commandant-3", "a-moi+a-moi");
    assert_eq!((two.sheet.total, two.sheet.ost.as_ref().unwrap().spearheads[0].total), (720, 254));
    assert_eq!(
        [720, 719].map(|budget| two.changed(|own| own.budget = Some(budget)).errors()),
        [vec![], vec!["budget.over"]]
    );
    assert_eq!(ordered("arbaletrier-1", "a-moi").errors(), ["order.bearer"]);
    assert_eq!(ordered("capitaine-2", "mur-de-boucliers").errors(), ["order.faction"]);
    assert_eq!(with_turns(&two, 2).errors(), NONE);
    assert_eq!(with_turns(&ordered("capitaine-2", "a-moi+tenez-bon"), 1).errors(), ["order.count"]);
    let copies = kherops("commandant-3+a-moi | capitaine-2+a-moi | lieutenant-2");
    assert_eq!(
        [2, 1].map(|turns| with_turns(&copies, turns).errors()),
        [vec![], vec!["order.count"]]
    );
}

#[test]
fn formations_are_taken_once_by_those_they_are_open_to() {
    let catalog = GameId::find("kharn-ages").unwrap().catalog();
    let count = |category| catalog.cards(Kind::Upgrade).filter(|card| card.is(category)).count();
    assert_eq!(["order", "formation"].map(count), [12, 16]);
    let formed = |ids: &[&str]| {
        kherops(THREE)
            .changed(|roster| roster.formations = ids.iter().map(|&id| id.into()).collect())
    };
    let two = formed(&["tortue", "formation-kheropse"]);
    assert_eq!((two.errors(), two.sheet.total), (vec![], 700));
    assert_eq!(with_turns(&two, 1).errors(), ["formation"]);
    assert_eq!(
        [&["tortue", "tortue"][..], &["formation-fang"], &["a-moi"]]
            .map(|ids| formed(ids).errors()),
        [["formation"]; 3]
    );
    let diets = |faction, model| {
        ["paturage", "vorace", "restez-caches"].map(|id| {
            !ost(faction, "", model)
                .changed(|roster| roster.formations = vec![id.into()])
                .errors()
                .contains(&"formation")
        })
    };
    assert_eq!(
        [diets("gouns", "dogon-1"), diets("fangs", "goulue-1")],
        [[true, false, true], [false, true, true]]
    );
}

#[test]
fn three_pions_cost_five_fifteen_and_thirty() {
    let bought = |pions| kherops(THREE).changed(|roster| roster.pions = pions);
    assert_eq!([1, 2, 3].map(|pions| bought(pions).sheet.total - 700), [5, 15, 30]);
    assert_eq!([3, 4].map(|pions| bought(pions).errors()), [vec![], vec!["pion"]]);
}

#[test]
fn markers_add_up_and_never_pass_the_models() {
    let small = kherops("commandant-3 | capitaine-2 | lieutenant-2");
    assert_eq!(
        (markers(&small).intellect, markers(&small).spearheads),
        (small.stat(0, "intellect"), 3)
    );
    assert_eq!(
        (Some(Some(markers(&small).value)), markers(&small).count()),
        (small.skill(0, "seigneur-de-guerre"), 3)
    );
    let dogons = "dogon-1 ".repeat(4);
    let value = |warlord| {
        markers(&ost(
            "gouns",
            "",
            &format!("{warlord} {dogons} | shaman-2 {dogons} | shaman-2 {dogons}"),
        ))
        .value
    };
    assert_eq!(["guerrier-mongo-3", "vieillard-shaman-3"].map(value), [3, 4]);
}

#[test]
fn a_model_moves_between_spearheads_and_rank_and_orders_follow_the_lead() {
    let list = kherops(&THREE.replacen("commandant-3", "commandant-3+a-moi", 1));
    let homes =
        |list: &List| list.roster.fighters.iter().map(|own| own.spearhead).collect::<Vec<_>>();
    let moved = list.edited(&Edit::Ost(OstEdit::Transfer { fighter: "f2".into(), to: 2 }));
    assert_eq!((homes(&moved), moved.sheet.total), (vec![0, 1, 1, 2, 2, 2], 710));
    let led = list.edited(&Edit::Lead(Some("f2".into())));
    assert_eq!(
        (led.sheet.leader, led.roster.fighters[1].orders.len(), led.sheet.leads(2)),
        (Some(1), 1, true)
    );
    let recruited = list.click(Subject::Spearhead(1), "tambour-2");
    assert_eq!(homes(&recruited), [0, 0, 1, 1, 1, 2, 2]);
    let fewer = list.edited(&Edit::Ost(OstEdit::Remove(0)));
    assert_eq!(homes(&fewer), [0, 0, 1, 1]);
}

#[test]
fn fixes_mend_an_ost_and_a_fill_spends_its_budget() {
    for broken in [
        kherops(&THREE.replacen("arbaletrier-1", "arbaletrier-1+a-moi", 1)),
        kherops(THREE).changed(|roster| roster.fighters[0].warlord = false),
        kherops(THREE).changed(|roster| roster.pions = 4),
        kherops(THREE).changed(|roster| roster.formations.push("formation-fang".into())),
        ost("kherops", "detachement-des-steppes", "capitaine-2 | commandant-3 | lieutenant-2"),
    ] {
        let fixes = advice::fixes(broken.evaluated());
        let fix = fixes.iter().flatten().next().unwrap_or_else(|| panic!("{:?}", broken.errors()));
        assert_eq!(broken.edited(&fix.edit).errors(), NONE, "{:?}", broken.errors());
    }
    let list = kherops(THREE).changed(|roster| roster.budget = Some(1200));
    let fill = advice::fill(list.evaluated(), &Default::default()).unwrap().remove(0);
    let filled = list.edited(&fill.edit);
    assert_eq!(filled.errors(), NONE);
    assert!(filled.sheet.total > 1150, "{}", filled.sheet.total);
}
