//! Shapes of stat block that the samples do not show.

use pipsheet::basics::Choice;
use pipsheet::exchange::{read_text, write_stat_block};
use pipsheet::woin::{Attribute, Character, IncomingDamage, Kind, ProtectionKind, Stat};

use super::{SCORES, only_item, raider, read_one, sheet_of};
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
    let soak =
        |types: &str| IncomingDamage { types: types.into(), ..IncomingDamage::default() }.soak_of(&sheet).value();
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

#[test]
fn an_attack_is_read_wherever_its_defense_and_its_damage_stand() {
    for (line, expected) in [
        ("Gas (vital) 4d6 (2d6 poison damage)", "Gas 4d6: 2d6 poison, against vital"),
        ("Spit 4d6 (vs. VITAL; 2d6 acid damage)", "Spit 4d6: 2d6 acid, against vital"),
        ("Stare (mental) 3d6 (1d6 psionic damage; range 6)", "Stare 3d6: 1d6 psionic, range 6, against mental"),
        ("Mental: Scream 4d6 (2d6 sonic damage)", "Scream 4d6: 2d6 sonic, against mental"),
        ("Gaze 4d6 (2d6 psionic damage vs mental defense)", "Gaze 4d6: 2d6 psionic, against mental"),
        ("Sword: 5d6 attack, 3d6+2 slashing damage", "Sword 5d6: 3d6+2 slashing"),
        ("Tail slap: 5d6 to hit, 2d6+2 blunt", "Tail slap 5d6: 2d6+2 blunt"),
        ("Bow: attack 4d6, damage 2d6+2, range 18", "Bow 4d6: 2d6+2 range 18"),
        ("Attacks: Sword 5d6, damage 3d6+2 slashing", "Sword 5d6: 3d6+2 slashing"),
        ("Weapons: Laser pistol 4d6 (2d6 heat damage)", "Laser pistol 4d6: 2d6 heat"),
        ("Axe 4d6 (2d6 slashing damage +3)", "Axe 4d6: 2d6+3 slashing"),
    ] {
        let item = raider(line);
        let attack = sheet_of(&item).weapons.first().expect(line).attack(sheet_of(&item), None);
        assert_eq!(format!("{} {}: {} {}", attack.name, attack.pool.show(), attack.damage(), attack.details), expected);
        assert_eq!(item.warnings, [""; 0]);
    }
    assert!(raider("Brand 4d6 (2d6+2 slashing + 1d6 fire damage)").warnings[0].contains("“+ 1d6 fire damage”"));
}

#[test]
fn a_letter_in_the_place_of_a_digit_is_not_read_as_a_shorter_number() {
    for line in ["SPEED 1O", "SPEED 1l"] {
        let item = raider(line);
        assert_ne!(sheet_of(&item).stat(Stat::Speed), 1);
        assert!(item.warnings[0].contains(line), "{:?}", item.warnings);
    }
}

#[test]
fn a_figure_is_read_however_it_is_dressed() {
    for (line, stat, expected) in [
        ("Health: 5d6 (23)", Stat::HealthMax, 23),
        ("Melee Defense: 4d6 (14)", Stat::MeleeDefense, 14),
        ("HEALTH 12/28", Stat::HealthMax, 28),
        ("HEALTH [s]20[/s] 26", Stat::HealthMax, 26),
        ("HEALTH ~~20~~ 26", Stat::HealthMax, 26),
        ("SOAK 2 (natural), 6 (chainmail)", Stat::Soak, 6),
        ("SOAK 6 (chainmail), 2 (hide)", Stat::Soak, 6),
        ("Armor: Kevlar vest (SOAK 5)", Stat::Soak, 5),
        ("MELEE DEFENSE 20; RANGED\nDEFENSE 22; MENTAL DEFENSE 23", Stat::RangedDefense, 22),
    ] {
        let item = raider(line);
        let sheet = sheet_of(&item);
        assert_eq!(
            (sheet.stat(stat), sheet.weapons.len() + sheet.exploits.len(), &item.warnings[..]),
            (expected, 0, &[][..]),
            "{line}"
        );
    }
    let item = raider("SPEED 30 ft");
    assert_eq!(
        (sheet_of(&item).stat(Stat::Speed), &item.warnings[0][..]),
        (6, "Speed is printed as 30 feet, which is 6 squares.")
    );
    for scores in
        ["STR 2d6 (4) AGI 2d6 (5) END 3d6 (6) INT 3d6 (7)", "STR 4\n(2d6) AGI 5 (2d6) END 6 (3d6) INT 7 (3d6)"]
    {
        assert_eq!(
            read_one(&format!("Pell\n{scores} LOG 3 WIL 2 CHA 8 LUC 1 REP 9")),
            read_one(&format!("Pell\n{SCORES}"))
        );
    }
}

#[test]
fn a_skill_s_rank_is_read_in_any_notation() {
    let item = raider("Skills: Stealth (2), bluffing 2d6, pistols [3], riding +2, knives x2, swim-\nming 3");
    let skills: Vec<_> = sheet_of(&item).skills.iter().map(|it| (it.name.as_str(), it.ranks.get())).collect();
    assert_eq!(
        skills,
        [("Stealth", 2), ("bluffing", 3), ("pistols", 3), ("riding", 2), ("knives", 2), ("swimming", 3)]
    );
}

#[test]
fn no_creature_takes_the_next_one_s_figures() {
    let items =
        read_text(&format!("Wolf\nHEALTH 14\n{SCORES}\n\nDire Wolf\nHEALTH 40\nSOAK 5\n{SCORES}")).unwrap().items;
    let figures =
        items.iter().map(sheet_of).map(|it| (it.name.as_str(), it.kind, it.stat(Stat::HealthMax), it.stat(Stat::Soak)));
    assert_eq!(figures.collect::<Vec<_>>(), [("Wolf", Kind::Npc, 14, 0), ("Dire Wolf", Kind::Npc, 40, 5)]);

    let item = raider("HEALTH 20\nRaider Captain (as above, but)\nHEALTH 35\nSOAK 6\nAxe 5d6 (3d6 damage)");
    let sheet = sheet_of(&item);
    assert_eq!((sheet.stat(Stat::HealthMax), sheet.stat(Stat::Soak), sheet.weapons.len()), (20, 0, 0));
    assert!(item.warnings[0].contains("no scores of its own") && sheet.notes.ends_with("SOAK 6\nAxe 5d6 (3d6 damage)"));
}

#[test]
fn an_aura_is_an_exploit_talk_is_not_and_numbered_names_are_careers() {
    let item = raider("AURA 10' (1d6 heat damage)\nEDIT: might bump the health later\nSam — Today at 9:15 PM");
    assert_eq!(sheet_of(&item).exploits.iter().map(|it| &it.text).collect::<Vec<_>>(), ["10' (1d6 heat damage)"]);
    let sheet = read_one(&format!("Pell is a young human thief who hums.\n{SCORES}\n1. Street Kid\n2. Burglar"));
    assert_eq!(sheet.life_path.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Street Kid", "Burglar"]);
}

#[test]
fn a_creature_with_no_description_is_written_with_no_empty_fields() {
    let ant = Character { kind: Kind::Npc, ..named("Ant") };
    let block = write_stat_block(&ant);
    assert!(!block.contains("Heritage") && read_one(&block).heritage.is_empty(), "{block}");
}
