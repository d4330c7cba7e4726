//! The pages, which are built into the program.

use crate::answer::takes_gzip;
use axum::{
    http::{HeaderMap, header::*},
    response::{IntoResponse, Response},
};
use std::io::Read;

/// Each file's address, and its bytes gzipped.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

/// False in a program that was built without Node.
pub const HAS_PAGES: bool = !FILES.is_empty();

pub fn answer(path: &str, headers: &HeaderMap) -> Option<Response> {
    let path = if path == "/" { "/index.html" } else { path };
    let &(_, packed) = FILES.iter().find(|(address, _)| *address == path)?;
    let kind = match path.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "css" => "text/css",
        "woff2" => "font/woff2",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => "application/octet-stream",
    };
    // An asset's name changes with its content.
    let keep =
        if path.starts_with("/assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    let head = [(CONTENT_TYPE, kind), (CACHE_CONTROL, keep), (VARY, "accept-encoding")];
    if takes_gzip(headers) {
        return Some((head, [(CONTENT_ENCODING, "gzip")], packed).into_response());
    }
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(packed).read_to_end(&mut plain).ok()?;
    Some((head, plain).into_response())
}
