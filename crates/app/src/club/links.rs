//! The club's address, and the QR codes that carry it to a phone.

use super::ClubArea;
use crate::Result;
use muster_rules::phrase;
use qrcode::{Color, render::unicode::Dense1x2};
use serde::Serialize;
use ts_rs::TS;

pub const DEFAULT_PORT: u16 = 8642;

#[derive(Debug, Serialize, TS)]
pub struct QrCode {
    pub side: usize,
    /// Its dark squares, as an SVG path.
    pub path: String,
}

fn encode(text: &str) -> Result<qrcode::QrCode> {
    qrcode::QrCode::new(text).map_err(|_| phrase!("club-link-too-long").into())
}

/// For a terminal with light letters on a dark ground. Phones read it the other way round too.
pub fn qr_text(text: &str) -> Result<String> {
    Ok(encode(text)?
        .render::<Dense1x2>()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build())
}

impl ClubArea<'_> {
    pub(super) fn qr_code(&self, text: String) -> Result<QrCode> {
        let code = encode(&text)?;
        let (side, squares) = (code.width(), code.into_colors().into_iter().enumerate());
        let dark = squares.filter(|(_, color)| *color == Color::Dark);
        Ok(QrCode {
            side,
            path: dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % side, at / side)).collect(),
        })
    }

    /// Where the club was last served.
    pub fn address(&self) -> Result<String> {
        let last = self.app.read(|tables| Ok(tables.setting("club-address")?))?;
        Ok(last.unwrap_or_else(|| format!("http://127.0.0.1:{DEFAULT_PORT}")))
    }

    pub fn remember_address(&self, address: &str) -> Result<()> {
        self.app.write(|tables| Ok(tables.set_setting("club-address", &address)?))
    }
}
