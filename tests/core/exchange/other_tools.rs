use pipsheet::basics::Choice;
use pipsheet::exchange::{read_text, write_stat_block};
use pipsheet::woin::{self, Attribute, Character, Power, Stat};
use proptest::prelude::*;

use super::{SCORES, only_item, read_one, sheet_of};
use crate::storage::edits::any_edits;
use crate::support::*;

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
    let item = only_item(&format!("{}\nMORALE 7", fixture("imports/one-stat-a-line.txt")));
    assert_eq!(sheet_of(&item).notes, "REACH 5-ft\nMORALE 7");
    assert_eq!(item.warnings, ["Not understood, so put in the notes: “MORALE 7”."]);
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

fn numbers(sheet: &Character) -> impl PartialEq + std::fmt::Debug + use<> {
    let stats: Vec<_> = Stat::ALL.iter().map(|&stat| (stat, sheet.stat(stat))).collect();
    let scores: Vec<_> = Attribute::ALL.iter().map(|&it| sheet.score(it)).collect();
    let mut skills: Vec<_> = sheet.known_skills().iter().map(|skill| skill.ranks).collect();
    // Skills are listed by name, and one that is named only by a control character is given a name.
    skills.sort();
    let attacks: Vec<_> =
        sheet.weapons.iter().map(|it| it.attack(sheet, None)).map(|it| (it.pool.value(), it.damage())).collect();
    (stats, scores, skills, attacks)
}

/// A block is plain text, so it keeps no line break or run of spaces inside a name.
fn words(sheet: &Character) -> Vec<String> {
    let skills = sheet.known_skills().into_iter().map(|it| it.name.to_string());
    let names = [&sheet.name, &sheet.hook].into_iter().chain(sheet.weapons.iter().map(|it| &it.name));
    let names = names.chain(sheet.gear.iter().map(|it| &it.name)).chain(sheet.all_exploits().map(|it| &it.name));
    names.cloned().chain(skills).map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

fn with_words(name: &str, hook: &str, skill: &str, thing: &str) -> Character {
    let mut sheet = Character { name: name.into(), hook: hook.into(), ..woin::example() };
    sheet.add_skill(skill, 4);
    sheet.weapons[0].name = thing.into();
    sheet.gear[0].name = thing.into();
    sheet.exploits.push(woin::Exploit { name: thing.into(), text: hook.into(), ..Default::default() });
    sheet
}

#[test]
fn a_block_quotes_only_the_words_that_would_be_misread() {
    let block = write_stat_block(&with_words("Zoë d’Arc", "collects old maps", "3D printing", "Mk 2 lamp"));
    assert!(
        block.starts_with("Zoë d’Arc\n")
            && block.contains("3D printing 4 (2d6)")
            && block.contains("«Rope, 50 feet»")
            && block.matches('«').count() == 1,
        "{block}"
    );
}

#[test]
fn awkward_names_survive_a_stat_block() {
    for name in ["Str 9", "HEALTH 99", "Speed", "Unit 7 (3d6)", "A Large Dog", "[b]", "{x}", "Gear: none", "#/shared/1"]
    {
        let sheet = with_words(name, &format!("knows {name}"), name, name);
        let block = write_stat_block(&sheet);
        assert_eq!(numbers(&read_one(&block)), numbers(&sheet), "{block}");
        assert_eq!(words(&read_one(&block)), words(&sheet), "{block}");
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

    #[test]
    fn our_stat_block_imports_with_the_same_words(
        [name, hook, skill, thing] in prop::array::uniform4(
            "(STR|Health|SOAK|Gear|Skills|3d6|who|a|Large|[0-9]{1,4}|[a-zé]{1,6})([ ,;:.()«»*_\\[\\]-]{1,2}(AGI|none|2d6|[0-9]|[A-Za-z]{1,6})){0,3}"
        ),
    ) {
        let sheet = with_words(&name, &hook, &skill, &thing);
        let block = write_stat_block(&sheet);
        prop_assert_eq!(words(&read_one(&block)), words(&sheet), "{}", block);
        prop_assert!(numbers(&read_one(&block)) == numbers(&sheet), "{}", block);
    }
}
