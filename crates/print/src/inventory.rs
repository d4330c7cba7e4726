//! Which cards a warband has, and a fingerprint of what each says.

use crate::{
    PrintOptions,
    company::{CardSort, Company, Price, Subject},
};
use muster_rules::{Arg, CardRef, Face, Grid, Id, Reminder, Voice, phrase};
use sha2::{Digest, Sha256};
use std::collections::HashMap;

/// What a campaign adds to a warband's cards.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct InCampaign {
    /// How many advances each fighter has still to choose.
    pub advances: HashMap<Id, usize>,
    /// Each thing in the stash, with its name. With none, the stash has no card.
    pub stash: Vec<(CardRef, String)>,
}

/// A card that a warband could print.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CardEntry {
    /// Unique in its warband, and the same from one printing to the next.
    pub key: String,
    pub sort: CardSort,
    pub name: String,
    /// Of what it says, whatever its size, its ink and its back.
    pub fingerprint: String,
}

impl Company<'_> {
    /// Every card but the blank ones.
    pub(crate) fn inventory(&self, options: &PrintOptions, campaign: &InCampaign) -> Vec<Subject> {
        let mut subjects = self.subjects(options);
        for fighter in subjects.iter_mut().filter(|subject| subject.sort == CardSort::Fighter) {
            let waiting = campaign.advances.get(&fighter.id).filter(|&&count| count > 0);
            fighter.pending =
                waiting.map(|&count| self.words.say(&phrase!("print-pending", count = count)));
        }
        subjects.extend((!campaign.stash.is_empty()).then(|| self.stash(&campaign.stash)));
        subjects
    }

    fn stash(&self, things: &[(CardRef, String)]) -> Subject {
        let mut counted = Vec::<(CardRef, &String, usize)>::new();
        for (card, name) in things {
            match counted.iter_mut().find(|(_, own, _)| *own == name) {
                Some((.., copies)) => *copies += 1,
                None => counted.push((*card, name, 1)),
            }
        }
        let row = |&(_, name, copies): &(_, &String, usize)| {
            vec![Some(name.clone()), Some(copies.to_string())]
        };
        let reminder = |&(card, name, _): &(CardRef, &String, _)| {
            let text = self.list.catalog.card(card)?.reminder.get(self.words.lang()).to_owned();
            (!text.is_empty()).then(|| Reminder { card, name: name.clone(), text, from: None })
        };
        let columns = vec![
            self.words.show(&Arg::Word("print-column", "gear")),
            self.words.say(&phrase!("print-quantity")),
        ];
        let face = Face {
            name: self.words.say(&phrase!("print-stash")),
            descriptors: vec![self.words.say(&phrase!("print-stash-count", count = things.len()))],
            weapons: Grid { columns, rows: counted.iter().map(row).collect(), ..Grid::default() },
            reminders: counted.iter().filter_map(reminder).collect(),
            ..Face::default()
        };
        Subject::new(CardSort::Stash, Id::default(), face, Price::None)
    }

    pub(crate) fn entry(&self, subject: &Subject) -> CardEntry {
        let Subject { sort, id, face, price, leader, portrait, facts, pending } = subject;
        let price = match price {
            Price::None => None,
            Price::Unknown => Some(""),
            Price::Known(price) => Some(price.as_str()),
        };
        let said = (face, price, leader, facts, pending, self.name(), self.allegiance());
        let digest = Sha256::new()
            .chain_update(serde_json::to_vec(&said).unwrap_or_default())
            .chain_update(portrait.as_ref().map_or(&[][..], |photo| photo.jpeg()))
            .finalize();
        CardEntry {
            key: format!("{}:{id}", sort.key()),
            sort: *sort,
            name: face.name.clone(),
            fingerprint: digest[..12].iter().map(|byte| format!("{byte:02x}")).collect(),
        }
    }
}
