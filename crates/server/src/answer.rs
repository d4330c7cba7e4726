//! Answers and refusals, as HTTP has them.

use axum::{
    body::Body,
    http::{HeaderMap, StatusCode, header::*},
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};
use muster_app::{Download, Lang, Phrase, Refusal, Voice, Words};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::io::Read;

pub fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

pub fn takes_gzip(headers: &HeaderMap) -> bool {
    header(headers, "accept-encoding").is_some_and(|all| all.contains("gzip"))
}

pub struct Refused(pub Refusal);

impl Refused {
    pub fn new(lang: Lang, cause: Phrase) -> Self {
        Self(Refusal { code: cause.key, message: Words::new(lang).say(&cause) })
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            "serve-no-key" => StatusCode::UNAUTHORIZED,
            "forbidden" | "serve-waiting" | "serve-foreign-host" | "serve-foreign-origin" => {
                StatusCode::FORBIDDEN
            }
            "serve-not-found" => StatusCode::NOT_FOUND,
            "serve-too-large" | "club-file-too-large" | "club-edit-too-large" => {
                StatusCode::PAYLOAD_TOO_LARGE
            }
            "serve-busy" => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::BAD_REQUEST,
        };
        let mut response =
            (status, json(serde_json::to_string(&self.0).unwrap_or_default(), false))
                .into_response();
        if status == StatusCode::TOO_MANY_REQUESTS {
            response.headers_mut().insert(RETRY_AFTER, 1.into());
        }
        response
    }
}

pub fn json(text: String, gzip: bool) -> Response {
    let (kind, mut packed) = ([(CONTENT_TYPE, "application/json")], Vec::new());
    if gzip
        && text.len() > 1024
        && GzEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut packed).is_ok()
    {
        return (kind, [(CONTENT_ENCODING, "gzip")], packed).into_response();
    }
    (kind, text).into_response()
}

pub fn file(Download { name, bytes }: Download) -> Response {
    let disposition =
        format!("attachment; filename*=UTF-8''{}", utf8_percent_encode(&name, NON_ALPHANUMERIC));
    let kind = if name.ends_with(".pdf") { "application/pdf" } else { "application/octet-stream" };
    ([(CONTENT_TYPE, kind.to_owned()), (CONTENT_DISPOSITION, disposition)], Body::from(bytes))
        .into_response()
}
