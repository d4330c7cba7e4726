//! Who meets whom in a round, as a minimum-weight perfect matching.

/// A warband that is present. Others are named by their position among those present.
#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub points: i32,
    pub byes: i32,
    /// Those whom it should not meet again.
    pub met: Vec<usize>,
    /// Where clubs are to be kept apart.
    pub club: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pairing {
    pub tables: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

/// In order of importance: the bye to one who has had the fewest, few rematches, the bye to one with
/// few points, few games within a club, and the least sum of squared differences in points.
pub fn swiss(entrants: &[Entrant], seed: u64) -> Pairing {
    let points = |at: usize| i128::from(entrants[at].points);
    let all = || (0..entrants.len()).map(points);
    let least = all().min().unwrap_or(0);
    let (span, tables) = (all().max().unwrap_or(0) - least, entrants.len() as i128 / 2);
    // Each weight exceeds all that the lesser ones can add up to.
    let clubmates = span * span * tables + 1;
    let bye_point = clubmates * (tables + 1);
    let rematch = bye_point * (span + 1);
    let further_bye = rematch * (tables + 1);
    let fewest = entrants.iter().map(|own| own.byes).min().unwrap_or(0);
    let game = |one: usize, other: usize| {
        let (own, gap) = (&entrants[one], points(one) - points(other));
        let same_club = own.club.is_some() && own.club == entrants[other].club;
        i128::from(own.met.contains(&other)) * rematch
            + i128::from(same_club) * clubmates
            + gap * gap
    };
    let bye = |at: usize| {
        i128::from(entrants[at].byes > fewest) * further_bye + (points(at) - least) * bye_point
    };
    matched(entrants, seed, game, bye)
}

/// Everyone meets once. `planned` is the schedule that would hold if nobody were ever absent, where
/// `None` is the bye. Those who could only play a rematch sit the round out.
pub(super) fn round_robin(
    entrants: &[Entrant],
    seed: u64,
    planned: impl Fn(usize, Option<usize>) -> bool,
) -> Pairing {
    let further_bye = entrants.len() as i128 + 1;
    let fewest = entrants.iter().map(|own| own.byes).min().unwrap_or(0);
    let met = |one: usize, other| entrants[one].met.contains(&other);
    let game = |one, other| {
        i128::from(met(one, other)) * 2 * further_bye + i128::from(!planned(one, Some(other)))
    };
    let bye = |at: usize| {
        i128::from(entrants[at].byes > fewest) * further_bye + i128::from(!planned(at, None))
    };
    let mut pairing = matched(entrants, seed, game, bye);
    pairing.tables.retain(|&[one, other]| !met(one, other));
    pairing
}

/// The circle method: whether two of `count` seats meet in a round, counted from 0.
pub(super) fn on_the_circle(count: usize, round: usize, one: usize, other: Option<usize>) -> bool {
    let hub = (count + count % 2).saturating_sub(1).max(1);
    let other = other.unwrap_or(hub);
    let sum = if one.max(other) == hub { 2 * one.min(other) } else { one + other };
    sum % hub == round % hub
}

/// Chance decides between equals, by the order in which the matching sees them. The leaders come first.
fn matched(
    entrants: &[Entrant],
    seed: u64,
    game: impl Fn(usize, usize) -> i128,
    bye: impl Fn(usize) -> i128,
) -> Pairing {
    let mut order: Vec<_> = (0..entrants.len()).collect();
    let mut rng = fastrand::Rng::with_seed(seed);
    // Drawn as `u32`, so that a seed gives one order on every machine.
    (1..order.len()).rev().for_each(|at| order.swap(at, rng.u32(..=at as u32) as usize));
    let size = order.len() + order.len() % 2;
    let mut costs = vec![0; size * size];
    for (row, &one) in order.iter().enumerate() {
        for column in row + 1..size {
            costs[row * size + column] =
                order.get(column).map_or_else(|| bye(one), |&other| game(one, other));
        }
    }
    let mut pairing = Pairing::default();
    for (row, column) in
        integer_blossom::min_weight_perfect_matching(&costs, size).into_iter().enumerate()
    {
        match order.get(column) {
            _ if column < row => {}
            Some(&other) => pairing.tables.push([order[row], other]),
            None => pairing.bye = Some(order[row]),
        }
    }
    let behind = |at: usize| std::cmp::Reverse(entrants[at].points);
    pairing.tables.iter_mut().for_each(|table| table.sort_by_key(|&at| behind(at)));
    pairing.tables.sort_by_key(|table| table.map(behind));
    pairing
}
