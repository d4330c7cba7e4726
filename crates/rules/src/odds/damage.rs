//! Damage as cards write it, and the armour test that Briskars and Khârn-Âges share.

use super::{Form, Outcome, Role, chances::Chances, d10::Hits};
use crate::{Card, Phrase, phrase};

/// What a D10 stops below its threshold, and from it on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Armour {
    Bare,
    Worn { threshold: i32, fail: i32, success: i32 },
}

impl Armour {
    /// The target's, from the card that describes it. `None` while a value is unknown.
    pub fn ask(form: &mut Form, card: Option<&Card>, worn: bool) -> Option<Self> {
        if !form.feature(Role::Target, "armour", worn) {
            return Some(Self::Bare);
        }
        let mut figure = |field: &'static str, label: Phrase, range| {
            let key = field.trim_start_matches("stats.");
            // Some cards print what is stopped as a negative number.
            let known = card.and_then(|card| card.stats.get(key)).map(i32::saturating_abs);
            form.figure(Role::Target, key, label, range, known, card.map(|card| (card, field)))
        };
        let threshold = figure("stats.armour_threshold", phrase!("odds-armour-threshold"), 1..=10);
        let fail = figure("stats.armour_fail", phrase!("odds-armour-fail"), 0..=30);
        let success = figure("stats.armour_success", phrase!("odds-armour-success"), 0..=30);
        Some(Self::Worn { threshold: threshold?, fail: fail?, success: success? })
    }

    /// The damage that gets through, from pairs of all the damage and its critical part.
    pub fn test(self, damage: &Chances<(i32, i32)>) -> Chances<i32> {
        let Self::Worn { threshold, fail, success } = self else {
            return damage.map(|(all, _)| all.max(0));
        };
        let through = |(all, critical): (i32, i32), face| match face {
            1 => all,
            10 => all.min(critical),
            face if face >= threshold => all - success,
            _ => all - fail,
        };
        damage.with(&Chances::die(10), |damage, face| through(damage, face).max(0))
    }
}

/// `damage` gives what gets through for a number of critical hits, if that is known.
pub(crate) fn outcome(hits: &Hits, damage: Option<impl Fn(usize) -> Chances<i32>>) -> Outcome {
    let damage = damage.map(|damage| hits.then(|hit| hit.map_or(Chances::sure(0), &damage)));
    let mut outcome = Outcome::dealing(hits.chance(|hit| hit.is_some()), damage);
    outcome.also.push(("critical", hits.chance(|hit| hit > Some(0))));
    outcome
}

#[cfg(test)]
mod tests {

    use crate::odds::formula::Formula;

    fn spread(text: &str) -> Option<Vec<f64>> {
        let spread = Formula::parse(text, &["S"])?.roll(|_| Some(4))?.spread();
        Some(spread.iter().map(|chance| (chance * 100.0).round()).collect())
    }

    #[test]
    fn reads_damage_as_cards_write_it() {
        assert_eq!(spread("2"), Some(vec![0.0, 0.0, 100.0]));
        assert_eq!(spread(" s − 3"), Some(vec![0.0, 100.0]));
        assert_eq!(spread("1D10/2"), spread("d5"));
        assert_eq!(spread("1D5-2"), Some(vec![40.0, 20.0, 20.0, 20.0]));
        assert_eq!(spread("2D2+1"), Some(vec![0.0, 0.0, 0.0, 25.0, 50.0, 25.0]));
    }

    #[test]
    fn refuses_what_is_no_damage() {
        for text in ["", "D", "1D0", "1D6/0", "3+", "-2", "99D99", "99999999999", "X", "1+1+1+1+1"]
        {
            assert_eq!(spread(text), None, "{text}");
        }
    }
}
