//! Notices a stored ledger entry that has changed.

use crate::{Error, Result};
use muster_rules::ledger::Entry;
use rusqlite::{Connection, functions::FunctionFlags, types::ValueRef};

/// The first version of the database whose entries have a checksum.
const SINCE: usize = 9;

/// Whether a row of `campaign_entries` is as it was written.
pub(crate) const IS_INTACT: &str = "checksum IS entry_checksum(campaign, clock, id, entry)";

/// Gives the connection the function `entry_checksum`: the CRC-32 of its arguments.
pub(crate) fn define(db: &Connection) -> Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    Ok(db.create_scalar_function("entry_checksum", 4, flags, |call| {
        let mut sum = crc32fast::Hasher::new();
        for at in 0..call.len() {
            match call.get_raw(at) {
                ValueRef::Integer(number) => sum.update(&number.to_le_bytes()),
                value => sum.update(value.as_bytes().unwrap_or_default()),
            }
        }
        Ok(sum.finalize())
    })?)
}

/// The entries of an older database can only be seen to read.
pub(crate) fn check_entries(db: &Connection, version: usize) -> Result<()> {
    define(db)?;
    let damaged = if version >= SINCE {
        db.prepare(&format!("SELECT 1 FROM campaign_entries WHERE NOT {IS_INTACT}"))?.exists([])?
    } else if db.table_exists(None, "campaign_entries")? {
        let reads = |row: &rusqlite::Row| {
            Ok(serde_json::from_slice::<Entry>(row.get_ref(0)?.as_bytes()?).is_ok())
        };
        let mut query = db.prepare("SELECT entry FROM campaign_entries")?;
        query.query_map([], reads)?.any(|reads| reads != Ok(true))
    } else {
        false
    };
    if damaged { Err(Error::Damaged) } else { Ok(()) }
}
