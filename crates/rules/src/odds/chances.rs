//! Everything that a roll may give, each with its chance.

use std::collections::BTreeMap;

/// Dice that explode have no last result: the sums stop at ends that are rarer than this.
pub(crate) const NEGLIGIBLE: f64 = 1e-16;

#[derive(Clone, Debug)]
pub(crate) struct Chances<T>(BTreeMap<T, f64>);

impl<T: Ord + Copy> FromIterator<(T, f64)> for Chances<T> {
    fn from_iter<I: IntoIterator<Item = (T, f64)>>(results: I) -> Self {
        let mut chances = BTreeMap::new();
        for (result, chance) in results.into_iter().filter(|(_, chance)| *chance > NEGLIGIBLE) {
            *chances.entry(result).or_default() += chance;
        }
        Self(chances)
    }
}

impl<T: Ord + Copy> Chances<T> {
    pub fn sure(result: T) -> Self {
        Self([(result, 1.0)].into())
    }

    pub fn iter(&self) -> impl Iterator<Item = (T, f64)> + '_ {
        self.0.iter().map(|(&result, &chance)| (result, chance))
    }

    pub fn map<U: Ord + Copy>(&self, change: impl Fn(T) -> U) -> Chances<U> {
        self.iter().map(|(result, chance)| (change(result), chance)).collect()
    }

    /// This roll and an independent one.
    pub fn with<U: Ord + Copy, V: Ord + Copy>(
        &self,
        other: &Chances<U>,
        join: impl Fn(T, U) -> V,
    ) -> Chances<V> {
        let join = &join;
        self.iter().flat_map(|(a, p)| other.iter().map(move |(b, q)| (join(a, b), p * q))).collect()
    }

    /// The roll that follows from each result.
    pub fn then<U: Ord + Copy>(&self, mut next: impl FnMut(T) -> Chances<U>) -> Chances<U> {
        self.iter().flat_map(|(a, p)| next(a).0.into_iter().map(move |(b, q)| (b, p * q))).collect()
    }

    pub fn mean(&self, mut value: impl FnMut(T) -> f64) -> f64 {
        self.iter().fold(0.0, |sum, (result, chance)| sum + value(result) * chance)
    }

    pub fn chance(&self, holds: impl Fn(T) -> bool) -> f64 {
        self.mean(|result| f64::from(holds(result)))
    }
}

impl Chances<i32> {
    pub fn die(sides: i32) -> Self {
        (1..=sides).map(|face| (face, 1.0 / f64::from(sides))).collect()
    }

    /// How many of `tries` succeed.
    pub fn successes(tries: i32, chance: f64) -> Self {
        Self::from_iter([(0, 1.0 - chance), (1, chance)]).times(tries)
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.with(other, |a, b| a + b)
    }

    /// The sum of so many rolls.
    pub fn times(&self, rolls: i32) -> Self {
        (0..rolls).fold(Self::sure(0), |sum, _| sum.plus(self))
    }

    /// The chance of 0 or less, of 1, of 2…
    pub fn spread(self) -> Vec<f64> {
        let mut spread = Vec::new();
        for (amount, chance) in self.iter() {
            let amount = usize::try_from(amount).unwrap_or(0);
            spread.resize(spread.len().max(amount + 1), 0.0);
            spread[amount] += chance;
        }
        spread
    }
}
