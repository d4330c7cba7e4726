//! Which backups to keep. Each reason has its own room, so that imports cannot push out the rest.

use super::{Backup, BackupReason};
use chrono::Datelike;
use std::collections::{HashMap, HashSet};

const RECENT: usize = 8;
/// Of the automatic ones, also the last of each of so many days and months that have one.
const DAYS: usize = 7;
const MONTHS: usize = 6;

/// Those to remove, out of all the backups, the newest first.
pub(super) fn expired(backups: &[Backup]) -> impl Iterator<Item = Backup> {
    let mut seen = HashMap::new();
    let (mut days, mut months) = (HashSet::new(), HashSet::new());
    backups.iter().copied().filter(move |backup| {
        let rank = seen.entry(backup.reason).or_insert(0);
        *rank += 1;
        let mut kept = *rank <= RECENT;
        if backup.reason == BackupReason::Automatic {
            let day = backup.taken.date_naive();
            kept |= days.len() < DAYS && days.insert(day);
            kept |= months.len() < MONTHS && months.insert((day.year(), day.month()));
        }
        !kept
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use chrono::{DateTime, TimeDelta, Utc};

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
