//! The bundled fonts and their measures, in ems.

use std::sync::OnceLock;
use ttf_parser::{
    Face, GlyphId, OutlineBuilder, Tag,
    gpos::{PairAdjustment, PositioningSubtable},
};

/// Printed for a character that no font has.
const STAND_IN: char = '□';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Bold,
    Italic,
    /// The serif of names and headings.
    Display,
}

struct Measures {
    face: Face<'static>,
    /// Latin-1, which is nearly all of the text.
    common: Vec<Option<f32>>,
    kerning: Vec<Vec<PairAdjustment<'static>>>,
}

impl Font {
    pub fn bytes(self) -> &'static [u8] {
        macro_rules! font {
            ($name:literal) => {
                include_bytes!(concat!("../../../../assets/fonts/", $name, ".ttf"))
            };
        }
        // A static, so that inlining never copies a font into the program twice.
        static FILES: [&[u8]; 4] = [
            font!("SourceSans3-Regular"),
            font!("SourceSans3-SemiBold"),
            font!("SourceSans3-Italic"),
            font!("Vollkorn-SemiBold"),
        ];
        FILES[self as usize]
    }

    fn measures(self) -> &'static Measures {
        static MEASURES: [OnceLock<Measures>; 4] = [const { OnceLock::new() }; 4];
        MEASURES[self as usize].get_or_init(|| {
            let face = Face::parse(self.bytes(), 0).expect("a bundled font");
            let common = (0..=u8::MAX).map(|code| advance(&face, code.into())).collect();
            // Unkerned pairs only show at the size of a heading.
            let kerning = if self == Self::Display { kerning(&face) } else { Vec::new() };
            Measures { face, common, kerning }
        })
    }

    fn own_advance(self, letter: char) -> Option<f32> {
        let Measures { face, common, .. } = self.measures();
        common.get(letter as usize).copied().unwrap_or_else(|| advance(face, letter))
    }

    pub fn has(self, letter: char) -> bool {
        self.own_advance(letter).is_some()
    }

    /// The font that sets this character: the sans has more of them than the serif.
    pub fn setting(self, letter: char) -> Self {
        if self == Self::Display && !self.has(letter) { Self::Bold } else { self }
    }

    pub fn advance(self, letter: char) -> f32 {
        self.own_advance(letter).or_else(|| self.own_advance(STAND_IN)).unwrap_or(1.0)
    }

    /// Gives `pen` a character's outline, with y upwards. Returns how many of its units make an em.
    pub fn outline(self, letter: char, pen: &mut dyn OutlineBuilder) -> f32 {
        let face = &self.measures().face;
        if let Some(glyph) = face.glyph_index(letter) {
            face.outline_glyph(glyph, pen);
        }
        face.units_per_em().into()
    }

    /// What to add between two neighbours.
    pub fn kern(self, left: char, right: char) -> f32 {
        if self != Self::Display {
            return 0.0;
        }
        let Measures { face, kerning, .. } = self.measures();
        let Some((left, right)) = face.glyph_index(left).zip(face.glyph_index(right)) else {
            return 0.0;
        };
        let of_lookup = |tables: &Vec<_>| tables.iter().find_map(|t| adjustment(t, left, right));
        let units: f32 = kerning.iter().filter_map(of_lookup).map(f32::from).sum();
        units / f32::from(face.units_per_em())
    }

    /// Each character as it is printed, with the kerning that comes before it.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = (f32, char)> {
        let mut last = None;
        text.chars().map(move |letter| {
            let kern = last.replace(letter).map_or(0.0, |last| self.kern(last, letter));
            (kern, if self.has(letter) { letter } else { STAND_IN })
        })
    }
}

fn advance(face: &Face, letter: char) -> Option<f32> {
    let units = face.glyph_hor_advance(face.glyph_index(letter)?)?;
    Some(f32::from(units) / f32::from(face.units_per_em()))
}

fn kerning(face: &Face<'static>) -> Vec<Vec<PairAdjustment<'static>>> {
    let Some(table) = face.tables().gpos else { return Vec::new() };
    let feature = table.features.into_iter().find(|f| f.tag == Tag::from_bytes(b"kern"));
    let indices = feature.into_iter().flat_map(|feature| feature.lookup_indices);
    let pairs = |subtable| match subtable {
        PositioningSubtable::Pair(pairs) => Some(pairs),
        _ => None,
    };
    let lookups = indices.filter_map(|index| table.lookups.get(index));
    lookups.map(|lookup| lookup.subtables.into_iter().filter_map(pairs).collect()).collect()
}

fn adjustment(table: &PairAdjustment, left: GlyphId, right: GlyphId) -> Option<i16> {
    let index = table.coverage().get(left)?;
    let (first, _) = match table {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
        PairAdjustment::Format2 { classes, matrix, .. } => {
            matrix.get((classes.0.get(left), classes.1.get(right)))?
        }
    };
    Some(first.x_advance)
}
