use std::collections::BTreeMap;

use pipsheet::sheet::LogEntry;
use pipsheet::woin::ProtectionKind::{Immune, Natural, Special, Vulnerable};
use pipsheet::woin::*;
use serde_json::Value;

use crate::support::*;

fn armored(soak: i32, protections: &[(ProtectionKind, i32, &str)]) -> Character {
    let row = |&(kind, amount, against): &(_, i32, &str)| Protection {
        id: 0,
        kind,
        amount: amount.into(),
        against: against.into(),
    };
    let armor = Armor { kind: ArmorKind::Light, soak: soak.into(), ineffective: "Electric".into(), ..Armor::default() };
    Character { armor, protections: protections.iter().map(row).collect(), ..Character::new() }
}

fn blow(amount: impl ToString, types: &str) -> IncomingDamage {
    IncomingDamage { amount: amount.to_string(), types: types.into(), ..IncomingDamage::default() }
}

fn taken(character: &Character, blow: &IncomingDamage) -> i32 {
    blow.explain(character, &blow.roll(character, &mut rng(0)).unwrap()).value()
}

#[test]
fn every_damage_case_has_its_mean_and_its_chance_of_nothing() {
    for case in cases("woin-damage") {
        let (character, throws) =
            (armored(whole(&case["soak"]), &[]), every_throw(&vec![6; whole(&case["dice"]) as usize]));
        let mut chances = BTreeMap::new();
        for faces in &throws {
            let fell =
                (faces.iter().sum::<i32>() + whole(&case["flat"]), faces.iter().filter(|&&face| face == 6).count());
            *chances.entry(fell).or_insert(0.0) += 1.0 / throws.len() as f64;
        }
        let (mut mean, mut nothing) = (0.0, 0.0);
        for ((total, sixes), chance) in chances {
            let taken = taken(&character, &IncomingDamage { sixes: sixes as i32, ..blow(total, "") });
            mean += chance * f64::from(taken);
            nothing += if taken == 0 { chance } else { 0.0 };
        }
        assert!((mean - case["mean"].as_f64().unwrap()).abs() < 1e-9, "{case}: {mean}");
        assert!((nothing - case["nothing"].as_f64().unwrap()).abs() < 1e-9, "{case}: {nothing}");
    }
}

#[test]
fn rolled_sixes_get_through_and_typed_ones_are_asked_for_only_when_they_matter() {
    let mut character = armored(99, &[]);
    let (roll, taken) = super::suffer(&mut character, &blow("12W6", ""), 3).unwrap();
    let sixes = roll.faces().filter(|&face| face == 6).count() as i32;
    assert!(sixes > 0 && taken.value() == sixes);
    let most = |total| blow(total, "").sixes_that_could_matter(&armored(11, &[]));
    assert_eq!([5, 6, 11, 12, 13, 14].map(most), [0, 1, 1, 2, 0, 0]);
    assert_refused(IncomingDamage { sixes: 2, ..blow(11, "") }.roll(&character, &mut rng(0)), "so many sixes");
}

#[test]
fn the_best_soak_that_applies_counts() {
    let character = armored(6, &[(Natural, 3, ""), (Special, 10, "fire"), (Natural, 8, "cold, heat")]);
    assert_eq!(character.stat(Stat::Soak), 6);
    let expected = [
        ("", 6),
        ("slashing", 6),
        ("Heat", 10),
        ("fire/heat", 10),
        ("cold and heat", 8),
        ("heat/slashing", 6),
        ("heat/sonic", 3),
        ("falling", 3),
        ("acid", 3),
        ("poison", 3),
        ("electricity", 3),
    ];
    for (types, soak) in expected {
        assert_eq!(taken(&character, &blow(20, types)), 20 - soak, "{types}");
    }
    assert_eq!(taken(&character, &IncomingDamage { past_soak: true, ..blow(20, "heat") }), 20);
}

#[test]
fn only_psionic_soak_stops_an_attack_on_the_mind() {
    let on_the_mind = |types| IncomingDamage { on_the_mind: true, ..blow(10, types) };
    assert_eq!(taken(&armored(6, &[(Natural, 3, ""), (Special, 5, "heat")]), &on_the_mind("heat")), 10);
    assert_eq!(taken(&armored(6, &[(Special, 4, "psychic")]), &on_the_mind("")), 6);
}

#[test]
fn a_vulnerability_at_most_doubles_the_dice_and_passes_natural_soak() {
    let character = armored(1, &[(Natural, 5, ""), (Vulnerable, 3, "ion")]);
    let dice = |amount| {
        let (blow, character) = (blow(amount, "ion/heat"), character.clone());
        let damage = blow.roll(&character, &mut rng(0)).unwrap();
        LogEntry::of_damage(&blow, &damage, &blow.explain(&character, &damage)).roll().unwrap().dice.len()
    };
    assert_eq!(["1d6", "2d6", "5d6"].map(dice), [2, 4, 8]);
    assert_eq!(blow(9, "ion").soak_of(&character).value(), 1);
    assert_eq!(taken(&character, &IncomingDamage { past_soak: true, ..blow(2, "ion") }), 4);
}

#[test]
fn an_immunity_takes_it_all_if_it_covers_every_type() {
    let character = armored(0, &[(Immune, 0, "poison")]);
    assert_eq!(taken(&character, &IncomingDamage { sixes: 3, ..blow(20, "poison") }), 0);
    assert_eq!(taken(&character, &blow(20, "poison/piercing")), 20);
}

#[test]
fn an_overridden_soak_is_the_armor_s_and_a_condition_still_halves_it() {
    let mut character = armored(2, &[]);
    character.set_override(Stat::Soak, Some(9));
    character.inflict("Exposed").unwrap();
    assert_eq!([blow(20, "blunt"), blow(20, "acid")].map(|blow| taken(&character, &blow)), [15, 20]);
}

#[test]
fn a_critical_offers_the_conditions_of_its_type_as_often_as_the_table_says() {
    for row in serde_json::from_str::<Vec<Value>>(&fixture("rules/critical_hits.json")).unwrap() {
        let critical = Critical::of(row["damage_type"].as_str().unwrap());
        assert_eq!(Value::from(critical.always.clone()), row["always"]);
        let (mut rng, rolled) = (rng(1), row["roll"].as_array().unwrap());
        let results: Vec<_> = (0..3000).filter_map(|_| critical.roll(&mut rng)).collect();
        assert_eq!(critical.choices().len(), rolled.len());
        for (choice, expected) in critical.choices().into_iter().zip(rolled) {
            assert_eq!(choice, expected["condition"].as_str().unwrap().replace("Drunk", "Staggered"));
            let times = results.iter().filter(|&&it| it == choice).count() as f64;
            assert_eq!(
                (times / 500.0).round() as i32,
                whole(&expected["d6"][1]) - whole(&expected["d6"][0]) + 1,
                "{row}"
            );
        }
    }
}

#[test]
fn the_log_has_a_typed_hit_with_its_sum_and_what_it_changed() {
    let (before, hit) = (armored(2, &[]), IncomingDamage { luck: 1, ..blow(7, "blunt") });
    let mut after = before.clone();
    let damage = hit.roll(&after, &mut rng(0)).unwrap();
    let mut entry = LogEntry::of_damage(&hit, &damage, &hit.deal_to(&mut after, &damage).unwrap());
    after.inflict("dazed").unwrap();
    entry.changes = after.changes_since(&before);
    assert_eq!(
        entry.in_full(),
        "Incoming damage (blunt): 7 SOAK: armor −2; 5 taken. Health 14 → 9, Luck 2 → 1, now Dazed"
    );
}
