//! What an entry was worked out from, where its changes alone would not show that an entry from
//! another computer has made it wrong.

use super::{Gear, Precondition, Warband};
use crate::{Fault, Kind, Slot, phrase};

impl Precondition {
    pub(super) fn check(&self, warband: &Warband) -> Result<(), Fault> {
        let member = |id| warband.get(id).ok_or_else(|| phrase!("campaign-no-fighter"));
        let (fighter, broken) = match *self {
            Self::Single(item) => {
                let item = Kind::Item.of(item);
                return match warband.holdings().filter(|gear| gear.card() == item).nth(1) {
                    Some(_) => Err(phrase!("campaign-never-two", item = item).into()),
                    None => Ok(()),
                };
            }
            Self::EyesLost { fighter, eyes } => {
                let member = member(fighter)?;
                (member, (member.eyes_lost() != eyes).then(|| phrase!("campaign-eyes-differ")))
            }
            Self::Spent { fighter, pick, most } => {
                let member = member(fighter)?;
                let worn = |gear: &&Gear| {
                    gear.slot == Slot::Items && gear.pick == pick && gear.spent > most
                };
                let worn = member.gear.iter().find(worn);
                (member, worn.map(|gear| phrase!("campaign-last-use", item = gear.card())))
            }
            Self::Unlearnt { fighter, ref skills } => {
                let member = member(fighter)?;
                let learnt = skills.iter().find(|skill| member.earned.skills.contains(skill));
                let has = |&skill| phrase!("campaign-has-skill", skill = Kind::Skill.of(skill));
                (member, learnt.map(has))
            }
        };
        broken.map_or(Ok(()), |cause| Err(Fault::from(cause).at(fighter.name.clone())))
    }
}
