//! What every request shares, and who each one is from.

use crate::{
    PublicAddress,
    answer::{Refused, header},
    limits::*,
    news::OpenPages,
};
use axum::http::HeaderMap;
use muster_app::{App, Lang, Role, club::KeyHolder, phrase};
use parking_lot::Mutex;
use std::{collections::HashMap, net::IpAddr};
use tokio::sync::Semaphore;

#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub struct Door {
    pub app: App,
    pub host_names: Vec<String>,
    pub pages: OpenPages,
    calls: Allowances,
    wrong_keys: Allowances,
    pub joins: Allowances,
    pub under_way: Tally,
    pub heavy_waiting: Tally,
    pub heavy_turn: std::sync::Arc<Semaphore>,
    pub large_bodies: Semaphore,
    /// Each player's last writes and their answers, for a phone that missed one.
    pub answers: Mutex<HashMap<String, Vec<(String, String)>>>,
}

pub struct Visitor {
    pub holder: KeyHolder,
    pub key: String,
    pub lang: Lang,
    /// What his limits are counted under. Onlookers share a key, so theirs go by address.
    pub account: String,
}

impl Door {
    pub fn new(app: App, public: &[PublicAddress]) -> Self {
        Self {
            app,
            host_names: public.iter().map(|own| own.host.clone()).collect(),
            pages: OpenPages::default(),
            calls: Allowances::new(CALLS),
            wrong_keys: Allowances::new(WRONG_KEYS),
            joins: Allowances::new(JOINS),
            under_way: Tally::default(),
            heavy_waiting: Tally::default(),
            heavy_turn: Semaphore::new(1).into(),
            large_bodies: Semaphore::new(MOST_LARGE_BODIES),
            answers: Mutex::default(),
        }
    }

    /// The first that the browser asks for and Muster speaks, or else the owner's.
    pub fn lang(&self, headers: &HeaderMap) -> Lang {
        let mut wanted = header(headers, "accept-language").unwrap_or_default().split(',');
        let spoken =
            |tag: &str| Lang::ALL.into_iter().find(|lang| tag.trim().starts_with(lang.code()));
        wanted.find_map(spoken).unwrap_or_else(|| self.app.lang())
    }

    /// Looks the key up at each request, so that one that is revoked stops at once.
    pub async fn visitor(&self, headers: &HeaderMap, Peer(from): Peer) -> Result<Visitor, Refused> {
        let lang = self.lang(headers);
        let given = header(headers, "authorization").and_then(|value| value.split_once(' '));
        let key = given
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map_or("", |(_, key)| key.trim())
            .to_owned();
        let (app, sought) = (self.app.clone(), key.clone());
        let holder = aside(lang, move || app.club_area().key_holder(&sought)).await?;
        // The fault may name the owner's folder.
        let Some(holder) = holder.map_err(|fault| Refused::new(lang, fault.cause))? else {
            let patient = self.wrong_keys.spend(&from.to_string());
            return Err(Refused::new(
                lang,
                if patient { phrase!("serve-no-key") } else { phrase!("serve-busy") },
            ));
        };
        let account = match holder.role {
            Some(Role::Onlooker) => format!("{} {from}", holder.player),
            _ => holder.player.clone(),
        };
        match self.calls.spend(&account) {
            true => Ok(Visitor { holder, key, lang, account }),
            false => Err(Refused::new(lang, phrase!("serve-busy"))),
        }
    }
}

/// Does the work off the thread that keeps the connections.
pub async fn aside<T: Send + 'static>(
    lang: Lang,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refused> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Refused::new(lang, phrase!("serve-broke")))
}
