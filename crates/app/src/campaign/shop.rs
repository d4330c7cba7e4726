//! Finds one of the builder's offers by name, for the command line.

use super::OpenCampaign;
use crate::{Fault, Lang, Result, Words};
use muster_rules::{
    Arg, Catalog, Edit, Id, Kind, Offer, Pick, Setting, Slot, Status, Subject, Voice,
    ledger::CampaignList, menu, name_key, phrase,
};

fn labels(catalog: &Catalog, list: &CampaignList, offer: &Offer) -> [String; 2] {
    Lang::ALL.map(|lang| Words::of_list(lang, catalog, &list.roster).show(&offer.label))
}

/// Among namesakes, the first that breaks no rule: a menu starts with the warband's own list.
fn named(list: &CampaignList, offers: Vec<Offer>, name: &str) -> Result<Offer> {
    let (catalog, key) = (&*list.catalog, name_key(name));
    let cards: Vec<_> = Kind::ALL.iter().flat_map(|&kind| catalog.named(kind, name)).collect();
    let fits = |offer: &&Offer| {
        cards.iter().any(|card| Some(card.reference()) == offer.card)
            || labels(catalog, list, offer).iter().any(|label| name_key(label) == key)
    };
    let best =
        offers.iter().filter(fits).min_by_key(|offer| matches!(offer.status, Status::Breaks(_)));
    let known = offers.iter().flat_map(|offer| labels(catalog, list, offer));
    best.cloned().ok_or_else(|| Fault::unknown(phrase!("campaign-what-offer"), name, known))
}

impl OpenCampaign<'_> {
    fn trading(&self, warband: Id) -> Result<CampaignList> {
        let warband = self.ledger.state().warband(warband)?;
        Ok(self.evaluate(warband)?.named(warband, self.app.lang()))
    }

    /// The id of a living fighter.
    pub fn fighter(&self, warband: Id, name: Id) -> Result<Id> {
        Ok(self.ledger.state().warband(warband)?.serving(name)?.id)
    }

    fn offer(
        &self,
        list: &CampaignList,
        subject: Subject,
        name: &str,
        with: Option<&str>,
    ) -> Result<Offer> {
        let offers = menu(list.list(), subject).into_iter().flat_map(|section| section.offers);
        let offer = named(list, offers.collect(), name)?;
        match (with, &offer.choices[..]) {
            (None, []) => Ok(offer),
            (None, choices) => {
                let words = Words::of_list(self.app.lang(), &list.catalog, &list.roster);
                let choices = Arg::any(choices.iter().map(|choice| words.show(&choice.label)));
                Err(phrase!("campaign-needs-with", name = name, choices = choices).into())
            }
            (Some(with), _) => named(list, offer.choices, with),
        }
    }

    /// Hires a profile. `with` is the further choice that it may need, such as a gunner.
    pub fn hiring(
        &self,
        warband: Id,
        profile: &str,
        with: Option<&str>,
        name: Option<String>,
    ) -> Result<Edit> {
        let list = self.trading(warband)?;
        let hire = self.offer(&list, Subject::Recruits, profile, with)?.edit;
        let fighter = list.roster.next_fighter_id();
        let naming = name.map(|name| Edit::Set { fighter, setting: Setting::Name(name) });
        Ok(Edit::Together([hire].into_iter().chain(naming).collect()))
    }

    fn offer_to(
        &self,
        warband: Id,
        fighter: Option<Id>,
        card: &str,
        with: Option<&str>,
    ) -> Result<Offer> {
        let list = self.trading(warband)?;
        let fighter = fighter.map(|name| self.fighter(warband, name)).transpose()?;
        let position = fighter.and_then(|id| list.roster.position(id));
        self.offer(&list, position.map_or(Subject::Warband, Subject::Fighter), card, with)
    }

    /// Takes any offer made to a fighter, or without one to the whole list.
    pub fn buying(
        &self,
        warband: Id,
        fighter: Option<Id>,
        card: &str,
        with: Option<&str>,
    ) -> Result<Edit> {
        Ok(self.offer_to(warband, fighter, card, with)?.edit)
    }

    /// Gives back what is no gear: a mount, or a card of the whole list.
    pub fn returning(&self, warband: Id, fighter: Option<Id>, card: &str) -> Result<Edit> {
        let offer = self.offer_to(warband, fighter, card, None)?;
        let dismount = match offer.edit {
            Edit::Set { fighter, setting: Setting::Mount(Some(_)) } if offer.taken > 0 => {
                Some(Edit::Set { fighter, setting: Setting::Mount(None) })
            }
            _ => None,
        };
        offer.undo.or(dismount).ok_or_else(|| phrase!("campaign-not-held", item = card).into())
    }

    /// The gear of that name that `holder`, or the stash, has.
    pub fn holding(
        &self,
        warband: Id,
        holder: Option<Id>,
        card: &str,
    ) -> Result<Option<(Slot, Pick)>> {
        let warband = self.ledger.state().warband(warband)?;
        let member = holder.map(|name| warband.member(name)).transpose()?;
        let catalog = self.catalog(&warband.list)?;
        let mut held = member.map_or(&warband.stash, |member| &member.gear).iter();
        let gear = held.find(|gear| {
            catalog.named(gear.slot.kind(), card).iter().any(|own| own.id == gear.pick.item)
        });
        Ok(gear.map(|gear| (gear.slot, gear.pick)))
    }

    /// Raises a model to the next level of its family.
    pub fn raising(&self, warband: Id, name: Id) -> Result<Edit> {
        let warband = self.ledger.state().warband(warband)?;
        let member = warband.serving(name)?;
        let raising = self.evaluate(warband)?.raising(member.id);
        raising.ok_or_else(|| phrase!("campaign-top-level", name = member.name.clone()).into())
    }
}
