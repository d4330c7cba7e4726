//! A drawing as SVG. It has no `style`, which the window's content security policy forbids; the
//! page that shows it turns kerning and ligatures off and keeps spaces.

use super::{escape, units, write_points};
use crate::draw::{Drawing, Font, Mark, Path, Point, Segment, Style};
use std::{
    fmt::Write,
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

pub fn paint(drawing: &Drawing) -> String {
    let (width, height) = (units(drawing.width), units(drawing.height));
    let mut painter = Painter::default();
    let mut body = String::new();
    painter.shapes(&mut body, drawing, (0.0, 0.0));
    drawing.texts((0.0, 0.0), &mut |at, style, text| write_text(&mut body, at, style, text));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         aria-hidden=\"true\" font-family=\"'Source Sans 3'\" stroke-linejoin=\"round\" \
         stroke-linecap=\"round\"><defs>{}</defs>{body}</svg>",
        painter.definitions
    )
}

#[derive(Default)]
struct Painter {
    definitions: String,
    defined: Vec<u64>,
    arts: Vec<(*const Drawing, u64)>,
}

impl Painter {
    /// Ids come from content, so that several drawings can share a page.
    fn define(&mut self, element: &str, content: &str) -> u64 {
        let mut hasher = DefaultHasher::new();
        (element, content).hash(&mut hasher);
        let id = hasher.finish();
        if !self.defined.contains(&id) {
            self.defined.push(id);
            let _ = write!(self.definitions, "<{element} id=\"m{id:x}\">{content}</{element}>");
        }
        id
    }

    fn art(&mut self, art: &Rc<Drawing>) -> u64 {
        if let Some((_, id)) = self.arts.iter().find(|(known, _)| *known == Rc::as_ptr(art)) {
            return *id;
        }
        let mut content = String::new();
        self.shapes(&mut content, art, (0.0, 0.0));
        let id = self.define("g", &content);
        self.arts.push((Rc::as_ptr(art), id));
        id
    }

    fn shapes(&mut self, out: &mut String, drawing: &Drawing, origin: Point) {
        let place = |(x, y): Point| (units(origin.0 + x), units(origin.1 + y));
        for mark in &drawing.marks {
            match mark {
                Mark::Shape { path, fill, stroke } => {
                    let fill = fill.map_or("none".to_owned(), |fill| fill.to_string());
                    let _ = write!(out, "<path d=\"{}\" fill=\"{fill}\"", data(path, origin));
                    if let Some((colour, width)) = stroke {
                        let width = units(*width);
                        let _ = write!(out, " stroke=\"{colour}\" stroke-width=\"{width}\"");
                    }
                    out.push_str("/>");
                }
                Mark::Photo(rect, portrait) => {
                    let ((x, y), side) = (place((rect.x, rect.y)), units(rect.width));
                    let _ = write!(
                        out,
                        "<image x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" href=\"{}\"/>",
                        portrait.data_url()
                    );
                }
                Mark::Clipped(path, inner) => {
                    let outline = format!("<path d=\"{}\"/>", data(path, origin));
                    let id = self.define("clipPath", &outline);
                    let _ = write!(out, "<g clip-path=\"url(#m{id:x})\">");
                    self.shapes(out, inner, origin);
                    out.push_str("</g>");
                }
                Mark::Art(at, art) => {
                    let ((x, y), id) = (place(*at), self.art(art));
                    let _ = write!(out, "<use x=\"{x}\" y=\"{y}\" href=\"#m{id:x}\"/>");
                }
                Mark::Placed(at, inner) => {
                    self.shapes(out, inner, (origin.0 + at.0, origin.1 + at.1));
                }
                Mark::Text { .. } => {}
            }
        }
    }
}

fn data(path: &Path, origin: Point) -> String {
    let mut data = String::new();
    for segment in &path.0 {
        let (command, points): (_, &[Point]) = match *segment {
            Segment::Move(at) => ('M', &[at]),
            Segment::Line(at) => ('L', &[at]),
            Segment::Curve(first, second, at) => ('C', &[first, second, at]),
            Segment::Close => ('Z', &[]),
        };
        data.push(command);
        write_points(&mut data, origin, points);
    }
    data
}

fn write_text(out: &mut String, (x, y): Point, style: Style, text: &str) {
    let font = match style.font {
        Font::Regular => "",
        Font::Bold => " font-weight=\"600\"",
        Font::Italic => " font-style=\"italic\"",
        Font::Display => " font-family=\"Vollkorn\" font-weight=\"600\"",
    };
    let (x, y, size, colour) = (units(x), units(y), style.em() * 100.0, style.colour);
    let _ =
        write!(out, "<text x=\"{x}\" y=\"{y}\" font-size=\"{size:.1}\" fill=\"{colour}\"{font}");
    let (kerns, printed): (Vec<_>, String) = style.font.glyphs(text).unzip();
    if kerns.iter().any(|&kern| kern != 0.0) {
        let shifts: Vec<_> =
            kerns.iter().map(|kern| units(kern * style.em()).to_string()).collect();
        let _ = write!(out, " dx=\"{}\"", shifts.join(" "));
    }
    let _ = write!(out, ">{}</text>", escape(&printed));
}
