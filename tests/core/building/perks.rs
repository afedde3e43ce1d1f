//! What exploits do to a sheet.

use pipsheet::woin::Attribute::*;
use pipsheet::woin::{Attack, Basis, Check, IncomingDamage, Protection, ProtectionKind, Stat};

use super::*;
use crate::support::*;

fn pool(character: &Character, check: &Check) -> String {
    check.plan(character).unwrap().pool.to_string()
}

#[test]
fn each_applies_by_itself_and_is_named_in_the_explanation() {
    let cases = [
        ("universal/fortitude", Stat::MeleeDefense, 12),
        ("trait/quick", Stat::Initiative, 3),
        ("mountain-dwarf/tough", Stat::HealthPool, 6),
        ("modern/athlete/fit", Stat::HealthMax, 19),
        ("age/this-old-trick", Stat::LuckPool, 3),
        ("trait/nimble", Stat::Climb, 4),
        ("ogron/brawny", Stat::Carry, 90),
        ("android/rocket-boosters", Stat::JumpHorizontal, 30),
        ("mutant/major/toughness", Stat::Soak, 5),
        ("trait/tough-as-nails", Stat::Soak, 2),
    ];
    for (key, stat, expected) in cases {
        let tally = with_exploits(&[key]).derive(stat).tally;
        assert_eq!(tally.value(), expected, "{key}");
        assert!(tally.parts().iter().any(|part| part.label.starts_with(&CONTENT.exploit(key).unwrap().name)), "{key}");
    }
}

#[test]
fn one_that_does_not_stack_counts_only_where_it_is_the_best() {
    assert_eq!(with_exploits(&["universal/fleet", "felan/fast"]).stat(Stat::Speed), 6);
}

#[test]
fn none_with_a_when_is_ever_automatic() {
    let plain = Character::new();
    let checks = [
        Check::of(Agi, ""),
        Check { basis: Basis::Attack, ..Check::default() },
        Check { basis: Basis::Damage, ..Check::default() },
    ];
    let only_sometimes =
        CONTENT.exploits().filter(|it| !it.perks.is_empty() && it.perks.iter().all(|perk| !perk.when.is_empty()));
    let mut count = 0;
    for listed in only_sometimes.filter(|it| it.skills.is_empty()) {
        let character = with_exploits(&[&listed.key]);
        assert!(
            <Stat as pipsheet::basics::Choice>::ALL.iter().all(|&it| character.stat(it) == plain.stat(it)),
            "{}",
            listed.key
        );
        assert!(checks.iter().all(|check| pool(&character, check) == pool(&plain, check)), "{}", listed.key);
        count += 1;
    }
    assert!(count > 100);
}

#[test]
fn a_chip_is_offered_where_it_could_apply_and_lasts_one_roll() {
    let mut character = with_exploits(&["fantasy/burglar/sixth-sense"]);
    let rush = serde_json::json!({ "name": "Rush", "perks": [
        { "on": "attacks", "amount": -2, "when": "rushing" }, { "on": "damage-dice", "amount": 1, "when": "rushing" },
    ] });
    character.exploits.push(pipsheet::basics::from_json(&rush).unwrap());
    let names = |check: &Check| check.situations_to_offer(&character).into_iter().map(|it| it.name).collect::<Vec<_>>();
    let mut check = Check::of(Int, "");
    assert_eq!(names(&check), ["Sixth sense: spotting traps", "Sixth sense: avoiding or disarming traps"]);
    check.switch_situation("Sixth sense: spotting traps");
    assert_eq!(check.plan(&character).unwrap().sources(), "INT 2 + Sixth sense 2");
    check.after_rolling();
    assert_eq!(pool(&character, &check), "2d6");

    let mut attack = Check { basis: Basis::Attack, bonus: 3.into(), ..Check::default() };
    assert_eq!(names(&attack), ["Rush: rushing"]);
    attack.switch_situation("Rush: rushing");
    assert_eq!([pool(&character, &attack), pool(&character, &attack.damage_roll())], ["3d6", "2d6+2"]);
}

#[test]
fn one_that_is_not_rolled_has_a_switch() {
    let mut character = with_exploits(&["fantasy/musketeer/cloak-flourish"]);
    let [situation] = &character.exploits[0].lasting_situations()[..] else { panic!() };
    character.exploits[0].switch_situation(&situation.name);
    assert_eq!([Stat::MeleeDefense, Stat::RangedDefense].map(|it| character.stat(it)), [11, 11]);
}

#[test]
fn a_stance_s_perks_last_while_it_is_held() {
    let mut monk = with_exploits(&["chi/weifeng-wind-stance"]);
    (monk.power, monk.powers[0].id) = (pipsheet::woin::Power::Chi, 1);
    monk.set_score(Mag, 3);
    use_action(&mut monk, pipsheet::woin::ActionKey::power(1)).unwrap();
    assert_eq!(monk.stat(Stat::Speed), 8);
}

#[test]
fn soak_vulnerabilities_and_immunities_meet_damage_and_conditions() {
    let mut character =
        with_exploits(&["clockfolk/clockwork", "ogre/acid-blood", "age/poison-immunity", "age/seen-it-all-before"]);
    let taken = |types: &str| {
        let blow = IncomingDamage { amount: "10".into(), types: types.into(), ..IncomingDamage::default() };
        blow.explain(&character, &blow.roll(&character, &mut rng(1)).unwrap()).value()
    };
    assert_eq!(["acid", "poison", "blunt"].map(taken), [5, 0, 10]);
    assert!(taken("electricity") > 10);
    assert_refused(character.inflict("afraid"), "immune");
    assert_eq!(character.score(Luc), 0);
}

#[test]
fn acid_blood_adds_to_other_soak() {
    let mut ogre = with_exploits(&["ogre/acid-blood"]);
    ogre.protections.push(Protection { kind: ProtectionKind::Natural, amount: 4.into(), ..Protection::default() });
    let soak = |types: &str| IncomingDamage { types: types.into(), ..IncomingDamage::default() }.soak_of(&ogre).value();
    assert_eq!(["acid", "blunt"].map(soak), [9, 4]);
}

#[test]
fn claws_rest_shaking_off_and_actions() {
    let mut character = with_exploits(&["felan/claws", "chosen/fast-healing", "human/enduring", "mutant/major/speedy"]);
    let unarmed = Attack::of(&character, None).unwrap();
    assert_eq!((unarmed.damage().as_str(), unarmed.details.as_str()), ("2d6+2", "slashing"));
    assert_eq!(character.explain_actions().value(), 3);
    character.state.wounds = 5.into();
    character.inflict("Blind").unwrap();
    let check = |basis| Check { basis, row: Some(0), ..Check::default() };
    assert_eq!([pool(&character, &check(Basis::Rest)), pool(&character, &check(Basis::ShakeOff))], ["4d6", "1d6+1"]);
}

#[test]
fn daily_uses_and_refills_come_back_and_a_destiny_does_not() {
    let mut character = with_exploits(&["universal/lucky-escape", "chosen/destiny", "fantasy/acolyte/daily-worship"]);
    character.all_exploits_mut().for_each(|exploit| exploit.use_once());
    let refills = |character: &mut Character| {
        let mut refill = || character.spend_luck(1).and_then(|()| character.refill_luck()).is_ok();
        (0..5).take_while(|_| refill()).count()
    };
    assert_eq!(refills(&mut character), 2);
    character.new_day();
    assert_eq!(([0, 1].map(|at| character.exploits[at].uses_left()), refills(&mut character)), ([1, 0], 2));
}
