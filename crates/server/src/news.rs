//! Pushes each change to the open pages that it concerns, as server-sent events.

use axum::{
    body::Body,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use muster_app::{
    App, Changed, News,
    club::{Audience, KeyHolder},
};
use parking_lot::Mutex;
use std::{
    convert::Infallible,
    sync::{Arc, Weak},
    time::Duration,
};
use tokio::sync::mpsc::{self, Receiver, Sender};

/// A page that hears nothing for a few of these knows that it is cut off.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// A page that falls further behind is dropped, and loads everything when it is back.
const MOST_UNSENT: usize = 64;

struct Page {
    holder: KeyHolder,
    key: String,
    name: Option<String>,
    sender: Sender<String>,
}

/// The oldest first.
#[derive(Default)]
pub struct OpenPages(Arc<Mutex<Vec<Page>>>);

impl OpenPages {
    /// A phone that slept leaves its old stream behind, so past `most` the oldest one goes.
    pub fn open(
        &self,
        holder: KeyHolder,
        key: String,
        name: Option<String>,
        most: usize,
    ) -> Receiver<String> {
        let (mut pages, (sender, receiver)) = (self.0.lock(), mpsc::channel(MOST_UNSENT));
        pages.retain(|page| {
            !page.sender.is_closed() && (page.key != key || name.is_none() || page.name != name)
        });
        let own: Vec<_> = (0..pages.len()).filter(|&at| pages[at].key == key).collect();
        if own.len() >= most {
            pages.remove(own[0]);
        }
        pages.push(Page { holder, key, name, sender });
        receiver
    }

    /// Tells the pages of `app`'s writes, for as long as the server runs.
    pub fn follow(&self, app: &App) {
        let (sender, receiver) = std::sync::mpsc::channel::<News>();
        app.listen(move |news| drop(sender.send(news.clone())));
        let (app, pages) = (app.clone(), Arc::downgrade(&self.0));
        // A listener must not read the database, so another thread finds out whom it concerns.
        std::thread::spawn(move || {
            for news in receiver {
                let Some(pages) = Weak::upgrade(&pages) else { return };
                tell(&app, &pages, &news);
            }
        });
    }
}

fn tell(app: &App, pages: &Mutex<Vec<Page>>, news: &News) {
    if news.changes.iter().any(|change| matches!(change, Changed::Club | Changed::Everything)) {
        // A page whose key now opens more, or less, is dropped, and finds out as it comes back.
        let keys: Vec<_> =
            pages.lock().iter().map(|page| (page.key.clone(), page.holder.clone())).collect();
        let has_changed = |(key, holder): &(String, KeyHolder)| {
            app.club_area().key_holder(key).is_ok_and(|now| now.as_ref() != Some(holder))
        };
        let changed: Vec<_> = keys.into_iter().filter(has_changed).collect();
        pages.lock().retain(|page| {
            !changed.iter().any(|(key, holder)| *key == page.key && *holder == page.holder)
        });
    }
    let audiences: Vec<_> =
        news.changes.iter().map(|change| app.club_area().audience(change).ok()).collect();
    pages.lock().retain(|page| {
        let mut heard = news.heard_by(Some(page.name.as_deref().unwrap_or_default()));
        heard.own &=
            news.by.as_ref().is_some_and(|by| by.player.as_ref() == Some(&page.holder.player));
        let mut audiences = audiences.iter();
        heard.changes.retain(|_| match audiences.next() {
            Some(Some(Audience::Everyone)) => true,
            Some(Some(Audience::Players(players))) => {
                heard.own || players.contains(&page.holder.player)
            }
            _ => false,
        });
        let event = || format!("data: {}\n\n", serde_json::to_string(&heard).unwrap_or_default());
        page.holder.role.is_none()
            || heard.changes.is_empty()
            || page.sender.try_send(event()).is_ok()
    });
}

pub fn stream(receiver: Receiver<String>) -> Response {
    const BEAT: &str = ":\n\n";
    let events = stream::unfold(receiver, |mut receiver| async {
        let event = tokio::time::timeout(HEARTBEAT, receiver.recv())
            .await
            .unwrap_or_else(|_| Some(BEAT.to_owned()));
        Some((event?, receiver))
    });
    let events = stream::once(async { BEAT.to_owned() }).chain(events).map(Ok::<_, Infallible>);
    // nginx would otherwise hold the events back until it had a buffer's worth.
    (
        [("content-type", "text/event-stream"), ("x-accel-buffering", "no")],
        Body::from_stream(events),
    )
        .into_response()
}
