use super::{cards_alone, flaws, game, lay_out, text};
use crate::{
    CardBacks, CardSize, Paper, PrintOptions,
    draw::{Colour, Drawing, Mark, Rect},
};
use muster_rules::{Fighter, Id, Lang, Roster};

fn crew(count: usize) -> Roster {
    let sailor = |n| Fighter { name: format!("Sailor{n}"), ..Fighter::of(Id::new("tulipe")) };
    let mut roster = Roster::new(game("briskars"), None, None);
    (roster.name, roster.fighters) = ("Eels".into(), (0..count).map(sailor).collect());
    roster.number_fighters();
    roster
}

fn cards(page: &Drawing) -> Vec<(Rect, String)> {
    let card = |mark: &Mark| match mark {
        Mark::Placed((x, y), card) => {
            Some((Rect::new(*x, *y, card.width, card.height), text(card)))
        }
        _ => None,
    };
    page.marks.iter().filter_map(card).collect()
}

#[test]
fn cards_are_at_true_size_within_a_printers_reach() {
    let sizes = [(CardSize::Poker, (63.0, 88.0), 9), (CardSize::Tarot, (70.0, 120.0), 4)];
    for (paper, (size, millimetres, each)) in
        [Paper::A4, Paper::Letter].into_iter().flat_map(|it| sizes.map(|size| (it, size)))
    {
        let printout = lay_out(&crew(10), &PrintOptions { paper, size, ..cards_alone() }, Lang::En);
        let (page, reach) = (&printout.cards[0], printout.cards[0].bounds().inset(5.0));
        assert_eq!((page.width, page.height), paper.size());
        assert_eq!((cards(page).len(), printout.page_count()), (each, 10usize.div_ceil(each)));
        for (card, _) in cards(page) {
            assert_eq!((card.width, card.height), millimetres);
            assert!(card.x >= reach.x && card.y >= reach.y && card.bottom() <= reach.bottom());
        }
    }
}

#[test]
fn in_duplex_each_back_lies_behind_its_front() {
    let mut roster = crew(5);
    roster.fighters[3].notes = "long ".repeat(200);
    for paper in [Paper::A4, Paper::Letter] {
        let options = PrintOptions { paper, backs: CardBacks::Duplex, ..PrintOptions::default() };
        let printout = lay_out(&roster, &options, Lang::En);
        flaws::assert_none(&printout, "duplex");
        let pages = printout.pages();
        // The roster's own back stays empty, so that the cards start on a new sheet.
        assert!(pages.len() == 4 && pages[1].marks.is_empty());
        let (fronts, backs) = (cards(&pages[2]), cards(&pages[3]));
        assert_eq!((fronts.len(), backs.len()), (5, 5));
        for ((front, name), (back, text)) in fronts.iter().zip(&backs) {
            assert!((pages[3].width - back.right() - front.x).abs() < 0.001 && back.y == front.y);
            let expected = if name.contains("Sailor3") { "Sailor3" } else { "Eels" };
            assert!(text.starts_with(expected), "{text} behind {name}");
        }
    }
}

#[test]
fn a_folded_card_has_its_back_beside_it() {
    let printout =
        lay_out(&crew(4), &PrintOptions { backs: CardBacks::Fold, ..cards_alone() }, Lang::En);
    assert_eq!(printout.page_count(), 1);
    for pair in cards(&printout.cards[0]).chunks(2) {
        let ((front, name), (back, text)) = (&pair[0], &pair[1]);
        assert!(name.contains("Sailor") && text.starts_with("Eels"));
        assert!((front.right() - back.x).abs() < 0.001 && front.y == back.y);
    }
}

#[test]
fn saving_ink_fills_no_border() {
    let border = |ink_saving| {
        let printout = lay_out(&crew(1), &PrintOptions { ink_saving, ..cards_alone() }, Lang::En);
        match &printout.cards[0].marks[0] {
            Mark::Shape { fill, .. } => *fill,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!((border(false), border(true)), (Some(Colour(0x17616b)), Some(Colour::WHITE)));
}

#[test]
fn markup_in_a_name_stays_text_in_the_preview() {
    let mut roster = crew(1);
    roster.fighters[0].name = "<b>Tom&".into();
    let svg = lay_out(&roster, &cards_alone(), Lang::En).svg(1).concat();
    assert!(svg.contains(">&lt;b&gt;Tom&amp;</text>") && !svg.contains("<b>"));
}

#[test]
fn each_play_aid_is_whole_on_two_pages_at_most() {
    for book in muster_rules::reference::Rulebook::all() {
        for (paper, lang) in
            [Paper::A4, Paper::Letter].into_iter().flat_map(|it| Lang::ALL.map(|lang| (it, lang)))
        {
            let mut printout = crate::Printout::new(&PrintOptions { paper, ..cards_alone() }, lang);
            printout.add_aid(book);
            assert!(
                printout.page_count() <= 2 && printout.unprintable().is_empty(),
                "{} {lang:?}",
                book.game
            );
            flaws::assert_none(&printout, book.game);
            let key = muster_rules::name_key;
            let printed = key(&printout.sheets.iter().map(text).collect::<String>());
            for entry in book.entries().filter(|entry| !entry.aside) {
                assert!(printed.contains(&key(entry.gist(lang))), "{} {}", book.game, entry.id);
            }
        }
    }
}
