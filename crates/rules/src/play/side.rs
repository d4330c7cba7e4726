//! A warband at the table, and the boxes that its cards give it.

use super::{Condition, Test};
use crate::{CardRef, Evaluated, Face, Id, Track, TrackKind, Voice};

pub struct Side<'a> {
    pub list: Evaluated<'a>,
    pub faces: Vec<Face>,
    /// Each fighter's, then his mount's.
    pub gauges: Vec<Vec<Gauge>>,
}

/// A row of alike boxes. Boxes that differ, as mastery dice do, are a gauge each.
#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub key: String,
    pub kind: TrackKind,
    pub label: String,
    pub mark: Option<u32>,
    pub card: Option<CardRef>,
    /// Whether he is out when it is empty.
    pub vital: bool,
    pub(super) printed: Option<u32>,
}

impl Gauge {
    /// `None` until the players give what the catalogue does not know.
    pub fn boxes(&self, status: &Condition) -> Option<u32> {
        status.sizes.get(&self.key).copied().or(self.printed)
    }

    pub fn left(&self, status: &Condition) -> Option<u32> {
        Some(self.boxes(status)?.saturating_sub(status.spent(&self.key)))
    }

    pub fn is_known(&self) -> bool {
        self.printed.is_some()
    }

    fn of(track: &Track) -> Vec<Self> {
        let whole = Self {
            key: track.key.clone(),
            kind: track.kind,
            label: track.label.clone(),
            mark: track.mark,
            card: track.card,
            vital: track.kind == TrackKind::Health,
            printed: track.boxes,
        };
        if track.captions.is_empty() {
            return vec![whole];
        }
        let single = |(at, caption): (usize, &String)| Self {
            key: format!("{}.{at}", track.key),
            label: caption.clone(),
            printed: Some(1),
            ..whole.clone()
        };
        track.captions.iter().enumerate().map(single).collect()
    }
}

impl<'a> Side<'a> {
    pub fn new(list: Evaluated<'a>, voice: &dyn Voice) -> Self {
        let faces = list.roster.game.faces(list, voice);
        Self { list, gauges: faces.iter().map(gauges).collect(), faces }
    }

    /// How many of the characters that a fighter stands for are on the field, and in all. A
    /// group's health is its head count.
    pub fn heads(&self, fighter: usize, status: &Condition) -> (u32, u32) {
        let all = self.list.roster.fighters[fighter].heads().unsigned_abs();
        let left = self.health(fighter).and_then(|health| health.left(status)).filter(|_| all > 1);
        (if status.stands() { left.unwrap_or(all) } else { 0 }, all)
    }

    /// The gauge that says whether he stands.
    pub fn health(&self, fighter: usize) -> Option<&Gauge> {
        self.gauges[fighter].iter().find(|gauge| gauge.vital)
    }
}

fn gauges(face: &Face) -> Vec<Gauge> {
    let of_mount = face.mount.iter().flat_map(|mount| {
        mount.tracks.iter().flat_map(Gauge::of).map(|gauge| Gauge {
            key: format!("mount.{}", gauge.key),
            label: format!("{} ({})", gauge.label, mount.name),
            vital: false,
            ..gauge
        })
    });
    face.tracks.iter().flat_map(Gauge::of).chain(of_mount).collect()
}

/// A side that a game's rules may change.
pub struct Band<'a> {
    pub(crate) side: &'a Side<'a>,
    pub(crate) statuses: &'a mut [Condition],
}

impl Band<'_> {
    pub(crate) fn standing(&self) -> Vec<usize> {
        (0..self.statuses.len()).filter(|&fighter| self.statuses[fighter].stands()).collect()
    }

    /// Calls for a morale test, unless he never takes one.
    pub(crate) fn call(&mut self, fighter: usize, cause: &str, about: Option<usize>) {
        let (list, status) = (self.side.list, &mut self.statuses[fighter]);
        let test = Test { cause: Id::new(cause), about };
        let tests = status.stands() && list.roster.game.tests_for(list, fighter, cause);
        if tests && !status.tests.contains(&test) {
            status.tests.push(test);
        }
    }

    pub(crate) fn call_all(&mut self, cause: &str, about: Option<usize>) {
        (0..self.statuses.len()).for_each(|fighter| self.call(fighter, cause, about));
    }

    /// Calls on the last fighter standing, if there is just one.
    pub(crate) fn call_last(&mut self) {
        let list = self.side.list;
        let mut standing = self.standing();
        standing.retain(|&fighter| list.roster.game.is_company(list, fighter));
        if let [last] = standing[..] {
            self.call(last, "last", None);
        }
    }
}
