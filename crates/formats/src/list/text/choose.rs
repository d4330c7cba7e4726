//! Tells namesakes apart by what else the list says, and asks where that is not enough.

use super::{
    Dialect,
    pieces::Fit,
    typed::{Mention, TypedFighter, TypedPick, narrow},
};
use crate::{
    json::excerpt,
    list::{
        ask::{Asker, Choice},
        bounds::{self, MOST_PICKS},
        ka1::PACKS,
        resolve::Names,
    },
};
use muster_rules::{
    Arg, Card, CardRef, Catalog, Fault, Fighter, Id, Kind, Lang, Pick, Roster, Severity, Slot,
    Text, evaluate, phrase,
};

/// A card's name in each language, since a message is worded without the list's own cards.
pub(super) fn label(catalog: &Catalog, card: CardRef) -> Arg {
    let [en, fr] = Lang::ALL.map(|lang| catalog.label(card, lang));
    Arg::Text(Text::Each { en, fr })
}

/// A card as a choice: with its faction or sort, and its price, which tell namesakes apart.
pub(super) fn choice(catalog: &Catalog, reference: CardRef) -> Choice {
    let label = |card| label(catalog, card);
    let card = catalog.card(reference);
    let faction = card.and_then(|card| card.faction).map(|id| label(Kind::Faction.of(id)));
    let about = faction.unwrap_or_else(|| reference.kind.into());
    let label = match card.and_then(|card| card.cost) {
        _ if reference.kind == Kind::Faction => label(reference),
        Some(cost) => {
            phrase!("text-choice-priced", card = label(reference), about = about, cost = cost)
                .into()
        }
        None => phrase!("text-choice", card = label(reference), about = about).into(),
    };
    Choice { answer: format!("{}:{}", reference.kind.key(), reference.id), label }
}

/// Keeps the options that score highest.
pub(super) fn best<T, S: Ord>(options: &mut Vec<T>, score: impl Fn(&T) -> S) {
    if options.len() > 1 {
        let scores: Vec<_> = options.iter().map(score).collect();
        let (top, mut each) = (scores.iter().max(), scores.iter());
        options.retain(|_| each.next() == top);
    }
}

pub(super) struct Chooser<'a, 'b> {
    pub names: Names<'a>,
    pub dialect: Dialect,
    pub asker: &'a mut Asker<'b>,
}

impl Chooser<'_, '_> {
    /// Where it has to ask, it goes on with the first option.
    pub fn fighter(&mut self, draft: &TypedFighter) -> Result<Fighter, Fault> {
        let line = draft.profile.line;
        let mut fighter = draft.fighter.clone();
        let profiles: Vec<_> =
            self.profiles(draft).into_iter().map(|id| Kind::Profile.of(id)).collect();
        if let [card] = profiles[..]
            && draft.profile.options.contains(&(card.id, Fit::Partial))
        {
            self.read_as(&draft.profile, card);
        }
        fighter.profile =
            self.one(&draft.profile, profiles).map(|card| card.id).or(fighter.profile);
        let profile = fighter.profile.and_then(|id| self.card(Kind::Profile, id));
        if let Some(people) = draft.people {
            if profile.is_some_and(|card| card.origins.len() > 1) {
                fighter.origin = fighter.origin.or(Some(people));
            } else if profile
                .is_none_or(|card| card.faction != Some(people) && card.origins != [people])
            {
                let faction =
                    self.names.catalog.get(Kind::Faction, people).map(|card| card.name.clone());
                let says = phrase!(
                    "text-not-of",
                    name = excerpt(draft.profile.words),
                    faction = faction.unwrap_or_default()
                );
                self.asker.warn(line.number, says);
            }
        }
        if let Some(mount) = &draft.mount {
            let mounts = mount.options.iter().map(|&id| Kind::Mount.of(id)).collect();
            fighter.mount = self.one(mount, mounts).map(|card| card.id);
        }
        for (position, pick) in draft.picks.iter().enumerate().filter(|(_, pick)| !pick.printed) {
            let place = |fault| pick.card.line.place(fault);
            bounds::within(pick.copies, 1, MOST_PICKS as i32).map_err(place)?;
            let mut options = self.options(&fighter, pick);
            // The fan builder's price is all that tells some namesakes apart.
            if self.dialect == Dialect::Fan {
                best(&mut options, |&option| self.fits_price(draft, &fighter, position, option));
            }
            best(&mut options, |&(slot, pick)| self.names.rank_pick(&fighter, slot, pick));
            // The fan builder's text holds no more than this, and price and verdict are the same.
            let cost = |(slot, pick): &(Slot, Pick)| {
                self.card(slot.kind(), pick.item).map(|card| card.cost)
            };
            if self.dialect == Dialect::Fan
                && options.len() > 1
                && options.iter().all(|own| cost(own) == cost(&options[0]))
            {
                options.truncate(1);
                self.asker.warn(
                    pick.card.line.number,
                    phrase!("text-namesake", name = excerpt(pick.card.words)),
                );
            }
            let cards: Vec<_> =
                options.iter().map(|(slot, pick)| slot.kind().of(pick.item)).collect();
            if let [card] = cards[..]
                && pick.partial
            {
                self.read_as(&pick.card, card);
            }
            let chosen = self.one(&pick.card, cards);
            options.retain(|(slot, pick)| Some(slot.kind().of(pick.item)) == chosen);
            let Some(&(slot, chosen)) = options.first() else {
                return Err(place(phrase!("text-no-pack", name = excerpt(pick.card.words)).into()));
            };
            if slot == Slot::Ammunition
                && (pick.shots, pick.value) == (None, None)
                && chosen.value.is_some()
            {
                self.asker.warn(
                    pick.card.line.number,
                    phrase!("text-smallest-pack", name = excerpt(pick.card.words)),
                );
            }
            fighter.picks_mut(slot).extend((0..pick.copies).map(|_| chosen));
            bounds::check_fighter(&fighter).map_err(place)?;
        }
        bounds::check_fighter(&fighter).map_err(|fault| line.place(fault))?;
        // A line names an Order as it does any upgrade.
        let is_order = |pick: &mut Pick| {
            self.card(Kind::Upgrade, pick.item).is_some_and(|card| card.is("order"))
        };
        fighter.orders.extend(fighter.upgrades.extract_if(.., is_order).map(|pick| pick.item));
        Ok(fighter)
    }

    pub fn read_as<T>(&mut self, mention: &Mention<T>, card: CardRef) {
        let says = phrase!(
            "text-read-as",
            words = excerpt(mention.words),
            card = label(self.names.catalog, card)
        );
        self.asker.warn(mention.line.number, says);
    }

    /// Whether the list's faction may recruit this profile.
    fn may_join(&self, profile: Id) -> bool {
        let mut roster = Roster::new(self.names.roster.game, self.names.roster.faction, None);
        roster.fighters.push(Fighter::of(profile));
        let findings = evaluate(self.names.catalog, &roster).findings;
        !findings.iter().any(|f| f.severity == Severity::Error && f.rule.starts_with("faction"))
    }

    fn card(&self, kind: Kind, id: Id) -> Option<&Card> {
        self.names.catalog.get(kind, id)
    }

    fn profiles(&self, draft: &TypedFighter) -> Vec<Id> {
        let mut options = draft.profile.options.clone();
        let card = |id| self.card(Kind::Profile, id);
        if self.dialect != Dialect::Typed {
            narrow(&mut options, |&(_, fit)| fit == Fit::Exact);
        }
        // A part of a name counts only where no whole one is of use to this list.
        if options.iter().any(|&(_, fit)| fit == Fit::Partial) {
            let own = |id| {
                card(id).is_some_and(|card| self.names.rank_profile(card, draft.fighter.from) > 0)
            };
            let usable =
                |&(id, fit): &(Id, Fit)| fit > Fit::Partial && (own(id) || self.may_join(id));
            if draft.people.is_some()
                || options.iter().any(usable)
                || !options.iter().any(|o| own(o.0))
            {
                narrow(&mut options, |&(_, fit)| fit > Fit::Partial);
            }
        }
        narrow(&mut options, |&(id, _)| {
            draft.people.is_some() && card(id).and_then(|c| c.faction) == draft.people
        });
        best(&mut options, |&(id, fit)| {
            let fighter = Fighter { profile: Some(id), ..draft.fighter.clone() };
            let shown = |pick: &&TypedPick| pick.printed || pick.card.options[0].0 == Slot::Dropped;
            let has = |pick: &&TypedPick| {
                pick.card.options.iter().any(|o| self.names.printed(&fighter, o.1))
            };
            let gear = draft.picks.iter().filter(shown).filter(has).count();
            let own = card(id).map_or(0, |card| self.names.rank_profile(card, fighter.from));
            // Muster writes enough without prices, which change.
            let priced = self.dialect != Dialect::Muster && self.comes_to(draft, fighter, 0);
            (gear, priced && self.dialect == Dialect::Fan, own, priced, fit)
        });
        options.into_iter().map(|(id, _)| id).collect()
    }

    /// Each way to take `pick`.
    fn options(&self, fighter: &Fighter, pick: &TypedPick) -> Vec<(Slot, Pick)> {
        let mut on = pick.on.clone();
        narrow(&mut on, |&id| self.names.carries(fighter, id));
        let option = |&(slot, item): &(Slot, Id)| {
            let card = self.card(slot.kind(), item)?;
            let on = on.first().copied().or_else(|| self.implied_item(fighter, card));
            let value = match pick.shots {
                Some(shots) => Some(packs(card).find(|&(held, _)| held == shots)?.1),
                None if self.dialect == Dialect::Typed => {
                    pick.value.or(packs(card).next().map(|(_, price)| price))
                }
                None => pick.value,
            };
            Some((slot, Pick { item, spell: pick.spell, on, value }))
        };
        let mut options: Vec<_> = pick.card.options.iter().filter_map(option).collect();
        narrow(&mut options, |&(slot, pick)| {
            slot == Slot::Ammunition && self.names.shoots(pick.on, pick.item)
        });
        options
    }

    /// People type arrows and sharpening after their weapon, and do not name it again.
    fn implied_item(&self, fighter: &Fighter, card: &Card) -> Option<Id> {
        let profile = fighter.profile.and_then(|id| self.card(Kind::Profile, id));
        let bought = fighter.items.iter().rev().map(|pick| pick.item);
        let mut items = bought.chain(profile?.gear.iter().copied());
        match card.kind {
            _ if self.dialect != Dialect::Typed => None,
            Kind::Ammunition => items.find(|&item| self.names.shoots(Some(item), card.id)),
            Kind::Upgrade if card.is("item") => items.next(),
            _ => None,
        }
    }

    fn fits_price(
        &self,
        draft: &TypedFighter,
        fighter: &Fighter,
        position: usize,
        (slot, pick): (Slot, Pick),
    ) -> bool {
        let mut fighter = fighter.clone();
        fighter.picks_mut(slot).extend((0..draft.picks[position].copies).map(|_| pick));
        self.comes_to(draft, fighter, position + 1)
    }

    /// Whether he costs what the text says, once given the draft's picks from `from` on.
    fn comes_to(&self, draft: &TypedFighter, mut fighter: Fighter, from: usize) -> bool {
        let Some(price) = draft.price.filter(|_| draft.picks.len() < 30) else { return false };
        for pick in draft.picks[from..].iter().filter(|pick| !pick.printed) {
            let mut options = self.options(&fighter, pick);
            best(&mut options, |&(slot, pick)| self.names.rank_pick(&fighter, slot, pick));
            if let Some(&(slot, chosen)) = options.first() {
                fighter.picks_mut(slot).extend((0..pick.copies.min(10)).map(|_| chosen));
            }
        }
        let mut roster = Roster::new(self.names.roster.game, self.names.roster.faction, None);
        let sound = bounds::check_fighter(&fighter).is_ok();
        roster.fighters.push(fighter);
        sound && evaluate(self.names.catalog, &roster).total == price
    }

    pub fn one<T>(&mut self, mention: &Mention<T>, cards: Vec<CardRef>) -> Option<CardRef> {
        if cards.len() < 2 {
            return cards.first().copied();
        }
        let key = self.asker.key('?', mention.line.number, mention.words);
        let mut choices: Vec<_> =
            cards.iter().map(|&card| choice(self.names.catalog, card)).collect();
        let labels: Vec<_> = choices.iter().map(|choice| choice.label.clone()).collect();
        for (choice, card) in choices.iter_mut().zip(&cards) {
            if labels.iter().filter(|label| **label == choice.label).count() > 1 {
                choice.label =
                    phrase!("text-choice-twin", choice = choice.label.clone(), id = card.id).into();
            }
        }
        let answered =
            choices.iter().position(|choice| Some(&*choice.answer) == self.asker.answer(&key));
        if answered.is_none() {
            let labels = Arg::any(choices.iter().map(|choice| choice.label.clone()));
            let says = phrase!("text-ambiguous", name = excerpt(mention.words), cards = labels);
            self.asker.ask(&key, Some((mention.line.number, &mention.line.text)), says, choices);
        }
        Some(cards[answered.unwrap_or(0)])
    }
}

/// The shots in each pack of this ammunition, and its price; the small one first.
fn packs(ammunition: &Card) -> impl Iterator<Item = (i32, i16)> {
    let packs = ["small_pack", "large_pack"].into_iter().zip(PACKS);
    packs.filter_map(|(key, price)| {
        Some((ammunition.stats.get(key).filter(|&held| held > 0)?, price))
    })
}
