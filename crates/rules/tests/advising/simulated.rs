//! The sums against seeded dice, rolled as the rulebooks say. Nothing here uses the sums' code.

use crate::odds::{briskars, cell, pair, safars, swordsman};
use fastrand::Rng;
use muster_rules::odds::{Outcome, Roll};
use serde_json::json;

const GAMES: usize = 30_000;

/// `play` gives the damage of a hit, or `None` for a miss.
#[track_caller]
fn agrees(outcome: &Outcome, mut play: impl FnMut(&mut Rng) -> Option<i32>) {
    let rng = &mut Rng::with_seed(7);
    let games: Vec<_> = (0..GAMES).map(|_| play(rng)).collect();
    let close = |what: &str, exact: f64, count: usize| {
        let (seen, deviation) =
            (count as f64 / GAMES as f64, (exact * (1.0 - exact) / GAMES as f64).abs().sqrt());
        assert!((seen - exact).abs() <= 4.5 * deviation + 1e-4, "{what}: {exact} against {seen}");
    };
    close("a hit", outcome.chance.unwrap(), games.iter().flatten().count());
    for amount in (1..30).filter(|_| outcome.damage.is_some()) {
        let count = games.iter().flatten().filter(|&&dealt| dealt >= amount).count();
        close(&format!("{amount} damage"), outcome.at_least(amount).unwrap(), count);
    }
}

fn die(rng: &mut Rng, sides: i32) -> i32 {
    rng.i32(1..=sides)
}

fn dice(rng: &mut Rng, count: usize, sides: i32) -> Vec<i32> {
    (0..count).map(|_| die(rng, sides)).collect()
}

/// The total and the critical hits of these faces; `None` if all of them fail.
fn explode(
    rng: &mut Rng,
    faces: &[i32],
    value: i32,
    fails: i32,
    critical: i32,
) -> Option<(i32, i32)> {
    let (mut total, mut criticals) = (value, 0);
    for &(mut face) in faces {
        while face >= critical {
            (total, criticals, face) = (total + face, criticals + 1, die(rng, 10));
        }
        total += if face > fails { face } else { 0 };
    }
    faces.iter().any(|&face| face > fails).then_some((total, criticals))
}

/// The attack's critical hits, if it gets through.
fn opposed(attack: Option<(i32, i32)>, defence: Option<(i32, i32)>) -> Option<i32> {
    let (total, criticals) = attack?;
    let through = match defence {
        None => true,
        Some((_, 0)) if criticals > 0 => true,
        Some((_, 1..)) if criticals == 0 => false,
        Some((against, _)) => total > against,
    };
    through.then_some(criticals)
}

/// Threshold 6; stops 1 below it and 3 from it on.
fn armoured(rng: &mut Rng, all: i32, critical: i32) -> i32 {
    match die(rng, 10) {
        1 => all,
        10 => critical.min(all),
        6..=9 => all - 3,
        _ => all - 1,
    }
}

const ARMOUR: &str =
    "target.armour=true target.armour-threshold=6 target.armour-fail=1 target.armour-success=3";

#[test]
fn a_boosted_briskars_assault_on_a_dodger_in_armour() {
    let given = format!(
        "fighter.strength=4 fighter.damage=1D10 fighter.assault=true fighter.boost=1 fighter.dice=1 \
         target.constitution=5 target.dexterity=6 target.dice=1 {ARMOUR}"
    );
    agrees(&cell(&briskars(&[]), Roll::Melee, &given, "card", "dodge"), |rng| {
        let (own, his) = (dice(rng, 2, 10), dice(rng, 2, 10));
        let criticals = opposed(explode(rng, &own, 9, 1, 9), explode(rng, &his, 11, 1, 10))?;
        let dealt = die(rng, 10) + 4 * criticals;
        Some(armoured(rng, dealt, 4 * criticals))
    });
}

#[test]
fn a_briskars_shot_at_long_range_into_cover() {
    let given = format!(
        "fighter.dexterity=5 fighter.range=long target.constitution=4 target.covered=true {ARMOUR}"
    );
    agrees(&cell(&briskars(&["carbine"]), Roll::Shot, &given, "carbine", "defend"), |rng| {
        let (own, his) = (dice(rng, 1, 10), dice(rng, 1, 10));
        let criticals = opposed(explode(rng, &own, 10, 2, 10), explode(rng, &his, 7, 1, 10))?;
        let mut carbine = || (die(rng, 10) - 2).max(1);
        let (first, further) = (carbine(), (0..criticals).map(|_| carbine()).sum::<i32>());
        Some(armoured(rng, first + further - 3, further))
    });
}

#[test]
fn briskars_rerolls() {
    let given = "fighter.strength=3 target.constitution=6 fighter.reroll=true target.reroll=true";
    // On equal values, a 6 or less wins less often than a new die does.
    agrees(&cell(&briskars(&[]), Roll::Melee, given, "card", "defend"), |rng| {
        let face = Some(die(rng, 10)).filter(|&face| face > 6).unwrap_or_else(|| die(rng, 10));
        let attack = explode(rng, &[face], 6, 1, 10);
        let (first, second) = (die(rng, 10), die(rng, 10));
        let hits = opposed(attack, explode(rng, &[first], 6, 1, 10))?;
        if first == 10 { Some(hits) } else { opposed(attack, explode(rng, &[second], 6, 1, 10)) }
    });
}

#[test]
fn an_active_briskars_spell_wins_its_tie() {
    let given = "fighter.mind=3 target.mind=5";
    agrees(&cell(&briskars(&[]), Roll::Spell, given, "card", "active"), |rng| {
        let (own, his) = (dice(rng, 1, 10), dice(rng, 1, 10));
        // Doubled, so that half a point breaks the tie.
        let cast =
            explode(rng, &own, 6, 1, 10).map(|(total, criticals)| (2 * total + 1, criticals));
        opposed(cast, explode(rng, &his, 5, 1, 10).map(|(total, criticals)| (2 * total, criticals)))
    });
}

fn best(rng: &mut Rng, level: usize, value: i32, fails: i32) -> Option<(i32, i32)> {
    let kept = dice(rng, level, 10).into_iter().max().unwrap();
    explode(rng, &[kept], value, fails, 10)
}

#[test]
fn kharn_ages_attacks_by_ap() {
    // Power 5 and agility 4: the best sums are 5, 10 and 14.
    let (list, sums) = (safars([3, 2], &[]), [0, 5, 10, 14]);
    for (ap, against) in [(1, 0), (2, 2), (3, 2), (3, 3)] {
        agrees(&cell(&list, Roll::Melee, ARMOUR, &ap.to_string(), &against.to_string()), |rng| {
            let criticals = opposed(best(rng, 3, sums[ap], 1), best(rng, 2, sums[against], 1))?;
            let stature = if criticals > 0 && ap > 1 { 3 } else { 0 };
            Some(armoured(rng, [0, 3, 5 + 1, 5 + 2][ap] + stature, stature))
        });
    }
}

#[test]
fn kharn_ages_shots_and_spells() {
    let list = safars([2, 1], &["arc"]);
    // The target must engage agility, and adds his power to it.
    agrees(&cell(&list, Roll::Shot, "fighter.range=short", "classic", "2"), |rng| {
        let criticals = opposed(best(rng, 2, 8, 2), best(rng, 1, 9, 1))?;
        Some(if criticals > 0 { 8 } else { 4 } + 1)
    });
    agrees(&cell(&list, Roll::Spell, "target.resists=2", "hex.18", "3"), |rng| {
        let cast = best(rng, 2, 12, 1).filter(|&(total, criticals)| total >= 18 || criticals > 0);
        opposed(cast, best(rng, 1, 8 + 2, 1))
    });
}

#[test]
fn a_spadassin_charge_with_two_blades_against_cape_and_breastplate() {
    let attacker = swordsman(&["rapiere", "dague", "poison-2"], &["force"]);
    let list = pair("spadassin", attacker, swordsman(&["cape", "cuirasse"], &[]));
    agrees(&cell(&list, Roll::Melee, "fighter.charge=true fighter.poison=true", "4", "3"), |rng| {
        let mut successes = |count| {
            let faces = dice(rng, count, 6);
            let blunders = 2 * faces.iter().filter(|&&face| face == 1).count() >= count;
            faces.iter().filter(|&&face| face >= 4 && !blunders).count()
        };
        let hits = Some(successes(4).saturating_sub(successes(3))).filter(|&hits| hits > 0)?;
        // Strength 6 wounds endurance 4 on 2+, and takes 3 off the save.
        let wounds = (0..hits).filter(|_| die(rng, 6) >= 2 && die(rng, 6) - 3 < 3).count() as i32;
        Some(if wounds > 0 { wounds + 2 } else { 0 })
    });
}

#[test]
fn an_aimed_spadassin_shot() {
    let list =
        pair("spadassin", swordsman(&["mousquet"], &["oeil-de-lynx"]), swordsman(&["casque"], &[]));
    agrees(&cell(&list, Roll::Shot, "fighter.strength.mousquet=4", "mousquet", "aimed"), |rng| {
        let hits = die(rng, 6).max(die(rng, 6)) >= 5;
        hits.then(|| i32::from(die(rng, 6) + 1 >= 4 && die(rng, 6) - 1 < 5))
    });
}

fn argad_die(rng: &mut Rng) -> i32 {
    let face = die(rng, 6);
    face + i32::from(face == 6 && die(rng, 6) == 6)
}

#[test]
fn an_argad_swivel_gun_at_a_group() {
    let list = pair("argad", json!({"class": 3, "items": ["swivel-gun"]}), json!({"class": 3}));
    agrees(&cell(&list, Roll::Shot, "target.group=true", "20", "hit"), |rng| {
        let faces = [argad_die(rng), argad_die(rng), argad_die(rng)];
        let with_bonus_on = |raised| {
            let hits = |at: usize| faces[at] + i32::from(at == raised) >= 6;
            if hits(0) || hits(1) { (0..3).filter(|&at| hits(at)).count() as i32 } else { 0 }
        };
        (0..3).map(with_bonus_on).max().filter(|&hits| hits > 0)
    });
}

#[test]
fn an_argad_melee() {
    let sabre = json!({"class": 4, "items": ["sabre"]});
    let spearman =
        pair("argad", sabre.clone(), json!({"class": 3, "items": ["spear", "breastplate"]}));
    agrees(&cell(&spearman, Roll::Melee, "", "sabre", "spear"), |rng| {
        (argad_die(rng) < 4 && argad_die(rng) > 4).then_some(1)
    });
    // Weapons of one length: the higher class wins when both hit.
    let recruit = pair("argad", json!({"class": 2, "items": ["sword"]}), sabre);
    agrees(&cell(&recruit, Roll::Melee, "", "sword", "sabre"), |rng| {
        (argad_die(rng) - 1 > 4 && argad_die(rng) <= 2).then_some(1)
    });
}

const BRAWLERS: &str =
    "fighter.constitution=4 fighter.dexterity=5 fighter.strength=3 target.constitution=5";

#[test]
fn a_kick_and_a_head_butt() {
    let given = format!("{BRAWLERS} target.dexterity=2 {ARMOUR}");
    for (row, value, damage) in [("kick", 9, 3), ("head-butt", 7, 2)] {
        agrees(&cell(&briskars(&[]), Roll::Brawl, &given, row, "dodge"), |rng| {
            let (own, his) = (dice(rng, 1, 10), dice(rng, 1, 10));
            opposed(explode(rng, &own, value, 1, 10), explode(rng, &his, 7, 1, 10))?;
            Some(armoured(rng, damage, 0))
        });
    }
}

#[test]
fn a_disengagement_from_three_and_a_hold() {
    let given = format!("{BRAWLERS} target.strength=4 fighter.enemies=3");
    for (row, value, against) in [("disengage", 9, 11), ("restrain", 3, 4)] {
        agrees(&cell(&briskars(&[]), Roll::Grapple, &given, row, "pass"), |rng| {
            let (own, his) = (dice(rng, 1, 10), dice(rng, 1, 10));
            opposed(explode(rng, &own, value, 1, 10), explode(rng, &his, against, 1, 10))
        });
    }
}

#[test]
fn a_template_on_a_briskar_who_dives_with_three_ap() {
    let given = format!(
        "fighter.dexterity=3 fighter.difficulty=12 fighter.shot=1D10+1 target.diving=3 {ARMOUR}"
    );
    agrees(&cell(&briskars(&[]), Roll::Blast, &given, "template", "dives"), |rng| {
        let own = dice(rng, 1, 10);
        let (_, criticals) = explode(rng, &own, 6, 2, 10).filter(|(total, _)| *total >= 12)?;
        (die(rng, 10) < 7).then_some(())?;
        let (first, further) =
            (die(rng, 10) + 1, dice(rng, criticals as usize, 10).iter().sum::<i32>());
        Some(armoured(rng, first + further, further))
    });
}

#[test]
fn fixed_tests_in_both_games() {
    // The book's chest, thrown 4 fathoms, needs 16.
    let given = "fighter.strength=3 fighter.constitution=4 fighter.harder=4 fighter.dice=1";
    agrees(&cell(&briskars(&[]), Roll::Test, given, "throw", "pass"), |rng| {
        let own = dice(rng, 2, 10);
        explode(rng, &own, 7, 1, 10)
            .filter(|&(total, criticals)| total >= 16 || criticals > 0)
            .map(|_| 0)
    });
    for (row, level, value, needs) in [("pick-lock", 2, 8, 12), ("landing", 1, 6, 10)] {
        agrees(&cell(&safars([2, 1], &[]), Roll::Test, "", row, "pass"), |rng| {
            best(rng, level, value, 1).filter(|&(total, _)| total >= needs).map(|_| 0)
        });
    }
}

#[test]
fn a_spadassin_acrobats_dodge() {
    let list = pair(
        "spadassin",
        swordsman(&["rapiere"], &[]),
        swordsman(&["casque"], &["acrobatie-esquive"]),
    );
    agrees(&cell(&list, Roll::Melee, "target.dodges=true fighter.extra-dice=2", "3", "2"), |rng| {
        let (own, his) = (dice(rng, 3, 6), dice(rng, 2, 6));
        let blunders = own.iter().filter(|&&face| face == 1).count() >= 2;
        let attacks = own.iter().filter(|&&face| face >= 4 && !blunders).count();
        let dodges = his.iter().filter(|&&face| face >= 3 && !his.contains(&1)).count();
        let hits = Some(attacks.saturating_sub(2 * dodges)).filter(|&hits| hits > 0)?;
        Some((0..hits).filter(|_| (dodges == 0 || die(rng, 6) >= 5) && die(rng, 6) < 5).count()
            as i32)
    });
}

#[test]
fn a_grenade_whose_strength_the_players_agree_on() {
    let list = pair("spadassin", swordsman(&["grenade"], &["artificier"]), swordsman(&[], &[]));
    assert!(cell(&list, Roll::Blast, "", "grenade", "plain").damage.is_none());
    agrees(&cell(&list, Roll::Blast, "fighter.strength.grenade=5", "grenade", "plain"), |rng| {
        (die(rng, 6) >= 5).then(|| i32::from(die(rng, 6) >= 3))
    });
}
