//! Damage as cards print it: `1D5+2`.

use super::chances::Chances;

/// `3`, `1D5+3`, `1D10/2`, `S`, `10-distance`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Formula {
    pub text: String,
    /// Each with its sign.
    terms: Vec<(i32, Term)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Term {
    Number(i32),
    /// Divided by `over`, rounding up.
    Dice {
        count: i32,
        sides: i32,
        over: i32,
    },
    Named(&'static str),
}

impl Formula {
    /// `names` are the values that it may refer to.
    pub fn parse(text: &str, names: &[&'static str]) -> Option<Self> {
        let tight = text.replace(char::is_whitespace, "").replace('−', "-").to_lowercase();
        let term = |signed: &str| {
            let (sign, term) = signed.strip_prefix('-').map_or((1, signed), |term| (-1, term));
            Some((sign, Term::parse(term, names)?))
        };
        let terms: Option<Vec<_>> = tight.replace('-', "+-").split('+').map(term).collect();
        let terms = terms.filter(|terms| terms.len() <= 4)?;
        let most = terms.iter().map(|(_, term)| match *term {
            Term::Dice { count, sides, .. } => count * sides,
            _ => 0,
        });
        (most.sum::<i32>() <= 60).then(|| Self { text: text.trim().to_owned(), terms })
    }

    /// `None` if it names a value that is unknown.
    pub fn roll(&self, mut value: impl FnMut(&str) -> Option<i32>) -> Option<Chances<i32>> {
        self.terms.iter().try_fold(Chances::sure(0), |sum, &(sign, term)| {
            let term = match term {
                Term::Number(number) => Chances::sure(number),
                Term::Named(name) => Chances::sure(value(name)?),
                Term::Dice { count, sides, over } => {
                    Chances::die(sides).times(count).map(|pips| (pips + over - 1) / over)
                }
            };
            Some(sum.with(&term, |sum, term| sum + sign * term))
        })
    }
}

impl Term {
    fn parse(text: &str, names: &[&'static str]) -> Option<Self> {
        let number = |text: &str, least| text.parse().ok().filter(|n| (least..100).contains(n));
        if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(text)) {
            return Some(Self::Named(name));
        }
        let Some((count, rest)) = text.split_once('d') else {
            return number(text, 0).map(Self::Number);
        };
        let (sides, over) = rest.split_once('/').unwrap_or((rest, "1"));
        let count = if count.is_empty() { 1 } else { number(count, 1)? };
        Some(Self::Dice { count, sides: number(sides, 1)?, over: number(over, 1)? })
    }
}
