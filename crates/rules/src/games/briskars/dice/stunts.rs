//! Kicks, head-butts, holds, disengagement and template weapons.

use super::{
    super::{lines::SHOT, rolls},
    Attack, Damage, adding, armour, boosted, damage, headed, total,
};
use crate::{
    Arg, Phrase,
    odds::{
        Form, Heading, Outcome,
        Role::{Fighter, Target},
        Table,
        chances::Chances,
        d10::Throw,
        damage::outcome,
    },
    phrase,
};

fn named(stunt: &'static str) -> Phrase {
    phrase!("odds-weapon", weapon = Arg::Word("odds-stunt", stunt))
}

pub(super) fn brawls(form: &mut Form) -> Vec<(Heading, Attack)> {
    let dice = boosted(form, Fighter);
    form.ruling(phrase!("briskars-odds-ruling-brawl"));
    let blow = |(id, sum, hurts)| {
        let throw = adding(dice, total(form, Fighter, sum));
        let dealt = form.stat(Fighter, hurts).map(|value| Chances::sure(value - rolls::BRAWL_LESS));
        let damage = dealt.map(|basic| Damage { basic, critical: Chances::sure(0) });
        (headed(id, named(id), throw), Attack { throw, damage })
    };
    rolls::BRAWLS.map(blow).into()
}

pub(super) fn grapples(form: &mut Form) -> Table {
    let (own, his) = (boosted(form, Fighter), boosted(form, Target));
    let helpers = form.count(Fighter, "enemies", 1..=9) - 1;
    let ways = [
        ("disengage", rolls::DODGE, rolls::HOLD_BACK, helpers),
        ("restrain", rolls::HOLD, rolls::HOLD, 0),
    ];
    let row = |(id, sum, against, help): (&'static str, _, _, i32)| {
        let throw = adding(own, total(form, Fighter, sum));
        let defence = adding(his, total(form, Target, against).map(|sum| sum + help));
        let label = named(id);
        let detail = throw.zip(defence).map(|(throw, defence)| {
            phrase!("odds-opposed", sum = throw.detail(), against = defence.detail())
        });
        (Heading::new(id, label).with(detail), throw.zip(defence))
    };
    let rows = ways.map(row).into();
    form.ruling(phrase!("odds-ruling-criticals"));
    let column = (Heading::new("pass", phrase!("odds-passes")), ());
    Table::cross(rows, vec![column], |throws, ()| {
        let Some((throw, defence)) = *throws else { return Outcome::default() };
        outcome(&throw.against(None, Some(defence)), None::<fn(usize) -> Chances<i32>>)
    })
}

pub(super) fn template(form: &mut Form) -> Table {
    let shot = total(form, Fighter, rolls::SHOT);
    let throw = adding(Throw { fumble: 2, ..boosted(form, Fighter) }, shot);
    let label = named("template");
    let difficulty = phrase!("odds-difficulty-of", what = label.clone());
    let difficulty = form.figure(Fighter, "difficulty", difficulty, 1..=99, None, None);
    let basic = damage(form, None, SHOT.damage, label.clone());
    let spent = form.count(Target, "diving", 0..=12);
    let health = form.stat(Target, "stats.hp");
    let armour = armour(form);
    form.leaves_out(phrase!("briskars-odds-left-out-template"));
    form.ruling(phrase!("briskars-odds-ruling-template"));

    let escapes = Throw::of(spent).chance(Some(rolls::DIVE_NEEDS), None);
    let columns = vec![
        (Heading::new("stays", phrase!("odds-no-defence")), 0.0),
        (Heading::new("dives", phrase!("briskars-odds-dives")), escapes),
    ];
    let table =
        Table::cross(vec![(headed("template", label, throw), ())], columns, |(), escapes| {
            let Some((throw, difficulty)) = throw.zip(difficulty) else {
                return Outcome::default();
            };
            let hits = throw.against(Some(difficulty), None);
            let hits =
                hits.then(|hit| [(hit, 1.0 - escapes), (None, *escapes)].into_iter().collect());
            let damage = basic.as_ref().zip(armour).map(|(basic, armour)| {
                move |criticals: usize| {
                    let bonus = Chances::die(10).times(criticals as i32);
                    armour.test(&basic.with(&bonus, |basic, bonus| (basic + bonus, bonus)))
                }
            });
            outcome(&hits, damage)
        });
    Table { health, ..table }
}
