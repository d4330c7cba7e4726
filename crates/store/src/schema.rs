//! The layout of the tables, its versions, and whether a file keeps to it.

use crate::{Error, Result, checksums};
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

/// Add to the end. A released migration is never edited.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("../../../schema/migrations/0001-catalog.sql")),
    M::up(include_str!("../../../schema/migrations/0002-warbands.sql")),
    M::up(include_str!("../../../schema/migrations/0003-campaigns.sql")),
    M::up(include_str!("../../../schema/migrations/0004-portraits.sql")),
    M::up(include_str!("../../../schema/migrations/0005-collection.sql")),
    M::up(include_str!("../../../schema/migrations/0006-table.sql")),
    M::up(include_str!("../../../schema/migrations/0007-drafts.sql")),
    M::up(include_str!("../../../schema/migrations/0008-merges.sql")),
    M::up(include_str!("../../../schema/migrations/0009-checksums.sql")),
    M::up(include_str!("../../../schema/migrations/0010-card-steps.sql")),
    M::up(include_str!("../../../schema/migrations/0011-club.sql")),
    M::up(include_str!("../../../schema/migrations/0012-printings.sql")),
    M::up(include_str!("../../../schema/migrations/0013-labels-and-card-photos.sql")),
];

pub(crate) const LATEST: usize = MIGRATIONS.len();

/// `MUST` in ASCII. The first migration writes it in the file's header.
const APPLICATION_ID: i32 = 0x4D55_5354;

/// How many migrations the database has had: 0 if it is blank.
pub(crate) fn version(db: &Connection) -> Result<usize> {
    let sql = "SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let (id, version, has_tables): (i32, i32, bool) =
        db.query_row(sql, [], |row| row.try_into())?;
    match (id, usize::try_from(version), has_tables) {
        (0, Ok(0), false) => Ok(0),
        (APPLICATION_ID, Ok(version @ 1..=LATEST), true) => Ok(version),
        (APPLICATION_ID, Ok(version), _) if version > LATEST => Err(Error::Newer),
        _ => Err(Error::Foreign),
    }
}

/// All the migrations still to do, in one transaction.
pub(crate) fn migrate(db: &mut Connection) -> Result<()> {
    checksums::define(db)?;
    // A migration that rebuilds a table must not set off its cascades.
    db.pragma_update(None, "foreign_keys", false)?;
    Migrations::from_slice(MIGRATIONS).to_latest(db)?;
    Ok(db.pragma_update(None, "foreign_keys", true)?)
}

/// Reads every page, but does not compare the indexes with their tables.
pub(crate) fn check_quickly(db: &Connection) -> Result<()> {
    check(db, "PRAGMA quick_check(1)")
}

pub(crate) fn check_fully(db: &Connection) -> Result<()> {
    check(db, "PRAGMA integrity_check(1)")
}

fn check(db: &Connection, sql: &str) -> Result<()> {
    let answer: String = db.query_row(sql, [], |row| row.get(0))?;
    if answer == "ok" { checksums::check_entries(db, version(db)?) } else { Err(Error::Damaged) }
}

/// A file from elsewhere must have the tables and triggers of its version, and no others.
pub(crate) fn check_layout(db: &Connection, version: usize) -> Result<()> {
    let mut model = Connection::open_in_memory()?;
    checksums::define(&model)?;
    Migrations::from_slice(MIGRATIONS).to_version(&mut model, version)?;
    if layout(db)? == layout(&model)? { Ok(()) } else { Err(Error::Foreign) }
}

fn layout(db: &Connection) -> Result<Vec<String>> {
    let sql = "SELECT sql FROM sqlite_schema
               WHERE sql NOT NULL AND name NOT GLOB 'sqlite_stat*' ORDER BY type, name";
    let mut query = db.prepare(sql)?;
    // Comments and line ends are not part of it: a Windows checkout changes the latter.
    let bare = |sql: String| {
        let code = sql.lines().flat_map(|line| line.split("--").next());
        code.flat_map(str::split_whitespace).collect()
    };
    Ok(query.query_map([], |row| row.get(0).map(bare))?.collect::<Result<_, _>>()?)
}

impl crate::Store {
    /// A newer Muster may have migrated the database since this one opened it.
    pub(crate) fn check_version(&self) -> Result<()> {
        let mut query = self.db.prepare_cached("PRAGMA user_version")?;
        let version: i64 = query.query_row([], |row| row.get(0))?;
        if version > LATEST as i64 { Err(Error::Newer) } else { Ok(()) }
    }
}
