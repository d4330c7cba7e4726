//! Each faction's colour and emblem.

use muster_rules::{GameId, Kind};

type Rgb = [f64; 3];

const THEME: &str = include_str!("../../../../ui/src/styles/theme.css");

fn rgb(hex: &str) -> Rgb {
    assert!(hex.len() == 7 && hex.starts_with('#'), "{hex}");
    [1, 3, 5].map(|at| f64::from(u8::from_str_radix(&hex[at..at + 2], 16).unwrap()) / 255.0)
}

/// A colour of the light theme (0) or of the dark (1).
fn themed(name: &str, theme: usize) -> Rgb {
    rgb(&THEME.split(&format!("--{name}: ")).nth(theme + 1).unwrap()[..7])
}

fn linear(colour: Rgb) -> Rgb {
    colour.map(|own| if own <= 0.04045 { own / 12.92 } else { ((own + 0.055) / 1.055).powf(2.4) })
}

fn dot(weights: Rgb, colour: Rgb) -> f64 {
    weights.iter().zip(colour).map(|(weight, own)| weight * own).sum()
}

fn contrast(a: Rgb, b: Rgb) -> f64 {
    let [a, b] = [a, b].map(|colour| dot([0.2126, 0.7152, 0.0722], linear(colour)) + 0.05);
    a.max(b) / a.min(b)
}

/// In Oklab, where the eye starts to tell two colours apart at about 0.02.
fn distance(a: Rgb, b: Rgb) -> f64 {
    let cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]];
    let axes = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let [a, b] = [a, b].map(|colour| cones.map(|cone| dot(cone, linear(colour)).cbrt()));
    axes.iter().map(|&axis| (dot(axis, a) - dot(axis, b)).powi(2)).sum::<f64>().sqrt()
}

#[test]
fn every_faction_has_an_emblem_that_fits_its_disc() {
    for game in GameId::all() {
        let (looks, factions) = (game.faction_looks(), || game.catalog().cards(Kind::Faction));
        assert_eq!(looks.len(), factions().count(), "{}", game.id());
        for id in factions().map(|faction| faction.id) {
            let emblem = &looks[&id].emblem;
            assert!(emblem.starts_with('M') && emblem.ends_with('Z'), "{id}");
            for (at, command) in emblem.match_indices(char::is_alphabetic) {
                let figures = emblem[at + 1..].split(char::is_alphabetic).next().unwrap();
                let figures: Vec<f64> =
                    figures.split_whitespace().map(|n| n.parse().unwrap()).collect();
                match (command, &figures[..]) {
                    ("M" | "L", &[x, y]) | ("C", &[_, _, _, _, x, y]) => {
                        assert!(x.hypot(y) <= 50.0, "{id}")
                    }
                    other => assert_eq!(other, ("Z", &[][..]), "{id}"),
                }
            }
        }
    }
}

#[test]
fn every_colour_meets_wcag_aa_on_every_paper() {
    for (id, look) in GameId::all().flat_map(GameId::faction_looks) {
        for (theme, accent) in [rgb(&look.light), rgb(&look.dark)].into_iter().enumerate() {
            let paper = themed("paper", theme);
            // The deepest tint is that of the printed cards.
            let tint = [0, 1, 2].map(|at| 0.13 * accent[at] + 0.87 * paper[at]);
            let papers = ["desk", "paper", "field", "on-accent"].map(|name| themed(name, theme));
            for ground in papers.into_iter().chain([tint]) {
                assert!(contrast(accent, ground) >= 4.5, "{id}: {}", contrast(accent, ground));
            }
        }
    }
}

#[test]
fn no_two_factions_of_a_game_look_alike() {
    for looks in GameId::all().map(GameId::faction_looks) {
        for (at, (id, own)) in looks.iter().enumerate() {
            for (other_id, other) in looks.iter().skip(at + 1) {
                let apart = [(&own.light, &other.light), (&own.dark, &other.dark)]
                    .map(|(a, b)| distance(rgb(a), rgb(b)));
                assert!(apart.iter().all(|&by| by > 0.06), "{id}, {other_id}: {apart:?}");
                assert_ne!(own.emblem, other.emblem);
            }
        }
    }
}
