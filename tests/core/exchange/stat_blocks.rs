//! Shapes of stat block that the samples do not show.

use pipsheet::basics::Choice;
use pipsheet::exchange::read_text;
use pipsheet::woin::{Attribute, Blow, Kind, ProtectionKind, Stat};

use super::{SCORES, only_item, read_one, sheet_of};
use crate::support::*;

#[test]
fn talk_above_a_block_changes_no_figure() {
    for talk in ["I had it at HEALTH 60 last week, which was too much.", "HEALTH 60 was too much, so here it is again:"]
    {
        let item = only_item(&format!("{talk}\n\nBog Troll\nLarge sentient humanoid (6d6)\n{SCORES}\nHEALTH 36"));
        assert_eq!((sheet_of(&item).name.as_str(), sheet_of(&item).stat(Stat::HealthMax)), ("Bog Troll", 36));
        assert!(sheet_of(&item).notes.contains("HEALTH 60"));
    }
}

#[test]
fn a_name_loses_its_markup_and_keeps_its_own_brackets() {
    for (printed, name) in [
        ("[1] Guard", "[1] Guard"),
        ("{Elite} Guard", "{Elite} Guard"),
        ("[size=5][b]Guard[/b][/size]", "Guard"),
        ("## **Guard**", "Guard"),
        ("> __Gate Guard__", "Gate Guard"),
        ("[Guard](https://a-group.example/guard)", "Guard"),
    ] {
        assert_eq!(read_one(&format!("{printed}\nMedium sentient humanoid (5d6)\n{SCORES}")).name, name);
    }
}

#[test]
fn a_figure_past_its_limit_is_named() {
    let item = only_item(&format!("Titan\n{}", SCORES.replace("STR 4", "STR 1,200")));
    assert_eq!(sheet_of(&item).score(Attribute::Str), 999);
    assert_eq!(item.warnings, ["STR 1200 is past the limit of 999, so it is 999."]);
}

#[test]
fn a_table_of_scores_is_read_whatever_divides_its_cells() {
    let (names, scores) = ("STR AGI END INT LOG WIL CHA LUC REP", "4 5 6 7 3 2 8 1 9");
    let cells = |open: &str, between: &str, close: &str| {
        [names, scores].map(|row| format!("{open}{}{close}", row.replace(' ', between)))
    };
    for table in [
        cells("", "\t", "").join("\n"),
        cells("", "   ", "").join("\n"),
        cells("| ", " | ", " |").join("\n|---|---|---|---|---|---|---|---|---|\n"),
        cells("[tr][td]", "[/td][td]", "[/td][/tr]").join(""),
    ] {
        assert_eq!(read_one(&format!("Pell\n{table}")), read_one(&format!("Pell\n{SCORES}")), "{table}");
    }
}

#[test]
fn damage_types_weaknesses_auras_and_actions_are_kept() {
    let sheet = read_one(&format!(
        "Ember Hound\nMedium beast (5d6)\n{SCORES}\nSOAK 5 (fire), 2 (hide); VULN 2d6 cold\nIMMUNE poison\nACTIONS 3\n\
         Bite 5d6 (2d6+2 piercing/heat damage)\nAura of cinders. Anyone who starts a turn beside it takes 1d6 heat damage."
    ));
    let soak = |types: &str| sheet.soak_against(&Blow { types: types.into(), ..Blow::default() }).value();
    assert_eq!((soak("fire"), soak("blunt"), sheet.explain_actions().value()), (5, 2, 3));
    let weaknesses = sheet.protections.iter().filter(|it| it.kind > ProtectionKind::Special);
    assert_eq!(
        weaknesses.map(|it| (it.kind, it.amount.get(), it.against.as_str())).collect::<Vec<_>>(),
        [(ProtectionKind::Vulnerable, 2, "cold"), (ProtectionKind::Immune, 0, "poison")]
    );
    assert_eq!(
        (sheet.weapons[0].damage_type.as_str(), sheet.exploits[0].name.as_str()),
        ("piercing/heat", "Aura of cinders")
    );
}

#[test]
fn a_page_with_headings_imports_under_the_character_s_own_name() {
    let sheet = read_one(&format!(
        "# An Example\n\n## WARDEN ILSE MARROW\n\n### Short, loud and quick to laugh, she has walked every road in the north. \
         Few of them were safe.\n\n### Careers. Urchin, Burglar, Burglar, Ranger, Ranger.  Age 41.\n\n---\n\n\
         ### An alert mountain dwarf ranger who presses flowers\n\n### Small sentient humanoid (grade 5; max dice pool 5d6)\n\n\
         ## Attributes\n\n{SCORES}\n\n## Defense\n\nHEALTH 21\n\n## Offense\n\nAxe 5d6 (3d6+2 slashing damage)\n\n\
         ## Skills & Gear\n\nSkills axes 3 (2d6)\n\n## Exploits\n\n- Sturdy. Ilse is hard to knock over."
    ));
    assert_eq!(
        [&sheet.name, &sheet.heritage, &sheet.career, &sheet.hook],
        ["WARDEN ILSE MARROW", "mountain dwarf", "ranger", "presses flowers"]
    );
    assert_eq!((sheet.kind, sheet.size.key(), sheet.stat(Stat::HealthMax)), (Kind::Player, "small", 21));
    assert_eq!([sheet.life_path.len(), sheet.weapons.len(), sheet.skills.len(), sheet.exploits.len()], [5, 1, 1, 1]);
}

#[test]
fn a_paste_past_a_limit_is_refused_by_that_limit() {
    let block = fixture("imports/one-stat-a-line.txt");
    assert_eq!(read_text(&block.repeat(500)).unwrap().items.len(), 500);
    assert_refused(read_text(&block.repeat(501)), "500 stat blocks");
    assert_refused(read_text(&block.repeat(9_000_000 / block.len())), "2 MB");
    assert_refused(read_text(&format!("{block}{}", "word ".repeat(10_001))), "50,000 characters");
}
