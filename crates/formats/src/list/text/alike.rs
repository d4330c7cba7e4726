//! Gathers the fighters who can share a line of the short text.

use crate::list::bounds::MOST_COUNT;
use muster_rules::{Fighter, Id, Roster, Sheet, Slot};
use std::collections::HashSet;

/// Whether Muster gave this id, and so will give another to the fighter who is read back.
pub(super) fn is_given(id: Id) -> bool {
    id.strip_prefix('f').is_some_and(|number| number.parse::<u32>().is_ok())
}

/// The list with each fighter moved up beside the first like him, and the length of each run.
/// In a game whose entries count heads, a run becomes one entry.
pub(super) fn gathered(roster: &Roster, sheet: &Sheet) -> (Roster, Vec<usize>) {
    let named: HashSet<_> = roster.fighters.iter().flat_map(Fighter::links).flatten().collect();
    let mut runs = Vec::<(Option<Fighter>, Vec<&Fighter>)>::new();
    for (at, fighter) in roster.fighters.iter().enumerate() {
        let leads = fighter.leader || sheet.leads(at);
        let plain = !leads && !named.contains(&fighter.id) && is_given(fighter.id);
        let own = plain.then(|| kit(fighter));
        let has_room = |run: &[&Fighter]| heads(run) + fighter.heads() <= MOST_COUNT;
        match runs.iter_mut().find(|(kit, run)| plain && *kit == own && has_room(run)) {
            Some((_, run)) => run.push(fighter),
            None => runs.push((own, vec![fighter])),
        }
    }
    let (mut fighters, mut lengths) = (Vec::new(), Vec::new());
    for (_, run) in runs {
        if roster.game.abilities().groups_fighters && run.len() > 1 {
            fighters.push(Fighter { count: heads(&run).try_into().ok(), ..run[0].clone() });
            lengths.push(1);
        } else {
            lengths.push(run.len());
            fighters.extend(run.into_iter().cloned());
        }
    }
    (Roster { fighters, ..roster.clone() }, lengths)
}

fn heads(run: &[&Fighter]) -> i32 {
    run.iter().map(|fighter| fighter.heads()).sum()
}

/// All that a text says of him, whatever the order in which he bought it.
fn kit(fighter: &Fighter) -> Fighter {
    let mut kit = Fighter { id: Id::default(), portrait: None, count: None, ..fighter.clone() };
    for slot in Slot::ALL {
        kit.picks_mut(slot).sort_by_key(|pick| pick.item.as_str());
    }
    kit
}
