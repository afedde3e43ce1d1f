use pipsheet::basics::Choice;
use pipsheet::exchange::{Item, read_text, write_stat_block};
use pipsheet::woin::{self, Attribute, Character, Power, Size, Stat};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{read_one, sheet_of};
use crate::storage::edits::any_edits;
use crate::support::*;

const SCORES: &str = "STR 4 AGI 5 END 6 INT 7 LOG 3 WIL 2 CHA 8 LUC 1 REP 9";

fn check(item: &Item, key: &str, expected: &Value) {
    let sheet = sheet_of(item);
    let actual = match key {
        "name" => json!(sheet.name),
        "hook" => json!(sheet.hook),
        "notes" => json!(sheet.notes),
        "size" => json!(sheet.size.label()),
        "skills" => json!(sheet.skills.len()),
        "attacks" => json!(sheet.weapons.len()),
        "exploits" => json!(sheet.exploits.len()),
        "health now" => json!(sheet.health_left()),
        "luck left" => json!(sheet.luck_left()),
        "warning" => json!(item.warnings[0].trim_end_matches('.')),
        _ => json!(Attribute::named(key).map_or_else(|| sheet.stat(Stat::named(key).unwrap()), |it| sheet.score(it))),
    };
    assert_eq!(&actual, expected, "{key} of {}", sheet.name);
}

#[test]
fn the_samples_give_what_is_expected() {
    let expected: Value = serde_json::from_str(&fixture("imports/expected.json")).unwrap();
    for (file, expected) in expected.as_object().unwrap() {
        let read = read_text(&fixture(&format!("imports/{file}"))).map(|parcel| parcel.items);
        if expected.get("refused").is_some() {
            assert_refused(read, "No attribute scores");
            continue;
        }
        let each = if expected.get("first").is_some() {
            vec![&expected["first"], &expected["second"]]
        } else {
            vec![expected]
        };
        let items = read.unwrap();
        assert_eq!(items.len(), each.len(), "{file}");
        for (item, expected) in items.iter().zip(each) {
            expected.as_object().unwrap().iter().for_each(|(key, value)| check(item, key, value));
        }
    }
}

#[test]
fn only_a_printed_number_that_differs_is_an_override_and_all_can_be_dropped() {
    let mut item = read_text(&format!("Pell\nMedium beast (4d6)\n{SCORES}\nSPEED 4; CLIMB 9\nMENTAL DEFENSE 30"))
        .unwrap()
        .items
        .remove(0);
    assert_eq!(item.printed, [Stat::MentalDefense, Stat::Climb]);
    item.drop_printed();
    assert_eq!([Stat::MaxDicePool, Stat::Climb].map(|stat| sheet_of(&item).stat(stat)), [4, 2]);
}

#[test]
fn what_is_not_understood_goes_into_the_notes_and_is_said() {
    let item = read_text(&fixture("imports/one-stat-a-line.txt")).unwrap().items.remove(0);
    assert_eq!(sheet_of(&item).notes, "VULN none\nIMMUNE none\nREACH 5-ft\nACTIONS 2");
    assert!(item.warnings[0].contains("REACH 5-ft"));
}

#[test]
fn attributes_are_read_in_any_order_case_and_punctuation() {
    for block in [
        SCORES.to_owned(),
        SCORES.to_lowercase(),
        "REP: 9\nLUC: 1\nCHA: 8\nWIL: 2\nLOG: 3\nINT: 7\nEND: 6\nAGL: 5\nSTR: 4".into(),
        "**STR**\u{a0}4 (2d6), **AGI** 5 (2D6), **END** 6 (3d6);INT 7(3d6)LOG 3 WIL 2 | CHA 8 | LUC 1 | REP 9".into(),
        "STR\t4\t2d6\nAGI\t5\t2d6\nEND\t6\t3d6\nMental\nINT 7 LOG 3 WIL 2\nPersonal\nCHA 8 LUC 1 REP 9".into(),
    ] {
        let sheet = read_one(&format!("Pell\n{block}\nMAG -99 PSI 3"));
        assert_eq!(
            Attribute::ALL.iter().map(|&it| sheet.score(it)).collect::<Vec<_>>(),
            [4, 5, 6, 7, 3, 2, 8, 1, 9, 3],
            "{block}"
        );
        assert_eq!((sheet.name.as_str(), sheet.power, sheet.notes.as_str()), ("Pell", Power::Psi, ""));
    }
}

#[test]
fn a_descriptor_can_be_broken_over_lines_and_give_the_grade() {
    let sheet =
        read_one(&format!("Pell\nA young reckless Ogron\nburglar who loves\nfine wine (grade 7) (6d6)\n{SCORES}"));
    assert_eq!(
        (sheet.name.as_str(), sheet.descriptor().as_str()),
        ("Pell", "A young reckless Ogron burglar who loves fine wine (6d6)")
    );
    assert_eq!((sheet.explain_grade().value(), sheet.overrides.len()), (7, 0));
}

#[test]
fn foundry_s_quirks_are_understood() {
    let mut actor: Value =
        serde_json::from_str(&fixture("imports/foundry-actor.json").replace("\"system\"", "\"data\"")).unwrap();
    let data = &mut actor["data"];
    data["attributes"]["strength"]["value"] = json!("7");
    data["advancement"]["dice_cap"] = json!(9);
    data["details"]["size"] = json!("Quite Large");
    data["details"]["is"] = json!("a spy/thief/sailor");
    data["biography"] = json!("<script>alert(1)</script><img src=x onerror=alert(1)>A &lt;b&gt;");
    let sheet = read_one(&actor.to_string());
    assert_eq!((sheet.score(Attribute::Str), sheet.stat(Stat::MaxDicePool), sheet.size), (7, 6, Size::Large));
    assert_eq!(
        (sheet.notes.as_str(), sheet.career.as_str(), sheet.weapons[0].damage_type.as_str()),
        ("A <b>", "", "heat")
    );
    actor["data"]["advancement"]["grade"] = json!("_7");
    assert_eq!(read_one(&actor.to_string()).stat(Stat::MaxDicePool), 9);
    actor["type"] = json!("spacecraft");
    assert_refused(read_text(&actor.to_string()), "spacecraft");
}

fn numbers(sheet: &Character) -> impl PartialEq + std::fmt::Debug + use<> {
    let stats: Vec<_> = Stat::ALL.iter().map(|&stat| (stat, sheet.stat(stat))).collect();
    let scores: Vec<_> = Attribute::ALL.iter().map(|&it| sheet.score(it)).collect();
    let mut skills: Vec<_> = sheet.known_skills().iter().map(|skill| skill.ranks).collect();
    // Skills are listed by name, and a name that is defused can sort elsewhere.
    skills.sort();
    let attacks: Vec<_> =
        sheet.weapons.iter().map(|it| sheet.attack_with(it, None)).map(|it| (it.pool.value(), it.damage())).collect();
    (stats, scores, skills, attacks)
}

#[test]
fn awkward_names_survive_a_stat_block() {
    for name in ["Str 9", "HEALTH 99", "Speed", "Unit 7 (3d6)", "A Large Dog", "[b]", "{x}", "Gear: none", "#/shared/1"]
    {
        let mut sheet = Character { name: name.into(), hook: format!("knows {name}"), ..woin::example() };
        sheet.add_skill(name, 4);
        sheet.weapons[0].name = name.into();
        sheet.gear[0].name = name.into();
        let block = write_stat_block(&sheet);
        assert_eq!(numbers(&read_one(&block)), numbers(&sheet), "{block}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn our_stat_block_imports_with_the_same_numbers(edits in any_edits(12)) {
        let mut sheet = woin::example();
        edits.iter().for_each(|edit| edit.on_sheet(&mut sheet));
        let block = write_stat_block(&sheet);
        let (read, written) = (numbers(&read_one(&block)), numbers(&sheet));
        prop_assert!(read == written, "{block}\n{read:?}\n{written:?}");
    }
}
