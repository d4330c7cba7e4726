//! What one model can take, give up or become.

use super::{
    bonds, gear,
    magic::{self, Magic},
    offers::{bond, enlist, fitting, title},
};
use crate::{
    Arg, Card, CardEffect, Counter, Edit, Fighter, Id, Kind, Limit, Offer, Pick, Section, Setting,
    Slot, Who,
    engine::{Evaluation, FighterCards, Truth, effect, figure, menus},
    phrase,
};

pub fn of(list: &Evaluation, at: usize) -> Vec<Section> {
    let member = &list.members[at];
    let model = Model { list, at, member, fighter: member.fighter };
    let tabs = [
        Model::choices,
        Model::equipment,
        Model::magic,
        Model::cards,
        Model::mount,
        Model::retinue,
    ];
    tabs.into_iter().flat_map(|tab| tab(model)).collect()
}

#[derive(Clone, Copy)]
struct Model<'l, 'a> {
    list: &'l Evaluation<'a>,
    at: usize,
    member: &'l FighterCards<'a>,
    fighter: &'a Fighter,
}

impl<'a> Model<'_, 'a> {
    fn set(self, setting: Setting) -> Edit {
        Edit::Set { fighter: self.fighter.id, setting }
    }

    fn offer(self, slot: Slot, card: &Card) -> Offer {
        Offer::pick(self.fighter, slot, card.id.into())
    }

    /// Whether a card is worth showing him: it is meant for him, or he has it.
    fn concerns(self, card: &Card) -> bool {
        self.list.is_meant_for(card, self.at)
            || self.member.held.iter().any(|held| held.is_taken() && std::ptr::eq(held.card, card))
    }

    fn catalog(self, kind: Kind, category: &'static str) -> impl Iterator<Item = &'a Card> {
        self.list.catalog.of_category(kind, category).filter(move |card| self.concerns(card))
    }

    /// Offers a pick in place of the one of his that `rival` accepts.
    fn instead(self, slot: Slot, pick: Pick, rival: impl Fn(&Pick) -> bool) -> Offer {
        let offer = Offer::pick(self.fighter, slot, pick);
        match self.fighter.picks(slot).iter().find(|own| **own != pick && rival(own)) {
            Some(&pick) => {
                let back = Edit::Return { fighter: self.fighter.id, slot, pick };
                Offer { edit: Edit::Together(vec![back, offer.edit.clone()]), ..offer }
            }
            None => offer,
        }
    }

    /// His level and version, his origin, his master and his ward.
    fn choices(self) -> Vec<Section> {
        let Self { list, at, fighter, .. } = self;
        let Some(profile) = self.member.profile else { return Vec::new() };
        let kin = |card: &&Card| card.family.is_some() && card.family == profile.family;
        let mut family: Vec<_> = list.catalog.cards(Kind::Profile).filter(kin).collect();
        family.sort_by_key(|card| card.level);
        let become_one = |card: &&Card| {
            Offer::of(card.reference(), self.set(Setting::Profile(card.id)))
                .chosen(card.id == profile.id)
        };
        let born = |&people| {
            let offer =
                Offer::of(Kind::Faction.of(people), self.set(Setting::Origin(Some(people))));
            offer.chosen(fighter.origin == Some(people))
        };
        let link = |who: &Who, current: Option<Id>, setting: fn(Option<Id>) -> Setting| {
            let others = fitting(list, who).into_iter().filter(|&(other, _)| other != at);
            let offer = |(other, id)| {
                Offer::new(Arg::Fighter(other), self.set(setting(Some(id))))
                    .chosen(current == Some(id))
            };
            others.map(offer).collect::<Vec<_>>()
        };
        let masters =
            bonds::ties(list).of(at).map(|bond| link(&bond.to, fighter.master, Setting::Master));
        let terms = list.effects(effect!(Guards)).into_iter().filter(|&(own, ..)| own == at);
        let mut wards: Vec<_> = terms
            .flat_map(|(_, terms, _)| link(&terms.ward, fighter.guards, Setting::Guards))
            .collect();
        if !wards.is_empty() || fighter.guards.is_some() {
            let nobody =
                Offer::new(phrase!("kharn-ages-menu-nobody"), self.set(Setting::Guards(None)));
            wards.insert(0, nobody.chosen(fighter.guards.is_none()));
        }
        let several = |offers: Vec<Offer>| if offers.len() > 1 { offers } else { Vec::new() };
        let sections = [
            ("level", several(family.iter().map(become_one).collect())),
            ("origin", several(profile.origins.iter().map(born).collect())),
            ("master", masters.unwrap_or_default()),
            ("guards", wards),
        ];
        sections.map(|(word, offers)| Section::new("", title(word), offers).one_of()).into()
    }

    fn equipment(self) -> Vec<Section> {
        let gear = self.member.profile.map_or(&[][..], |profile| &profile.gear);
        let once = gear.iter().enumerate().filter(|(place, item)| !gear[..*place].contains(item));
        let drop = |(_, &item): (usize, &Id)| {
            let mut offer = Offer::pick(self.fighter, Slot::Dropped, item.into());
            offer.label = phrase!("kharn-ages-menu-drop", item = Kind::Item.of(item)).into();
            // It cannot be given up twice: the same offer then takes it back.
            if let Some(back) = offer.undo.clone() {
                offer.label = phrase!("kharn-ages-menu-keep", item = Kind::Item.of(item)).into();
                (offer.edit, offer.undo, offer.taken) = (back, None, 0);
            }
            offer
        };
        let mut sections =
            vec![Section::new("equipment", title("printed"), once.map(drop).collect())];
        sections.extend(self.fittings("equipment", |item| !item.is("barding")));

        let elsewhere =
            |item: &Card| ["grimoire", "barding", "seal"].iter().any(|category| item.is(category));
        let for_sale = |item: &&Card| !elsewhere(item) && item.limit != Some(Limit::Copies(0));
        let items = self.list.catalog.cards(Kind::Item).filter(for_sale);
        let (his, others): (Vec<_>, Vec<_>) = items.partition(|item| self.concerns(item));
        let categories = ["melee", "shooting", "shield", "armour", "padding", "helmet", "object"];
        let buy = |item: &Card| self.offer(Slot::Items, item);
        sections.extend(menus::by_category("equipment", &categories, his.into_iter(), buy));
        sections.push(Section::new(
            "equipment",
            title("reserved"),
            others.into_iter().map(buy).collect(),
        ));
        sections
    }

    /// A section for each item that he carries: its upgrades and its ammunition.
    fn fittings(self, tab: &'static str, shown: impl Fn(&Card) -> bool) -> Vec<Section> {
        let mut carried: Vec<&Card> = Vec::new();
        for item in self.member.holding(Kind::Item).filter(|item| shown(item)) {
            carried.extend((!carried.iter().any(|own| own.id == item.id)).then_some(item));
        }
        let section = |item: &Card| {
            let on = |card: &Card| Pick { on: Some(item.id), ..card.id.into() };
            let upgrades = self.catalog(Kind::Upgrade, "item").filter(|upgrade| {
                gear::goes_on(upgrade, item) || self.list.opens_on(upgrade, item, self.at)
            });
            let mut offers: Vec<_> =
                upgrades.map(|card| Offer::pick(self.fighter, Slot::Upgrades, on(card))).collect();
            let shot = |card: &&Card| item.shoots.is_some() && card.category == item.shoots;
            for card in self.list.catalog.cards(Kind::Ammunition).filter(shot) {
                for pick in gear::PACKS.map(|(price, _)| Pick { value: Some(price), ..on(card) }) {
                    let Some(count) = gear::pack_size(card, &pick) else { continue };
                    let label =
                        phrase!("kharn-ages-pack", card = card.reference(), count = count).into();
                    let rival = |own: &Pick| (own.item, own.on) == (pick.item, pick.on);
                    offers.push(Offer { label, ..self.instead(Slot::Ammunition, pick, rival) });
                }
            }
            Section::new(tab, phrase!("kharn-ages-menu-for", item = item.reference()), offers)
        };
        carried.into_iter().map(section).collect()
    }

    fn magic(self) -> Vec<Section> {
        let Self { list, at, member, fighter } = self;
        let (ways, magic) = (magic::ways(member), Magic::of(list));
        let has = |slot, card: &Card| fighter.picks(slot).iter().any(|pick| pick.item == card.id);
        let spells = |slot, open: &dyn Fn(&Card) -> bool| {
            let shown =
                |spell: &&Card| has(slot, spell) || (open(spell) && list.is_meant_for(spell, at));
            menus::picks(fighter, slot, list.catalog.cards(Kind::Spell).filter(shown))
        };
        let counter = |label: Arg, used, of| Counter { label, used, of };
        let casts = !ways.is_empty();

        let is_grimoire = |pick: &Pick| {
            list.catalog.get(Kind::Item, pick.item).is_some_and(|item| item.is("grimoire"))
        };
        let grimoires =
            self.catalog(Kind::Item, "grimoire").filter(|item| casts || has(Slot::Items, item));
        let grimoires =
            grimoires.map(|item| self.instead(Slot::Items, item.id.into(), is_grimoire));

        let open = |spell: &Card| casts && (magic::is_generic(spell) || magic::is_of(spell, &ways));
        let is_generic = |offer: &Offer| {
            offer.card.and_then(|card| list.catalog.card(card)).is_some_and(magic::is_generic)
        };
        let (generic, written) = spells(Slot::Spells, &open).into_iter().partition(is_generic);
        let slots = counter(
            phrase!("kharn-ages-menu-slots").into(),
            magic::slots_used(member),
            Some(member.level()),
        );
        let room = magic.room(member, at);
        let stores = room.stores.iter().map(|store| {
            let label = phrase!("kharn-ages-menu-store", way = Kind::Way.of(store.way));
            counter(label.into(), store.used, Some(store.pages))
        });
        let pages = counter(phrase!("kharn-ages-menu-pages").into(), room.used, room.pages);

        let granted =
            spells(Slot::GrantedSpells, &|spell| magic.choices(at).any(|what| what.covers(spell)));
        let (picked, most) =
            (figure(fighter.granted_spells.len()), figure(magic.choices(at).count()));
        let picks = counter(phrase!("kharn-ages-menu-picks").into(), picked, Some(most));
        let section = |word, offers, counters| Section {
            counters,
            ..Section::new("magic", title(word), offers)
        };
        vec![
            section("grimoire", grimoires.collect(), Vec::new()),
            section("generic", generic, vec![slots]),
            section("written", written, std::iter::once(pages).chain(stores).collect()),
            section("granted", granted, vec![picks]),
        ]
    }

    fn cards(self) -> Vec<Section> {
        let optional =
            |card: &&Card| (card.is("model") || card.category.is_none()) && self.concerns(card);
        let cards = self.list.catalog.cards(Kind::Upgrade).filter(optional);
        vec![Section::new(
            "cards",
            title("cards"),
            menus::picks(self.fighter, Slot::Upgrades, cards),
        )]
    }

    fn mount(self) -> Vec<Section> {
        let ridden = self.fighter.mount;
        let mounts = self.list.catalog.cards(Kind::Mount).filter(|mount| self.concerns(mount));
        let ride = |mount: &Card| {
            Offer::of(mount.reference(), self.set(Setting::Mount(Some(mount.id))))
                .chosen(ridden == Some(mount.id))
        };
        let mut mounts: Vec<_> = mounts.map(ride).collect();
        if !mounts.is_empty() || ridden.is_some() {
            let on_foot =
                Offer::new(phrase!("kharn-ages-menu-on-foot"), self.set(Setting::Mount(None)));
            mounts.insert(0, on_foot.chosen(ridden.is_none()));
        }
        let mut sections = vec![Section::new("mount", title("mount"), mounts).one_of()];
        if ridden.is_some() {
            let barding =
                menus::picks(self.fighter, Slot::Items, self.catalog(Kind::Item, "barding"));
            let options =
                self.catalog(Kind::Upgrade, "mount").flat_map(|card| self.mount_option(card));
            sections.push(Section::new("mount", title("barding"), barding));
            sections.extend(self.fittings("mount", |item| item.is("barding")));
            sections.push(Section::new("mount", title("mount-options"), options.collect()));
        }
        sections
    }

    /// One offer, or one for each X that the option may have.
    fn mount_option(self, card: &Card) -> Vec<Offer> {
        let rival = |own: &Pick| own.item == card.id;
        let Some(highest) = card.stats.get("highest") else {
            // A share code gives an X of 1 to an option that has none.
            let pick = self.fighter.upgrades.iter().copied().find(rival).unwrap_or(card.id.into());
            return vec![Offer::pick(self.fighter, Slot::Upgrades, pick)];
        };
        let offer = |value: i32| {
            let pick = Pick { value: i16::try_from(value).ok(), ..card.id.into() };
            let label = phrase!("kharn-ages-valued", card = card.reference(), value = value).into();
            Offer { label, ..self.instead(Slot::Upgrades, pick, rival) }
        };
        (1..=highest).map(offer).collect()
    }

    /// Those who could be recruited bound to him, or to guard him.
    fn retinue(self) -> Vec<Section> {
        let Self { list, at, fighter, .. } = self;
        let offer = |profile: &Card, recruit: Fighter| {
            let alike = |own: &&Fighter| {
                (own.profile, own.master, own.guards)
                    == (recruit.profile, recruit.master, recruit.guards)
            };
            let his = list.fighters.iter().filter(alike);
            let (taken, undo) =
                (his.clone().count(), his.map(|last| Edit::Dismiss(last.id)).next_back());
            Offer { taken, undo, ..Offer::of(profile.reference(), enlist(recruit)) }
        };
        let (mut bound, mut guards) = (Vec::new(), Vec::new());
        for profile in list.catalog.cards(Kind::Profile) {
            if bond(list, profile).is_some_and(|bond| list.fits(&bond.to, at) != Truth::No) {
                bound.push(offer(
                    profile,
                    Fighter { master: Some(fighter.id), ..Fighter::of(profile.id) },
                ));
            }
            let guards_him = |rule: &crate::CardRule| matches!(&rule.effect, CardEffect::Guards(terms) if list.fits(&terms.ward, at) != Truth::No);
            if profile.rules.iter().any(guards_him) {
                guards.push(offer(
                    profile,
                    Fighter { guards: Some(fighter.id), ..Fighter::of(profile.id) },
                ));
            }
        }
        vec![
            Section::new("retinue", title("bound"), bound),
            Section::new("retinue", title("bodyguard"), guards),
        ]
    }
}
