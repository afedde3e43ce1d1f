use pipsheet::woin::Attribute::*;
use pipsheet::woin::*;

use super::{pool, sheet};

/// The stat without the rules and with them. If they differ, its explanation must name the rule.
fn both_ways(character: &Character, house_rules: &HouseRules, stat: Stat, named: &str) -> [i32; 2] {
    let tally = Character { house_rules: house_rules.clone(), ..character.clone() }.derive(stat).tally;
    assert_eq!(
        tally.parts().iter().any(|part| part.label.contains(named)),
        tally.value() != character.stat(stat),
        "{stat:?}"
    );
    [character.stat(stat), tally.value()]
}

#[test]
fn following_the_reference_document_changes_these_numbers_and_says_so() {
    let rules = HouseRules { follow_reference: true, ..HouseRules::default() };
    let mut character =
        sheet(&[(End, 10), (Agi, 10), (Wil, 6)], &[("leadership", 3), ("carrying", 2), ("light armor", 3)]);
    character.set_grade(20);
    character.shield.kind = ShieldKind::Tower;
    character.armor =
        Armor { kind: ArmorKind::Light, soak: 4.into(), quality: Quality::Mastercraft, ..Armor::default() };
    let of = |size, stat| both_ways(&Character { size, ..character.clone() }, &rules, stat, "reference document");
    assert_eq!(
        [Size::Small, Size::Medium, Size::Large].map(|size| of(size, Stat::VitalDefense)),
        [[14, 12], [14, 14], [14, 16]]
    );
    let medium = [Stat::MeleeDefense, Stat::RangedDefense, Stat::MentalDefense, Stat::MaxLift, Stat::Soak];
    assert_eq!(medium.map(|stat| of(Size::Medium, stat)), [[18, 17], [18, 18], [11, 18], [150, 250], [4, 8]]);
    assert_eq!(of(Size::Large, Stat::Carry), [150, 225]);

    character.house_rules = rules;
    let blow = IncomingDamage { amount: "9d6".into(), past_soak: true, luck: 1, ..IncomingDamage::default() };
    let (roll, taken) = super::suffer(&mut character, &blow, 0).unwrap();
    assert!(roll.dice.len() == 9 && taken.value() < roll.total && taken.parts()[1].label.contains("Luck"));
}

#[test]
fn cinematic_mode_adds_luc_to_health_age_to_luck_and_frees_equipment() {
    let rules = HouseRules { cinematic: true, ..HouseRules::default() };
    let mut character = Character::new();
    let of =
        |age: &str, stat| both_ways(&Character { age: age.into(), ..character.clone() }, &rules, stat, "cinematic");
    assert_eq!([of("", Stat::HealthPool), of("", Stat::HealthMax)], [[4, 6], [14, 21]]);
    assert_eq!(["young", "", "Old"].map(|age| of(age, Stat::LuckPool)), [[2, 2], [2, 3], [2, 4]]);
    character.gear.push(Gear { id: 1, quality: Quality::Exceptional, ..Gear::named("picks") });
    let check = Check { row: Some(1), ..Check::of(Agi, "") };
    assert_eq!(pool(&character, &check), "2d6");
    character.house_rules = rules;
    assert_eq!(check.plan(&character).unwrap().sources(), "AGI 2 + picks (in cinematic mode) 2");
}

#[test]
fn a_lifted_ceiling_is_in_the_explanation() {
    let rules = HouseRules { uncapped_defenses: true, ..HouseRules::default() };
    let character = Character { size: Size::Tiny, ..sheet(&[(Agi, 15)], &[]) };
    assert_eq!(both_ways(&character, &rules, Stat::RangedDefense, "house rule"), [20, 22]);
}
