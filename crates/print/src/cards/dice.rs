//! Mastery dice, drawn as an icon for each of their fields, and the key to those icons.

use crate::{
    design::Pen,
    draw::{Colour, Drawing, Font, Path, Rect, Style},
    layout::Prose,
};
use muster_rules::{Arg, Track, Voice};
use muster_words::Words;

const FIELDS: [&str; 5] = ["attack", "defence", "objectives", "shooting", "esoteric"];
/// Between the fields, in a die's caption.
const BETWEEN: &str = " · ";

/// From 0 to 100 each way.
fn icon(field: &str) -> Path {
    Path::sketch(match field {
        // A sword.
        "attack" => {
            "M 100 0 L 95 26 L 50 67 L 63 80 L 53 90 L 38 75 L 14 100 L 0 86 L 25 62 L 10 47 \
             L 20 37 L 33 50 L 74 5 Z"
        }
        // A shield.
        "defence" => {
            "M 50 0 C 62 10 76 13 90 13 L 90 48 C 90 74 70 91 50 100 C 30 91 10 74 10 48 L 10 13 \
             C 24 13 38 10 50 0 Z"
        }
        // A pennant.
        "objectives" => "M 12 0 L 26 0 L 26 5 L 96 5 L 74 32 L 96 59 L 26 59 L 26 100 L 12 100 Z",
        // A bow, with its arrow.
        "shooting" => {
            "M 16 0 C 76 14 76 86 16 100 L 16 91 C 56 74 56 26 16 9 Z \
             M 0 44 L 70 44 L 70 29 L 100 50 L 70 71 L 70 56 L 0 56 Z \
             M 16 2 L 22 2 L 22 98 L 16 98 Z"
        }
        // A spark.
        _ => "M 50 0 L 63 37 L 100 50 L 63 63 L 50 100 L 37 63 L 0 50 L 37 37 Z",
    })
}

struct Field {
    key: &'static str,
    /// As captions name it.
    short: String,
    name: String,
}

/// The fields that a game's dice can have, in one language.
pub struct Dice(Vec<Field>);

impl Dice {
    pub fn new(words: &Words) -> Self {
        let field = |key| {
            let name = words.show(&Arg::Word("print-mastery", key));
            Some(Field { key, short: words.word("mastery", key, None)?, name })
        };
        Self(FIELDS.into_iter().filter_map(field).collect())
    }

    /// `None` if one of them has no icon, as a player's own field has not.
    fn fields(&self, caption: &str) -> Option<Vec<&Field>> {
        caption.split(BETWEEN).map(|short| self.0.iter().find(|own| own.short == short)).collect()
    }

    /// A box to tick, `side` high, with the icons of a caption's fields.
    pub fn die(&self, caption: &str, side: f32, room: f32, pen: Pen) -> Option<Drawing> {
        let (fields, each, gap) = (self.fields(caption)?, side * 0.68, 0.35);
        let margin = (side - each) / 2.0 + 0.15;
        let mut die = Drawing::new(fields.len() as f32 * (each + gap) - gap + 2.0 * margin, side);
        let outline = Path::rounded(die.bounds().inset(0.1), 0.7);
        die.shape(outline, Colour::WHITE, pen.palette.accent, 0.18);
        for (at, field) in fields.iter().enumerate() {
            let place =
                Rect::new(margin + at as f32 * (each + gap), (side - each) / 2.0, each, each);
            die.fill(icon(field.key).over(place), pen.palette.ink);
        }
        (die.width <= room).then_some(die)
    }

    /// Each icon of the track with its name, `side` high.
    pub fn key(&self, track: &Track, side: f32, pen: Pen) -> Vec<Drawing> {
        const ICON: f32 = 1.7;
        let used: Vec<_> =
            track.captions.iter().filter_map(|it| self.fields(it)).flatten().collect();
        let entry = |field: &Field| {
            let style = Style::new(Font::Italic, Style::SMALLEST, pen.palette.muted);
            let name = Prose::new(&field.name, style).label();
            let mut entry = Drawing::new(ICON + 0.3 + name.width, side);
            let place = Rect::new(0.0, (side - ICON) / 2.0, ICON, ICON);
            entry.fill(icon(field.key).over(place), pen.palette.muted);
            entry.place(ICON + 0.3, (side - name.height) / 2.0, name);
            entry
        };
        self.0.iter().filter(|own| used.iter().any(|it| it.key == own.key)).map(entry).collect()
    }
}
