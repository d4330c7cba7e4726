//! The exploding D10 that Briskars and Khârn-Âges share.

use super::chances::{Chances, NEGLIGIBLE};
use crate::reference::PlainAction;
use rustc_hash::FxHashMap;

/// Some D10 and what is added to them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Throw {
    pub value: i32,
    pub dice: i32,
    pub keep: Keep,
    /// Faces up to this one fail.
    pub fumble: i32,
    /// The 1 is an ordinary face, whichever others fail.
    pub plain_one: bool,
    /// Faces from this one on succeed, and are rolled again and added.
    pub critical: i32,
    /// The 1 is the critical hit, and the 10 the failure.
    pub reversed: bool,
    /// The worst die is rolled again, whenever that betters the chance.
    pub reroll: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keep {
    All,
    Best,
}

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Face {
    Fumble,
    Plain(i32),
    Critical(i32),
}

/// The dice that count, before any explodes. With a sum of 0, all have failed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Shown {
    criticals: usize,
    sum: i32,
}

/// A throw with its sums done.
struct Dice {
    throw: Throw,
    die: Chances<Face>,
    /// The worst die, and the others.
    first: Chances<(Face, Shown)>,
    /// By the number of dice that explode: the further criticals, and what is added.
    explosions: Vec<Chances<(usize, i32)>>,
}

/// What a throw came to.
pub(crate) struct Rolled {
    pub faces: Vec<i32>,
    pub criticals: usize,
    /// `None` for a critical failure.
    pub total: Option<i32>,
}

/// `None` for a miss, else the number of critical hits.
pub(crate) type Hits = Chances<Option<usize>>;

impl Throw {
    pub fn of(value: i32) -> Self {
        let (keep, reversed, reroll) = (Keep::All, false, false);
        Self { value, dice: 1, keep, fumble: 1, plain_one: false, critical: 10, reversed, reroll }
    }

    /// It must reach `least`, and beat `defence`, who wins ties and rolls second.
    pub fn against(self, least: Option<i32>, defence: Option<Throw>) -> Hits {
        let dice = Dice::new(self);
        let mut holds = defence.map(Dice::new).map(Dice::into_defence);
        let mut passes = |total: i32, critical: bool| match &mut holds {
            _ if !critical && least.is_some_and(|least| total < least) => 0.0,
            Some(holds) => 1.0 - holds(total, critical),
            None => 1.0,
        };
        let mut hits = |shown: Shown| -> Hits {
            let ends = dice.explosions[shown.criticals].iter();
            let ends = ends.flat_map(|((further, added), chance)| {
                let passes = match shown.sum {
                    0 => 0.0,
                    sum => passes(self.value + sum + added, shown.criticals > 0),
                };
                let hit = Some(shown.criticals + further);
                [(hit, chance * passes), (None, chance * (1.0 - passes))]
            });
            ends.collect()
        };
        let settled = dice.settle(|shown| hits(shown).chance(|hit| hit.is_some()));
        settled.then(hits)
    }

    pub fn chance(self, least: Option<i32>, defence: Option<Throw>) -> f64 {
        self.against(least, defence).chance(|hit| hit.is_some())
    }

    pub fn detail(self) -> crate::Phrase {
        super::sum(self.dice, 10, self.value)
    }

    /// These dice in an action whose characteristics add up to `sum`.
    pub fn of_action(self, action: &PlainAction, sum: i32) -> Self {
        Self { value: self.value + sum, dice: if action.one_die { 1 } else { self.dice }, ..self }
    }

    /// Rolls it once, with no re-roll.
    pub fn roll(self, mut die: impl FnMut() -> i32) -> Rolled {
        let mut faces: Vec<_> = (0..self.dice).map(|_| die()).collect();
        let shown =
            faces.iter().fold(Shown::default(), |shown, &pips| self.add(shown, self.face(pips)));
        let Shown { mut criticals, mut sum } = shown;
        let mut exploding = criticals;
        while exploding > 0 {
            faces.push(die());
            match self.face(faces[faces.len() - 1]) {
                Face::Fumble => exploding -= 1,
                Face::Plain(pips) => (exploding, sum) = (exploding - 1, sum + pips),
                Face::Critical(pips) => (criticals, sum) = (criticals + 1, sum + pips),
            }
        }
        Rolled { faces, criticals, total: (sum > 0).then_some(self.value + sum) }
    }

    fn face(self, pips: i32) -> Face {
        match if self.reversed { 11 - pips } else { pips } {
            1 if self.plain_one => Face::Plain(pips),
            rank if rank <= self.fumble => Face::Fumble,
            rank if rank >= self.critical => Face::Critical(pips),
            _ => Face::Plain(pips),
        }
    }

    fn add(self, shown: Shown, face: Face) -> Shown {
        let (criticals, sum) = match face {
            Face::Fumble => (0, 0),
            Face::Plain(pips) => (0, pips),
            Face::Critical(pips) => (1, pips),
        };
        match self.keep {
            Keep::All => Shown { criticals: shown.criticals + criticals, sum: shown.sum + sum },
            Keep::Best => shown.max(Shown { criticals, sum }),
        }
    }
}

impl Dice {
    fn new(throw: Throw) -> Self {
        let die = Chances::die(10).map(|pips| throw.face(pips));
        let mut first = die.map(|face| (face, Shown::default()));
        for _ in 1..throw.dice {
            let roll = |(worst, others): (Face, Shown), face: Face| {
                (worst.min(face), throw.add(others, worst.max(face)))
            };
            first = first.with(&die, roll);
        }
        let one = explosion(&die);
        let mut explosions = vec![Chances::sure((0, 0))];
        for exploding in 0..if throw.keep == Keep::All { throw.dice as usize } else { 1 } {
            explosions.push(explosions[exploding].with(&one, |a, b| (a.0 + b.0, a.1 + b.1)));
        }
        Self { throw, die, first, explosions }
    }

    /// What shows after the re-roll, for a player who wants the most `worth`.
    fn settle(&self, mut worth: impl FnMut(Shown) -> f64) -> Chances<Shown> {
        let mut known = FxHashMap::default();
        let mut worth = |shown| *known.entry(shown).or_insert_with(|| worth(shown));
        self.first.then(|(worst, others)| {
            let kept = self.throw.add(others, worst);
            let again = self.throw.reroll.then(|| self.die.map(|new| self.throw.add(others, new)));
            // The margin keeps rounding from deciding between equals.
            let better = again.filter(|again| again.mean(&mut worth) > worth(kept) + 1e-12);
            better.unwrap_or_else(|| Chances::sure(kept))
        })
    }

    /// The chance to stop an attack of this total, critical or not.
    fn into_defence(self) -> impl FnMut(i32, bool) -> f64 {
        let added: Vec<_> = self.explosions.iter().map(|ends| ends.map(|end| end.1)).collect();
        let unchanged = (!self.throw.reroll).then(|| self.settle(|_| 0.0));
        let mut known = FxHashMap::default();
        move |total, critical| {
            let holds = |shown: Shown| {
                let own = self.throw.value + shown.sum;
                match (shown.criticals > 0, critical) {
                    (true, true) => added[shown.criticals].chance(|added| own + added >= total),
                    (true, false) => 1.0,
                    (false, true) => 0.0,
                    (false, false) => f64::from(shown.sum > 0 && own >= total),
                }
            };
            *known.entry((total, critical)).or_insert_with(|| match &unchanged {
                Some(shown) => shown.mean(holds),
                None => self.settle(holds).mean(holds),
            })
        }
    }
}

/// One critical die, rolled again until it shows no critical.
fn explosion(die: &Chances<Face>) -> Chances<(usize, i32)> {
    let mut ends = Vec::new();
    let mut rolling = Chances::sure((0, 0));
    while rolling.chance(|_| true) > NEGLIGIBLE {
        let mut again = Vec::new();
        for (((criticals, added), face), chance) in rolling.with(die, |a, b| (a, b)).iter() {
            match face {
                Face::Fumble => ends.push(((criticals, added), chance)),
                Face::Plain(pips) => ends.push(((criticals, added + pips), chance)),
                Face::Critical(pips) => again.push(((criticals + 1, added + pips), chance)),
            }
        }
        rolling = again.into_iter().collect();
    }
    ends.into_iter().collect()
}
