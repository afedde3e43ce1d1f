use pipsheet::basics::Choice;
use pipsheet::woin::Attribute::*;
use pipsheet::woin::*;
use serde_json::Value;

use super::{pool, sheet, typed};
use crate::support::*;

const MOVES: [Stat; 6] = [Stat::Speed, Stat::Climb, Stat::Swim, Stat::ZeroG, Stat::HighG, Stat::LowG];

/// Every number is big enough to show each effect, and odd where it is halved.
fn hale() -> Character {
    let mut character =
        sheet(&[(Str, 10), (Agi, 10), (Int, 15), (Log, 10)], &[("running", 1), ("dodging", 3), ("law", 3)]);
    character.set_grade(20);
    character.set_health(Some(31));
    character.armor = Armor { kind: ArmorKind::Light, soak: 5.into(), ..Armor::default() };
    character
}

fn with(name: &str, times: usize) -> Character {
    let mut character = hale();
    (0..times).for_each(|_| character.inflict(name).unwrap());
    character.state.conditions[0].id = 1;
    character
}

fn shaking_off() -> Check {
    Check { basis: Basis::ShakeOff, row: Some(1), ..Check::default() }
}

fn titles(character: &Character) -> Vec<String> {
    character.state.active_conditions().map(Condition::title).collect()
}

#[test]
fn each_stage_of_each_condition_has_its_effects_and_no_others() {
    let listed: Vec<Value> = serde_json::from_str(&fixture("rules/conditions.json")).unwrap();
    assert_eq!(listed.len(), 24);
    for condition in &listed {
        let name = condition["name"].as_str().unwrap();
        for (index, stage) in condition["stages"].as_array().unwrap().iter().enumerate() {
            check_stage(name, index, &stage["effects"]);
            let mut character = with(name, index + 1);
            character.state.conditions[0].persistent = true;
            let can_persist =
                condition["cannot_persist_from_stage"].as_u64().is_none_or(|from| index as u64 + 1 < from);
            assert_eq!(shaking_off().plan(&character).is_err(), can_persist, "{name} {index}");
        }
    }
}

fn check_stage(name: &str, index: usize, effects: &Value) {
    let (before, mut character, which) = (hale(), with(name, index + 1), format!("{name}, stage {}", index + 1));
    assert_eq!(character.state.conditions[0].stage, Stage::ALL[index]);
    let add = |key: &str| effects[key].as_i64().unwrap_or(0) as i32;
    let scale = |key: &str, value: i32| (f64::from(value) * effects[key].as_f64().unwrap_or(1.0)).ceil() as i32;
    // These three are in the gists, and not among the data's effects.
    let poisoned_sick = (name, index) == ("Poisoned", 2);
    let (grounded, crawling) = (name == "Sick" || poisoned_sick, (name, index) == ("Slowed", 2));
    for &stat in Stat::ALL {
        let was = before.stat(stat);
        let expected = match stat {
            _ if MOVES.contains(&stat) && crawling => 1,
            _ if MOVES.contains(&stat) => scale("speed_multiply", was),
            Stat::JumpHorizontal | Stat::JumpVertical if grounded => 0,
            Stat::MeleeDefense | Stat::RangedDefense if add("physical_defenses_set") > 0 => {
                add("physical_defenses_set")
            }
            Stat::MeleeDefense | Stat::RangedDefense => was + add("physical_defenses_add"),
            Stat::Perception => was + add("perception_dice"),
            Stat::Initiative => was + add("initiative_dice"),
            Stat::Soak => scale("soak_multiply", was),
            Stat::Carry => scale("carry_multiply", was),
            Stat::HealthMax => scale("max_health_multiply", was),
            _ => was,
        };
        let tally = character.derive(stat).tally;
        assert_eq!(tally.value(), expected, "{which}: {stat:?}");
        assert!(expected == was || tally.parts().iter().any(|part| part.label.starts_with(name)), "{which}: {stat:?}");
    }
    let actions =
        effects["actions_set"].as_i64().map_or(2 + add("actions_add") - i32::from(poisoned_sick), |it| it as i32);
    assert_eq!(character.explain_actions().value(), actions, "{which}");

    let dice = |check: &Check| check.plan(&character).unwrap().dice.value();
    let (law, attack) = (Check::of(Log, "law"), Check { basis: Basis::Attack, ..Check::default() });
    let known = if effects["no_skills"] == true { 4 } else { 6 } + add("check_dice");
    assert_eq!(
        [dice(&law), dice(&Check { by_sight: true, ..law })],
        [known, known + add("sight_check_dice")],
        "{which}"
    );
    assert_eq!(dice(&attack), 4 + add("check_dice") + add("sight_check_dice"), "{which}");
    assert_eq!(dice(&attack.damage_roll()), 1 + add("damage_dice"), "{which}");
    let each_turn = character.state.conditions[0].damage_each_turn().map(|(dice, _)| format!("{dice}d6"));
    assert_eq!(each_turn.as_deref(), effects["damage_per_turn"].as_str(), "{which}");
    assert_eq!(character.spend_luck(1).is_err(), effects["no_luck"] == true, "{which}");
    assert_eq!(character.receive_healing(1).is_err(), effects["no_healing"] == true, "{which}");
    let needs_a_six = name == "Disarmed" && index > 0;
    assert_eq!(shaking_off().plan(&character).unwrap().target, Some(5 + i32::from(needs_a_six)), "{which}");
}

#[test]
fn a_condition_worsens_to_extreme_and_is_shaken_off_whole() {
    assert_eq!(
        [1, 2, 3, 4].map(|times| titles(&with("blind", times)).concat()),
        ["Blind", "Blind (severe)", "Blind (extreme)", "Blind (extreme)"]
    );
    let mut character = with("Blind", 3);
    typed(&mut character, &shaking_off(), 5, false);
    assert!(titles(&character).is_empty());
    character.inflict(" BLIND ").unwrap();
    character.inflict("drunk").unwrap();
    assert_eq!(titles(&character), ["Blind", "Staggered"]);
    assert_refused(character.inflict(" "), "name");
}

#[test]
fn rest_ends_the_temporary_and_a_night_the_persistent_but_never_a_player_s_own() {
    let mut character = with("Deaf", 1);
    character.state.conditions[0].persistent = true;
    ["Dazed", "Lycanthropy"].iter().for_each(|name| character.inflict(name).unwrap());
    super::wound(&mut character, 9);
    typed(&mut character, &Check { basis: Basis::Rest, ..Check::default() }, 4, false);
    assert_eq!(titles(&character), ["Deaf", "Lycanthropy"]);
    character.new_day();
    assert_eq!(titles(&character), ["Lycanthropy"]);
}

#[test]
fn a_condition_applies_on_top_of_an_override() {
    let mut character = hale();
    character.set_override(Stat::MeleeDefense, Some(20));
    let effect = Adjustment { target: Target::Stat(Stat::MeleeDefense), amount: (-2).into(), ..Adjustment::default() };
    character.state.conditions.push(Condition {
        name: "netted".into(),
        adjustments: vec![effect],
        ..Condition::default()
    });
    assert_eq!(character.stat(Stat::MeleeDefense), 18);
    character.inflict("Slowed").unwrap();
    assert_eq!(character.stat(Stat::MeleeDefense), 14);
}

#[test]
fn a_condition_whose_effects_were_typed_in_does_not_get_them_twice() {
    let mut character = hale();
    let effect = Adjustment { target: Target::Stat(Stat::Speed), amount: (-4).into(), ..Adjustment::default() };
    let slowed = Condition { name: "slowed".into(), off: true, adjustments: vec![effect], ..Condition::default() };
    character.state.conditions.push(slowed);
    character.inflict("Slowed").unwrap();
    assert_eq!((character.state.conditions.len(), character.stat(Stat::Speed)), (1, 5));
}

#[test]
fn a_halved_maximum_holds_health_down_and_wounds_no_one() {
    let mut character = hale();
    super::wound(&mut character, 20);
    (0..2).for_each(|_| character.inflict("Fatigued").unwrap());
    assert_eq!((character.health_left(), character.stat(Stat::HealthMax)), (11, 16));
    character.receive_healing(99).unwrap();
    assert_eq!(character.health_left(), 16);
    let mut unhurt = with("Fatigued", 2);
    super::wound(&mut unhurt, 3);
    assert_eq!(unhurt.health_left(), 13);
    unhurt.state.end_temporary_conditions();
    assert_eq!(unhurt.health_left(), 28);
}

#[test]
fn extreme_bleeding_has_a_countdown_that_kills_at_any_health() {
    assert_refused(with("Bleeding", 2).roll_bleeding_out(1, None, &mut rng(0)), "no countdown");
    let (mut character, mut rng, mut removed) = (with("Bleeding", 3), rng(0), 0);
    while let Some(dice) = character.state.conditions[0].bleeding_out(&character) {
        assert_eq!(dice, 2 - removed);
        removed += character.roll_bleeding_out(1, None, &mut rng).unwrap().total;
    }
    character.new_day();
    assert_eq!((removed, character.is_dead()), (2, true));
    character.bring_back();
    assert_eq!((character.health_left(), character.is_dead()), (1, false));
}

#[test]
fn a_condition_s_damage_passes_soak_but_not_an_immunity() {
    let mut character = with("Burning", 2);
    let roll = suffer_condition(&mut character, 1, None, &mut rng(1)).unwrap();
    assert_eq!((roll.dice.len(), character.health_left()), (2, 31 - roll.total));
    character.protections.push(Protection {
        kind: ProtectionKind::Immune,
        against: "fire".into(),
        ..Protection::default()
    });
    suffer_condition(&mut character, 1, None, &mut rng(1)).unwrap();
    assert_eq!(character.health_left(), 31 - roll.total);
}

#[test]
fn a_condition_s_rolls_take_real_dice_and_refuse_what_they_cannot_show() {
    let (mut burning, mut bleeding) = (with("Burning", 2), with("Bleeding", 3));
    assert_refused(suffer_condition(&mut burning, 1, Some(13), &mut rng(0)), "from 2 to 12");
    assert_refused(bleeding.roll_bleeding_out(1, Some(3), &mut rng(0)), "from 0 to 2");
    assert_eq!((&burning, &bleeding), (&with("Burning", 2), &with("Bleeding", 3)));

    assert!(suffer_condition(&mut burning, 1, Some(12), &mut rng(0)).unwrap().is_typed());
    assert!(bleeding.roll_bleeding_out(1, Some(1), &mut rng(0)).unwrap().is_typed());
    assert_eq!((burning.health_left(), bleeding.state.conditions[0].bleeding_out(&bleeding)), (19, Some(1)));
}

#[test]
fn the_forgetful_attack_without_skill_and_the_cursed_roll_without_luck() {
    let mut character = with("Forgetful", 1);
    character.add_skill("unarmed combat", 3);
    assert_eq!(pool(&character, &Check { basis: Basis::Attack, ..Check::default() }), "4d6");
    assert_refused(Check { luck: 1.into(), ..Check::of(Str, "") }.plan(&with("Cursed", 1)), "Cursed");
}
