//! Any drawing as a PNG picture, on white.

use crate::{
    Portrait,
    draw::{Colour, Drawing, Mark, Path, Point, Rect, Segment, Style},
};
use image::{ExtendedColorType, ImageEncoder, ImageFormat, codecs::png::PngEncoder};
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap,
    PixmapPaint, PixmapRef, Stroke, Transform,
};

/// At `dpi` pixels to the inch. `None` for a drawing of no size.
pub fn paint(drawing: &Drawing, dpi: f32) -> Option<Vec<u8>> {
    let scale = dpi / 25.4;
    let [width, height] = [drawing.width, drawing.height].map(|side| (side * scale).round() as u32);
    let mut canvas = Pixmap::new(width, height)?;
    canvas.fill(Color::WHITE);
    // Stretched by under a pixel, so that a card's border reaches each edge.
    let whole = Transform::from_scale(width as f32 / drawing.width, height as f32 / drawing.height);
    shapes(&mut canvas, drawing, whole, None);
    drawing.texts((0.0, 0.0), &mut |at, style, run| text(&mut canvas, at, style, run, whole));
    let picture = image::RgbaImage::from_raw(width, height, canvas.take())?;
    let picture = image::DynamicImage::from(picture).into_rgb8();
    let mut png = Vec::new();
    PngEncoder::new(&mut png).write_image(&picture, width, height, ExtendedColorType::Rgb8).ok()?;
    Some(png)
}

fn shapes(canvas: &mut Pixmap, drawing: &Drawing, place: Transform, clip: Option<&Mask>) {
    for mark in &drawing.marks {
        match mark {
            Mark::Shape { path, fill, stroke } => {
                let Some(path) = outline(path) else { continue };
                if let Some(colour) = *fill {
                    canvas.fill_path(&path, &ink(colour), FillRule::Winding, place, clip);
                }
                if let Some((colour, width)) = *stroke {
                    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                    let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                    canvas.stroke_path(&path, &ink(colour), &stroke, place, clip);
                }
            }
            Mark::Photo(rect, portrait) => photo(canvas, *rect, portrait, place, clip),
            Mark::Clipped(path, inner) => {
                let blank = Mask::new(canvas.width(), canvas.height());
                let Some((path, mut mask)) = outline(path).zip(blank) else { continue };
                match clip {
                    Some(outer) => {
                        mask.clone_from(outer);
                        mask.intersect_path(&path, FillRule::Winding, true, place);
                    }
                    None => mask.fill_path(&path, FillRule::Winding, true, place),
                }
                shapes(canvas, inner, place, Some(&mask));
            }
            Mark::Art((x, y), art) => shapes(canvas, art, place.pre_translate(*x, *y), clip),
            Mark::Placed((x, y), inner) => shapes(canvas, inner, place.pre_translate(*x, *y), clip),
            Mark::Text { .. } => {}
        }
    }
}

fn photo(canvas: &mut Pixmap, rect: Rect, photo: &Portrait, place: Transform, clip: Option<&Mask>) {
    let Ok(picture) = image::load_from_memory_with_format(photo.jpeg(), ImageFormat::Jpeg) else {
        return;
    };
    // The rasteriser only interpolates, which would make a much larger photo grainy.
    let side = ((rect.width * place.sx).ceil() as u32).min(photo.side()).max(1);
    let picture = picture.thumbnail_exact(side, side).into_rgba8();
    let scale = rect.width / side as f32;
    let place = place.pre_translate(rect.x, rect.y).pre_scale(scale, scale);
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    if let Some(pixels) = PixmapRef::from_bytes(&picture, side, side) {
        canvas.draw_pixmap(0, 0, pixels, &paint, place, clip);
    }
}

fn text(canvas: &mut Pixmap, (mut x, y): Point, style: Style, run: &str, place: Transform) {
    for (kern, letter) in style.font.glyphs(run) {
        x += kern * style.em();
        let mut glyph = Glyph(PathBuilder::new());
        let scale = style.em() / style.font.outline(letter, &mut glyph);
        if let Some(path) = glyph.0.finish() {
            let place = place.pre_translate(x, y).pre_scale(scale, -scale);
            canvas.fill_path(&path, &ink(style.colour), FillRule::Winding, place, None);
        }
        x += style.font.advance(letter) * style.em();
    }
}

fn ink(colour: Colour) -> Paint<'static> {
    let ([red, green, blue], mut paint) = (colour.channels(), Paint::default());
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn outline(path: &Path) -> Option<tiny_skia::Path> {
    let mut pen = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move((x, y)) => pen.move_to(x, y),
            Segment::Line((x, y)) => pen.line_to(x, y),
            Segment::Curve((a, b), (c, d), (x, y)) => pen.cubic_to(a, b, c, d, x, y),
            Segment::Close => pen.close(),
        }
    }
    pen.finish()
}

struct Glyph(PathBuilder);

impl ttf_parser::OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, a: f32, b: f32, x: f32, y: f32) {
        self.0.quad_to(a, b, x, y);
    }

    fn curve_to(&mut self, a: f32, b: f32, c: f32, d: f32, x: f32, y: f32) {
        self.0.cubic_to(a, b, c, d, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
