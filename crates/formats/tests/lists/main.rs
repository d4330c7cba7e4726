//! Every form of a list, read and written against the built-in cards.

mod files;
mod fuzz;
mod ka1;
mod limits;
mod osts;
mod round_trip;
mod schemas;
mod typed;

use muster_formats::list::{self, ReadList, built_in};
use muster_rules::{Fault, GameId, Lang, Roster, evaluate};
use muster_words::Words;

fn read(text: impl AsRef<[u8]>) -> ReadList {
    let bytes = text.as_ref();
    let shown = || String::from_utf8_lossy(bytes);
    list::read(bytes, &built_in).unwrap_or_else(|fault| panic!("{}\n{}", said(&fault), shown()))
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    match list::read(text.as_ref(), &built_in) {
        Ok(list) => panic!("was read: {:?}", list.roster),
        Err(fault) => said(&fault),
    }
}

fn said(fault: &Fault) -> String {
    Words::new(Lang::En).fault(fault)
}

fn warnings(list: &ReadList) -> Vec<String> {
    list.warnings.iter().map(said).collect()
}

fn total(list: &ReadList) -> i32 {
    evaluate(&list.catalog, &list.roster).total
}

fn game(name: &str) -> GameId {
    GameId::find(name).unwrap()
}

/// A list's four lossless forms.
fn forms(list: &ReadList) -> [String; 4] {
    let ReadList { catalog, roster, .. } = list;
    [
        list::write_json(catalog, roster),
        list::write_code(catalog, roster),
        list::write_text(catalog, roster, Lang::En),
        list::write_text(catalog, roster, Lang::Fr),
    ]
}

fn listed(roster: Roster) -> ReadList {
    list::resolve(roster, &built_in).unwrap_or_else(|fault| panic!("{}", said(&fault)))
}

/// All that a list means, with its fighters numbered by their places.
fn meaning(list: &ReadList) -> Roster {
    let mut roster = list.roster.for_export(&list.catalog);
    let place = |id| format!("f{}", list.roster.position(id).unwrap() + 1).as_str().into();
    for fighter in &mut roster.fighters {
        fighter.id = place(fighter.id);
        fighter.links_mut().into_iter().flatten().for_each(|other| *other = place(*other));
    }
    roster
}

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks one of {parts:?}");
}
