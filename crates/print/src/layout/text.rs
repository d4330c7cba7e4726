//! Wraps text to a width.

use crate::draw::{Drawing, Mark, Style};
use unicode_normalization::UnicodeNormalization;

/// The height of a line, in ems.
pub const LEADING: f32 = 1.16;
/// Sums of widths are rounded differently from one use to the next.
const SLACK: f32 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
struct Letter {
    letter: char,
    style: Style,
    /// Added before it, unless it starts a line.
    kern: f32,
    advance: f32,
}

/// Measured text in one or more styles.
#[derive(Clone, Default)]
pub struct Prose(Vec<Letter>);

impl Prose {
    pub fn new(text: &str, style: Style) -> Self {
        Self::default().and(text, style)
    }

    pub fn and(mut self, text: &str, style: Style) -> Self {
        self.0.reserve(text.len());
        if text.is_ascii() {
            text.chars().for_each(|letter| self.push(letter, style));
        } else {
            // Some keyboards and file systems give an accent apart from its letter.
            text.nfc().for_each(|letter| self.push(letter, style));
        }
        self
    }

    /// Adds `text`, after `separator` unless either side is empty.
    pub fn then(self, separator: &str, text: &str, style: Style) -> Self {
        let apart = !self.is_empty() && !text.is_empty();
        if apart { self.and(separator, style) } else { self }.and(text, style)
    }

    pub fn chain(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    fn push(&mut self, letter: char, style: Style) {
        let letter = match letter {
            '\n' | '\u{2028}' | '\u{2029}' => '\n',
            // The fonts have no en space, which parts a name from what follows it.
            '\u{2002}' => {
                self.push(' ', style);
                return self.0.extend(self.0.last().copied().filter(|last| last.letter == ' '));
            }
            '\t' | '\u{2000}'..='\u{200a}' | '\u{3000}' => ' ',
            // Soft hyphens, joiners, direction marks and variation selectors have no ink.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return,
            '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return,
            _ if letter.is_control() => return,
            _ => letter,
        };
        let last = self.0.last();
        if letter == ' ' && last.is_none_or(|last| matches!(last.letter, ' ' | '\n')) {
            return;
        }
        let style = Style { font: style.font.setting(letter), ..style };
        let last = last.filter(|last| last.style == style);
        let kern = last.map_or(0.0, |last| style.font.kern(last.letter, letter)) * style.em();
        let advance = if letter == '\n' { 0.0 } else { style.font.advance(letter) * style.em() };
        self.0.push(Letter { letter, style, kern, advance });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The width that it needs to break no line.
    pub fn width(&self) -> f32 {
        self.0.split(|at| at.letter == '\n').map(width).fold(0.0, f32::max)
    }

    /// The width that it needs to break no word.
    pub fn least_width(&self) -> f32 {
        let words = self.0.split_inclusive(|at| ends_word(at.letter));
        words.map(|word| width(trim(word))).fold(0.0, f32::max)
    }

    /// One drawing a line. A word wider than the line is broken, never clipped.
    pub fn lines(&self, room: f32, align: Align) -> Vec<Drawing> {
        let em = self.0.iter().map(|at| at.style.em()).fold(0.0, f32::max);
        let (mut lines, mut rest) = (Vec::new(), &self.0[..]);
        while !rest.is_empty() {
            let (line, after) = rest.split_at(line_length(rest, room));
            lines.push(set(trim(line), room, em, align));
            rest = after;
        }
        lines
    }

    /// All the lines as one drawing.
    pub fn block(&self, room: f32, align: Align) -> Drawing {
        let mut block = Drawing::new(room, 0.0);
        self.lines(room, align).into_iter().for_each(|line| block.append(0.0, line));
        block
    }

    /// One line, as wide as its text.
    pub fn label(&self) -> Drawing {
        self.block(self.width(), Align::Left)
    }

    /// The largest setting of `text`, from `style` down, that fits a box without breaking a word.
    pub fn fitted(text: &str, style: Style, room: (f32, f32), align: Align) -> Option<Drawing> {
        let sizes = (0..).map(|step: u8| style.size - f32::from(step) / 2.0);
        let sizes = sizes.take_while(|&size| size > Style::SMALLEST).chain([Style::SMALLEST]);
        let settings = sizes.map(|size| Self::new(text, Style { size, ..style }));
        let whole = settings.filter(|prose| prose.least_width() <= room.0);
        whole.map(|prose| prose.block(room.0, align)).find(|block| block.height <= room.1)
    }

    /// One line that ends in an ellipsis if need be: for a text that stands in full elsewhere.
    pub fn abridged(text: &str, style: Style, room: f32, align: Align) -> Drawing {
        let flat: String =
            text.chars().take(400).map(|c| if c == '\n' { ' ' } else { c }).collect();
        let mut prose = Self::new(&flat, style);
        if prose.width() > room {
            let room = room - 1.2 * style.em();
            while !prose.is_empty() && width(&prose.0) > room {
                prose.0.pop();
            }
            prose = prose.and("…", style);
        }
        prose.block(room, align)
    }
}

fn ends_word(letter: char) -> bool {
    matches!(letter, ' ' | '\n' | '-' | '–' | '/')
}

fn trim(mut line: &[Letter]) -> &[Letter] {
    while let [rest @ .., Letter { letter: ' ' | '\n', .. }] = line {
        line = rest;
    }
    line
}

fn width(line: &[Letter]) -> f32 {
    let all: f32 = line.iter().map(|at| at.kern + at.advance).sum();
    all - line.first().map_or(0.0, |first| first.kern)
}

/// How many letters the next line takes, trailing space included: always one at least.
fn line_length(letters: &[Letter], room: f32) -> usize {
    let (mut used, mut last_break) = (-letters[0].kern, None);
    for (index, at) in letters.iter().enumerate() {
        used += at.kern + at.advance;
        match at.letter {
            '\n' => return index + 1,
            ' ' => {}
            _ if used > room + SLACK => return last_break.unwrap_or(index.max(1)),
            _ => {}
        }
        // A minus sign stays with its number, and no line starts with a separator.
        let is_sign = at.letter == '-' && (index == 0 || letters[index - 1].letter == ' ');
        let before_dot = letters.get(index + 1).is_some_and(|next| next.letter == '·');
        let in_range = at.letter == '–'
            && letters.get(index + 1).is_some_and(|next| next.letter.is_ascii_digit());
        if ends_word(at.letter) && !is_sign && !before_dot && !in_range {
            last_break = Some(index + 1);
        }
    }
    letters.len()
}

fn set(line: &[Letter], room: f32, em: f32, align: Align) -> Drawing {
    let mut drawing = Drawing::new(room, em * LEADING);
    let mut x = match align {
        Align::Left => 0.0,
        Align::Centre => (room - width(line)) / 2.0,
        Align::Right => room - width(line),
    };
    for run in line.chunk_by(|a, b| a.style == b.style) {
        let text = run.iter().map(|at| at.letter).collect();
        // This baseline centres capitals and figures in the line.
        drawing.marks.push(Mark::Text { at: (x, em * 0.9), style: run[0].style, text });
        x += width(run);
    }
    drawing
}
