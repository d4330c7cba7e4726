use muster_rules::{Fault, phrase};
use rusqlite::{ErrorCode, ffi};
use std::io::{self, ErrorKind};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Sorted by what the player can do about it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database is damaged")]
    Damaged,
    #[error("the database is not Muster's")]
    Foreign,
    #[error("the database is from a newer version")]
    Newer,
    #[error("the disk is full")]
    Full,
    #[error("the folder cannot be written")]
    ReadOnly,
    #[error("another program holds the database")]
    Busy,
    #[error("{0}")]
    Other(String),
}

impl Error {
    /// Whether the file itself is the trouble, so that only another can take its place.
    pub fn is_unreadable(&self) -> bool {
        matches!(self, Self::Damaged | Self::Foreign | Self::Newer)
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error().map(|error| (error.code, error.extended_code)) {
            Some((ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase, _)) => Self::Damaged,
            // On a full disk, the log's index is the first file that fails to grow.
            Some((ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_SHMSIZE)) => Self::Full,
            Some((ErrorCode::ReadOnly | ErrorCode::CannotOpen, _)) => Self::ReadOnly,
            Some((ErrorCode::DatabaseBusy, _)) => Self::Busy,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied
            | ErrorKind::ReadOnlyFilesystem
            | ErrorKind::NotADirectory
            // A file stands where the folder should be.
            | ErrorKind::AlreadyExists => Self::ReadOnly,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for Error {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            error => Self::Other(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Other(error.to_string())
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::from(match error {
            Error::Damaged | Error::Foreign => phrase!("store-damaged"),
            Error::Newer => phrase!("store-newer"),
            Error::Full => phrase!("store-full"),
            Error::ReadOnly => phrase!("store-read-only"),
            Error::Busy => phrase!("store-busy"),
            Error::Other(detail) => phrase!("store-failed", detail = detail),
        })
    }
}
