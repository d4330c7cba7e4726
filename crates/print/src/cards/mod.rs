//! Lays a subject out on as many sides as it needs.

pub mod body;
pub mod dice;
mod fitting;
pub mod frame;
pub mod impose;
pub mod tracks;

use crate::{
    PrintOptions,
    company::{Company, Price, Subject},
    design::{self, Palette, Pen},
    draw::{Colour, Drawing, Font, Path, Rect, Style},
    layout::{Align, Prose},
};
use dice::Dice;
use frame::{Cut, Frame};
use muster_rules::{Voice, phrase};
use std::{cell::OnceCell, rc::Rc};

const COIN: f32 = 4.3;

/// The cards of one warband.
pub struct Deck {
    pub frame: Frame,
    name: String,
    allegiance: String,
    leader: String,
    dice: Dice,
    /// Of the text on its fighters' cards. `None` lets each card take its own.
    size: Option<f32>,
    one_each: bool,
    has_backs: bool,
    back: OnceCell<Rc<Drawing>>,
    back_device: OnceCell<Rc<Drawing>>,
}

impl Deck {
    pub fn new(company: &Company, options: &PrintOptions) -> Self {
        let design = design::of(company.list.roster.game);
        Self {
            frame: Frame::new(
                Cut::of(options.size),
                design,
                Palette::of_list(company.list.roster, options.ink_saving),
            ),
            name: company.name(),
            allegiance: company.allegiance(),
            leader: company.words.say(&phrase!("print-leader")),
            dice: Dice::new(&company.words),
            size: None,
            one_each: false,
            has_backs: options.backs != crate::CardBacks::None,
            back: OnceCell::new(),
            back_device: OnceCell::new(),
        }
    }

    /// With the deck's own back after an odd number of sides, if cards have backs.
    pub fn sides_and_back(&self, subject: &Subject) -> Vec<Drawing> {
        let mut sides = self.sides(subject);
        if self.has_backs && sides.len() % 2 == 1 {
            sides.push(self.back(subject));
        }
        sides
    }

    pub fn sides(&self, subject: &Subject) -> Vec<Drawing> {
        let cut = self.frame.cut;
        let (first, displaced) = self.first_side(subject);
        let bodies = self.bodies(subject, &displaced);
        let (count, mut first) = (bodies.len(), Some(first));
        let side = |(index, body): (usize, Drawing)| {
            let mut side = first.take().unwrap_or_else(|| self.further_side(subject));
            let room = cut.body(index == 0);
            self.rule_spare_room(
                &mut side,
                Rect { y: room.y + body.height, ..room },
                room.bottom(),
            );
            let mut frame = Drawing::new(room.width, room.height);
            frame.place(0.0, 0.0, body);
            side.place(room.x, room.y, frame);
            self.sign(&mut side, (count > 1).then(|| format!("{}/{count}", index + 1)));
            side
        };
        bodies.into_iter().enumerate().map(side).collect()
    }

    /// The heading, and what was too long for it and so opens the body.
    fn first_side(&self, subject: &Subject) -> (Drawing, Vec<String>) {
        let Frame { cut, palette, .. } = self.frame;
        let (mut side, mut displaced) = (Drawing::new(cut.width, cut.height), Vec::new());
        side.art(0.0, 0.0, &self.frame.first);
        let (x, y) = cut.medallion();
        match &subject.portrait {
            Some(photo) => side.art(x, y, &self.frame.medallion(cut.radius, Some(photo)).into()),
            None => side.art(x, y, &self.frame.device),
        }
        if subject.leader {
            self.crown(&mut side, (x + cut.radius * 0.72, y + cut.radius * 0.68));
        }
        let (left, right) = (x + cut.radius + 1.7, cut.width - cut.border - 0.4);
        let coin_top = cut.head + 1.0 - 2.0 * COIN;
        let beside = self.coin(&subject.price).map_or(0.0, |coin| {
            side.place(right - 2.0 * COIN, coin_top, coin);
            2.0 * COIN + 0.6
        });

        // A tall heading has room for the descriptors above the coin too.
        let (divide, beside, depth) = match coin_top - cut.border > 12.0 {
            true => (coin_top - 5.4, 0.0, 5.3),
            false => (coin_top, beside, cut.head - 1.6 - coin_top),
        };
        let room = (right - left, divide - cut.border);
        let style = Style::new(Font::Display, 6.5 + cut.radius * 0.8, palette.on_band);
        let name = Prose::fitted(&subject.face.name, style, room, Align::Left);
        let name = name.unwrap_or_else(|| {
            displaced.push(subject.face.name.clone());
            Prose::abridged(&subject.face.name, Style { size: 9.0, ..style }, room.0, Align::Left)
        });
        if subject.face.name.is_empty() {
            let slip = Pen { palette, size: 6.0 }.blank(room.0, 6.4);
            side.place(left, divide - 7.0, slip);
        } else {
            side.place(left, divide - name.height, name);
        }

        let leader = subject.leader.then_some(&self.leader);
        let said = |word: &&String| !subject.face.descriptors.contains(word);
        let words = leader.filter(said).into_iter().chain(&subject.face.descriptors);
        let words = words.map(String::as_str).collect::<Vec<_>>().join(" · ");
        let style = Style::new(Font::Italic, 7.5, palette.on_band);
        let room = (right - left - beside, depth);
        match Prose::fitted(&words, style, room, Align::Left) {
            Some(block) => side.place(left, divide + 0.1, block),
            None => displaced.push(words),
        }
        (side, displaced)
    }

    fn further_side(&self, subject: &Subject) -> Drawing {
        let Frame { cut, palette, .. } = self.frame;
        let mut side = Drawing::new(cut.width, cut.height);
        side.art(0.0, 0.0, &self.frame.further);
        let (style, room) = (Style::new(Font::Display, 10.5, palette.on_band), cut.body(false));
        side.place(room.x, 2.9, Self::title(&subject.face.name, style, (room.width, 5.0)));
        side
    }

    /// A name that stands in full elsewhere, as large as fits.
    fn title(name: &str, style: Style, room: (f32, f32)) -> Drawing {
        let abridged =
            || Prose::abridged(name, Style { size: 9.0, ..style }, room.0, Align::Centre);
        Prose::fitted(name, style, room, Align::Centre).unwrap_or_else(abridged)
    }

    fn crown(&self, side: &mut Drawing, (x, y): (f32, f32)) {
        let Palette { accent, metal, .. } = self.frame.palette;
        side.shape(Path::circle((x, y), 2.5), metal, accent.towards(Colour(0), 0.38), 0.2);
        side.fill(frame::crown().over(Rect::new(x - 1.6, y - 1.45, 3.2, 2.7)), accent);
    }

    fn coin(&self, price: &Price) -> Option<Drawing> {
        let Palette { accent, metal, ink, .. } = self.frame.palette;
        let mut coin = Drawing::new(2.0 * COIN, 2.0 * COIN);
        let disc = |radius| Path::circle((COIN, COIN), radius);
        coin.shape(disc(COIN - 0.1), metal, accent.towards(Colour(0), 0.38), 0.2);
        match price {
            Price::None => return None,
            Price::Unknown => coin.shape(disc(COIN - 0.7), Colour::WHITE, accent, 0.12),
            Price::Known(price) => {
                coin.stroke(disc(COIN - 0.7), accent, 0.12);
                let (style, room) = (Style::new(Font::Bold, 11.0, ink), 2.0 * COIN - 2.4);
                let figure = Prose::fitted(price, style, (room, 5.0), Align::Centre);
                let small =
                    || Prose::new(price, Style { size: 6.0, ..style }).block(room, Align::Centre);
                let figure = figure.unwrap_or_else(small);
                coin.place(1.2, COIN - figure.height / 2.0, figure);
            }
        }
        Some(coin)
    }

    /// Lines for a pen, so that a short card looks finished.
    fn rule_spare_room(&self, side: &mut Drawing, from: Rect, bottom: f32) {
        const STEP: f32 = 5.0;
        let lines = (1..=((bottom - from.y - 1.5) / STEP) as u32).map(|n| {
            let y = bottom - 1.0 - (n - 1) as f32 * STEP;
            Path::line([(from.x + 0.5, y), (from.right() - 0.5, y)])
        });
        let Palette { rule, paper, .. } = self.frame.palette;
        side.stroke(lines.collect(), rule.towards(paper, 0.4), 0.1);
    }

    /// The foot: whose card this is, and which of its sides.
    fn sign(&self, side: &mut Drawing, number: Option<String>) {
        let Frame { cut, palette, .. } = self.frame;
        let (room, top) = (cut.body(true), cut.panel(0.0).bottom() + 0.65);
        let style = |font| Style::new(font, 6.0, palette.on_band);
        let right =
            Prose::new(&number.map_or(String::new(), |n| format!("· {n}")), style(Font::Bold));
        let taken = if right.is_empty() { 0.0 } else { right.width() + 0.5 };
        let allegiance =
            Prose::new(&self.allegiance, style(Font::Bold)).width().min(room.width * 0.5);
        let rest = room.width - allegiance - taken - 1.5;
        let line = |text, font, width, align| Prose::abridged(text, style(font), width, align);
        side.place(room.x, top, line(&self.allegiance, Font::Bold, allegiance, Align::Left));
        side.place(
            room.x + allegiance + 1.5,
            top,
            line(&self.name, Font::Italic, rest, Align::Right),
        );
        side.place(room.right() - right.width(), top, right.label());
    }

    pub fn back(&self, subject: &Subject) -> Drawing {
        let Frame { cut, palette, .. } = self.frame;
        let mut back = Drawing::new(cut.width, cut.height);
        back.art(0.0, 0.0, self.back.get_or_init(|| self.frame.back().into()));
        let medallion = |photo| Rc::new(self.frame.medallion(cut.width * 0.34, photo));
        let medallion = match &subject.portrait {
            Some(photo) => medallion(Some(photo)),
            None => self.back_device.get_or_init(|| medallion(None)).clone(),
        };
        back.art(cut.width / 2.0, cut.height * 0.38, &medallion);
        let (plate, style) = (self.frame.plate(), Style::new(Font::Display, 13.0, palette.on_band));
        let mut title = Drawing::new(plate.width, 0.0);
        title.append(0.0, Self::title(&self.name, style, (plate.width, 8.6)));
        let style = Style::new(Font::Italic, 7.5, palette.on_band);
        title.append(0.2, Prose::abridged(&self.allegiance, style, plate.width, Align::Centre));
        back.place(plate.x, plate.centre().1 - title.height / 2.0, title);
        back
    }
}
