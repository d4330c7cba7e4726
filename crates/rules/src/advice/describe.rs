//! An edit in plain words.

use crate::{Arg, Class, Edit, Evaluated, Id, Kind, OstEdit, Phrase, Pick, Setting, Slot, phrase};

/// More fighters or refunds than these are counted, and not named.
const MOST_NAMED: usize = 8;
const MOST_REFUNDS_NAMED: usize = 3;

/// Fighters are named by their position in `list`, the list before the edit.
pub(super) fn describe(list: Evaluated, edit: &Edit) -> Phrase {
    let who = |id: Id| match list.roster.position(id) {
        Some(position) => Arg::Fighter(position),
        None => phrase!("fix-the-recruit").into(),
    };
    match edit {
        Edit::Faction(faction) => phrase!("fix-faction", faction = Kind::Faction.of(*faction)),
        Edit::Alignment(Some(alignment)) => {
            let word = ["good", "bad", "rogue"][*alignment as usize];
            phrase!("fix-alignment", alignment = Arg::Word("word", word))
        }
        Edit::Upgrade { upgrade, taken: true } => {
            phrase!("fix-add", card = Kind::Upgrade.of(*upgrade))
        }
        Edit::Upgrade { upgrade, .. } => phrase!("fix-remove", card = Kind::Upgrade.of(*upgrade)),
        Edit::Recruit(fighter) => {
            let name = match (fighter.profile, fighter.class) {
                (Some(profile), _) => Kind::Profile.of(profile).into(),
                (None, Some(own)) if !fighter.leader => {
                    phrase!("fix-one-of-class", class = class(own)).into()
                }
                _ => Arg::from(phrase!("fix-a-leader")),
            };
            match (fighter.gunner, fighter.master.or(fighter.guards), fighter.origin) {
                (Some(gunner), ..) => {
                    phrase!("fix-recruit-served", name = name, gunner = who(gunner))
                }
                (_, Some(master), _) => {
                    phrase!("fix-recruit-for", name = name, master = who(master))
                }
                (.., Some(origin)) => {
                    phrase!("fix-recruit-from", name = name, origin = Kind::Faction.of(origin))
                }
                _ => phrase!("fix-recruit", name = name),
            }
        }
        Edit::Dismiss(fighter) => dismissal(list, &[*fighter]),
        Edit::Lead(Some(fighter)) => phrase!("fix-lead", who = who(*fighter)),
        Edit::Lead(None) => phrase!("fix-lead-none"),
        Edit::Take { fighter, slot: Slot::Dropped, pick } => {
            phrase!("fix-return", who = who(*fighter), card = name(Slot::Items, pick))
        }
        Edit::Return { fighter, slot: Slot::Dropped, pick } => {
            phrase!("fix-keep", who = who(*fighter), card = name(Slot::Items, pick))
        }
        Edit::Take { fighter, slot, pick } => {
            phrase!("fix-take", who = who(*fighter), card = name(*slot, pick))
        }
        Edit::Return { fighter, slot, pick } => {
            phrase!("fix-return", who = who(*fighter), card = name(*slot, pick))
        }
        Edit::Set { fighter, setting } => set(who(*fighter), setting, &who),
        Edit::Together(edits) => match &edits[..] {
            [
                Edit::Return { fighter: from, slot: out, pick: old },
                Edit::Take { fighter: to, slot, pick },
            ] if ![out, slot].contains(&&Slot::Dropped) && (from == to || old == pick) => {
                let (card, new) = (name(*out, old), name(*slot, pick));
                if from != to {
                    phrase!("fix-hand-over", card = card, from = who(*from), to = who(*to))
                } else if pick.spell == Some(old.item) {
                    let holder = Kind::Item.of(pick.item);
                    phrase!("fix-move-spell", who = who(*to), spell = card, holder = holder)
                } else {
                    phrase!("fix-swap", who = who(*to), old = card, new = new)
                }
            }
            edits => several(list, edits),
        },
        Edit::Reserve { card, taken: false } => phrase!("fix-unreserve", card = *card),
        Edit::Ost(edit) => of_ost(list, edit, &who),
        _ => phrase!("fix-other"),
    }
}

fn of_ost(list: Evaluated, edit: &OstEdit, who: &dyn Fn(Id) -> Arg) -> Phrase {
    let (card, name) = (|id| Kind::Upgrade.of(id), |number| list.roster.spearhead_name(number));
    match *edit {
        OstEdit::Warlord(fighter) => phrase!("fix-warlord", who = who(fighter)),
        OstEdit::Transfer { fighter, to } => {
            phrase!("fix-transfer", who = who(fighter), name = name(to))
        }
        OstEdit::Order { fighter, card: id, taken: true } => {
            phrase!("fix-take", who = who(fighter), card = card(id))
        }
        OstEdit::Order { fighter, card: id, .. } => {
            phrase!("fix-return", who = who(fighter), card = card(id))
        }
        OstEdit::Formation { card: id, taken: true } => phrase!("fix-add", card = card(id)),
        OstEdit::Formation { card: id, .. } => phrase!("fix-remove", card = card(id)),
        OstEdit::Pact(Some(pact)) => phrase!("fix-pact", pact = card(pact)),
        OstEdit::Pact(None) => phrase!("fix-no-pact"),
        OstEdit::Pions(count) => phrase!("fix-pions", count = i32::from(count)),
        OstEdit::Add { .. } => phrase!("fix-add-spearhead"),
        OstEdit::Remove(number) => phrase!("fix-remove-spearhead", name = name(number)),
        OstEdit::Faction { spearhead, faction } => {
            phrase!(
                "fix-spearhead-faction",
                name = name(spearhead),
                faction = Kind::Faction.of(faction)
            )
        }
        OstEdit::Dissolve => phrase!("fix-dissolve"),
        _ => phrase!("fix-other"),
    }
}

fn dismissal(list: Evaluated, dismissed: &[Id]) -> Phrase {
    let fighters = || list.roster.fighters.iter().enumerate();
    let named = fighters().filter(|(_, own)| dismissed.contains(&own.id));
    let bound = fighters().filter(|(_, own)| {
        own.master.is_some_and(|id| dismissed.contains(&id)) && !dismissed.contains(&own.id)
    });
    let leaving: Vec<_> = named.chain(bound).map(|(at, _)| Arg::Fighter(at)).collect();
    if leaving.len() > MOST_NAMED {
        return phrase!("fix-dismiss-many", count = leaving.len());
    }
    phrase!("fix-dismiss", who = Arg::all(leaving))
}

/// The dismissals in one phrase, then the refunds, then the rest.
fn several(list: Evaluated, edits: &[Edit]) -> Phrase {
    let (mut dismissed, mut refunds, mut rest) = (Vec::new(), Vec::new(), Vec::new());
    for edit in edits {
        match edit {
            Edit::Dismiss(fighter) => dismissed.push(*fighter),
            Edit::Return { .. }
            | Edit::Upgrade { taken: false, .. }
            | Edit::Set { setting: Setting::Mount(None), .. } => refunds.push(edit),
            _ => rest.push(edit),
        }
    }
    let mut steps = Vec::from_iter((!dismissed.is_empty()).then(|| dismissal(list, &dismissed)));
    if refunds.len() > MOST_REFUNDS_NAMED {
        steps.push(phrase!("fix-return-many", count = refunds.len()));
        refunds.clear();
    }
    steps.extend(refunds.into_iter().chain(rest).map(|edit| describe(list, edit)));
    let joined =
        steps.into_iter().reduce(|first, then| phrase!("fix-then", first = first, then = then));
    joined.unwrap_or_else(|| phrase!("fix-other"))
}

fn set(who: Arg, setting: &Setting, other: &dyn Fn(Id) -> Arg) -> Phrase {
    match *setting {
        Setting::Profile(profile) => {
            phrase!("fix-profile", who = who, profile = Kind::Profile.of(profile))
        }
        Setting::Mount(Some(mount)) => phrase!("fix-take", who = who, card = Kind::Mount.of(mount)),
        Setting::Mount(None) => phrase!("fix-dismount", who = who),
        Setting::Origin(Some(origin)) => {
            phrase!("fix-origin", who = who, origin = Kind::Faction.of(origin))
        }
        Setting::Origin(None) => phrase!("fix-origin-none", who = who),
        Setting::Gunner(Some(gunner)) => phrase!("fix-gunner", who = who, gunner = other(gunner)),
        Setting::Master(Some(master)) => phrase!("fix-master", who = who, master = other(master)),
        Setting::Master(None) => phrase!("fix-master-none", who = who),
        Setting::Guards(Some(ward)) => phrase!("fix-guards", who = who, ward = other(ward)),
        Setting::Guards(None) => phrase!("fix-guards-none", who = who),
        Setting::Class(own) => phrase!("fix-class", who = who, class = class(own)),
        Setting::Stat(stat, value) => {
            phrase!("fix-stat", who = who, stat = Arg::Word("stat", stat.as_str()), value = value)
        }
        Setting::Count(count) => phrase!("fix-count", who = who, count = i32::from(count)),
        _ => phrase!("fix-other"),
    }
}

fn class(class: Class) -> Arg {
    match class {
        Class::Number(number) => number.into(),
        Class::Rank(rank) => {
            Arg::Word("word", ["henchman", "lieutenant", "chief", "hero"][rank as usize])
        }
    }
}

fn name(slot: Slot, pick: &Pick) -> Arg {
    let card = slot.kind().of(pick.item);
    let on = pick.on.filter(|_| slot != Slot::Flaws).map(|item| Kind::Item.of(item));
    match pick.spell.map(|spell| Kind::Spell.of(spell)).or(on) {
        Some(detail) => phrase!("fix-card-with", card = card, detail = detail).into(),
        None => card.into(),
    }
}
