//! Drawings as the pages of a PDF, with subset fonts.

use super::{units, write_points};
use crate::{
    Portrait,
    draw::{Colour, Drawing, Font, Mark, PT, Path, Point, Segment, Style},
};
use chrono::{DateTime, FixedOffset};
use lopdf::{Object, dictionary};
use printpdf::{
    Color, DictItem, ExternalStream, ExternalXObject, FontId, Mm, Op, ParsedFont, PdfDocument,
    PdfFont, PdfFontHandle, PdfPage, PdfSaveOptions, Pt, Rgb, TextItem, TextMatrix, XObject,
    XObjectId,
};
use std::{collections::HashMap, fmt::Write, rc::Rc};

pub fn paint<'a>(
    title: &str,
    date: Option<DateTime<FixedOffset>>,
    pages: impl Iterator<Item = &'a Drawing>,
) -> Vec<u8> {
    let mut painter = Painter { document: PdfDocument::new(title), shared: HashMap::new() };
    for page in pages {
        let page = PdfPage::new(Mm(page.width), Mm(page.height), painter.page(page));
        painter.document.pages.push(page);
    }
    let info = &mut painter.document.metadata.info;
    (info.creator, info.producer) = ("Muster".into(), "Muster".into());
    // `secure` would drop the operators that are written here as they are.
    let options = PdfSaveOptions { secure: false, ..PdfSaveOptions::default() };
    let mut file = painter.document.to_lopdf_document(&options, &mut Vec::new());
    describe(&mut file, date).expect("printpdf writes a catalogue and an information dictionary");
    file.compress();
    let mut bytes = Vec::new();
    file.save_to(&mut bytes).expect("memory takes any write");
    bytes
}

/// Asks viewers to print at true size, and dates the file: printpdf knows no time zone.
fn describe(file: &mut lopdf::Document, date: Option<DateTime<FixedOffset>>) -> lopdf::Result<()> {
    // The first version that has `PrintScaling`.
    file.version = "1.6".into();
    file.catalog_mut()?.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });
    let info = file.get_dictionary_mut(file.trailer.get(b"Info")?.as_reference()?)?;
    for key in ["CreationDate", "ModDate"] {
        match date.map(|date| date.format("%Y%m%d%H%M%S%:z'").to_string().replace(':', "'")) {
            Some(date) => info.set(key, Object::string_literal(format!("D:{date}"))),
            None => drop(info.remove(key.as_bytes())),
        }
    }
    Ok(())
}

struct Painter {
    document: PdfDocument,
    /// The names of the art and photos already in the file, by their address.
    shared: HashMap<*const (), String>,
}

impl Painter {
    fn page(&mut self, page: &Drawing) -> Vec<Op> {
        // Shapes go in as one string: an `Op` a segment is slower, and twice the size.
        let (scale, top) = (0.01 / PT, page.height / PT);
        let mut shapes = format!("q {scale} 0 0 -{scale} 0 {top} cm 1 j 1 J\n");
        self.shapes(&mut shapes, page, (0.0, 0.0));
        let mut ops = vec![Op::Unknown { key: shapes + "Q", value: vec![] }, Op::StartTextSection];
        let mut last: Option<Style> = None;
        page.texts((0.0, 0.0), &mut |(x, y), style, text| {
            if last.is_none_or(|last| (last.font, last.size) != (style.font, style.size)) {
                let font = PdfFontHandle::External(self.font(style.font));
                ops.push(Op::SetFont { font, size: Pt(style.size) });
            }
            if last.replace(style).is_none_or(|last| last.colour != style.colour) {
                let [red, green, blue] = shares(style.colour);
                ops.push(Op::SetFillColor { col: Color::Rgb(Rgb::new(red, green, blue, None)) });
            }
            let points = |length: f32| Pt((length / PT * 100.0).round() / 100.0);
            let matrix = TextMatrix::Translate(points(x), points(page.height - y));
            ops.extend([Op::SetTextMatrix { matrix }, Op::ShowText { items: items(style, text) }]);
        });
        ops.push(Op::EndTextSection);
        ops
    }

    fn font(&mut self, font: Font) -> FontId {
        // The id becomes the subset's tag, which is six capitals.
        let id = FontId(format!("MUSTR{}", char::from(b'A' + font as u8)));
        self.document.resources.fonts.map.entry(id.clone()).or_insert_with(|| {
            let parsed = ParsedFont::from_bytes(font.bytes(), 0, &mut Vec::new());
            PdfFont::new(parsed.expect("a bundled font"))
        });
        id
    }

    fn shapes(&mut self, out: &mut String, drawing: &Drawing, origin: Point) {
        let place = |(x, y): Point| (units(origin.0 + x), units(origin.1 + y));
        for mark in &drawing.marks {
            match mark {
                Mark::Shape { path, .. } if path.0.is_empty() => {}
                Mark::Shape { path, fill, stroke } => {
                    if let Some(fill) = fill {
                        write_colour(out, *fill, "rg");
                    }
                    if let Some((colour, width)) = stroke {
                        write_colour(out, *colour, "RG");
                        let _ = write!(out, "{} w ", units(*width));
                    }
                    write_path(out, path, origin);
                    out.push_str(match (fill, stroke) {
                        (Some(_), Some(_)) => "B\n",
                        (Some(_), None) => "f\n",
                        (None, _) => "S\n",
                    });
                }
                Mark::Photo(rect, portrait) => {
                    let ((x, y), side) = (place((rect.x, rect.bottom())), units(rect.width));
                    let name = self.photo(portrait);
                    let _ = writeln!(out, "q {side} 0 0 -{side} {x} {y} cm /{name} Do Q");
                }
                Mark::Clipped(path, inner) => {
                    out.push_str("q ");
                    write_path(out, path, origin);
                    out.push_str("W n\n");
                    self.shapes(out, inner, origin);
                    out.push_str("Q\n");
                }
                Mark::Art(at, art) => {
                    let ((x, y), name) = (place(*at), self.art(art));
                    let _ = writeln!(out, "q 1 0 0 1 {x} {y} cm /{name} Do Q");
                }
                Mark::Placed(at, inner) => {
                    self.shapes(out, inner, (origin.0 + at.0, origin.1 + at.1));
                }
                Mark::Text { .. } => {}
            }
        }
    }

    fn art(&mut self, art: &Rc<Drawing>) -> String {
        self.share(Rc::as_ptr(art).cast(), |painter| {
            let mut content = String::new();
            painter.shapes(&mut content, art, (0.0, 0.0));
            // A medallion is centred on its origin, so it reaches beyond its own box.
            let bounds = art.bounds().inset(-art.width - 1.0);
            let bounds = [bounds.x, bounds.y, bounds.right(), bounds.bottom()];
            let bounds = bounds.map(|side| DictItem::Int(units(side).into()));
            let keys = [("Subtype", name("Form")), ("BBox", DictItem::Array(bounds.into()))];
            stream(keys, content.into_bytes(), true)
        })
    }

    /// The JPEG goes in as it is: printpdf's own images are decoded and scaled down.
    fn photo(&mut self, portrait: &Portrait) -> String {
        self.share(portrait.jpeg().as_ptr().cast(), |_| {
            let side = || DictItem::Int(portrait.side().into());
            let keys = [
                ("Subtype", name("Image")),
                ("Width", side()),
                ("Height", side()),
                ("ColorSpace", name("DeviceRGB")),
                ("BitsPerComponent", DictItem::Int(8)),
                ("Filter", name("DCTDecode")),
            ];
            stream(keys, portrait.jpeg().to_vec(), false)
        })
    }

    fn share(&mut self, key: *const (), make: impl FnOnce(&mut Self) -> ExternalStream) -> String {
        if let Some(name) = self.shared.get(&key) {
            return name.clone();
        }
        let object = ExternalXObject { stream: make(self), width: None, height: None, dpi: None };
        let name = format!("X{}", self.shared.len());
        let objects = &mut self.document.resources.xobjects.map;
        objects.insert(XObjectId(name.clone()), XObject::External(object));
        self.shared.insert(key, name.clone());
        name
    }
}

fn name(name: &str) -> DictItem {
    DictItem::Name(name.into())
}

fn stream(
    keys: impl IntoIterator<Item = (&'static str, DictItem)>,
    content: Vec<u8>,
    compress: bool,
) -> ExternalStream {
    let keys = keys.into_iter().chain([("Type", name("XObject"))]);
    let dict = keys.map(|(key, value)| (key.to_owned(), value)).collect();
    ExternalStream { dict, content, compress }
}

fn items(style: Style, text: &str) -> Vec<TextItem> {
    let (mut items, mut run) = (Vec::new(), String::new());
    for (kern, letter) in style.font.glyphs(text) {
        if kern != 0.0 {
            let shift = TextItem::Offset((kern * -1000.0).round());
            items.extend([TextItem::Text(std::mem::take(&mut run)), shift]);
        }
        // A no-break space shares its glyph, which would turn every space into one when copied.
        run.push(if letter == '\u{a0}' { ' ' } else { letter });
    }
    items.push(TextItem::Text(run));
    items
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.channels().map(|channel| (f32::from(channel) / 0.255).round() / 1000.0)
}

fn write_colour(out: &mut String, colour: Colour, operator: &str) {
    let [red, green, blue] = shares(colour);
    let _ = write!(out, "{red} {green} {blue} {operator} ");
}

fn write_path(out: &mut String, path: &Path, origin: Point) {
    for segment in &path.0 {
        let (operator, points): (_, &[Point]) = match *segment {
            Segment::Move(at) => ("m ", &[at]),
            Segment::Line(at) => ("l ", &[at]),
            Segment::Curve(first, second, at) => ("c ", &[first, second, at]),
            Segment::Close => ("h ", &[]),
        };
        write_points(out, origin, points);
        out.push_str(operator);
    }
}
