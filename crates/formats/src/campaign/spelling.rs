//! A report's keys and words as players write them: in French, in any case, with or without accents.

use jsonc_parser::{ast::Value, common::Ranged, parse_to_ast};
use muster_rules::{About, Asks, GameId, Question, name_key};
use std::{collections::HashMap, ops::Range};

/// What a place in a report holds. A row lists spellings, the file's own first.
#[derive(Clone, Copy)]
enum Holds {
    /// A name, a figure or a player's text, which stays as it is.
    Typed,
    Keys(&'static [(&'static str, Holds)]),
    /// These keys, and those of the games' questions about a fighter or a warband.
    Asked(About, &'static [(&'static str, Holds)]),
    /// One of these for each warband, under its name.
    ByWarband(&'static Holds),
    Word(&'static [&'static str]),
}

use Holds::{Asked, ByWarband, Keys, Typed, Word};

const DIE: Holds = Word(&["roll, lancer, à lancer, jet"]);

const OUTCOME: Holds = Word(&[
    "standing, debout, indemne",
    "out, out of action, hors de combat, hors combat, HC, HDC",
    "fled, fuite, en fuite, fui, a fui, enfui, enfuie",
    "dead, killed, mort, morte, tué, tuée",
]);

const ITEM: Holds = Keys(&[("item, objet", Typed), ("spell, sort, sortilège", Typed)]);

const ADVANCE: Holds =
    Keys(&[("roll, jet, résultat", Typed), ("choice, choix", Typed), ("dice, dés", Typed)]);

const CHANGE: Holds =
    Keys(&[("change, changement, variation", Typed), ("reason, motif, raison", Typed)]);

const FIGHTER: Holds = Asked(
    About::Fighter,
    &[
        ("warband, bande, équipage, Fer de Lance", Typed),
        ("name, nom", Typed),
        ("outcome, issue, sort, état, résultat", OUTCOME),
        ("by, fell to, par, par qui, vaincu par", Typed),
        ("by_warband, par bande, par la bande, par équipage", Typed),
        ("used, used up, consommé, consommés, utilisé, utilisés, objets utilisés", ITEM),
        ("answers, réponses", ANSWERS),
    ],
);

const ANSWERS: Holds = Asked(About::Fighter, &[]);

const ROLLS: Holds = Asked(About::Warband, &[]);

const REPORT: Holds = Keys(&[
    ("date", Typed),
    ("warbands, bandes, équipages, Fers de Lance", Typed),
    ("winner, vainqueur, vainqueurs, victoire, gagnant, gagnants, gagnante", Typed),
    ("line_up, équipe alignée, équipes alignées, alignés", Typed),
    ("rolls, jets, dés", ByWarband(&ROLLS)),
    ("loot, butin", Typed),
    ("fighters, combattants, figurines", FIGHTER),
    ("successors, successeurs, successeur", Typed),
    ("notes, récit", Typed),
    ("answers, réponses", ByWarband(&ROLLS)),
    ("round, ronde", Typed),
    ("objectives, objectifs, points d’objectif", Typed),
    ("defeated, vaincus", Typed),
    ("allies, alliés, alliances", Typed),
    ("scenario, scénario", Typed),
]);

/// The [`name_key`] of each spelling, by row. A report may hold very many keys.
type Folded = HashMap<&'static str, Vec<String>>;

/// The first spelling of a row, if one of them has this [`name_key`].
fn spelt(row: &'static str, key: &String, folded: &mut Folded) -> Option<&'static str> {
    let keys = folded.entry(row).or_insert_with(|| row.split(", ").map(name_key).collect());
    row.split(", ").next().filter(|_| keys.contains(key))
}

/// A report does not name its game, so any game's question will do.
fn asked(about: About, key: &String, folded: &mut Folded) -> Option<(&'static str, Holds)> {
    let mut questions = GameId::all().flat_map(|game| game.campaign_rules().questions);
    let Question { key, asks, .. } = *questions.find(|own| {
        let mut rows = [own.key, own.spellings].into_iter().filter(|row| !row.is_empty());
        own.about == about && rows.any(|row| spelt(row, key, folded).is_some())
    })?;
    Some((
        key,
        match asks {
            Asks::Word { rows } => Word(rows),
            Asks::Roll { .. } => DIE,
            Asks::Change { .. } => CHANGE,
            Asks::Advance => ADVANCE,
            _ => Typed,
        },
    ))
}

/// Collects, in the text's order, each place to respell and its spelling.
fn visit(
    value: &Value,
    holds: Holds,
    folded: &mut Folded,
    changes: &mut Vec<(Range<usize>, &'static str)>,
) {
    match (value, holds) {
        (Value::Array(list), _) => {
            list.elements.iter().for_each(|own| visit(own, holds, folded, changes))
        }
        (Value::Object(table), ByWarband(each)) => {
            table.properties.iter().for_each(|entry| visit(&entry.value, *each, folded, changes));
        }
        (Value::Object(table), Keys(rows) | Asked(_, rows)) => {
            for entry in &table.properties {
                let key = name_key(entry.name.as_str());
                let known =
                    rows.iter().find_map(|&(row, holds)| Some((spelt(row, &key, folded)?, holds)));
                let known = match holds {
                    Asked(about, _) => known.or_else(|| asked(about, &key, folded)),
                    _ => known,
                };
                if let Some((own, holds)) = known {
                    changes.push((entry.name.start()..entry.name.end(), own));
                    visit(&entry.value, holds, folded, changes);
                }
            }
        }
        (Value::StringLit(word), Word(rows)) => {
            let key = name_key(&word.value);
            let own = rows.iter().find_map(|row| spelt(row, &key, folded));
            changes.extend(own.map(|own| (word.start()..word.end(), own)));
        }
        _ => {}
    }
}

/// The report in the file's own spelling, line for line. What is not known stays, for the JSON
/// reader to warn of or refuse.
pub(super) fn respelt(text: &str) -> String {
    let mut changes = Vec::new();
    let parsed = parse_to_ast(text, &Default::default(), &Default::default());
    if let Some(report) = parsed.ok().and_then(|parsed| parsed.value) {
        visit(&report, REPORT, &mut Folded::new(), &mut changes);
    }
    let (mut respelt, mut done) = (String::with_capacity(text.len()), 0);
    for (place, own) in changes {
        respelt.extend([&text[done..place.start], "\"", own, "\""]);
        done = place.end;
    }
    respelt + &text[done..]
}
