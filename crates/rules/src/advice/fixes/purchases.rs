//! What a player bought, latest first.

use crate::{Edit, Fighter, Id, Roster, Setting, Slot};
use rustc_hash::FxHashMap;

pub(super) struct Purchases {
    /// The edit that takes each one back.
    pub refunds: Vec<Edit>,
    /// Whether the first is known to be the latest, and does not merely stand last in the list.
    pub dated: bool,
}

impl Purchases {
    /// `earlier` is the list before each of its edits, latest first. What they do not date counts
    /// as bought in the list's order.
    pub fn of(roster: &Roster, earlier: &[Roster]) -> Self {
        let (mut undated, mut refunds) = (in_reverse_order(roster), Vec::new());
        let mut unchanged: Vec<_> = roster.fighters.iter().collect();
        for before in earlier {
            let fighters: FxHashMap<_, _> = before.fighters.iter().map(|it| (it.id, it)).collect();
            unchanged.retain(|now| {
                let Some(was) = fighters.get(&now.id) else { return false };
                let setting = former_setting(now, was);
                refunds
                    .extend(setting.clone().map(|setting| Edit::Set { fighter: now.id, setting }));
                setting.is_none()
            });
            let bought = undated.extract_if(.., |own| !own.was_in(before, &fighters));
            let mut bought: Vec<_> = bought.map(|own| own.refund).collect();
            // A fighter who came with his gear is one purchase.
            bought.sort_by_key(|refund| !matches!(refund, Edit::Dismiss(_)));
            refunds.extend(bought);
        }
        let dated = !refunds.is_empty();
        refunds.extend(undated.into_iter().map(|own| own.refund));
        Self { refunds, dated }
    }

    /// How many purchases came after the one that `edit` takes back.
    pub fn age(&self, edit: &Edit) -> Option<usize> {
        self.refunds.iter().position(|own| own == edit)
    }
}

struct Purchase {
    refund: Edit,
    /// For a pick, how many copies its bearer had bought before it.
    copies: usize,
}

impl Purchase {
    fn was_in(&self, roster: &Roster, fighters: &FxHashMap<Id, &Fighter>) -> bool {
        match &self.refund {
            Edit::Upgrade { upgrade, .. } => roster.upgrades.contains(upgrade),
            Edit::Dismiss(fighter) => fighters.contains_key(fighter),
            Edit::Set { fighter, .. } => fighters.get(fighter).is_some_and(|it| it.mount.is_some()),
            Edit::Return { fighter, slot, pick } => fighters.get(fighter).is_some_and(|it| {
                it.picks(*slot).iter().filter(|own| *own == pick).count() > self.copies
            }),
            _ => true,
        }
    }
}

fn in_reverse_order(roster: &Roster) -> Vec<Purchase> {
    let single = |refund| Purchase { refund, copies: 0 };
    let upgrades = roster.upgrades.iter().map(|&upgrade| Edit::Upgrade { upgrade, taken: false });
    let mut all: Vec<_> = upgrades.map(single).collect();
    for own in &roster.fighters {
        let fighter = own.id;
        all.push(single(Edit::Dismiss(fighter)));
        all.extend(own.mount.map(|_| single(Edit::Set { fighter, setting: Setting::Mount(None) })));
        for slot in Slot::ALL {
            let mut seen = FxHashMap::default();
            all.extend(own.picks(slot).iter().map(|&pick| {
                let copies = *seen.entry(pick).and_modify(|count| *count += 1).or_insert(0);
                Purchase { refund: Edit::Return { fighter, slot, pick }, copies }
            }));
        }
    }
    all.reverse();
    all
}

/// What puts back his level, his class, his number or a value, if one has changed.
fn former_setting(now: &Fighter, was: &Fighter) -> Option<Setting> {
    let profile = was.profile.filter(|_| was.profile != now.profile).map(Setting::Profile);
    let class = was.class.filter(|_| was.class != now.class).map(Setting::Class);
    let count = (was.heads() < now.heads()).then(|| Setting::Count(was.count.unwrap_or(1)));
    let stat = was.stats.iter().find(|own| !now.stats.iter().any(|other| other == *own));
    profile.or(class).or(count).or(stat.map(|(stat, value)| Setting::Stat(stat, value)))
}
