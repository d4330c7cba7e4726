//! The rules of what one fighter buys: hands, armour and magic.

use super::{crew::is_piece, fields::ARMOUR};
use crate::{
    Arg, Card, Finding, Hands, Kind, Limit, Slot,
    engine::{Copies, Evaluation, FighterCards, Truth, figure},
    phrase,
};

pub fn check(list: &mut Evaluation) {
    let mut found = Vec::new();
    for (at, member) in list.members.iter().enumerate() {
        let before = found.len();
        found.extend(hands(list, at));
        armour(member, at, &mut found);
        magic(list, at, &mut found);
        found[before..].iter_mut().for_each(|finding| finding.fighter = Some(at));
    }
    // A piece wears no armour whatever its Strength, so there is no use in asking for that.
    let barred = |at: usize| is_piece(&list.members[at]);
    let moot = |finding: &Finding| {
        finding.rule == "item.requires"
            && finding.fighter.is_some_and(barred)
            && finding.missing.is_some_and(|missing| missing.field == "stats.strength")
    };
    list.sheet.findings.retain(|finding| !moot(finding));
    list.sheet.findings.append(&mut found);
}

/// One of each item in the crew, unless its card says otherwise.
pub fn copies(card: &Card) -> Copies {
    let printed = Copies::printed(card);
    match (card.kind, card.limit) {
        (Kind::Item, None) => Copies { in_warband: Limit::Unique.most(), ..printed },
        _ => printed,
    }
}

fn bought<'a>(member: &FighterCards<'a>) -> impl Iterator<Item = &'a Card> + Clone {
    member.picked(Slot::Items).map(|held| held.card)
}

pub fn is_weapon(item: &Card) -> bool {
    ["melee", "thrown", "firearm"].iter().any(|category| item.is(category))
}

/// The hands that it fills for the whole game, which a net or a map does not.
fn hands_filled(item: &Card) -> i32 {
    match item.hands {
        _ if !is_weapon(item) && !item.is("shield") => 0,
        Some(Hands::Count(hands)) => hands.into(),
        _ => 1,
    }
}

fn hands(list: &Evaluation, at: usize) -> Option<Finding> {
    let member = &list.members[at];
    let needs_hand = |item: &&Card| {
        hands_filled(item) > 0 || item.hands.is_some_and(|hands| hands != Hands::Count(0))
    };
    let handled = bought(member).filter(needs_hand);
    handled.clone().next()?;
    let needed = handled.clone().map(hands_filled).fold(0, i32::saturating_add);
    let fighter = Arg::Fighter(at);
    let hands = match (member.profile?.hands, list.lacks(at, "hands")) {
        (Some(Hands::Count(hands)), _) => hands.into(),
        (None, Truth::Unknown(missing)) => {
            let items = Arg::all(handled.map(Card::reference));
            let says = phrase!("briskars-hands-unsure", fighter = fighter, items = items);
            return Some(Finding::unsure("item.hands", says, Some(missing)));
        }
        _ => 2,
    };
    if hands == 0 {
        let items = Arg::all(handled.clone().map(Card::reference));
        let says = phrase!("briskars-hands-none", fighter = fighter, items = items);
        return Some(Finding::error("item.hands", says).by(figure(handled.count())));
    }
    (needed > hands).then(|| {
        let items = Arg::all(handled.filter(|item| hands_filled(item) > 0).map(Card::reference));
        let says = phrase!(
            "briskars-hands",
            fighter = fighter,
            items = items,
            needed = needed,
            hands = hands
        );
        Finding::error("item.hands", says).by(needed - hands)
    })
}

fn armour(member: &FighterCards, at: usize, found: &mut Vec<Finding>) {
    let suits = bought(member).filter(|item| item.is("armour"));
    let count = figure(suits.clone().count());
    let names = || Arg::all(suits.clone().map(Card::reference));
    if count > 1 {
        let says = phrase!("briskars-armours", fighter = Arg::Fighter(at), items = names());
        found.push(Finding::error("item.slot", says).by(count - 1));
    }
    if count > 0 && is_piece(member) {
        let says = phrase!("briskars-armour-piece", fighter = Arg::Fighter(at), items = names());
        found.push(Finding::error("item.requires", says).by(count));
    }
}

/// Bought armour replaces the card's, also where its own figures are not known.
pub fn wear_armour(list: &mut Evaluation) {
    for at in 0..list.members.len() {
        let Some(suit) = bought(&list.members[at]).find(|item| item.is("armour")) else { continue };
        let is_armour = |stat: crate::Id| ARMOUR.contains(&stat.as_str());
        list.sheet.fighters[at]
            .stats
            .retain(|stat| !is_armour(stat) || suit.stats.of(stat).is_some());
        for (stat, value) in suit.stats.iter().filter(|&(stat, _)| is_armour(stat)) {
            list.set_value(at, stat, value, suit.reference());
        }
    }
}

fn magic(list: &Evaluation, at: usize, found: &mut Vec<Finding>) {
    let member = &list.members[at];
    let fighter = || Arg::Fighter(at);
    for held in member.picked(Slot::Items) {
        let (item, holds) = (held.card.reference(), held.pick.and_then(|pick| pick.spell));
        match (held.card.is("grimoire"), holds) {
            (true, None) => found
                .push(Finding::error("spell.way", phrase!("briskars-grimoire-empty", item = item))),
            (false, Some(spell)) => {
                let says =
                    phrase!("briskars-not-grimoire", item = item, spell = Kind::Spell.of(spell));
                found.push(Finding::error("spell.way", says));
            }
            _ => {}
        }
    }
    let spells = member.picked(Slot::Spells).map(|held| held.card);
    let magic = spells.clone().chain(bought(member).filter(|item| item.is("grimoire")));
    let (Some(profile), count @ 1..) = (member.profile, figure(magic.clone().count())) else {
        return;
    };
    let cards = || Arg::all(magic.clone().map(Card::reference));
    let ways = match &profile.ways {
        Some(ways) if ways.is_empty() => {
            let says = phrase!("briskars-no-mage", fighter = fighter(), cards = cards());
            return found.push(Finding::error("spell.caster", says).by(count));
        }
        Some(ways) => ways,
        None => {
            let says = phrase!("briskars-mage-unsure", fighter = fighter(), cards = cards());
            let missing = list.catalog.missing(profile, "ways");
            return found.push(Finding::unsure("spell.caster", says, missing).by(count));
        }
    };
    let names = |ways: &[crate::Id]| Arg::any(ways.iter().map(|&way| Kind::Way.of(way)));
    for card in spells {
        let spell = card.reference();
        match &card.ways {
            Some(own) if own.iter().any(|way| ways.contains(way)) => {}
            Some(_) => {
                let says =
                    phrase!("briskars-way", fighter = fighter(), spell = spell, ways = names(ways));
                found.push(Finding::error("spell.way", says));
            }
            None => {
                let says = phrase!("briskars-way-unsure", fighter = fighter(), spell = spell);
                found.push(Finding::unsure("spell.way", says, list.catalog.missing(card, "ways")));
            }
        }
    }
}
