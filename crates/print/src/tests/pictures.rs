use crate::{
    draw::{Colour, Drawing, Font, Path, Rect, Style},
    layout::Prose,
    paint,
};
use std::rc::Rc;

#[test]
fn a_picture_has_each_mark_in_its_place() {
    let (red, blue) = (Colour(0xff0000), Colour(0x0000ff));
    let mut art = Drawing::new(10.0, 10.0);
    let left_half = Path::rect(Rect::new(0.0, 0.0, 5.0, 10.0));
    art.clipped(left_half, |inner| inner.fill(Path::rect(inner.bounds()), red));
    let mut inner = Drawing::new(20.0, 10.0);
    inner.art(10.0, 0.0, &Rc::new(art));
    let mut page = Drawing::new(40.0, 30.0);
    page.place(10.0, 0.0, inner);
    let word = Prose::new("Élan", Style::new(Font::Display, 20.0, blue)).label();
    let room = Rect::new(5.0, 15.0, word.width, word.height).inset(-0.3);
    page.place(5.0, 15.0, word);

    // Ten pixels to the millimetre.
    let png = paint::png::paint(&page, 254.0).unwrap();
    let picture = image::load_from_memory(&png).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (400, 300));
    let row = [150, 225, 275].map(|x| picture.get_pixel(x, 50).0);
    assert_eq!(row, [Colour::WHITE, red, Colour::WHITE].map(Colour::channels));
    let inked = picture.enumerate_pixels().filter(|(.., pixel)| pixel.0 == blue.channels());
    let inked: Vec<_> = inked.map(|(x, y, _)| (x as f32 / 10.0, y as f32 / 10.0)).collect();
    let within =
        |&(x, y): &(f32, f32)| x > room.x && x < room.right() && y > room.y && y < room.bottom();
    assert!(inked.len() > 500 && inked.iter().all(within));
    assert!(inked.iter().any(|&(x, _)| x > room.right() - 2.0));
}
