//! What goes into one roll, and what is left of it for the next.

use pipsheet::basics::Decimal;
use pipsheet::dice::{Typed, read_notation};
use pipsheet::sheet::{FollowUp, LogEntry, Mark, roll_on_sheet, take_hit};
use pipsheet::woin::Attribute::*;
use pipsheet::woin::*;
use serde_json::Value;

use super::{pool, sheet, typed};
use crate::support::*;

fn thief() -> Character {
    let mut character = sheet(&[(Str, 5), (Agi, 6)], &[("climbing", 1), ("thievery", 3), ("bows", 3)]);
    character.gear.push(Gear { id: 1, quality: Quality::Exceptional, ..Gear::named("lockpicks") });
    character.weapons.push(Weapon { id: 2, reach: Reach::Ranged, skill: "bows".into(), ..Weapon::new() });
    character
}

fn picked_lock() -> Check {
    let (bonus, helpers, complications) = (1.into(), 2.into(), 1.into());
    let mut check =
        Check { row: Some(1), bonus, helpers, complications, target: Some(16.into()), ..Check::of(Agi, "thievery") };
    check.after_rolling();
    check
}

fn shot(positions: &[&str]) -> Check {
    let mut check = Check::attack_with(Some(2));
    positions.iter().for_each(|&key| _ = check.positions.insert(key.into(), 1.into()));
    check
}

#[test]
fn the_next_pool_is_the_same_in_either_order_and_keeps_nothing_of_the_last() {
    for (attribute, skill, sources) in
        [(Str, "climbing", "STR 2 + climbing 1"), (Agi, "thievery", "AGI 3 + thievery 2")]
    {
        let (mut one, mut other) = (picked_lock(), picked_lock());
        one.pick_skill(skill);
        one.pick_attribute(attribute);
        other.pick_attribute(attribute);
        other.pick_skill(skill);
        for plan in [one, other].map(|check| check.plan(&thief()).unwrap()) {
            assert_eq!((plan.sources().as_str(), plan.target), (sources, None));
        }
    }
}

#[test]
fn the_log_names_every_die_even_of_real_dice_and_the_benchmark_that_they_beat() {
    let (mut character, rules) = (thief(), HouseRules::default());
    let check =
        Check { row: Some(1), complications: 1.into(), luck: 1.into(), hook: true, ..Check::of(Agi, "thievery") };
    let entry = LogEntry::of_check(typed(&mut character, &check, 17, false), check.clone(), &rules);
    assert_eq!(
        entry.pool(),
        "AGI 3 + thievery 2 + lockpicks 2 → 5 (capped by grade 5) − complications 1 + Luck 1, with the hook"
    );
    assert_eq!((entry.verdict().as_str(), entry.mark()), ("Beats Difficult 16", Mark::Plain));
    let entry = LogEntry::of_check(typed(&mut character, &check, 6, false), check, &rules);
    assert_eq!((entry.verdict().as_str(), entry.mark()), ("Beats no benchmark", Mark::Plain));
}

#[test]
fn gear_that_is_not_carried_adds_no_die() {
    let (mut character, check) = (thief(), Check { row: Some(1), ..Check::of(Str, "climbing") });
    assert_eq!(pool(&character, &check), "4d6");
    character.gear[0].kept = pipsheet::woin::Kept::Stowed;
    assert_eq!(pool(&character, &check), "3d6");
}

#[test]
fn a_trade_falls_to_the_dice_that_are_left() {
    let check = Check { traded: 4.into(), complications: 4.into(), ..shot(&[]) }.settled(&thief());
    assert_eq!(pool(&thief(), &check.damage_roll()), "3d6+2");
}

#[test]
fn each_position_has_its_dice_and_cover_counts_once() {
    let mut character = thief();
    for row in serde_json::from_str::<Vec<Value>>(&fixture("rules/attack_modifiers.json")).unwrap() {
        // The trade, and what follows from a maneuver, a rider or a trait, which `fighting/actions` tests.
        let elsewhere = [
            "power-attack",
            "called-shot",
            "grab-push-or-trip-a-larger-target",
            "overwatch",
            "heavy-weapon-under-str-8",
            "agile-weapon-under-agi-8",
        ];
        let is_a_position = !elsewhere.contains(&row["id"].as_str().unwrap());
        for (reach, name) in [(Reach::Melee, "melee"), (Reach::Ranged, "ranged")].into_iter().filter(|_| is_a_position)
        {
            character.weapons[0].reach = reach;
            let dice = if row["applies"] == "any" || row["applies"] == name { whole(&row["dice"]) } else { 0 };
            assert_eq!(pool(&character, &shot(&[row["id"].as_str().unwrap()])), format!("{}d6", 5 + dice), "{row}");
        }
    }
    assert_eq!(pool(&thief(), &shot(&["cover", "darkness-fog-or-smoke", "firing-into-melee"])), "3d6");
}

#[test]
fn an_attack_uses_ammunition_names_its_defense_and_may_deal_no_damage() {
    let mut character = thief();
    let bow = &mut character.weapons[0];
    (bow.ammunition, bow.against, bow.harmless) = (Some(1.into()), Some(Defense::Vital), true);
    let details = [0, 1].map(|_| typed(&mut character, &shot(&[]), 12, false).detail);
    assert_eq!(details, ["against vital defense", "against vital defense (with no ammunition)"]);
    assert_eq!(
        (Attack::of(&character, Some(2)).unwrap().damage().as_str(), shot(&[]).most_traded(&character)),
        ("no damage", 0)
    );
}

#[test]
fn the_unconscious_and_the_dead_roll_under_a_remark() {
    let mut character = thief();
    super::wound(&mut character, 99);
    assert_eq!(shot(&[]).caution(&character).unwrap(), "with no actions: unconscious");
    typed(&mut character, &Check { basis: Basis::Dying, ..Check::default() }, 2, false);
    assert!(typed(&mut character, &shot(&[]), 12, false).detail.ends_with("(while dead)"));
}

#[test]
fn a_hit_leads_to_damage_and_a_critical_to_its_condition_or_else_to_luck() {
    let leads_to = |damage_type: &str, total, three_sixes| {
        let (mut character, check) = (thief(), Check { target: Some(14.into()), ..shot(&[]) });
        character.weapons[0].damage_type = damage_type.into();
        let entry = roll_on_sheet(&mut character, &check, Some(Typed { total, three_sixes }), &mut rng(0)).unwrap();
        let next = FollowUp::of(&entry, &character);
        character.take_critical_luck(entry.id);
        assert!(!FollowUp::of(&entry, &character).offers_luck);
        (next.damage.is_some(), next.critical.is_some(), next.offers_luck)
    };
    assert_eq!(leads_to("heat", 13, false), (false, false, false));
    assert_eq!(leads_to("heat", 14, false), (true, false, false));
    assert_eq!(leads_to("heat", 22, true), (true, true, false));
    assert_eq!(leads_to("crushing", 22, true), (true, true, true));
}

#[test]
fn a_hit_is_taken_with_its_conditions_and_luck_is_wasted_on_a_number() {
    let (mut character, hit) = (
        thief(),
        IncomingDamage { amount: "5".into(), types: "cold".into(), past_soak: true, luck: 1, ..Default::default() },
    );
    let dice = IncomingDamage { amount: "2d6".into(), ..hit.clone() };
    assert_eq!([&hit, &dice].map(|it| it.wastes_luck(&character)), [true, false]);
    let damage = hit.roll(&character, &mut rng(0)).unwrap();
    assert_eq!(
        take_hit(&mut character, &hit, &damage, Some("Slowed"), &Default::default(), &mut rng(0)).unwrap().entry.detail,
        "5 taken"
    );
    assert_eq!((character.state.wounds.get(), character.state.conditions[0].name.as_str()), (5, "Slowed"));
}

#[test]
fn a_sheet_offers_only_what_applies() {
    let mut character = thief();
    assert_eq!((character.attributes_in_use().last(), character.gear[0].dice()), (Some(Rep), 2));
    character.set_score(Mag, 1);
    character.gear[0].kept = pipsheet::woin::Kept::Stowed;
    assert_eq!((character.attributes_in_use().last(), character.gear[0].dice()), (Some(Mag), 0));
    assert_eq!([Str, Agi].map(|it| character.weapons[0].may_use(it)), [false, true]);
    let untyped = |kind| Protection { kind, ..Protection::default() }.problem().is_some();
    assert_eq!([ProtectionKind::Special, ProtectionKind::Immune].map(untyped), [false, true]);
}

#[test]
fn a_critical_s_luck_die_is_taken_once() {
    let mut character = thief();
    [7, 7, 8].into_iter().for_each(|entry| character.take_critical_luck(entry));
    assert_eq!(character.luck_left(), 4);
}

#[test]
fn a_rest_at_full_health_is_not_spent() {
    assert_refused(Check { basis: Basis::Rest, ..Check::default() }.plan(&thief()), "Health is full");
}

#[test]
fn dice_are_read_in_other_languages() {
    for text in ["3W6", "3к6", "3Д6", "3k6"] {
        assert_eq!(read_notation(text).unwrap().to_string(), "3d6");
    }
}

#[test]
fn money_is_spent_to_the_hundredth_and_never_below_nothing() {
    let (mut character, sum) = (thief(), |text| Decimal::read(text).unwrap());
    character.receive_money(sum("10.1")).unwrap();
    character.spend_money(sum("0,2")).unwrap();
    assert_refused(character.spend_money(sum("10")), "9.9");
}
