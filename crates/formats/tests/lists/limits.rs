use crate::{ka1::code_of, *};
use list::MOST_BYTES;

fn crew(fighters: &str) -> String {
    format!(r#"{{"game": "argad", "fighters": [{fighters}]}}"#)
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let many = |item: &str, count: usize| vec![item; count].join(",");
    let past: [(String, &str); 12] = [
        (" ".repeat(MOST_BYTES + 1), "larger than 2 MB"),
        (crew(&"[".repeat(100_000)), "nested more than 32"),
        (crew(&many("0", 200_000)), "values"),
        (crew(&many("{}", 1001)), "at most 1000 fighters"),
        (crew(&format!(r#"{{"items": [{}]}}"#, many("\"club\"", 201))), "at most 200"),
        (crew(&format!(r#"{{"name": "{}"}}"#, "é".repeat(501))), "longer than 500"),
        (crew(r#"{"count": 0}"#), "between 1 and 999"),
        (crew(r#"{"class": 2147483647}"#), "between -999 and 999"),
        (code_of(vec![b' '; MOST_BYTES + 1]), "unpacks to more than 2 MB"),
        ("999 larbins\n999 larbins".into(), "at most 1000 fighters"),
        ("Maruti + 2000000000 rhums".into(), "between 1 and 200"),
        ("a\n".repeat(20_001), "at most 20000 lines"),
    ];
    for (text, says) in past {
        assert_says(&refusal(text), &[says]);
    }
}

#[test]
fn a_remembered_card_keeps_only_the_keys_that_cards_have() {
    let texts: serde_json::Map<_, _> = (0..5000).map(|n| (format!("k{n}"), "a".into())).collect();
    let priced = serde_json::json!({"catalog": "x", "total": 0, "verdict": "legal", "cards": [{"item": "gone", "texts": texts}]});
    let list = read(format!(r#"{{"game": "argad", "fighters": [], "priced": {priced}}}"#));
    assert!(list.roster.priced.unwrap().cards[0].values.is_empty() && list.warnings.len() == 50);
}

#[test]
fn a_crew_of_a_thousand_fits_every_form() {
    let list = read(crew(&vec![r#"{"class": 3, "items": ["Sabre"]}"#; 1000].join(",")));
    for written in &forms(&list)[..3] {
        assert_eq!(total(&read(written)), 1000);
    }
}

#[test]
fn junk_as_a_campaign_names_the_limit_that_it_breaks() {
    let campaign = |rest: String| {
        let text = format!(
            r#"{{"campaign": "a", "name": "a", "game": "argad", "terms": {{"purse": 0}}, {rest}}}"#
        );
        said(&muster_formats::campaign::read(text.as_bytes(), &built_in).unwrap_err())
    };
    let list =
        |item: &str, count: usize| format!("[{}{item}]", format!("{item},").repeat(count - 1));
    let join =
        format!(r#"{{"entered": {{"join": {{"roster": {{"fighters": {}}}}}}}}}"#, list("{}", 1000));
    let junk = [
        (format!(r#""entries": {}"#, list("{}", 7_000_000)), "more than 200000 values"),
        (format!(r#""entries": {}"#, list(&join, 6000)), "lists and cards hold more than 500000"),
        (format!(r#""junk": {}"#, list(&list("0", 1000), 10_000)), "more than 10000000 values"),
        (format!(r#""entries": {}"#, list("{}", 1000)), "entries no. 1: The key “id” is missing"),
    ];
    for (rest, says) in junk {
        assert_says(&campaign(rest), &[says]);
    }
}

#[test]
fn a_real_campaign_reaches_the_size_limit_before_any_other() {
    use muster_formats::campaign;
    for game in GameId::all() {
        let season = muster_rules::ledger::sample::season(game, 1, 4, 100);
        let text = campaign::write(season.campaign());
        let values = text.matches([',', '{', '[']).count();
        let full = |count: usize| count * campaign::MOST_BYTES / text.len();
        assert!(full(100) > 10_000 && full(values) < 10_000_000);
    }
}
