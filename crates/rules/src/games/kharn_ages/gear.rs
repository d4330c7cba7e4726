//! What a model carries: armour, free weapons, upgrades, ammunition and a mount's options.

use super::{NO_FREE_WEAPON_CAP, fields::ARMOUR};
use crate::{
    Arg, Card, CardEffect, Finding, Id, Kind, Limit, Phrase, Pick, Slot,
    engine::{Copies, Evaluation, FighterCards, Held, How, figure},
    phrase,
};
use smallvec::SmallVec;
use std::ptr;

/// The two packs of ammunition: the price, and the key of the quantity.
pub const PACKS: [(i16, &str); 2] = [(5, "small_pack"), (15, "large_pack")];

pub fn is_weapon(card: &Card) -> bool {
    card.kind == Kind::Item && (card.is("melee") || card.is("shooting"))
}

pub fn is_free_weapon(card: &Card) -> bool {
    card.is_free() && is_weapon(card)
}

/// How many shots a pack holds; `None` if there is no such pack.
pub fn pack_size(ammunition: &Card, pick: &Pick) -> Option<i32> {
    let (_, key) = PACKS.iter().find(|(price, _)| pick.value == Some(*price))?;
    ammunition.stats.get(key).filter(|&size| size > 0)
}

/// Whether an upgrade or a pack is made for this item.
pub fn goes_on(card: &Card, item: &Card) -> bool {
    card.rules.iter().all(|rule| match &rule.effect {
        CardEffect::GoesOn(what) => what.covers(item),
        _ => true,
    })
}

/// One copy on a model, except of weapons and shields, and of what goes on an item.
pub fn copies(card: &Card) -> Copies {
    let printed = Copies::printed(card);
    let once = match card.kind {
        _ if card.limit_each.is_some() => false,
        Kind::Spell => true,
        Kind::Upgrade => !card.is("item"),
        // Items are counted with his printed gear.
        _ => false,
    };
    Copies { on_fighter: if once { Limit::Unique.most() } else { printed.on_fighter }, ..printed }
}

/// An upgrade or a pack whose item he no longer has.
pub fn is_orphan(member: &FighterCards, pick: &Pick) -> bool {
    let has = |held: &Held, on: Id| {
        held.card.reference() == Kind::Item.of(on)
            || held
                .card
                .rules
                .iter()
                .any(|rule| rule.effect == CardEffect::Gives(Kind::Item.of(on)))
    };
    pick.on.is_some_and(|on| !member.held.iter().any(|held| has(held, on)))
}

/// Upgrades and ammunition go with their weapon: in a list that still names them, they cost
/// nothing and do nothing.
pub fn set_aside_orphans(list: &mut Evaluation) {
    let mut any = false;
    for (at, member) in list.members.iter_mut().enumerate() {
        if member.fighter.upgrades.is_empty() && member.fighter.ammunition.is_empty() {
            continue;
        }
        let orphaned = |held: &&Held| held.pick.is_some_and(|pick| is_orphan(member, pick));
        let orphans: SmallVec<[Held; 2]> = member.held.iter().filter(orphaned).copied().collect();
        for Held { card, pick, line, .. } in orphans {
            let (Some(line), Some(on)) = (line, pick.and_then(|pick| pick.on)) else { continue };
            list.sheet.fighters[at].lines[line as usize].cost = Some(0);
            member.held.retain(|held| held.line != Some(line));
            let (fighter, item) = (Arg::Fighter(at), Kind::Item.of(on));
            let says = phrase!(
                "kharn-ages-orphan",
                fighter = fighter,
                card = card.reference(),
                item = item
            );
            let rule =
                if card.kind == Kind::Ammunition { "item.ammunition" } else { "item.upgrade" };
            list.sheet.findings.push(Finding::warning(rule, says).on(at));
            any = true;
        }
    }
    if any {
        let members = &list.members;
        list.rules.retain(|active| {
            let holds = |at: usize| {
                members[at].held.iter().any(|held| ptr::eq(held.card, active.held.card))
            };
            active.bearer.is_none_or(holds)
        });
    }
}

/// An upgrade that does not apply to its item is an error, and costs nothing.
pub fn price_upgrades(list: &mut Evaluation) {
    for (at, member) in list.members.iter().enumerate() {
        for held in member.picked(Slot::Upgrades).filter(|held| held.card.is("item")) {
            let item = held.pick.and_then(|pick| list.catalog.get(Kind::Item, pick.on?));
            let applies = item
                .is_some_and(|item| goes_on(held.card, item) || list.opens_on(held.card, item, at))
                && list.may_take(held.card, at);
            if let Some(line) = held.line.filter(|_| !applies) {
                list.sheet.fighters[at].lines[line as usize].cost = Some(0);
            }
        }
    }
}

/// A suit replaces the armour printed among his values.
pub fn wear_armour(list: &mut Evaluation) {
    for at in 0..list.members.len() {
        let suits = list.members[at].holding(Kind::Item).filter(|item| item.is("armour"));
        let Some(suit) = suits.last() else { continue };
        for (stat, value) in suit.stats.iter().filter(|(stat, _)| ARMOUR.contains(&stat.as_str())) {
            list.set_value(at, stat, value, suit.reference());
        }
    }
}

pub fn check(list: &mut Evaluation) {
    let caps_free_weapons = !list.roster.format.flag(NO_FREE_WEAPON_CAP);
    let mut found = Vec::new();
    for (at, member) in list.members.iter().enumerate() {
        let mut error =
            |rule, says: Phrase, excess| found.push(Finding::error(rule, says).on(at).by(excess));
        if !member.fighter.items.is_empty() {
            items(member, at, caps_free_weapons, &mut error);
        }
        for held in member.picked(Slot::Upgrades) {
            if let Some((rule, says)) = upgrade(member, at, held) {
                error(rule, says, 1);
            }
        }
        for held in member.picked(Slot::Ammunition) {
            if let Some(says) = pack(list, member, held) {
                error("item.ammunition", says, 1);
            }
        }
        let gear = member.profile.map_or(&[][..], |profile| &profile.gear);
        for pick in member.fighter.dropped.iter().filter(|pick| !gear.contains(&pick.item)) {
            let (fighter, item) = (Arg::Fighter(at), Kind::Item.of(pick.item));
            error(
                "item.dropped",
                phrase!("kharn-ages-not-printed", fighter = fighter, item = item),
                1,
            );
        }
    }
    list.sheet.findings.append(&mut found);
    if caps_free_weapons {
        common_free_weapons(list);
    }
}

/// The places that hold one item only, with the rule that says so.
const PLACES: [(&str, &str); 5] = [
    ("armour", "item.slot"),
    ("padding", "item.slot"),
    ("helmet", "item.slot"),
    ("barding", "mount.gear"),
    ("grimoire", "spell.grimoire"),
];

fn items(
    member: &FighterCards,
    at: usize,
    caps_free_weapons: bool,
    error: &mut impl FnMut(&'static str, Phrase, i32),
) {
    let counts = |held: &&Held| held.card.kind == Kind::Item && held.how != How::Earned;
    let mut carried: SmallVec<[&Card; 8]> =
        member.held.iter().filter(counts).map(|held| held.card).collect();
    let fighter = || Arg::Fighter(at);
    if member.fighter.mount.is_none()
        && let Some(barding) = carried.iter().find(|item| item.is("barding"))
    {
        let says =
            phrase!("kharn-ages-needs-mount", fighter = fighter(), card = barding.reference());
        error("mount.gear", says, 1);
    }
    // Most models carry nothing that could clash, and are spared the counting.
    let clash = |a: &Card, b: &Card| {
        let placed = || PLACES.iter().any(|(category, _)| a.is(category));
        a.id == b.id || (a.is_free() && b.is_free()) || (a.category == b.category && placed())
    };
    if !carried.iter().enumerate().any(|(n, a)| carried[..n].iter().any(|b| clash(a, b))) {
        return;
    }
    let mut several = |rule, among: &dyn Fn(&Card) -> bool, say: fn(Arg, Arg) -> Phrase| {
        let items = carried.iter().filter(|item| among(item));
        if let count @ 2.. = figure(items.clone().count()) {
            error(rule, say(fighter(), Arg::all(items.map(|item| item.reference()))), count - 1);
        }
    };
    for (category, rule) in PLACES {
        let say =
            |fighter, items| phrase!("kharn-ages-one-place", fighter = fighter, items = items);
        several(rule, &|item| item.is(category), say);
    }
    let say = |fighter, items| phrase!("kharn-ages-free-weapons", fighter = fighter, items = items);
    several("item.free", &|item| caps_free_weapons && is_free_weapon(item), say);

    carried.retain(|item| {
        item.limit_each.is_none()
            && (item.is("object") || item.is("seal") || item.category.is_none())
    });
    carried.sort_unstable_by_key(|item| item.id);
    for alike in carried.chunk_by(|a, b| a.id == b.id).filter(|alike| alike.len() > 1) {
        let (what, count) = (alike[0].reference(), figure(alike.len()));
        let says =
            phrase!("copies-each", fighter = fighter(), what = what, count = count, most = 1);
        error("item.limit", says, count - 1);
    }
}

/// Whether each copy of the item already has this card.
fn is_repeat(member: &FighterCards, held: &Held) -> bool {
    let earlier = member.held.iter().take_while(|own| !ptr::eq(*own, held));
    let on = |held: &Held| held.pick.and_then(|pick| pick.on);
    let taken = earlier.filter(|own| ptr::eq(own.card, held.card) && on(own) == on(held)).count();
    let copies = || member.holding(Kind::Item).filter(|item| Some(item.id) == on(held)).count();
    taken > 0 && taken >= copies()
}

fn upgrade(member: &FighterCards, at: usize, held: &Held) -> Option<(&'static str, Phrase)> {
    let (card, pick, fighter) = (held.card.reference(), held.pick?, Arg::Fighter(at));
    let highest = held.card.stats.get("highest").unwrap_or(1);
    let category = held.card.category.map_or("model", Id::as_str);
    Some(match (category, pick.on) {
        ("automatic" | "list" | "pact" | "order" | "formation" | "pion", _) => {
            ("card.requires", phrase!("kharn-ages-not-model-card", fighter = fighter, card = card))
        }
        ("item", None) => ("item.upgrade", phrase!("kharn-ages-needs-item", card = card)),
        ("item", Some(on)) if is_repeat(member, held) => {
            ("item.upgrade", phrase!("kharn-ages-once-each", card = card, item = Kind::Item.of(on)))
        }
        ("mount", _) if member.fighter.mount.is_none() => {
            ("mount.option", phrase!("kharn-ages-needs-mount", fighter = fighter, card = card))
        }
        _ if pick.value.is_some_and(|value| !(1..=highest).contains(&value.into())) => {
            let rule = if category == "mount" { "mount.option" } else { "card.limit" };
            (rule, phrase!("kharn-ages-option-value", card = card, highest = highest))
        }
        _ => return None,
    })
}

fn pack(list: &Evaluation, member: &FighterCards, held: &Held) -> Option<Phrase> {
    let (card, pick) = (held.card.reference(), held.pick?);
    let Some(weapon) = pick.on.and_then(|on| list.catalog.get(Kind::Item, on)) else {
        return Some(phrase!("kharn-ages-needs-item", card = card));
    };
    let item = weapon.reference();
    if weapon.shoots.is_none() || weapon.shoots != held.card.category {
        Some(phrase!("kharn-ages-does-not-shoot", card = card, item = item))
    } else if pack_size(held.card, pick).is_none() {
        let price = crate::engine::evaluate::money(pick.value.unwrap_or(0).into());
        Some(phrase!("kharn-ages-no-such-pack", card = card, price = price))
    } else {
        is_repeat(member, held).then(|| phrase!("kharn-ages-once-each", card = card, item = item))
    }
}

/// At most half the models may buy the same free weapon.
fn common_free_weapons(list: &mut Evaluation) {
    let mut buyers: SmallVec<[(&Card, usize, i32); 8]> = SmallVec::new();
    for (at, member) in list.members.iter().enumerate() {
        for held in member.picked(Slot::Items).filter(|held| is_free_weapon(held.card)) {
            match buyers.iter_mut().find(|(card, ..)| ptr::eq(*card, held.card)) {
                Some((_, last, count)) if *last != at => (*last, *count) = (at, *count + 1),
                Some(_) => {}
                None => buyers.push((held.card, at, 1)),
            }
        }
    }
    let models = figure(list.members.len());
    let most = (models / 2).max(1);
    for (weapon, last, count) in buyers.into_iter().filter(|&(.., count)| count > most) {
        let weapon = weapon.reference();
        let says = phrase!(
            "kharn-ages-free-weapon-common",
            weapon = weapon,
            count = count,
            most = most,
            models = models
        );
        list.report(Finding::error("item.free", says).on(last).by(count - most));
    }
}
