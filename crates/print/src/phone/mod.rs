//! A warband as one HTML file for a phone: it needs no network, and its boxes stay ticked.

mod play;

use crate::{
    Portraits,
    cards::{frame::medallion, tracks},
    company::{Company, Price, Subject},
    design::{self, Design, Palette},
    draw::Drawing,
    paint::{escape, svg},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use muster_rules::{
    Evaluated, Figure, Grid, Lang, Phrase, Reminder, Severity, Track, TrackKind, Verdict, Voice,
    phrase,
};
use std::fmt::Write;

/// Nothing may be fetched, whatever a name holds.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn phone_page(list: Evaluated, portraits: &Portraits, lang: Lang) -> String {
    crate::with_alike_grouped(list, portraits, lang, |company| page(&company))
}

fn page(company: &Company) -> String {
    let (words, roster) = (&company.words, company.list.roster);
    let say = |phrase: Phrase| escape(&words.say(&phrase));
    let design = design::of(roster.game);
    let (mut links, mut cards) = (String::new(), String::new());
    for (at, fighter) in roster.fighters.iter().enumerate() {
        for (index, subject) in company.fighter_and_mount(at).iter().enumerate() {
            let name = escape(&subject.face.name);
            let _ = write!(links, "<a href=\"#c{at}-{index}\"><b>{name}</b> <span></span></a>");
            let key = format!("{}/{index}", fighter.id);
            let _ = write!(
                cards,
                "<article id=\"c{at}-{index}\">{}</article>",
                card(company, subject, &key, index == 0)
            );
        }
    }
    for spell in company.spells() {
        let _ =
            write!(cards, "<article>{}</article>", card(company, &spell, &spell.face.name, false));
    }
    let mut rest: String =
        company.battle_facts().iter().map(|fact| format!("<p>{}</p>", escape(fact))).collect();
    rest += &reminders(&company.list_reminders());
    if !roster.notes.trim().is_empty() {
        let _ = write!(rest, "<p>{}</p>", escape(roster.notes.trim()));
    }
    rest += &play::aid(company);
    for grid in roster.game.tables(words) {
        let _ = write!(
            rest,
            "<details><summary>{}</summary>{}</details>",
            escape(&grid.title),
            table(&grid)
        );
    }
    // Files on a phone share one storage, so each warband keeps its ticks under its own key.
    let profiles =
        roster.fighters.iter().map(|fighter| fighter.profile.unwrap_or(fighter.id).as_str());
    let key =
        format!("{}/{}/{}", roster.game.id(), roster.name, profiles.collect::<Vec<_>>().join(","));
    format!(
        "<!doctype html>\n<html lang=\"{lang}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\
         <meta name=\"generator\" content=\"Muster\"><title>{name}</title>\
         <style>:root{{{theme}}}\n{css}</style></head>\n<body data-key=\"{key}\">\
         <header><h1>{name}</h1><p>{allegiance} · {total}</p>{verdict}</header>\
         <nav>{bar}</nav><aside id=\"overview\" aria-label=\"{overview}\">{links}</aside>\n\
         <main>{cards}<section>{rest}</section></main>\n\
         <footer><p id=\"forgetful\">{forgetful}</p>\
         <button type=\"button\" id=\"reset\" data-ask=\"{ask}\" hidden>{reset}</button></footer>\n\
         <script>{script}</script></body></html>\n",
        lang = words.lang().code(),
        name = escape(&company.name()),
        theme = theme(design, Palette::of_list(roster, false)),
        css = include_str!("page.css"),
        key = escape(&key),
        allegiance = escape(&company.allegiance()),
        total = escape(&company.total()),
        verdict = verdict(company),
        bar = play::bar(company),
        overview = say(phrase!("phone-overview")),
        forgetful = say(phrase!("phone-forgetful")),
        ask = say(phrase!("phone-reset-ask")),
        reset = say(phrase!("phone-reset")),
        script = include_str!("page.js"),
    )
}

/// For a list that is not surely legal, a notice that unfolds into the reasons.
fn verdict(company: &Company) -> String {
    let (words, sheet) = (&company.words, company.list.sheet);
    if sheet.verdict() == Verdict::Legal {
        return String::new();
    }
    let key = sheet.verdict().key();
    let title = escape(&words.say(&phrase!("print-verdict", verdict = key)));
    let mut html = format!("<details class=\"verdict {key}\"><summary>{title}</summary><ul>");
    for finding in sheet.findings.iter().filter(|own| own.severity != Severity::Warning) {
        let _ = write!(html, "<li>{}</li>", escape(&words.say(&finding.says)));
    }
    html + "</ul></details>"
}

/// The game's colours and ornament, as variables of the style sheet.
fn theme(design: &dyn Design, palette: Palette) -> String {
    let url = |art: &Drawing| {
        format!("url(data:image/svg+xml;base64,{})", BASE64_STANDARD.encode(svg::paint(art)))
    };
    let mut device = Drawing::new(21.0, 21.0);
    device.art(10.5, 10.5, &medallion(design, palette, 10.0, None).into());
    let mut edge = Drawing::new(60.0, 2.6);
    let outline = design.edge(0.0, 60.0).moved(0.0, 1.7).to((60.0, 3.0)).to((0.0, 3.0)).close();
    edge.fill(outline, palette.paper);
    let Palette { accent, metal, tint, rule, .. } = palette;
    format!(
        "--accent:{accent};--metal:{metal};--tint:{tint};--rule:{rule};--device:{};--edge:{}",
        url(&device),
        url(&edge)
    )
}

fn card(company: &Company, subject: &Subject, key: &str, plays: bool) -> String {
    let face = &subject.face;
    let mut html = String::from("<div class=\"head\">");
    let _ = match &subject.portrait {
        Some(photo) => write!(html, "<img class=\"device\" alt=\"\" src=\"{}\">", photo.data_url()),
        None => write!(html, "<span class=\"device\"></span>"),
    };
    let leader = subject.leader.then(|| company.words.say(&phrase!("print-leader")));
    let leader = leader.filter(|word| !face.descriptors.contains(word));
    let words: Vec<_> = leader.into_iter().chain(face.descriptors.iter().cloned()).collect();
    let _ = write!(
        html,
        "<div><h2>{}</h2><p>{}</p></div>",
        escape(&face.name),
        escape(&words.join(" · "))
    );
    if let Price::Known(price) = &subject.price {
        let _ = write!(html, "<b class=\"coin\">{}</b>", escape(price));
    }
    html.push_str("</div><div class=\"body\">");
    html += &figures("values", &face.characteristics, key);
    html += &figures("derived", &face.derived, key);
    html.extend(face.tracks.iter().filter(|it| it.boxes != Some(0)).map(|it| track(it, key)));
    if plays {
        html += &play::states(company, key);
    }
    if !face.weapons.rows.is_empty() {
        html += &table(&face.weapons);
    }
    html += &reminders(&face.reminders);
    for (label, text) in &subject.facts {
        let text =
            text.as_deref().map_or_else(|| blank(&format!("{key}/{label}"), label, ""), escape);
        let _ = write!(html, "<p><b>{}</b> {text}</p>", escape(label));
    }
    html + "</div>"
}

/// A field for an unknown value, remembered like the ticks.
fn blank(name: &str, label: &str, more: &str) -> String {
    format!(
        "<input name=\"{}\" aria-label=\"{}\" autocomplete=\"off\" placeholder=\"?\"{more}>",
        escape(name),
        escape(label)
    )
}

fn figures(class: &str, figures: &[Figure], key: &str) -> String {
    let mut html = String::new();
    for figure in figures {
        let field = || {
            blank(
                &format!("{key}/{class}/{}", figure.label),
                &figure.label,
                " inputmode=\"numeric\"",
            )
        };
        let value = figure.value.as_deref().map_or_else(field, escape);
        let label =
            if class == "values" && figures.len() > 2 { &figure.short } else { &figure.label };
        let _ = write!(html, "<div><dt>{}</dt><dd>{value}</dd></div>", escape(label));
    }
    if html.is_empty() { html } else { format!("<dl class=\"{class}\">{html}</dl>") }
}

fn track(track: &Track, key: &str) -> String {
    let (label, name) = (escape(&track.label), format!("{key}/{}", track.key));
    let kind = format!("{:?}", track.kind).to_lowercase();
    let mut html = format!("<fieldset class=\"{kind}\"><legend>{label}</legend>");
    let count = match track.boxes {
        Some(count) if count <= tracks::MOST_BOXES => count,
        Some(count) => {
            return html
                + &blank(&name, &track.label, &format!(" value=\"{count}\""))
                + "</fieldset>";
        }
        None => {
            html += &blank(&name, &track.label, " inputmode=\"numeric\" class=\"count\"");
            tracks::spare_boxes(track.kind)
        }
    };
    for left in (1..=count).rev() {
        let low = track.boxes.is_some() && track.mark.is_some_and(|mark| left <= mark);
        let caption = match track.captions.get((count - left) as usize) {
            Some(caption) => escape(caption),
            None if track.kind == TrackKind::Health && track.boxes.is_some() => left.to_string(),
            None => String::new(),
        };
        let _ = write!(
            html,
            "<label{}><input type=\"checkbox\" name=\"{}/{left}\" aria-label=\"{label} {}\"><span>{caption}</span></label>",
            if low { " class=\"low\"" } else { "" },
            escape(&name),
            if caption.is_empty() { left.to_string() } else { caption.clone() },
        );
    }
    html + "</fieldset>"
}

fn table(grid: &Grid) -> String {
    let cell = |tag: &str, text: &str| match text {
        "" => "<td></td>".to_owned(),
        _ => format!("<{tag}>{}</{tag}>", escape(text)),
    };
    let mut html = String::from("<table><tr>");
    html.extend(grid.columns.iter().map(|title| cell("th", title)));
    for row in &grid.rows {
        html.push_str("</tr><tr>");
        html.extend(row.iter().map(|text| cell("td", text.as_deref().unwrap_or("?"))));
    }
    html + "</tr></table>"
}

fn reminders(reminders: &[Reminder]) -> String {
    let paragraph = |Reminder { name, text, from, .. }: &Reminder| {
        let from =
            from.as_ref().map_or(String::new(), |from| format!(" <i>({})</i>", escape(from)));
        format!("<p><b>{}</b>{from} {}</p>", escape(name), escape(text))
    };
    reminders.iter().map(paragraph).collect()
}
