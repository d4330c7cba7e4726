//! Turns a campaign's warband back into a roster, for the one evaluation.

use super::{Member, State, Warband};
use crate::{
    CardRef, Catalog, Edit, Evaluated, Fault, Fielded, HouseRule, Id, Lang, Line, Roster, Sheet,
    engine::evaluate::over_budget, evaluate,
};
use crate::{Format, Kind, OptionValue, Setting};
use std::sync::Arc;

/// Gives the catalogue of a list, with its packs and its own cards.
pub type Cards<'a> = &'a dyn Fn(&Arc<Roster>) -> Result<Arc<Catalog>, Fault>;

/// Some of a warband's fighters, evaluated with today's cards.
#[derive(Clone, Debug)]
pub struct CampaignList {
    pub catalog: Arc<Catalog>,
    pub roster: Roster,
    pub sheet: Sheet,
}

impl CampaignList {
    pub(super) fn new(catalog: Arc<Catalog>, roster: Roster) -> Self {
        Self { sheet: evaluate(&catalog, &roster), catalog, roster }
    }

    pub fn list(&self) -> Evaluated<'_> {
        Evaluated { catalog: &self.catalog, roster: &self.roster, sheet: &self.sheet }
    }

    pub fn fielded(&self, fighter: Id) -> Option<&Fielded> {
        self.sheet.fighters.get(self.roster.position(fighter)?)
    }

    pub fn leader(&self) -> Option<Id> {
        Some(self.roster.fighters.get(self.sheet.leader?)?.id)
    }

    /// Whether naming him would make him the leader, where the rules have their say in that.
    pub fn may_lead(&self, fighter: Id) -> bool {
        let leads =
            || self.edited(&Edit::Lead(Some(fighter))).is_ok_and(|it| it.leader() == Some(fighter));
        self.roster.game.campaign_rules().keeps_leader || leads()
    }

    /// Raises a fighter to the next level of his profile's family, if there is one.
    pub fn raising(&self, fighter: Id) -> Option<Edit> {
        let own = self
            .catalog
            .get(Kind::Profile, self.roster.fighters[self.roster.position(fighter)?].profile?)?;
        let family = self
            .catalog
            .cards(Kind::Profile)
            .filter(|card| own.family.is_some() && card.family == own.family);
        let next = family.filter(|card| card.level > own.level).min_by_key(|card| card.level)?;
        Some(Edit::Set { fighter, setting: Setting::Profile(next.id) })
    }

    /// A fighter's rating, in a game that has them.
    pub fn rating(&self, fighter: Id) -> Option<i32> {
        self.roster.game.rating(self.list(), self.roster.position(fighter)?)
    }

    /// The rating of those whom `warband` fields; `None` if one of them has none.
    pub fn line_up_rating(&self, warband: &Warband) -> Option<i32> {
        let mut fielded = warband.living().filter(|member| member.is_fielded()).peekable();
        fielded.peek()?;
        fielded.map(|member| self.rating(member.id)).sum()
    }

    /// The list as one of the builder's edits would leave it.
    pub fn edited(&self, edit: &Edit) -> Result<Self, Fault> {
        Ok(Self::new(self.catalog.clone(), self.roster.edited(&self.catalog, edit)?))
    }

    /// The cards of unknown cost that this list has more of than `before`, each once.
    pub fn unpriced_since(&self, before: &Self) -> Vec<CardRef> {
        let (mut old, mut new) = (before.unpriced().collect::<Vec<_>>(), Vec::new());
        for card in self.unpriced() {
            match old.iter().position(|own| *own == card) {
                Some(position) => drop(old.swap_remove(position)),
                None if new.contains(&card) => {}
                None => new.push(card),
            }
        }
        new
    }

    fn unpriced(&self) -> impl Iterator<Item = CardRef> {
        let lines = self.sheet.fighters.iter().flat_map(|fighter| &fighter.lines);
        lines.chain(&self.sheet.lines).filter(|line| line.cost.is_none()).filter_map(Line::card)
    }

    /// Gives each fighter the name that the ledger knows him by, whoever else is listed.
    pub fn named(mut self, warband: &Warband, lang: Lang) -> Self {
        for fighter in &mut self.roster.fighters {
            let name = warband.get(fighter.id).map(|member| member.name.get(lang));
            fighter.name = name.unwrap_or_default().to_owned();
        }
        self
    }
}

impl Warband {
    /// Its list with these fighters, and no budget.
    pub fn roster(&self, listed: impl Fn(&Member) -> bool) -> Roster {
        let list = &self.list;
        let mut roster = Roster {
            name: list.name.clone(),
            alignment: list.alignment,
            format: list.format.clone(),
            upgrades: list.upgrades.clone(),
            notes: list.notes.clone(),
            pact: list.pact,
            pions: list.pions,
            formations: list.formations.clone(),
            spearheads: list.spearheads.clone(),
            reserve: list.reserve.clone(),
            ..Roster::new(list.game, list.faction, None)
        };
        let members: Vec<_> = self.members.iter().filter(|member| listed(member)).collect();
        // Anyone may then take the lead by the campaign's rules, even before he has earned anything.
        let succession = list.game.campaign_rules().experience
            && self.members.iter().any(|member| !member.is_alive());
        let by_post = self.leader_by_post().filter(|&id| members.iter().any(|own| own.id == id));
        if by_post.is_some() {
            roster.format.options.insert(Format::NAMED_LEADER.into(), OptionValue::Flag(true));
        }
        for member in &members {
            let mut fighter = member.fighter();
            if !list.is_ost() {
                fighter.leader = by_post.or(self.leader) == Some(member.id);
            }
            if succession {
                fighter.earned.get_or_insert_default();
            }
            for link in fighter.links_mut() {
                link.take_if(|other| members.iter().all(|member| member.id != *other));
            }
            roster.fighters.push(fighter);
        }
        roster
    }

    /// Every living fighter, reserves included, free of the rules that bind only a line-up.
    pub fn evaluate(&self, cards: Cards) -> Result<CampaignList, Fault> {
        let mut roster = self.roster(Member::is_alive);
        let lifted = roster.game.campaign_rules().line_up_rules.iter();
        roster.format.house_rules.extend(lifted.map(|&rule| (rule.to_owned(), HouseRule::Off)));
        Ok(CampaignList::new(cards(&self.list)?, roster))
    }

    /// One fighter as he last was, living or not.
    pub fn evaluate_alone(&self, cards: Cards, fighter: Id) -> Result<CampaignList, Fault> {
        Ok(CampaignList::new(cards(&self.list)?, self.roster(|member| member.id == fighter)))
    }
}

impl State {
    /// The living fighters that `fielded` picks, checked as a game's line-up.
    pub fn line_up(
        &self,
        warband: &Warband,
        cards: Cards,
        fielded: impl Fn(&Member) -> bool,
    ) -> Result<CampaignList, Fault> {
        let mut roster = warband.roster(|member| member.is_alive() && fielded(member));
        roster.budget = self.terms.budget.or(warband.list.budget);
        let mut list = CampaignList::new(cards(&warband.list)?, roster);
        let findings = &mut list.sheet.findings;
        if !self.game.campaign_rules().floor_option.is_some_and(|option| self.terms.flag(option)) {
            findings.retain(|finding| finding.rule != "budget.under");
            list.sheet.floor = None;
        }
        let own_rule = list.roster.format.house_rules.contains_key("budget.over");
        if self.game.campaign_rules().line_up_as_paid && !own_rule {
            let members = warband.living().filter(|member| fielded(member));
            let paid = members.fold(warband.paid, |sum, m| sum.saturating_add(m.paid_in_all()));
            findings.retain(|finding| finding.rule != "budget.over");
            findings.splice(0..0, over_budget(&list.roster, paid));
        }
        Ok(list)
    }
}
