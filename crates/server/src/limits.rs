//! Every limit of the server, and the counters that keep to them.

use parking_lot::Mutex;
use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

pub const MOST_BODY_MEGABYTES: usize = 4;
/// Read into memory, a JSON value is far larger than its text.
pub const MOST_VALUES: usize = 100_000;
/// Bodies above this size are read a few at a time.
pub const LARGE_BODY: usize = 128 << 10;
pub const MOST_LARGE_BODIES: usize = 4;
pub const MOST_JOIN_BYTES: usize = 2048;

pub const MOST_CONNECTIONS: usize = 500;
/// A reverse proxy on this computer speaks for everyone, and has no such limit.
pub const MOST_CONNECTIONS_OF_ADDRESS: usize = 24;
pub const HEADER_PATIENCE: Duration = Duration::from_secs(15);
pub const MOST_HEADER_BYTES: usize = 32 << 10;
pub const BODY_PATIENCE: Duration = Duration::from_secs(60);

pub const MOST_CALLS_AT_ONCE: usize = 12;
/// One runs at a time, for all players; this many of one player's may wait their turn.
pub const MOST_HEAVY_WAITING: usize = 3;
pub const MOST_PAGES_OF_PLAYER: usize = 4;
pub const MOST_PAGES_OF_ONLOOKERS: usize = 100;

/// So many a second, and so many at once after a pause.
pub struct Pace(f64, f64);
pub const CALLS: Pace = Pace(30.0, 120.0);
pub const WRONG_KEYS: Pace = Pace(10.0, 100.0);
pub const JOINS: Pace = Pace(0.5, 40.0);

/// What each one may still do.
pub struct Allowances {
    pace: Pace,
    left: Mutex<HashMap<String, (f64, Instant)>>,
}

impl Allowances {
    pub fn new(pace: Pace) -> Self {
        Self { pace, left: Mutex::default() }
    }

    pub fn spend(&self, who: &str) -> bool {
        let (Pace(rate, most), mut all) = (&self.pace, self.left.lock());
        let now = |(left, at): (f64, Instant)| most.min(left + rate * at.elapsed().as_secs_f64());
        if all.len() > 1000 {
            all.retain(|_, own| now(*own) < *most);
        }
        let left = all.get(who).map_or(*most, |own| now(*own));
        let allowed = left >= 1.0;
        all.insert(who.to_owned(), (left - f64::from(allowed), Instant::now()));
        allowed
    }
}

/// How many things each one has under way.
#[derive(Clone, Default)]
pub struct Tally(Arc<Mutex<HashMap<String, usize>>>);

/// Counts until it is dropped.
pub struct Counted(Tally, String);

impl Tally {
    pub fn count(&self, who: &str, most: usize) -> Option<Counted> {
        let mut all = self.0.lock();
        let count = all.entry(who.to_owned()).or_default();
        (*count < most).then(|| {
            *count += 1;
            Counted(self.clone(), who.to_owned())
        })
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut all = self.0.0.lock();
        if let Some(count) = all.remove(&self.1).filter(|count| *count > 1) {
            all.insert(self.1.clone(), count - 1);
        }
    }
}
