//! Offers that both the list's menu and a model's are made of.

use crate::{
    Arg, Bond, Card, CardEffect, Edit, Fighter, Id, Who,
    engine::{Evaluation, Truth},
};

pub fn title(word: &'static str) -> Arg {
    Arg::Word("section", word)
}

pub fn enlist(fighter: Fighter) -> Edit {
    Edit::Recruit(Box::new(fighter))
}

/// The tie that this profile would need in this Spearhead.
pub fn bond<'a>(list: &Evaluation<'a>, profile: &'a Card) -> Option<&'a Bond> {
    profile.rules.iter().find_map(|rule| match &rule.effect {
        CardEffect::Bound(bond) => rule
            .when
            .as_ref()
            .is_none_or(|when| list.holds(when, None, None).is_yes())
            .then_some(&**bond),
        _ => None,
    })
}

/// The models who fit, with their ids.
pub fn fitting(list: &Evaluation, who: &Who) -> Vec<(usize, Id)> {
    let ids = list.fighters.iter().map(|fighter| fighter.id).enumerate();
    ids.filter(|&(at, _)| list.fits(who, at) != Truth::No).collect()
}
