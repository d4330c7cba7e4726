//! `POST /api/call` and `POST /api/join`.

use crate::{
    answer::{self, Refused, header, takes_gzip},
    door::{Door, Peer, aside},
    limits::*,
};
use axum::{Extension, body::Body, extract::State, http::HeaderMap, response::Response};
use futures_util::StreamExt;
use muster_app::{Caller, Lang, Reply, is_heavy, phrase};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use std::{sync::Arc, time::Duration};
use tokio::time::timeout;

/// How many answers are kept for each player, and up to what size.
const ANSWERS_KEPT: (usize, usize) = (3, 128 << 10);

#[derive(Deserialize)]
struct Call {
    name: String,
    #[serde(default)]
    args: Value,
}

#[derive(Deserialize)]
struct Join {
    name: String,
}

/// A page's own name for itself, or for one of its requests.
pub fn label(headers: &HeaderMap, name: &str) -> Option<String> {
    header(headers, name).filter(|text| text.len() <= 64).map(String::from)
}

pub async fn call(
    State(door): State<Arc<Door>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refused> {
    let visitor = match door.visitor(&headers, peer).await {
        Ok(visitor) => visitor,
        Err(refused) => return Err(drained(body, refused).await),
    };
    let (lang, busy) = (visitor.lang, || Refused::new(visitor.lang, phrase!("serve-busy")));
    let caller =
        visitor.holder.caller(lang).ok_or_else(|| Refused::new(lang, phrase!("serve-waiting")))?;
    let counted = door.under_way.count(&visitor.account, MOST_CALLS_AT_ONCE).ok_or_else(busy)?;
    let length = header(&headers, "content-length").and_then(|length| length.parse::<usize>().ok());
    if length.is_some_and(|length| length > MOST_BODY_MEGABYTES << 20) {
        return Err(drained(body, too_large(lang)).await);
    }
    let _room = match length.is_none_or(|length| length > LARGE_BODY) {
        true => timeout(BODY_PATIENCE, door.large_bodies.acquire()).await.map_err(|_| busy())?.ok(),
        false => None,
    };
    let Call { name, args } = read(body, MOST_BODY_MEGABYTES << 20, lang).await?;
    let mut turn = None;
    if is_heavy(&name) {
        let waiting =
            door.heavy_waiting.count(&visitor.account, MOST_HEAVY_WAITING).ok_or_else(busy)?;
        turn = Some((waiting, door.heavy_turn.clone().acquire_owned().await));
    }
    let caller = Caller {
        page: label(&headers, "muster-page"),
        request: label(&headers, "muster-request"),
        ..caller
    };
    let (door, gzip) = (door.clone(), takes_gzip(&headers));
    aside(lang, move || {
        // Held by the work, which goes on even if the phone has hung up.
        let _held = (counted, turn);
        Ok(match run(&door, caller, &name, args)? {
            Reply::Json(text) => answer::json(text, gzip),
            Reply::File(file) => answer::file(file),
        })
    })
    .await?
}

/// A request that is sent again gets its first answer, as long as that is remembered.
fn run(door: &Door, caller: Caller, name: &str, args: Value) -> Result<Reply, Refused> {
    let (sent, app) =
        (caller.player.clone().zip(caller.request.clone()), door.app.for_caller(caller));
    let outcome = app.call(name, args);
    if let Some((player, request)) = sent {
        let mut answers = door.answers.lock();
        let kept = answers.entry(player).or_default();
        match &outcome {
            Ok(Reply::Json(text)) if app.has_written() && text.len() <= ANSWERS_KEPT.1 => {
                kept.insert(0, (request, text.clone()));
                kept.truncate(ANSWERS_KEPT.0);
            }
            Err(refusal) if refusal.code == "already-done" => {
                if let Some((_, text)) = kept.iter().find(|(own, _)| *own == request) {
                    return Ok(Reply::Json(text.clone()));
                }
            }
            _ => {}
        }
    }
    outcome.map_err(Refused)
}

pub async fn join(
    State(door): State<Arc<Door>>,
    Extension(Peer(from)): Extension<Peer>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refused> {
    let lang = door.lang(&headers);
    if !door.joins.spend(&from.to_string()) {
        return Err(drained(body, Refused::new(lang, phrase!("serve-busy"))).await);
    }
    let Join { name } = read(body, MOST_JOIN_BYTES, lang).await?;
    let asked = aside(lang, move || door.app.club_area().ask_to_join(&name)).await?;
    let application = asked.map_err(|fault| Refused::new(lang, fault.cause))?;
    Ok(answer::json(serde_json::to_string(&application).unwrap_or_default(), false))
}

fn too_large(lang: Lang) -> Refused {
    Refused::new(lang, phrase!("serve-too-large", most = MOST_BODY_MEGABYTES))
}

async fn read<T: DeserializeOwned>(body: Body, most: usize, lang: Lang) -> Result<T, Refused> {
    let unread = || Refused::new(lang, phrase!("serve-unreadable"));
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    let gather = async {
        while bytes.len() <= most
            && let Some(chunk) = chunks.next().await
        {
            bytes.extend_from_slice(&chunk.map_err(|_| unread())?);
        }
        Ok(())
    };
    timeout(BODY_PATIENCE, gather).await.map_err(|_| unread())??;
    if bytes.len() > most || bytes.iter().filter(|byte| b",[{".contains(byte)).count() > MOST_VALUES
    {
        return Err(drained(Body::from_stream(chunks), too_large(lang)).await);
    }
    serde_json::from_slice(&bytes).map_err(|_| unread())
}

/// Reads on for a moment and keeps nothing: a sender that is cut off never sees its refusal.
async fn drained(body: Body, refused: Refused) -> Refused {
    let mut chunks = body.into_data_stream();
    let _ = timeout(Duration::from_millis(500), async {
        while let Some(Ok(_)) = chunks.next().await {}
    })
    .await;
    refused
}
