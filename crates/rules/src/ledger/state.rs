//! Warbands and fighters, as the entries up to some point leave them.

use super::{Contest, Gear, Injury, Round, Terms, Throw};
use crate::{Arg, Earned, Fault, Fighter, GameId, Id, Lang, Roster, Text, name_key, phrase};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub game: GameId,
    pub terms: Terms,
    /// In the order that they joined.
    pub warbands: Vec<Arc<Warband>>,
    pub contest: Arc<Contest>,
    pub rounds: Vec<Arc<Round>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Warband {
    pub id: Id,
    /// Its list, without the fighters.
    pub list: Arc<Roster>,
    pub player: String,
    pub purse: i32,
    /// Wages that the purse could not pay.
    pub arrears: i32,
    /// For its cards of the whole list.
    pub paid: i32,
    pub won: i32,
    pub drawn: i32,
    pub lost: i32,
    /// The worth of the enemies that it defeated, where the game counts it.
    pub defeated: i32,
    /// `None` where the rules work it out, or until the band picks one.
    pub leader: Option<Id>,
    pub posts: BTreeMap<Id, Id>,
    pub stash: Vec<Gear>,
    /// All who ever served.
    pub members: Vec<Member>,
    pub club: String,
    /// It keeps its games, and plays no more.
    pub retired: bool,
    pub record: Record,
    /// The post whose holder leads it, where the terms say so.
    pub leading_post: Option<Id>,
    /// In a tournament, its list as it was entered.
    pub entry: Option<Arc<Roster>>,
}

/// What a warband's games add up to, whether or not the campaign counts points.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Record {
    pub objectives: i32,
    pub defeated: i32,
    /// Points that the organiser gave or took.
    pub bonus: i32,
    pub byes: i32,
    /// Its opponents, once a game.
    pub met: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub id: Id,
    pub name: Text,
    /// As he was hired, without his gear.
    pub hired: Arc<Fighter>,
    /// Without the objects that he collected, which are in `gear`.
    pub earned: Earned,
    pub gear: Vec<Gear>,
    pub fate: Fate,
    pub reserve: bool,
    /// For himself, his gear apart.
    pub paid: i32,
    /// With his gear, when an entry last looked.
    pub worth: i32,
    pub purse: i32,
    pub owed: i32,
    pub games: i32,
    pub felled: i32,
    pub bounty: i32,
    pub duels: i32,
    /// Those of his group who died before the rest.
    pub lost: u16,
    pub injuries: Vec<Injury>,
    pub pending: Vec<Throw>,
    /// Lasting injuries, in the players' words.
    pub scars: Vec<String>,
    /// How many of his warband's next games he misses.
    pub misses: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "MemberFate")]
pub enum Fate {
    Serving,
    Dead,
    Left,
}

impl State {
    pub fn get(&self, warband: Id) -> Option<&Warband> {
        self.warbands.iter().map(Arc::as_ref).find(|own| own.id == warband)
    }

    /// By its id, or by its name however it is typed.
    pub fn warband(&self, name: Id) -> Result<&Warband, Fault> {
        let all = || self.warbands.iter().map(Arc::as_ref);
        let names = || all().map(Warband::name);
        let unknown = || Fault::unknown(phrase!("campaign-what-warband"), &name, names());
        self.get(name).or_else(|| self.called(&name)).ok_or_else(unknown)
    }

    pub(super) fn called(&self, name: &str) -> Option<&Warband> {
        let key = name_key(name);
        self.warbands.iter().map(Arc::as_ref).find(|own| name_key(own.name()) == key)
    }
}

impl Warband {
    pub fn name(&self) -> &str {
        &self.list.name
    }

    pub(super) fn must_be_active(&self) -> Result<(), Fault> {
        match self.retired {
            true => Err(phrase!("campaign-is-retired", name = self.name()).into()),
            false => Ok(()),
        }
    }

    /// The one who leads because of his post.
    pub fn leader_by_post(&self) -> Option<Id> {
        self.posts.get(&self.leading_post?).copied()
    }

    pub fn living(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_alive())
    }

    pub fn get(&self, fighter: Id) -> Option<&Member> {
        self.members.iter().find(|member| member.id == fighter)
    }

    /// Those who go by this id or name. The living hide the dead.
    pub(super) fn called(&self, name: Id) -> Vec<&Member> {
        if let Some(member) = self.get(name) {
            return vec![member];
        }
        let key = name_key(&name);
        let mut fits: Vec<_> = self.members.iter().filter(|m| m.answers_to(&key)).collect();
        if fits.iter().any(|member| member.is_alive()) {
            fits.retain(|member| member.is_alive());
        }
        fits
    }

    /// A fighter, living or not, by his id or his name.
    pub fn member(&self, name: Id) -> Result<&Member, Fault> {
        let fault = match self.called(name)[..] {
            [member] => return Ok(member),
            [] => {
                let names = self.members.iter().flat_map(|m| Lang::ALL.map(|l| m.name.get(l)));
                Fault::unknown(phrase!("campaign-what-fighter"), &name, names)
            }
            ref several => {
                let ids = Arg::any(several.iter().map(|member| member.id));
                phrase!("campaign-two-fighters", name = name, ids = ids).into()
            }
        };
        Err(fault.at(self.name()))
    }

    pub fn serving(&self, name: Id) -> Result<&Member, Fault> {
        let member = self.member(name)?;
        member.must_serve().map_err(|fault| fault.at(self.name()))?;
        Ok(member)
    }

    /// What the living carry, and the stash.
    pub(crate) fn holdings(&self) -> impl Iterator<Item = &Gear> {
        self.living().flat_map(|member| &member.gear).chain(&self.stash)
    }

    /// What its living fighters were worth when an entry last looked.
    pub fn worth(&self) -> i32 {
        self.living().fold(0, |sum, member| sum.saturating_add(member.worth))
    }

    /// Wages and compensation that the purse still owes.
    pub fn debts(&self) -> i32 {
        self.members.iter().fold(self.arrears, |sum, member| sum.saturating_add(member.owed))
    }

    /// How many of its fighters died, each of a group counted.
    pub fn losses(&self) -> i32 {
        let dead =
            |m: &Member| i32::from(m.lost) + i32::from(m.fate == Fate::Dead) * m.hired.heads();
        self.members.iter().fold(0, |sum, member| sum.saturating_add(dead(member)))
    }
}

impl Member {
    pub fn is_alive(&self) -> bool {
        self.fate == Fate::Serving
    }

    /// Whether he is in the next game's line-up.
    pub fn is_fielded(&self) -> bool {
        !self.reserve && self.misses == 0
    }

    /// What was paid for him and for all that he carries.
    pub fn paid_in_all(&self) -> i32 {
        self.gear.iter().fold(self.paid, |sum, gear| sum.saturating_add(gear.paid))
    }

    pub(crate) fn eyes_lost(&self) -> usize {
        self.injuries.iter().map(|injury| injury.eyes()).sum()
    }

    pub(super) fn answers_to(&self, key: &str) -> bool {
        let keys = |lang| crate::name_keys(self.name.get(lang), self.hired.heads());
        Lang::ALL.into_iter().flat_map(keys).any(|own| own == key)
    }

    /// His name as screens and paper show it.
    pub fn shown(&self, lang: Lang) -> String {
        crate::shown_name(self.name.get(lang), self.hired.heads(), lang)
    }

    pub(super) fn must_serve(&self) -> Result<(), Fault> {
        match self.fate {
            Fate::Serving => Ok(()),
            Fate::Dead => Err(phrase!("campaign-is-dead", name = self.name.clone()).into()),
            Fate::Left => Err(phrase!("campaign-has-left", name = self.name.clone()).into()),
        }
    }

    /// As a roster holds him, with his gear and what he has earned.
    pub fn fighter(&self) -> Fighter {
        let (mut fighter, mut earned) = (Fighter::clone(&self.hired), self.earned.clone());
        for gear in &self.gear {
            match gear.collected {
                true => earned.items.push(gear.pick.item),
                false => fighter.picks_mut(gear.slot).push(gear.pick),
            }
        }
        fighter.earned = (earned != Earned::default()).then(|| Box::new(earned));
        fighter
    }
}
