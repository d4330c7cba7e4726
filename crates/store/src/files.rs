//! The files of a database, and connections that leave them as they are.

use crate::{Error, Result};
use rusqlite::{Connection, OpenFlags};
use std::{
    fs::{self},
    path::{Path, PathBuf},
    time::Duration,
};

/// How long a write waits for another program's.
pub(super) const PATIENCE: Duration = Duration::from_secs(20);

/// The database's own file, and those of its write-ahead log, for [`beside`].
pub(crate) const ENDINGS: [&str; 3] = ["", "-wal", "-shm"];

/// A file that SQLite keeps beside the database: `-wal`, `-shm` or `-journal`.
pub(crate) fn beside(database: &Path, ending: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// Whether the write-ahead log may hold edits that the main file does not have yet.
pub(crate) fn has_log(database: &Path) -> bool {
    fs::metadata(beside(database, "-wal")).is_ok_and(|log| log.len() > 0)
}

/// A connection that leaves the file as it is, and works on a read-only or full disk.
pub(crate) fn reader(path: &Path) -> Result<Connection> {
    // With a log, a writable connection would fold it into the file as it closes.
    // Without one, a read-only connection would leave an empty log behind.
    let logged = has_log(path);
    let flags = match logged {
        true => OpenFlags::SQLITE_OPEN_READ_ONLY,
        false => OpenFlags::SQLITE_OPEN_READ_WRITE,
    };
    let attempt = || {
        let db = Connection::open_with_flags(path, flags)?;
        db.busy_timeout(PATIENCE)?;
        db.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))?;
        Ok(db)
    };
    match attempt() {
        Err(Error::ReadOnly | Error::Full) if !logged => frozen(path),
        outcome => outcome,
    }
}

/// Opens a file that nobody is writing, with no lock and no file beside it.
pub(crate) fn frozen(path: &Path) -> Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}
