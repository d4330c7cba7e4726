//! Which backups to keep. Each reason has its own room, so that imports cannot push out the rest.
//! One that a player took by hand stays until he deletes it.

use super::{Backup, BackupReason};
use chrono::Datelike;
use std::collections::{HashMap, HashSet};

const RECENT: usize = 8;
/// Of the automatic ones, also the last of each of so many days and months that have one.
const DAYS: usize = 7;
const MONTHS: usize = 6;

/// What the backups that Muster takes by itself may weigh together: photos are in each.
const MOST_BYTES: u64 = 300_000_000;
/// So many are kept whatever they weigh.
const LEAST: usize = 3;

/// Those to remove, out of all the backups, the newest first.
pub(super) fn expired(backups: &[Backup]) -> impl Iterator<Item = Backup> {
    let mut seen = HashMap::new();
    let (mut days, mut months) = (HashSet::new(), HashSet::new());
    backups.iter().copied().filter(move |backup| {
        let rank = seen.entry(backup.reason).or_insert(0);
        *rank += 1;
        let mut kept = *rank <= RECENT || backup.reason == BackupReason::Manual;
        if backup.reason == BackupReason::Automatic {
            let day = backup.taken.date_naive();
            kept |= days.len() < DAYS && days.insert(day);
            kept |= months.len() < MONTHS && months.insert((day.year(), day.month()));
        }
        !kept
    })
}

/// Those to remove so that the rest fit. The one nearest in time to the next goes first, so that
/// what is left still reaches far back.
pub(super) fn over_cap(backups: &[Backup], size: impl Fn(&Backup) -> u64) -> Vec<Backup> {
    let own = backups.iter().filter(|backup| backup.reason != BackupReason::Manual);
    let mut kept: Vec<_> = own.map(|backup| (*backup, size(backup))).collect();
    let mut gone = Vec::new();
    while kept.len() > LEAST && kept.iter().map(|(_, size)| size).sum::<u64>() > MOST_BYTES {
        let gap = |&at: &usize| kept[at - 1].0.taken - kept[at].0.taken;
        gone.extend((1..kept.len()).min_by_key(gap).map(|at| kept.remove(at).0));
    }
    gone
}

#[cfg(test)]
mod tests {
    use super::*;
    use chrono::{DateTime, TimeDelta, Utc};

    #[test]
    fn heavy_backups_thin_out_to_the_cap_and_those_taken_by_hand_stay() {
        let now: DateTime<Utc> = "2026-06-01T00:00:00Z".parse().unwrap();
        let aged = |hours, reason| Backup { taken: now - TimeDelta::hours(hours), reason };
        let hours = [0, 1, 2, 3, 4, 5, 24, 48, 72, 720, 1440];
        let mut shelf = hours.map(|hours| aged(hours, BackupReason::Automatic)).to_vec();
        let by_hand = (2000..2020).map(|hours| aged(hours, BackupReason::Manual));
        shelf.extend(by_hand);
        assert_eq!(expired(&shelf).count(), 0);
        let mut gone = over_cap(&shelf, |_| 47_000_000);
        gone.sort_by_key(|backup| std::cmp::Reverse(backup.taken));
        assert_eq!(gone, shelf[1..6]);
        assert_eq!(over_cap(&shelf, |_| MOST_BYTES).len(), hours.len() - LEAST);
    }

    #[test]
    fn a_year_of_backups_thins_out_with_age() {
        let start: DateTime<Utc> = "2026-01-01T00:00:00Z".parse().unwrap();
        let mut shelf = vec![Backup { taken: start, reason: BackupReason::Manual }];
        for hour in (0..365 * 24).step_by(6) {
            for reason in [BackupReason::Automatic, BackupReason::Import] {
                shelf.insert(0, Backup { taken: start + TimeDelta::hours(hour), reason });
                let expired: Vec<_> = expired(&shelf).collect();
                shelf.retain(|backup| !expired.contains(backup));
            }
        }
        let kept = |reason| -> Vec<_> {
            let backups = shelf.iter().filter(|backup| backup.reason == reason);
            backups.map(|backup| backup.taken.format("%m-%d").to_string()).collect()
        };
        let recent = [["12-31"; 4], ["12-30"; 4]].concat();
        let days = ["12-29", "12-28", "12-27", "12-26", "12-25"];
        let months = ["11-30", "10-31", "09-30", "08-31", "07-31"];
        assert_eq!(kept(BackupReason::Automatic), [&recent[..], &days, &months].concat());
        assert_eq!(kept(BackupReason::Import), recent);
        assert_eq!(kept(BackupReason::Manual), ["01-01"]);
    }
}
