//! What the phone page has for a game besides cards: the round, states and the play aid.

use super::table;
use crate::{company::Company, paint::escape, sheets::aid};
use muster_rules::{Phrase, Voice, phrase, reference::Rulebook};
use std::fmt::Write;

/// What stays at the top. Its button needs the script, which shows it.
pub fn bar(company: &Company) -> String {
    let say = |phrase: Phrase| escape(&company.words.say(&phrase));
    format!(
        "<a href=\"#overview\">{}</a><a href=\"#aid\">{}</a>\
         <button type=\"button\" id=\"round\" title=\"{}\" hidden>{} <b>1</b> »</button>",
        say(phrase!("phone-overview")),
        say(phrase!("phone-rules")),
        say(phrase!("phone-next-round")),
        say(phrase!("phone-round")),
    )
}

/// A box for his activation, then his states: a box each, or a count.
pub fn states(company: &Company, key: &str) -> String {
    let (words, key) = (&company.words, escape(key));
    let chip = |class: &str, name: &str, label: &str| {
        format!(
            "<label class=\"{class}\"><input type=\"checkbox\" name=\"{key}/{name}\"><span>{label}</span></label>"
        )
    };
    let (acted, title) = (words.say(&phrase!("phone-acted")), words.say(&phrase!("phone-states")));
    let mut html = chip("acted", "acted", &escape(&acted));
    let _ = write!(
        html,
        "<details class=\"states\"><summary>{} <i></i></summary><div>",
        escape(&title)
    );
    for state in company.list.roster.game.states() {
        let label = escape(&words.word("state", state.key, None).unwrap_or_default());
        html += &match state.most {
            1 => chip("state", state.key, &label),
            most => format!(
                "<label class=\"tally\">{label} <input type=\"number\" min=\"0\" max=\"{most}\" name=\"{key}/{}\"></label>",
                state.key
            ),
        };
    }
    html + "</div></details>"
}

pub fn aid(company: &Company) -> String {
    let Some(book) = Rulebook::of(company.list.roster.game.id()) else { return String::new() };
    let (words, lang) = (&company.words, company.words.lang());
    let (title, search) = (words.say(&phrase!("print-aid")), words.say(&phrase!("phone-search")));
    let mut html = format!(
        "<div id=\"aid\"><h2>{}</h2><input type=\"search\" id=\"search\" aria-label=\"{search}\" placeholder=\"{search}\" hidden>",
        escape(&title),
        search = escape(&search),
    );
    for chapter in &book.chapters {
        let _ = write!(html, "<details><summary>{}</summary>", escape(chapter.title.get(lang)));
        for entry in &chapter.entries {
            let (title, text) = (escape(entry.title.get(lang)), escape(entry.text.get(lang)));
            let table = aid::table(entry, lang).map(|grid| table(&grid)).unwrap_or_default();
            let _ = write!(
                html,
                "<div class=\"rule\" data-words=\"{}\"><p><b>{title}</b> {text}</p>{table}</div>",
                escape(&entry.search_words())
            );
        }
        html += "</details>";
    }
    let nothing = escape(&words.say(&phrase!("phone-nothing")));
    html + &format!("<p id=\"nothing\" role=\"status\" hidden>{nothing}</p></div>")
}
