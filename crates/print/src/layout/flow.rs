//! A column of strips that breaks between any two, over as many cards or pages as it needs.

use super::{Align, Prose};
use crate::draw::Drawing;
use std::rc::Rc;

struct Strip {
    drawing: Drawing,
    /// Space above it, dropped at the top of a frame.
    gap: f32,
    /// Better not parted from the next strip.
    keep: bool,
    /// Repeated above it at the top of a frame: its table's heading.
    heading: Option<Rc<Drawing>>,
}

pub struct Flow {
    pub width: f32,
    strips: Vec<Strip>,
    gap: f32,
    heading: Option<Rc<Drawing>>,
}

impl Flow {
    pub fn new(width: f32) -> Self {
        Self { width, strips: Vec::new(), gap: 0.0, heading: None }
    }

    /// At least this much space before the next strip.
    pub fn gap(&mut self, gap: f32) {
        self.gap = self.gap.max(gap);
    }

    pub fn push(&mut self, drawing: Drawing) {
        let (gap, heading) = (std::mem::take(&mut self.gap), self.heading.clone());
        self.strips.push(Strip { drawing, gap, keep: false, heading });
    }

    /// Ties the last strip to the next.
    pub fn keep(&mut self) {
        if let Some(last) = self.strips.last_mut() {
            last.keep = true;
        }
    }

    /// Sets, or ends, the heading that is repeated after a break.
    pub fn repeat(&mut self, heading: Option<Drawing>) {
        self.heading = heading.map(Rc::new);
    }

    /// Lines that stay together if they are few, and otherwise leave no single line behind.
    pub fn lines(&mut self, lines: Vec<Drawing>) {
        let count = lines.len();
        for (index, line) in lines.into_iter().enumerate() {
            self.push(line);
            if index + 1 < count && (index == 0 || index + 2 == count) {
                self.keep();
            }
        }
    }

    pub fn paragraph(&mut self, prose: &Prose) {
        self.lines(prose.lines(self.width, Align::Left));
    }

    /// All of it, unbroken.
    pub fn whole(self) -> Drawing {
        self.frames(f32::MAX, f32::MAX).pop().unwrap_or_default()
    }

    /// Fills a frame of height `first`, then frames of height `further`. There is always one.
    pub fn frames(self, first: f32, further: f32) -> Vec<Drawing> {
        self.frames_after(&[first], further)
    }

    /// As [`Self::frames`], with a height for each of the first few.
    pub fn frames_after(self, first: &[f32], further: f32) -> Vec<Drawing> {
        let height = |frame: usize| first.get(frame).copied().unwrap_or(further);
        // What each strip needs, with those tied to it.
        let mut needs = vec![0.0; self.strips.len()];
        let mut below = 0.0;
        for (strip, need) in self.strips.iter().zip(&mut needs).rev() {
            *need = strip.drawing.height + if strip.keep { below } else { 0.0 };
            below = *need + strip.gap;
        }
        let (mut frames, mut frame) = (Vec::new(), Drawing::new(self.width, 0.0));
        let (mut room, mut tied) = (height(0), false);
        for (strip, need) in self.strips.into_iter().zip(needs) {
            let need = if tied || need > further / 2.0 { strip.drawing.height } else { need };
            let mut gap = if frame.marks.is_empty() { 0.0 } else { strip.gap };
            if frame.height + gap + need > room && !frame.marks.is_empty() {
                frames.push(std::mem::replace(&mut frame, Drawing::new(self.width, 0.0)));
                (room, gap) = (height(frames.len()), 0.0);
                if let Some(heading) = strip.heading.filter(|h| h.height + need <= room) {
                    frame.append(0.0, Drawing::clone(&heading));
                }
            }
            tied = strip.keep;
            frame.append(gap, strip.drawing);
        }
        frames.push(frame);
        frames
    }
}
