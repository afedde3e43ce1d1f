use pipsheet::woin::Attribute::*;
use pipsheet::woin::*;

use super::{pool, sheet, typed};
use crate::support::*;

fn with_tool(quality: Quality, ranks: i32, grade: i32) -> (Character, Check) {
    let mut character = sheet(&[(Agi, 6)], &[("thievery", ranks)]);
    character.set_grade(grade);
    character.gear.push(Gear { id: 1, quality, ..Gear::named("lockpicks") });
    (character, Check { row: Some(1), ..Check::of(Agi, "thievery") })
}

#[test]
fn equipment_gives_no_more_than_the_skill_and_bad_equipment_counts_before_the_cap() {
    for (quality, ranks, grade, expected) in [
        (Quality::Mastercraft, 1, 20, "5d6"),
        (Quality::Mastercraft, 0, 20, "3d6"),
        (Quality::Mastercraft, 6, 20, "9d6"),
        (Quality::Mastercraft, 6, 5, "5d6"),
        (Quality::Improvised, 0, 5, "1d6"),
        (Quality::Improvised, 10, 5, "5d6"),
    ] {
        let (character, check) = with_tool(quality, ranks, grade);
        assert_eq!(pool(&character, &check), expected, "{quality:?} with {ranks} ranks at grade {grade}");
    }
}

#[test]
fn dice_over_the_cap_absorb_no_penalty_and_bonuses_pass_it() {
    let (character, check) = with_tool(Quality::High, 10, 5);
    assert_eq!(pool(&character, &Check { complications: 2.into(), ..check.clone() }), "3d6");
    assert_eq!(pool(&character, &Check { opposing_luck: 1.into(), ..check.clone() }), "4d6");
    assert_eq!(pool(&character, &Check { bonus: 1.into(), helpers: 2.into(), luck: 2.into(), ..check }), "8d6+2d6!");
}

#[test]
fn an_empty_pool_needs_luck_and_a_huge_one_is_refused() {
    let check = Check { complications: 9.into(), ..Check::of(Str, "") };
    assert_refused(check.plan(&Character::new()), "Penalties leave no dice");
    assert_eq!(pool(&Character::new(), &Check { luck: 1.into(), ..check }), "1d6!");
    assert_refused(Check::of(Mag, "").plan(&Character::new()), "There are no dice");
    assert_refused(Check { bonus: 99.into(), ..Check::of(Str, "") }.plan(&Character::new()), "100 dice");
}

#[test]
fn the_hook_explodes_a_check_but_never_an_attack_damage_or_initiative() {
    let hooked = |basis: Basis| pool(&Character::new(), &Check { basis, hook: true, ..Check::of(Str, "") });
    let bases = [Basis::Attribute, Basis::Perception, Basis::Attack, Basis::Damage, Basis::Initiative];
    assert_eq!(bases.map(hooked), ["2d6!", "2d6!", "2d6", "1d6+2", "2d6"]);
}

#[test]
fn meeting_the_target_succeeds_and_a_critical_needs_success() {
    let check = Check { target: Some(21.into()), ..Check::of(Str, "") };
    let verdict = |(total, sixes)| typed(&mut sheet(&[(Str, 10)], &[]), &check, total, sixes).verdict;
    assert_eq!(
        [(20, false), (21, false), (21, true), (20, true)].map(verdict),
        [Verdict::Failure, Verdict::Success, Verdict::Critical, Verdict::Failure]
    );
}

#[test]
fn one_more_luck_die_is_priced_exactly() {
    let check = Check { complications: 1.into(), luck: 1.into(), target: Some(16.into()), ..Check::of(Agi, "") };
    let plan = check.plan(&sheet(&[(Agi, 15)], &[])).unwrap();
    assert_eq!(plan.pool_in_words(), "4d6 + 1 Luck");
    assert_eq!(
        [plan.odds().success, plan.chance_with_more_luck().unwrap()].map(|it| it.to_string()),
        ["70.8%", "90.8%"]
    );
}

#[test]
fn luck_stays_spent_until_its_one_refill_or_a_new_day() {
    let (mut character, mut check) = (Character::new(), Check { luck: 2.into(), hook: true, ..Check::of(Str, "") });
    assert_refused(character.refill_luck(), "full");
    typed(&mut character, &check, 9, false);
    assert_eq!(character.luck_left(), 0);
    assert_refused(check.roll(&mut character, None, &mut rng(0)), "no Luck");
    character.refill_luck().unwrap();
    character.spend_luck(1).unwrap();
    assert_refused(character.refill_luck(), "once today");
    character.new_day();
    assert_eq!((character.luck_left(), character.state.luck_refilled), (2, false));
    character.gain_luck();
    assert_eq!(character.luck_left(), 3, "a critical's die may lift the pool over its size");
    check.after_rolling();
    assert_eq!((check.luck.get(), check.hook), (0, false));
}

#[test]
fn an_exploit_or_condition_adjusts_only_while_it_is_on() {
    let by = |target: Target, amount: i32| vec![Adjustment { target, amount: amount.into(), ..Adjustment::default() }];
    let mut character = Character::new();
    character.exploits.push(Exploit { adjustments: by(Target::ChecksOf(Cha), 2), ..Exploit::default() });
    character.state.conditions.push(Condition { adjustments: by(Target::Checks, -1), ..Condition::default() });
    let pools = |it: &Character| [Cha, Str].map(|attribute| pool(it, &Check::of(attribute, "")));
    assert_eq!(pools(&character), ["3d6", "1d6"]);
    (character.exploits[0].off, character.state.conditions[0].off) = (true, true);
    assert_eq!(pools(&character), ["2d6", "2d6"]);
}

#[test]
fn a_house_rule_moves_one_benchmark() {
    let mut rules = HouseRules::default();
    rules.set_target(Benchmark::Superhuman, 37);
    assert_eq!([Benchmark::Superhuman, Benchmark::Severe].map(|it| rules.target(it)), [37, 29]);
    rules.set_target(Benchmark::Superhuman, 38);
    assert_eq!(rules, HouseRules::default());
}

#[test]
fn countdowns_match_the_cases() {
    use pipsheet::basics::Choice;
    for case in cases("woin-countdowns") {
        let countdown =
            Countdown::new("", whole(&case["dice"]), Speed::named(case["speed"].as_str().unwrap()).unwrap());
        assert!((countdown.mean_turns() - case["mean-turns"].as_f64().unwrap()).abs() < 1e-9, "{case}");
        for (turns, chance) in case["ended-by-turn"].as_object().unwrap() {
            assert_near(countdown.ends_within(turns.parse().unwrap()), chance.as_f64().unwrap());
        }
    }
}

#[test]
fn a_countdown_loses_its_high_faces_and_can_be_halted_or_topped_up() {
    for (speed, lowest_removed) in [(Speed::Slow, 6), (Speed::Medium, 5), (Speed::Fast, 4)] {
        let mut countdown = Countdown::new("", 60, speed);
        let kept =
            countdown.play_turn(None, &mut rng(3)).unwrap().faces().filter(|&face| face < lowest_removed).count();
        assert_eq!(countdown.dice.get(), kept as i32);
    }
    let mut countdown = Countdown::new("", 0, Speed::Slow);
    assert_refused(countdown.play_turn(None, &mut rng(0)), "no dice left");
    countdown.set_dice(2);
    countdown.halted = true;
    assert_refused(countdown.play_turn(None, &mut rng(0)), "halted");
}
