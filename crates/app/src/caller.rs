//! Who is asking.

use muster_rules::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Each may do all that those before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Onlooker,
    Player,
    Organiser,
    /// Whoever sits at the computer that holds the library.
    Owner,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Caller {
    pub lang: Lang,
    pub role: Role,
    /// Names the page that calls, so that it can tell its own changes from those of others.
    pub page: Option<String>,
    /// His id in the club.
    pub player: Option<String>,
    /// Names this call, so that it writes once however often it is sent.
    pub request: Option<String>,
}

impl Caller {
    pub fn new(lang: Lang, role: Role) -> Self {
        Self { lang, role, page: None, player: None, request: None }
    }
}
