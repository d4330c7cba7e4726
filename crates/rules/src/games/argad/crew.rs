//! Counts a crew, and checks the little that there is to check.

use super::character::{Character, MOST_ALIKE};
use crate::{
    Arg, Catalog, Finding, Id, Line, Priceable, Roster, Sheet, engine::Evaluation, phrase,
};
use std::sync::LazyLock;

static STATS: LazyLock<[Id; 3]> = LazyLock::new(|| ["class", "movement", "armour"].map(Id::new));

pub(super) fn evaluate(catalog: &Catalog, roster: &Roster) -> Sheet {
    let mut list = Evaluation::gather(catalog, roster);
    list.grant();
    let Sheet { fighters, findings, .. } = &mut list.sheet;
    for (at, (fighter, fielded)) in roster.fighters.iter().zip(fighters).enumerate() {
        let character = Character { catalog, fighter, lines: &fielded.lines };
        let values = [character.class(), Some(character.movement()), character.armour()];
        let values = STATS.iter().zip(values);
        fielded.stats = values.filter_map(|(&key, value)| Some((key, value?))).collect();
        let found = [class(character, at), group(character, at)];
        findings.extend(found.into_iter().flatten().map(|finding| finding.on(at)));
        count_heads(&mut fielded.lines, fighter.heads());
    }
    list.change_values();
    list.check_demands();
    list.add_up();
    let mut sheet = list.sheet;
    sheet.findings.extend(one_captain(roster).into_iter().chain(size(roster, sheet.total)));
    sheet
}

/// Each character costs one, and nothing else costs anything.
fn count_heads(lines: &mut Vec<Line>, heads: i32) {
    lines.iter_mut().for_each(|line| (line.list, line.cost) = (Some(0), Some(0)));
    match lines.first_mut().filter(|line| matches!(line.what, Priceable::Profile(_))) {
        Some(profile) => (profile.list, profile.cost) = (Some(heads), Some(heads)),
        None => {
            let what = Priceable::Part(phrase!("argad-money", amount = heads));
            lines.insert(0, Line::new(what, Some(heads)));
        }
    }
}

fn class(character: Character, position: usize) -> Option<Finding> {
    let says = || phrase!("argad-class-needed", name = Arg::Fighter(position));
    character.class().is_none().then(|| Finding::error("class", says()))
}

fn group(character: Character, position: usize) -> Option<Finding> {
    let (heads, most) = (character.fighter.heads(), i32::from(MOST_ALIKE));
    let off = (heads - heads.clamp(1, most)).abs();
    let says = || phrase!("argad-group", name = Arg::Fighter(position), heads = heads, most = most);
    (off > 0).then(|| Finding::error("size", says()).by(off))
}

fn one_captain(roster: &Roster) -> Option<Finding> {
    let captains = roster.fighters.iter().filter(|fighter| fighter.leader);
    let (says, off) = match captains.map(|captain| captain.heads()).sum() {
        1 => return None,
        0 => (phrase!("argad-no-captain"), 1),
        count => (phrase!("argad-captains", count = count), count - 1),
    };
    Some(Finding::error("leader", says).by(off))
}

fn size(roster: &Roster, total: i32) -> Option<Finding> {
    let most = roster.budget.filter(|&most| total > most)?;
    let over = total.saturating_sub(most);
    let says = phrase!("argad-too-many", total = total, over = over, most = most);
    Some(Finding::error("size", says).by(over))
}
