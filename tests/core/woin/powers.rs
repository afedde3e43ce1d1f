use pipsheet::woin::Attribute::*;
use pipsheet::woin::*;

use super::{sheet, typed};
use crate::support::*;

fn adept(power: Power, known: KnownPower) -> Character {
    Character { power, powers: vec![KnownPower { id: 1, ..known }], ..sheet(&[(Mag, 6)], &[("evocation", 3)]) }
}

fn bolt(against: Option<Defense>) -> KnownPower {
    let enhancements = vec![Enhancement { id: 0, name: "Elemental Damage".into(), mp: 2.into() }];
    KnownPower {
        skill: "evocation".into(),
        enhancements,
        points: 2.into(),
        against,
        damage_dice: 2.into(),
        ..KnownPower::default()
    }
}

fn casting(character: &Character, target: Option<i32>) -> Check {
    Check { target: target.map(Into::into), ..Check::of_action(character, ActionKey::power(1).into()) }
}

#[test]
fn a_spell_costs_its_mp_and_must_reach_ten_more_or_the_defense() {
    let mut mage = adept(Power::Mag, bolt(None));
    let check = casting(&mage, None);
    let outcome = typed(&mut mage, &check, 13, false);
    assert_eq!((outcome.plan.sources(), outcome.plan.target), ("MAG 3 + evocation 2".into(), Some(14)));
    assert_eq!((outcome.verdict, mage.power_left()), (Verdict::Failure, 14));

    let mut mage = adept(Power::Mag, bolt(Some(Defense::Ranged)));
    let targets = [None, Some(11), Some(18)].map(|defense| casting(&mage, defense).plan(&mage).unwrap().target);
    assert_eq!(targets, [Some(14), Some(14), Some(18)]);
    let check = casting(&mage, None);
    assert_eq!([13, 14].map(|total| typed(&mut mage, &check, total, false).verdict), [Verdict::Miss, Verdict::Hit]);
    assert_eq!(typed(&mut mage, &check.damage_roll(), 7, false).plan.pool.to_string(), "2d6");
    assert_eq!(mage.power_left(), 10);
}

#[test]
fn a_spell_is_refused_past_mag_past_the_points_left_and_to_the_forgetful() {
    let refusal = |change: fn(&mut Character), words| {
        let mut mage = adept(Power::Mag, bolt(None));
        change(&mut mage);
        assert_refused(casting(&mage, None).plan(&mage), words);
    };
    refusal(|mage| mage.powers[0].points = 5.into(), "MAG 6 allows 6 at most");
    refusal(|mage| mage.set_power_left(3), "3 are left");
    refusal(|mage| mage.inflict("Forgetful").unwrap(), "no spells");
}

#[test]
fn mp_come_back_with_an_hour_s_rest_once_a_day() {
    let mut mage = adept(Power::Mag, bolt(None));
    assert_refused(mage.recover_power(), "full");
    use_action(&mut mage, ActionKey::power(1)).unwrap();
    super::wound(&mut mage, 3);
    typed(&mut mage, &Check { basis: Basis::Rest, ..Check::default() }, 4, false);
    assert_eq!(mage.power_left(), 18);
    use_action(&mut mage, ActionKey::power(1)).unwrap();
    assert_refused(mage.recover_power(), "once today");
}

#[test]
fn a_psionic_power_rolls_only_to_attack_and_pp_come_back_by_a_wil_check() {
    let mut psychic = adept(Power::Psi, KnownPower { points: 5.into(), ..KnownPower::default() });
    assert_eq!(casting(&psychic, None).basis, Basis::Use);
    (0..2).for_each(|_| _ = use_action(&mut psychic, ActionKey::power(1)).unwrap());
    psychic.new_day();
    assert_eq!(psychic.power_left(), 8);
    let recovery = Check::to_recover_power(&psychic).unwrap();
    assert_eq!(typed(&mut psychic, &recovery, 7, false).plan.sources(), "WIL 2");
    assert_eq!(psychic.power_left(), 15);
    assert_refused(recovery.plan(&psychic), "once today");

    psychic.powers[0].against = Some(Defense::Mental);
    let attack = casting(&psychic, None);
    assert_eq!(typed(&mut psychic, &attack, 9, false).detail, "against mental defense");
    assert_eq!(psychic.power_left(), 10);
    assert_refused(attack.damage_roll().plan(&psychic), "deals no damage");
}

#[test]
fn one_stance_is_held_at_a_time_for_a_point_each() {
    let effect = Adjustment { target: Target::Stat(Stat::Soak), amount: 5.into(), ..Adjustment::default() };
    let mut monk =
        adept(Power::Chi, KnownPower { name: "Iron".into(), adjustments: vec![effect], ..KnownPower::default() });
    monk.powers.push(KnownPower { id: 2, name: "Wind".into(), ..KnownPower::default() });
    use_action(&mut monk, ActionKey::power(1)).unwrap();
    assert_eq!((monk.stat(Stat::Soak), monk.power_left()), (5, 2));
    use_action(&mut monk, ActionKey::power(2)).unwrap();
    assert_eq!((monk.stat(Stat::Soak), monk.power_left()), (0, 1));
    monk.recover_power().unwrap();
    assert_eq!(monk.power_left(), 3);
}

#[test]
fn a_life_path_names_the_sheet_s_own_supernatural_attribute() {
    let mut step = Step::default();
    step.set_increase(Mag, 1);
    assert_eq!(step.summary_for(Power::Psi), "+1 PSI");
}
