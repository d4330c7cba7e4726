//! Spells and pages in Khârn-Âges.

use super::{kharn_ages::errors, *};

#[test]
fn spells_fit_a_casters_level_path_and_pages() {
    let casting = |faction, profile: &str, items: &[&str], spells: &[&str]| {
        errors(faction, json!([{"profile": profile, "items": items, "spells": spells}]))
    };
    let shaman = |items: &[&str], spells: &[&str]| casting("gouns", "shaman-2", items, spells);
    assert_eq!(
        shaman(&["petit-grimoire"], &["confusion", "prescience", "brouillard", "fondu-naturel"]),
        NONE
    );
    assert_eq!(shaman(&[], &["confusion", "prescience", "soin-mineur"]), ["spell.slots"]);
    assert_eq!(
        shaman(&["petit-grimoire"], &["brouillard", "fondu-naturel", "dissimulation"]),
        ["spell.pages"]
    );
    assert_eq!(shaman(&["grand-grimoire"], &["chatiment"]), ["spell.way"]);
    assert_eq!(shaman(&["grand-grimoire"], &["lien-mental"]), ["spell.requires"]);
    assert_eq!(shaman(&[], &["confusion", "confusion"]), ["spell.twice"]);
    assert_eq!(shaman(&["petit-grimoire", "grand-grimoire"], &[]), ["spell.grimoire"]);
    assert_eq!(casting("fangs", "meneuse-novice-1", &["grand-grimoire"], &[]), ["spell.grimoire"]);
    assert_eq!(casting("gouns", "alaric-1", &[], &["confusion"]), ["spell.caster"]);
    assert_eq!(
        casting("guilde-noire", "bharbathos-3", &[], &["passe-passe", "confusion"]),
        ["spell.slots"]
    );
    assert_eq!(casting("fangs", "xayin-2", &[], &["ordre-sepulcral"]), NONE);
    assert_eq!(
        errors(
            "fangs",
            json!([{"profile": "goulue-1", "upgrades": ["apprentie-de-nyx"], "spells": ["malediction"]}])
        ),
        NONE
    );

    // Her Shamanism store holds 5 pages: 2 + 3 fill it, where 2 + 2 would leave 3 over.
    let nephtys = |items: &[&str], spells: &[&str]| casting("tembos", "nephtys-3", items, spells);
    assert_eq!(nephtys(&[], &["brouillard", "fondu-naturel", "l-arbre-de-vie"]), NONE);
    assert_eq!(
        nephtys(&[], &["brouillard", "vent-bienfaiteur", "l-esprit-de-n-gaos"]),
        ["spell.pages"]
    );
    let five =
        ["brouillard", "vent-bienfaiteur", "l-esprit-de-n-gaos", "fondu-naturel", "dissimulation"];
    assert_eq!(nephtys(&["petit-grimoire"], &five), NONE);
}

#[test]
fn the_half_sister_picks_one_spell_outside_her_allowances() {
    let picking = |profile: &str, granted: &[&str], spells: &[&str]| {
        errors("fangs", json!([{"profile": profile, "granted_spells": granted, "spells": spells}]))
    };
    assert_eq!(picking("demi-soeur-3", &["ordre-sepulcral"], &[]), NONE);
    assert_eq!(picking("demi-soeur-3", &["seduction-du-fiel"], &[]), ["spell.requires"]);
    assert_eq!(picking("demi-soeur-3", &["malediction"], &["malediction"]), ["spell.twice"]);
    for (profile, granted) in [
        ("demi-soeur-3", &["ordre-sepulcral", "aura-de-mort"][..]),
        ("demi-soeur-3", &["chatiment"]),
        ("meneuse-2", &["aura-de-mort"]),
    ] {
        assert_eq!(picking(profile, granted, &[]), ["spell.granted"]);
    }
}
