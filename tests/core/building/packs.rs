//! The built-in packs.

use std::collections::HashSet;

use pipsheet::woin::pack::{ExploitKind, ItemKind, PrerequisiteKind, TermKind};
use pipsheet::woin::{Attack, CREDIT, Check, Quality, Stat, StepKind};

use super::*;

#[test]
fn every_entry_and_every_reference_is_sound() {
    for (pack, _) in CONTENT.packs() {
        assert_eq!(pack.problems(Some(&CONTENT)), [""; 0]);
        assert!(pack.notice.starts_with(CREDIT) && pack.notice.contains("abridged and changed"));
    }
}

#[test]
fn nothing_is_missing() {
    let steps = |kind| CONTENT.steps().filter(|step| step.kind == kind).count();
    assert_eq!([StepKind::Heritage, StepKind::Origin, StepKind::Career].map(steps), [19, 46, 158]);
    assert_eq!(
        [CONTENT.exploits().count(), CONTENT.terms(TermKind::Skill).count(), CONTENT.creatures().count()],
        [1246, 224, 247]
    );
    let in_category = |name: &str| CONTENT.items().filter(|it| it.category.split(' ').any(|it| it == name)).count();
    assert_eq!(["herb", "drug", "ammunition", "mount", "cybernetic", "kit"].map(in_category), [33, 23, 4, 13, 20, 3]);
    assert_eq!(CONTENT.items().count(), 876);
}

#[test]
fn every_name_that_is_used_is_listed() {
    let listed = |kind| CONTENT.terms(kind).map(|term| term.name.as_str()).collect::<HashSet<_>>();
    let needs = || CONTENT.steps().flat_map(|it| &it.needs).chain(CONTENT.exploits().flat_map(|it| &it.needs));
    let needed = |kind| needs().filter(move |need| need.kind == kind).map(|need| &need.name);

    let offered = CONTENT.steps().flat_map(|step| &step.skills);
    let given = CONTENT.exploits().flat_map(|it| it.skills.iter().map(|gain| &gain.name).chain([&it.skill]));
    let skills = offered.chain(given).chain(needed(PrerequisiteKind::Skill)).chain(CONTENT.items().map(|it| &it.skill));
    let skills = skills.filter(|name| !name.is_empty() && !name.starts_with('[') && *name != "any");
    let secrets = CONTENT.exploits().flat_map(|it| &it.secrets).chain(needed(PrerequisiteKind::Secret));
    let traits = CONTENT.items().flat_map(|it| &it.traits).filter_map(|it| it.split(' ').next());
    let used: [(TermKind, Vec<&str>); 3] = [
        (TermKind::Skill, skills.map(String::as_str).collect()),
        (TermKind::Secret, secrets.map(String::as_str).collect()),
        (TermKind::WeaponTrait, traits.collect()),
    ];
    for (kind, names) in used {
        let listed = listed(kind);
        assert_eq!(names.into_iter().filter(|name| !listed.contains(name)).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn every_step_gives_what_the_rules_say_and_every_exploit_can_be_reached() {
    for step in CONTENT.steps().filter(|step| step.kind != StepKind::Heritage) {
        let points: i32 = step.increases.values().map(|by| by.get()).sum();
        assert_eq!(points, if step.key == "future/talent" { 3 } else { 4 }, "{}", step.key);
        assert!(!step.exploits.is_empty(), "{}", step.key);
    }
    let offered: HashSet<&String> = CONTENT.steps().flat_map(|step| &step.exploits).collect();
    for exploit in CONTENT.exploits() {
        let needs_an_owner = matches!(exploit.kind, ExploitKind::Career | ExploitKind::Origin | ExploitKind::Heritage);
        assert!(!exploit.gist.is_empty() && (!needs_an_owner || offered.contains(&exploit.key)), "{}", exploit.key);
    }
}

#[test]
fn every_exploit_can_be_taken_and_its_choices_made() {
    for listed in CONTENT.exploits() {
        let mut character = with_exploits(&[&listed.key]);
        while let Some(&question) = build::open_questions(&character, &CONTENT).first() {
            let asked = question.ask(&character, &CONTENT);
            let open = asked.offers.iter().find(|offer| !offer.chosen).unwrap();
            question.overrule(&mut character, &CONTENT, &open.key, &mut rng(0)).unwrap();
        }
        assert_eq!(character.exploits[0].name, listed.name);
        assert!(character.stat(Stat::MeleeDefense) >= 10, "{}", listed.key);
    }
}

#[test]
fn every_weapon_and_every_creature_s_attack_can_be_rolled() {
    let mut sheets: Vec<Character> = CONTENT.creatures().map(|creature| creature.sheet.clone()).collect();
    for item in CONTENT.items().filter(|item| item.kind == ItemKind::Weapon) {
        sheets.push(Character::new());
        // The weak have no dice left with a heavy weapon.
        sheets.last_mut().unwrap().set_score(pipsheet::woin::Attribute::Str, 8);
        build::Order::one(item, Quality::Standard).take(sheets.last_mut().unwrap(), &CONTENT);
    }
    for mut sheet in sheets {
        sheet.weapons.iter_mut().zip(1..).for_each(|(weapon, id)| weapon.id = id);
        for weapon in sheet.weapons.clone() {
            let attack = Check::attack_with(Some(weapon.id));
            assert!(attack.plan(&sheet).is_ok(), "{} {}", sheet.name, weapon.name);
            assert_eq!(attack.damage_roll().plan(&sheet).is_err(), weapon.harmless, "{} {}", sheet.name, weapon.name);
        }
    }
}

#[test]
fn no_item_has_a_misspelt_damage_type() {
    let known = "acid ballistic blunt cold crushing electricity heat ion piercing plasma poison psionic radiation slashing sonic";
    for item in CONTENT.items().filter(|it| !it.damage_type.is_empty()) {
        assert!(item.damage_type.split('/').all(|kind| known.split(' ').any(|it| it == kind)), "{}", item.key);
    }
}

#[test]
fn a_creature_keeps_its_printed_numbers() {
    let spawn = &CONTENT.creature("creature/undead/vampire-spawn").unwrap().sheet;
    assert_eq!(Stat::DEFENSES.map(|stat| spawn.stat(stat)), [20, 15, 10, 15]);
    assert_eq!([Stat::HealthMax, Stat::Soak, Stat::Initiative].map(|stat| spawn.stat(stat)), [30, 10, 5]);
    let bite = &Attack::all(spawn)[0];
    assert_eq!((bite.pool.value(), bite.damage().as_str()), (5, "3d6+3"));
}
