//! Exploits that change how a roll is made, and not how many dice it has.

use pipsheet::woin::{Attribute, Kept};

use super::*;
use crate::woin::{sheet, wound};

fn with_every_chip(mut check: Check, sheet: &Character) -> Check {
    check.situations = check.situations_to_offer(sheet).into_iter().map(|it| it.name).collect();
    check
}

#[track_caller]
fn use_it(sheet: &mut Character, name: &str) {
    let key = offer(sheet, name).check.using.action;
    use_action(sheet, key).unwrap();
}

#[test]
fn a_chip_makes_a_pool_explode_or_reroll_its_ones() {
    let (gambler, check) = (taking(Character::new(), &["modern/gambler/cheat"]), Check::of(Attribute::Luc, ""));
    let plan = Check { target: Some(12.into()), ..with_every_chip(check.clone(), &gambler) }.plan(&gambler).unwrap();
    assert_eq!(plan.sources(), "LUC 2, and Cheat rerolls 1s");
    assert_near(plan.odds().success, (7.0_f64 / 36.0).powi(2));
    assert_eq!(check.plan(&gambler).unwrap().sources(), "LUC 2");

    let magician = taking(Character::new(), &["fantasy/magician/card-trick"]);
    assert_eq!(with_every_chip(check, &magician).plan(&magician).unwrap().pool_in_words(), "2d6!");
}

#[test]
fn what_is_for_one_pool_a_day_waits_for_a_roll_that_it_suits() {
    let mut youth = taking(sheet(&[(Attribute::Log, 10)], &[]), &["age/brash", "trait/feeble"]);
    ["Brash", "Feeble"].iter().for_each(|name| use_it(&mut youth, name));
    let mut roll = |attribute| Check::of(attribute, "").roll(&mut youth, None, &mut rng(0)).unwrap().plan.sources();
    assert_eq!(
        [Attribute::Agi, Attribute::Str, Attribute::Str].map(&mut roll),
        ["AGI 2, exploding by Brash", "LOG 4", "STR 2"]
    );
}

#[test]
fn martial_arts_stand_in_for_a_sword_s_skill_and_its_damage() {
    let pupil = wielding(sheet(&[], &[("martial arts", 6)]), "Katana");
    let master = taking(pupil.clone(), &["martial-arts/karate/karate-weapons"]);
    let figures = |it: &Character| (offer(it, "Katana").pool, offer(it, "Katana").about[..5].to_owned());
    assert_eq!([figures(&pupil), figures(&master)], [("2d6".into(), "3d6+4".into()), ("5d6".into(), "3d6+5".into())]);
}

#[test]
fn a_quick_reload_lifts_a_musket_s_one_shot_a_round() {
    let warnings = |mut musketeer: Character| {
        let shot = offer(&musketeer, "Musket").check;
        shot.roll(&mut musketeer, None, &mut rng(0)).unwrap();
        shot.chosen(&musketeer).unwrap().warnings().len()
    };
    let recruit = wielding(Character::new(), "Musket");
    assert_eq!([recruit.clone(), taking(recruit, &["fantasy/musketeer/quick-reload"])].map(warnings), [1, 0]);
}

#[test]
fn deadeye_hits_whatever_the_defense() {
    let archer = taking(wielding(Character::new(), "Longbow"), &["trait/deadeye"]);
    let (shot, mut ghost) = (offer(&archer, "Longbow").check, named("Ghost"));
    ghost.set_override(Stat::RangedDefense, Some(40));
    let chances = [shot.clone(), with_rider(shot, &archer, "Deadeye")]
        .map(|it| it.odds_against(&archer, &ghost).unwrap().to_hit.get());
    assert_eq!(chances, [0.0, 1.0]);
}

#[test]
fn rugged_heals_up_to_half_and_a_trade_earns_money() {
    let mut smith = taking(
        Character { health: Some(30.into()), ..Character::new() },
        &["trait/rugged", "modern/craftsman/tradesman"],
    );
    wound(&mut smith, 10);
    assert_refused(use_action(&mut smith.clone(), offer(&smith, "Rugged").check.using.action), "well enough");
    wound(&mut smith, 16);
    ["Rugged", "Tradesman"].iter().for_each(|name| use_it(&mut smith, name));
    assert_eq!(smith.health_left(), 15);
    assert!((30..=180).step_by(10).any(|it| smith.money.hundredths() == it * 100), "{}", smith.money);
}

#[test]
fn recuperation_adds_a_health_for_each_die_of_healing() {
    let healed = |keys: &[&str]| {
        let mut mutant = taking(Character { health: Some(30.into()), ..Character::new() }, keys);
        wound(&mut mutant, 25);
        use_it(&mut mutant, "Regeneration");
        mutant.health_left()
    };
    assert_eq!(healed(&["mutant/major/regeneration", "age/recuperation"]), healed(&["mutant/major/regeneration"]) + 2);
}

#[test]
fn a_heavy_gunner_carries_one_heavy_weapon_for_nothing() {
    let gun = CONTENT.items().find(|it| it.skill == "heavy weapons" && it.weight.hundredths() > 0).unwrap();
    let mut recruit = wielding(Character::new(), "Club");
    recruit.weapons.extend(wielding(Character::new(), &gun.name).weapons);
    let gunner = taking(recruit.clone(), &["modern/heavy-gunner/this-aint-heavy"]);
    assert_eq!(gunner.load(), wielding(Character::new(), "Club").load());
    assert!(recruit.load() > gunner.load());
}

#[test]
fn a_shield_bearer_s_bonus_comes_and_goes_with_the_shield() {
    let mut soldier = taking(Character::new(), &["fantasy/man-at-arms/shield-bearer"]);
    build::Order::one(CONTENT.item("armor/fantasy/wooden-buckler").unwrap(), Quality::Standard)
        .take(&mut soldier, &CONTENT);
    assert_eq!(soldier.stat(Stat::MeleeDefense), 14);
    soldier.keep_item(pipsheet::woin::ItemKey::Shield, Kept::Carried).unwrap();
    assert_eq!(soldier.stat(Stat::MeleeDefense), 10);
}

#[test]
fn a_condition_that_needs_vital_defense_beaten_waits_for_that() {
    let needs_it = |it: &&pipsheet::woin::Exploit| {
        let is_a_rider = it.actions.iter().all(|it| it.when == pipsheet::woin::When::EveryAttack);
        is_a_rider
            && it.actions.iter().flat_map(|it| &it.outcomes).any(|it| it.only == Some(pipsheet::woin::Only::Vital))
    };
    let ability = CONTENT.creatures().flat_map(|it| &it.sheet.exploits).find(needs_it).unwrap();
    let mut attacker = wielding(sheet(&[(Attribute::Str, 10)], &[]), "Club");
    attacker.exploits.push(ability.clone());
    attacker.exploits[0].actions.iter_mut().for_each(|it| it.with.clear());
    let mut victim = Character { health: Some(50.into()), ..named("Victim") };
    victim.set_override(Stat::VitalDefense, Some(15));
    let afflicted = ["14", "15"].map(|total| {
        let (mut game, player, foe) = Game::duel(attacker.clone(), &victim);
        game.land(game.pick(player, "Club", &[foe]), total, "8");
        !conditions(&game.sheet(foe)).is_empty()
    });
    assert_eq!(afflicted, [false, true]);
}
