//! The actions of a game's reference that are rolled against a fixed difficulty.

use super::{Form, Heading, Role, Table, d10::Throw};
use crate::{Kind, phrase, reference::Rulebook};

/// `dice` are his, before any characteristic.
pub(crate) fn tests(form: &mut Form, dice: Option<Throw>) -> Table {
    let game = form.fighter.list.roster.game;
    let harder = form.count(Role::Fighter, "harder", 0..=20);
    let mut rows = Vec::new();
    for entry in Rulebook::of(game.id()).into_iter().flat_map(Rulebook::entries) {
        let Some(action) = entry.action.as_ref().filter(|own| !own.adds.is_empty()) else {
            continue;
        };
        let Some(needs) = action.needs.map(|needs| needs + harder) else { continue };
        let fields = action.adds.iter().filter_map(|stat| {
            let keys = game.fields(Kind::Profile).iter().map(|field| field.key);
            keys.into_iter().find(|key| key.strip_prefix("stats.") == Some(stat.as_str()))
        });
        let parts: Vec<_> = fields.map(|field| form.stat(Role::Fighter, field)).collect();
        let throw =
            dice.zip(parts.into_iter().sum()).map(|(dice, sum)| dice.of_action(action, sum));
        let detail =
            throw.map(|throw| phrase!("odds-reaches", sum = throw.detail(), needs = needs));
        let chance = throw.map(|throw| throw.chance(Some(needs), None));
        rows.push((Heading::new(entry.id.as_str(), entry.title.clone()).with(detail), chance));
    }
    Table::of_chances(rows)
}
