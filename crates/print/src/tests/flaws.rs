//! Finds what leaves its box, overlaps a neighbour, or is too small to read.

use super::text;
use crate::{
    Printout,
    draw::{Drawing, Mark, Rect},
};

const TOLERANCE: f32 = 0.01;

pub fn assert_none(printout: &Printout, what: &str) {
    let mut flaws = Vec::new();
    printout.pages().iter().for_each(|page| find(page, &mut flaws));
    assert!(flaws.is_empty(), "{what}: {} flaws: {:#?}", flaws.len(), &flaws[..flaws.len().min(4)]);
}

fn find(drawing: &Drawing, flaws: &mut Vec<String>) {
    let mut boxes = Vec::<(Rect, &Mark)>::new();
    let name = |mark: &Mark| match mark {
        Mark::Placed(_, inner) => text(inner).chars().take(80).collect(),
        other => format!("{other:?}"),
    };
    for mark in &drawing.marks {
        let own = match mark {
            Mark::Text { at: (x, y), style, text } => {
                if style.size < 6.0 {
                    flaws.push(format!("{text} is set in {} pt", style.size));
                }
                // Measured again as the painters set it, from ascenders to descenders.
                let glyphs = style.font.glyphs(text);
                let ems: f32 = glyphs.map(|(kern, letter)| kern + style.font.advance(letter)).sum();
                Rect::new(*x, y - 0.85 * style.em(), ems * style.em(), 1.1 * style.em())
            }
            Mark::Placed((x, y), inner) => {
                find(inner, flaws);
                Rect::new(*x, *y, inner.width, inner.height)
            }
            _ => continue,
        };
        let room = drawing.bounds().inset(-TOLERANCE);
        let across = own.x >= room.x && own.width >= 0.0 && own.right() <= room.right();
        if !(across && own.y >= room.y && own.bottom() <= room.bottom()) {
            flaws.push(format!("“{}” at {own:?} leaves {room:?}", name(mark)));
        }
        for (other, neighbour) in &boxes {
            let across = own.right().min(other.right()) - own.x.max(other.x);
            let down = own.bottom().min(other.bottom()) - own.y.max(other.y);
            if across > TOLERANCE && down > TOLERANCE {
                flaws.push(format!(
                    "“{}” at {own:?} overlaps “{}” at {other:?}",
                    name(mark),
                    name(neighbour)
                ));
            }
        }
        boxes.push((own, mark));
    }
}

#[test]
fn each_kind_of_flaw_is_found() {
    use crate::draw::{Colour, Font, Style};
    let flaws = |x: f32, size: f32| {
        let (mut drawing, mut flaws) = (Drawing::new(20.0, 5.0), Vec::new());
        let style = Style { font: Font::Regular, size, colour: Colour(0) };
        drawing.place(0.0, 0.0, Drawing::new(5.0, 5.0));
        drawing.marks.push(Mark::Text { at: (x, 3.0), style, text: "Maruti".into() });
        find(&drawing, &mut flaws);
        flaws.concat()
    };
    assert_eq!(flaws(6.0, 6.0), "");
    assert!(flaws(4.0, 6.0).contains("overlaps"));
    assert!(flaws(16.0, 6.0).contains("leaves"));
    assert!(flaws(6.0, 5.5).contains("5.5 pt"));
}
