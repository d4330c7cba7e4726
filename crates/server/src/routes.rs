//! The routes, and what is asked of every request.

use crate::{
    addresses,
    answer::{Refused, header},
    calls,
    door::{Door, Peer},
    limits, news, pages,
};
use axum::{
    Extension, Router,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Uri},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use muster_app::{Role, phrase};
use std::sync::Arc;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
         img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub fn all(door: Arc<Door>) -> Router {
    Router::new()
        .route("/api/call", post(calls::call))
        .route("/api/join", post(calls::join))
        .route("/api/news", get(hear))
        .fallback(get(page))
        .layer(from_fn_with_state(door.clone(), guard))
        .with_state(door)
}

async fn guard(State(door): State<Arc<Door>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let host = header(headers, "host").unwrap_or_default();
    let is_own = |origin: &HeaderValue| {
        let authority = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
        authority.is_some_and(|(_, authority)| authority.eq_ignore_ascii_case(host))
    };
    let mut response = if !addresses::is_ours(host, &door.host_names) {
        Refused::new(door.lang(headers), phrase!("serve-foreign-host")).into_response()
    } else if !headers.get("origin").is_none_or(is_own) {
        Refused::new(door.lang(headers), phrase!("serve-foreign-origin")).into_response()
    } else {
        next.run(request).await
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn page(
    State(door): State<Arc<Door>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    pages::answer(uri.path(), &headers)
        .ok_or_else(|| Refused::new(door.lang(&headers), phrase!("serve-not-found")))
}

/// An applicant listens too, and so learns that he is admitted.
async fn hear(
    State(door): State<Arc<Door>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
) -> Result<Response, Refused> {
    let visitor = door.visitor(&headers, peer).await?;
    let most = match visitor.holder.role {
        Some(Role::Onlooker) => limits::MOST_PAGES_OF_ONLOOKERS,
        _ => limits::MOST_PAGES_OF_PLAYER,
    };
    let page = calls::label(&headers, "muster-page");
    Ok(news::stream(door.pages.open(visitor.holder, visitor.key, page, most)))
}
