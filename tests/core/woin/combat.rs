use pipsheet::woin::Attribute::*;
use pipsheet::woin::Stage::{Initial, Severe};
use pipsheet::woin::*;

use super::{pool, sheet, suffer, typed, wound};
use crate::support::*;

fn armed(reach: Reach) -> (Character, Check) {
    let mut character = sheet(&[(Str, 6), (Int, 10)], &[("arms", 1)]);
    character.weapons.push(Weapon { id: 1, reach, skill: "arms".into(), damage_bonus: 2.into(), ..Weapon::new() });
    (character, Check { target: Some(10.into()), ..Check::attack_with(Some(1)) })
}

fn hit(amount: &str, luck: i32) -> IncomingDamage {
    IncomingDamage { amount: amount.into(), luck, ..IncomingDamage::default() }
}

#[test]
fn an_attack_takes_its_attribute_and_flat_bonus_from_its_reach() {
    for (reach, attack, damage) in [(Reach::Melee, "4d6", "2d6+5"), (Reach::Ranged, "5d6", "2d6+3")] {
        let (character, check) = armed(reach);
        assert_eq!([pool(&character, &check), pool(&character, &check.damage_roll())], [attack, damage]);
    }
    let (mut character, check) = armed(Reach::Melee);
    (character.weapons[0].pool_override, character.weapons[0].fixed_damage) = (Some(9.into()), true);
    assert_eq!([pool(&character, &check), pool(&character, &check.damage_roll())], ["9d6", "2d6+2"]);
}

#[test]
fn unarmed_damage_grows_with_size() {
    let damage = |size: Size| Attack::of(&Character { size, ..Character::new() }, None).unwrap().damage();
    assert_eq!(
        [Size::Tiny, Size::Medium, Size::Large, Size::Colossal].map(damage),
        ["1d6+2", "1d6+2", "2d6+2", "5d6+2"]
    );
}

#[test]
fn three_sixes_always_hit_and_are_critical_only_if_the_total_hits() {
    let (mut character, check) = armed(Reach::Melee);
    let check = Check { target: Some(21.into()), ..check };
    assert_eq!(
        [(20, false), (20, true), (21, false), (21, true)].map(|(total, sixes)| typed(
            &mut character,
            &check,
            total,
            sixes
        )
        .verdict),
        [Verdict::Miss, Verdict::Hit, Verdict::Hit, Verdict::CriticalHit]
    );
    let plan = Check { target: Some(30.into()), ..check }.plan(&character).unwrap();
    assert_near(plan.chance(&plan.odds()), 21.0 / 1296.0);
}

#[test]
fn attack_dice_buy_damage_dice_at_the_house_rate() {
    let (mut character, check) = armed(Reach::Melee);
    let check = Check { traded: 1.into(), ..check };
    let lucky_damage = Check { luck: 1.into(), ..check.damage_roll() };
    assert_eq!([pool(&character, &check), pool(&character, &lucky_damage)], ["3d6", "3d6+1d6!+5"]);
    character.house_rules.trade_two_for_one = true;
    assert_eq!([pool(&character, &check), pool(&character, &lucky_damage)], ["2d6", "3d6+1d6!+5"]);
}

#[test]
fn the_best_trade_has_the_highest_expected_damage() {
    let (character, check) = armed(Reach::Melee);
    let trades = Check { target: Some(7.into()), ..check }.trades(&character);
    let expected = [1281.0 / 1296.0 * 12.0, 196.0 / 216.0 * 15.5, 21.0 / 36.0 * 19.0, 0.0];
    assert_eq!(trades.iter().map(|trade| trade.best).collect::<Vec<_>>(), [false, true, false, false]);
    assert!(trades.iter().zip(expected).all(|(trade, mean)| (trade.expected_damage - mean).abs() < 1e-9));
}

#[test]
fn soak_comes_off_first_and_luck_absorbs_whole_dice() {
    let mut character = Character::new();
    character.armor = Armor { kind: ArmorKind::Light, soak: 3.into(), ..Armor::default() };
    suffer(&mut character, &hit("2", 0), 0).unwrap();
    suffer(&mut character, &hit("5", 0), 0).unwrap();
    wound(&mut character, 1);
    assert_eq!(character.health_left(), 11);
    let (roll, _) = suffer(&mut character, &hit("2d6+4", 2), 0).unwrap();
    assert_eq!((roll.total, character.health_left(), character.luck_left()), (4, 10, 0));
    assert_refused(suffer(&mut character, &hit("2d6", 1), 0), "no Luck");
    assert_refused(suffer(&mut character, &hit("lots", 0), 0), "whole number");
}

#[test]
fn dying_is_a_slow_countdown_that_first_aid_halts_and_damage_resumes() {
    let mut character = Character { health: Some(10.into()), ..sheet(&[(End, 10)], &[]) };
    let standing = |it: &Character| it.dying().map(|it| (it.dice.get(), it.halted, it.speed));
    wound(&mut character, 10);
    assert_eq!((standing(&character), character.first_aid_target()), (Some((4, false, Speed::Slow)), 10));
    wound(&mut character, 12);
    assert_eq!((character.health_left(), character.first_aid_target()), (-12, 12));
    character.stabilise();
    assert_eq!(standing(&character), Some((3, true, Speed::Slow)));
    wound(&mut character, 1);
    assert_eq!(standing(&character), Some((2, false, Speed::Slow)));
    typed(&mut character, &Check { basis: Basis::Dying, ..Check::default() }, 2, false);
    assert!(character.dying_status().unwrap().starts_with("Dead"));
    assert_refused(character.receive_healing(14), "does not help the dead");
    assert_eq!((character.health_left(), character.is_dead()), (-13, true));
    assert_refused(character.receive_healing(99), "Bring them back");
    character.bring_back();
    assert_eq!((character.health_left(), standing(&character)), (1, None));
}

#[test]
fn a_rest_heals_end_dice_once_a_day_and_a_new_day_heals_nothing() {
    let (mut character, rest) = (sheet(&[(End, 6), (Mag, 2)], &[]), Check { basis: Basis::Rest, ..Check::default() });
    character.exploits.push(Exploit { uses_a_day: 1.into(), ..Exploit::default() });
    wound(&mut character, 12);
    assert_eq!(typed(&mut character, &rest, 7, false).plan.pool.to_string(), "3d6");
    assert_refused(rest.plan(&character), "has been taken");
    character.exploits[0].use_once();
    character.set_power_left(1);
    assert_eq!(character.exploits[0].uses_left(), 0);
    character.new_day();
    assert_eq!((character.state.wounds.get(), character.exploits[0].uses_left(), character.power_left()), (5, 1, 6));
    typed(&mut character, &rest, 18, false);
    assert_eq!(character.health_left(), character.stat(Stat::HealthMax));
}

#[test]
fn a_condition_is_shaken_off_on_5_or_6_at_any_stage() {
    for (stage, face, gone) in
        [(Initial, 4, false), (Initial, 5, true), (Severe, 4, false), (Severe, 5, true), (Severe, 6, true)]
    {
        let mut character = Character::new();
        character.state.conditions.push(Condition { id: 1, stage, ..Condition::default() });
        typed(&mut character, &Check { basis: Basis::ShakeOff, row: Some(1), ..Check::default() }, face, false);
        assert_eq!(character.state.active_conditions().count() == 0, gone);
    }
}

#[test]
fn the_dying_cannot_rest_until_they_are_stable() {
    let (mut character, rest) = (Character::new(), Check { basis: Basis::Rest, ..Check::default() });
    wound(&mut character, 99);
    assert_refused(rest.plan(&character), "First aid");
    character.stabilise();
    assert_eq!(rest.plan(&character).unwrap().dice.value(), 2);
}

#[test]
fn a_severe_condition_that_ended_comes_back_ordinary() {
    let mut character = Character::new();
    (0..2).for_each(|_| character.inflict("dazed").unwrap());
    character.state.end_temporary_conditions();
    character.inflict("dazed").unwrap();
    let dazed = &character.state.conditions[0];
    assert_eq!((dazed.stage, dazed.shaken_off_on()), (Initial, 5));
}

#[test]
fn the_next_check_drops_the_last_one_s_modifiers() {
    let mut check = Check { bonus: 2.into(), helpers: 1.into(), complications: 1.into(), ..Check::of(Agi, "") };
    check.after_rolling();
    check.pick_attribute(Log);
    assert_eq!(check, Check::of(Log, ""));
}
