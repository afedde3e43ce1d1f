use pipsheet::basics::{Choice, Decimal};
use pipsheet::woin::Attribute::*;
use pipsheet::woin::*;

use super::sheet;
use crate::support::*;

#[test]
fn sheets_match_the_cases() {
    for case in cases("woin-sheets") {
        let word = |key: &str| case[key].as_str().unwrap();
        let mut character = Character { size: Size::named(word("size")).unwrap(), ..Character::new() };
        character.set_grade(whole(&case["grade"]));
        character.armor.kind = ArmorKind::named(word("armor")).unwrap();
        character.shield.kind = ShieldKind::named(word("shield")).unwrap();
        for (name, score) in case["attributes"].as_object().unwrap() {
            character.set_score(Attribute::named(name).unwrap(), whole(score));
        }
        for (name, ranks) in case["skills"].as_object().unwrap() {
            character.add_skill(name, whole(ranks));
        }
        for (key, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(character.stat(Stat::named(key).unwrap()), whole(expected), "{key} of {case}");
        }
    }
}

#[test]
fn qualities_and_benchmarks_are_as_printed() {
    assert_eq!(Quality::ALL.iter().map(|it| it.dice()).collect::<Vec<_>>(), [-2, -1, 0, 1, 2, 3, 4, 5]);
    let benchmarks: Vec<i32> = Benchmark::ALL.iter().map(|it| it.printed()).collect();
    assert_eq!(benchmarks, [7, 10, 13, 16, 21, 25, 29, 33, 38, 40, 42, 45]);
}

#[test]
fn a_new_character_is_a_human_of_grade_5() {
    let character = Character::new();
    assert_eq!(
        Attribute::ALL.iter().map(|&it| character.score(it)).collect::<Vec<_>>(),
        [3, 3, 3, 3, 3, 3, 3, 3, 3, 0]
    );
    assert_eq!([Stat::MaxDicePool, Stat::Iq].map(|stat| character.stat(stat)), [5, 90]);
}

#[test]
fn only_an_npc_can_have_a_pool_under_3() {
    let mut character = Character { grade: 1.into(), ..Character::new() };
    assert_eq!(character.stat(Stat::MaxDicePool), 3);
    character.kind = Kind::Npc;
    assert_eq!(character.stat(Stat::MaxDicePool), 1);
    character.set_override(Stat::MaxDicePool, Some(7));
    assert_eq!(character.stat(Stat::MaxDicePool), 7);
}

#[test]
fn health_is_the_average_until_it_is_stored_and_at_least_10() {
    let mut character = sheet(&[(End, 6)], &[(" Hardy ", 3)]);
    assert_eq!([Stat::HealthPool, Stat::HealthMax].map(|stat| character.stat(stat)), [7, 25]);
    character.set_health(Some(8));
    assert_eq!((character.stat(Stat::HealthMax), character.may_reroll_health()), (10, false));
    character.set_score(Wil, 6);
    assert_eq!((character.stat(Stat::HealthMax), character.may_reroll_health()), (10, true));
    character.settle_health_pool();
    assert!(!character.may_reroll_health());
    assert_eq!(sheet(&[(End, 1), (Wil, 1)], &[]).stat(Stat::HealthMax), 10);
}

#[test]
fn initiative_and_perception_take_one_skill_and_are_capped() {
    let mut character = sheet(&[], &[("tactics", 1), ("reactions", 3), ("tracking", 10)]);
    assert_eq!([Stat::Initiative, Stat::Perception].map(|stat| character.stat(stat)), [4, 2]);
    character.pick_skill(Stat::Perception, "tracking");
    assert_eq!(character.stat(Stat::Perception), 5);
}

#[test]
fn movement_is_halved_upward_but_not_for_a_natural() {
    let mut character = sheet(&[], &[("climbing", 1), ("zero-g", 3), ("high-g", 6), ("low-g", 10)]);
    character.size = Size::Tiny;
    let stats = [Stat::Speed, Stat::Climb, Stat::Swim, Stat::ZeroG, Stat::HighG, Stat::LowG];
    assert_eq!(stats.map(|stat| character.stat(stat)), [3, 3, 2, 3, 4, 4]);
    (character.natural_climber, character.natural_swimmer) = (true, true);
    assert_eq!(stats.map(|stat| character.stat(stat)), [3, 5, 4, 3, 4, 4]);
}

#[test]
fn a_standing_jump_is_half_rounded_down() {
    let character = sheet(&[(Str, 7), (Agi, 5)], &[]);
    assert_eq!([Stat::JumpHorizontal, Stat::JumpVertical].map(|stat| character.standing_jump(stat)), [5, 3]);
    assert_eq!(sheet(&[(Str, 9), (Agi, 2)], &[]).stat(Stat::JumpVertical), 4);
}

#[test]
fn power_points_follow_the_attribute_s_name() {
    let mut character = sheet(&[(Mag, 6)], &[]);
    assert_eq!(character.stat(Stat::PowerPoints), 18);
    character.power = Power::Chi;
    assert_eq!(character.stat(Stat::PowerPoints), 3);
    (character.power, character.psi_points) = (Power::Psi, Some(21.into()));
    assert_eq!((character.psi_dice(), character.stat(Stat::PowerPoints)), (5, 21));
}

#[test]
fn each_increment_after_the_first_slows_and_hinders() {
    let carrying = |pounds: f64| Character {
        gear: vec![Gear { weight: Decimal::new(pounds).unwrap(), ..Gear::named("sack") }],
        ..Character::new()
    };
    assert_eq!([0.0, 60.0, 60.01, 120.0, 121.0].map(|it| carrying(it).stat(Stat::Encumbrance)), [0, 0, 1, 1, 2]);
    let mut laden = carrying(61.0);
    assert_eq!([Stat::Speed, Stat::Climb].map(|stat| laden.stat(stat)), [3, 1]);
    assert_eq!([Str, Agi, End, Int].map(|it| Check::of(it, "").plan(&laden).unwrap().pool.dice()), [1, 1, 1, 2]);
    assert_eq!(carrying(150.0).load_warning(), None);
    assert!(carrying(151.0).load_warning().unwrap().contains("maximum lift"));
    laden.set_override(Stat::Carry, Some(0));
    assert!(laden.load_warning().unwrap().contains("increment of 0"));
    laden.gear[0].kept = pipsheet::woin::Kept::Stowed;
    assert_eq!(laden.load_warning(), None);
    assert_eq!(sheet(&[], &[("carrying", 2)]).stat(Stat::Carry), 80);
}

#[test]
fn gear_helps_a_defense_no_more_than_the_skill_does() {
    let mut character = sheet(&[], &[("swords", 1)]);
    character.weapons.push(Weapon { skill: "Swords".into(), quality: Quality::Legendary, ..Weapon::new() });
    let defenses = |it: &Character| [Stat::MeleeDefense, Stat::RangedDefense].map(|stat| it.stat(stat));
    assert_eq!(defenses(&character), [14, 10]);
    character.weapons[0].kept = pipsheet::woin::Kept::Carried;
    assert_eq!(defenses(&character), [11, 10]);
    character.add_skill("dodging", 3);
    character.armor = Armor { kind: ArmorKind::Light, quality: Quality::High, ..Armor::default() };
    assert_eq!(defenses(&character), [18, 18]);
    character.armor.quality = Quality::Improvised;
    assert_eq!(defenses(&character), [14, 14]);
}

#[test]
fn a_defense_is_capped_then_floored_then_adjusted() {
    let mut character = Character { size: Size::Tiny, ..sheet(&[(Agi, 10)], &[("running", 6)]) };
    character.pick_skill(Stat::RangedDefense, "running");
    assert_eq!(character.stat(Stat::RangedDefense), 20);
    character.adjust_by("nimble", Stat::RangedDefense, 3);
    assert_eq!(character.stat(Stat::RangedDefense), 23);
    character.house_rules.uncapped_defenses = true;
    assert_eq!(character.stat(Stat::RangedDefense), 25);
    let rat = Character { kind: Kind::Npc, grade: 1.into(), ..Character::new() };
    assert_eq!(rat.stat(Stat::MeleeDefense), 10);
}

#[test]
fn an_explanation_lists_its_parts_and_an_override_keeps_the_formula() {
    let mut character = sheet(&[(Agi, 8)], &[("dodging", 3)]);
    character.shield.kind = ShieldKind::Small;
    let derived = character.derive(Stat::RangedDefense);
    let parts: Vec<_> = derived.tally.parts().iter().map(|part| (part.label.as_str(), part.total)).collect();
    assert_eq!(parts, [("AGI", 3), ("dodging", 5), ("5d6 scores", 18), ("small shield", 19)]);
    for &stat in Stat::ALL {
        let (mut changed, formula) = (character.clone(), character.stat(stat));
        changed.adjust_by("gift", stat, 2);
        assert_eq!(changed.stat(stat), formula + 2, "{stat:?}");
        changed.set_override(stat, Some(77));
        assert_eq!((changed.stat(stat), changed.derive(stat).overridden), (77, Some(formula + 2)));
    }
}

#[test]
fn the_descriptor_reads_as_a_sentence() {
    let mut character = Character {
        personal_trait: "stubborn".into(),
        heritage: "human".into(),
        career: "smuggler".into(),
        hook: "collects old locks".into(),
        ..Character::new()
    };
    assert_eq!(character.descriptor(), "A stubborn human smuggler who collects old locks (5d6)");
    character.age = "old".into();
    assert!(character.descriptor().starts_with("An old stubborn"));
    assert_eq!(Character::new().descriptor(), "A character (5d6)");
}
