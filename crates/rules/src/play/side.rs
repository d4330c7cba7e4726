//! A warband at the table, and the boxes that its cards give it.

use super::Condition;
use crate::{
    CardRef, Evaluated, Face, Fighter, Kind, Pick, Slot, Track, TrackKind, Voice, ledger::Gear,
};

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
    /// For an item whose card counts no uses: the players may still say that it is used up.
    pub optional: bool,
    /// The item whose uses it counts, with the spell that it holds.
    pub(super) pick: Option<Pick>,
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
            optional: false,
            pick: track
                .card
                .filter(|card| track.kind == TrackKind::Uses && card.kind == Kind::Item)
                .map(|card| card.id.into()),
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
        let of_fighter = |(fighter, face)| with_items(gauges(face), list, fighter, voice);
        let gauges = list.roster.fighters.iter().zip(&faces).map(of_fighter).collect();
        Self { list, gauges, faces }
    }

    /// How many of the characters that a fighter stands for are on the field, and in all. A
    /// group's health is its head count.
    pub fn heads(&self, fighter: usize, status: &Condition) -> (u32, u32) {
        let all = self.list.roster.fighters[fighter].heads().unsigned_abs();
        let left = self.health(fighter).and_then(|health| health.left(status)).filter(|_| all > 1);
        (if status.stands() { left.unwrap_or(all) } else { 0 }, all)
    }

    pub(crate) fn gauge(&self, fighter: usize, key: &str) -> Option<&Gauge> {
        self.gauges[fighter].iter().find(|gauge| gauge.key == key)
    }

    /// His own action points, in a game that has them.
    pub fn actions(&self, fighter: usize) -> Option<&Gauge> {
        self.gauges[fighter].iter().find(|gauge| gauge.kind == TrackKind::Actions)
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

/// Gives every item that he bought or collected a gauge, and each scroll's spell its own.
fn with_items(
    mut gauges: Vec<Gauge>,
    list: Evaluated,
    fighter: &Fighter,
    voice: &dyn Voice,
) -> Vec<Gauge> {
    let collected = fighter.earned.iter().flat_map(|earned| &earned.items).map(|&id| id.into());
    let picks: Vec<Pick> = fighter.items.iter().copied().chain(collected).collect();
    for (position, &pick) in
        picks.iter().enumerate().filter(|(at, pick)| !picks[..*at].contains(pick))
    {
        let card = Kind::Item.of(pick.item);
        let uses = list.catalog.card(card).and_then(|card| card.stats.get("uses"));
        let on_card = gauges.iter().position(|gauge| gauge.pick == Some(pick.item.into()));
        if on_card.is_some() && picks.iter().all(|own| own.item != pick.item || own.spell.is_none())
        {
            continue;
        }
        let first = picks[..position].iter().all(|own| own.item != pick.item);
        let copies =
            picks.iter().filter(|own| **own == pick).map(|_| uses.unwrap_or(1).unsigned_abs());
        let gauge = Gauge {
            key: if first {
                format!("uses:{}", pick.item)
            } else {
                format!("uses:{}:{position}", pick.item)
            },
            kind: TrackKind::Uses,
            label: voice.show(&Gear::new(Slot::Items, pick).label()),
            mark: None,
            card: Some(card),
            vital: false,
            optional: uses.is_none(),
            pick: Some(pick),
            printed: Some(copies.fold(0, u32::saturating_add)),
        };
        match on_card.filter(|_| first) {
            Some(at) => gauges[at] = gauge,
            None => gauges.push(gauge),
        }
    }
    gauges
}
