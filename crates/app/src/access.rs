//! Whose things a caller may touch. A command names its checks; the owner passes them all.

use crate::{App, Fault, Result, campaign::JoiningList};
use muster_rules::phrase;

pub(crate) fn forbidden() -> Fault {
    phrase!("forbidden").into()
}

/// The library's warbands are the owner's.
pub(crate) fn own_list(_: &App, list: &JoiningList) -> Result<()> {
    match list {
        JoiningList::Library(_) => Err(forbidden()),
        JoiningList::File(_) => Ok(()),
    }
}
