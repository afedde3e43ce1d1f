//! What people type on forums, each line in an otherwise ordinary block.

use pipsheet::basics::Choice;
use pipsheet::exchange::Item;
use pipsheet::woin::{Attribute, Character, Kind, ProtectionKind, Size, Stat};

use super::{SCORES, only_item, raider, read_one, sheet_of};

const NO_WARNINGS: [&str; 0] = [];

pub fn attacks(sheet: &Character) -> Vec<String> {
    let in_words = |weapon: &pipsheet::woin::Weapon| {
        let attack = weapon.attack(sheet, None);
        format!("{} {} {}: {} {}", attack.name, attack.pool.show(), weapon.reach.key(), attack.damage(), attack.details)
    };
    sheet.weapons.iter().map(|it| in_words(it).trim().into()).collect()
}

fn skills(item: &Item) -> Vec<(&str, i32)> {
    sheet_of(item).skills.iter().map(|it| (it.name.as_str(), it.ranks.get())).collect()
}

#[test]
fn attacks_are_read_whatever_divides_them_and_their_figures() {
    let (cutlass, pistol) = ("Cutlass 5d6 melee: 2d6+3 slashing", "Pistol 4d6 ranged: 2d6 ballistic, range 8");
    for (line, expected) in [
        ("Attacks: Cutlass 5d6, 2d6+3 slashing; Pistol 4d6, 2d6 ballistic, range 8", &[cutlass, pistol][..]),
        (
            "Weapons: Laser pistol (attack 6d6, damage 2d6+2 heat, range 15), Cutlass (attack 4d6, damage 2d6 slashing)",
            &["Laser pistol 6d6 ranged: 2d6+2 heat, range 15", "Cutlass 4d6 melee: 2d6 slashing"],
        ),
        ("Pistol – 4d6 – 2d6 ballistic – range 8", &[pistol]),
        ("Club (4d6): 2d6+3 blunt damage", &["Club 4d6 melee: 2d6+3 blunt"]),
        ("Pistol 4d6 (2d6 ballistic; rng 20)", &["Pistol 4d6 ranged: 2d6 ballistic, range 20"]),
        ("Pistol (range 40 ft): 4d6, 2d6 ballistic", &[pistol]),
        ("Cutlass 5d6 2d6+3 slashing Pistol 4d6 2d6 ballistic range 8", &[cutlass, pistol]),
        ("Cutlass: 2d6+3 slashing damage, 5d6 to hit", &[cutlass]),
        ("Cutlass. 5d6 attack, 2d6+3 slashing damage.", &[cutlass]),
        ("Cutlass 5d6 damage 2d6+3 (slashing)", &[cutlass]),
        ("Cutlass, melee 5d6 melee (2d6+3 slashing damage)", &[cutlass]),
        ("Ranged: Rock 4d6 (1d6), Dart 3d6 (1d6)", &["Rock 4d6 ranged: 1d6", "Dart 3d6 ranged: 1d6"]),
        (
            "Web 5d6 (restrained); Mental attack 4d6 (2d6)",
            &["Web 5d6 melee: no damage restrained", "Mental attack 4d6 melee: 2d6 against mental"],
        ),
        ("Grenade 4d6, 3d6 heat, range 6, burst 2", &["Grenade 4d6 ranged: 3d6 heat, range 6, burst 2"]),
        ("Cutlass 5d6 (2d6+3 slashing) or Pistol 4d6 (2d6 ballistic; range 8)", &[cutlass, pistol]),
        ("dagger 4d6 (1d6) or shortbow 5d6 (2d6)", &["dagger 4d6 melee: 1d6", "shortbow 5d6 ranged: 2d6"]),
        ("+1 Longsword 5d6 (3d6+1 slashing)", &["+1 Longsword 5d6 melee: 3d6+1 slashing"]),
        ("Cutlass&nbsp;5d6&#160;&ndash; 2d6+3 slashing", &[cutlass]),
        ("Gear: rope, Cutlass 5d6 (2d6+3 slashing damage)", &[cutlass]),
        ("Skills: combat 3; Cutlass 5d6, 2d6+3 slashing", &[cutlass]),
    ] {
        let item = raider(line);
        assert_eq!(attacks(sheet_of(&item)), expected, "{line}");
        assert_eq!((sheet_of(&item).exploits.len(), &item.warnings[..]), (0, &[][..]), "{line}");
    }
}

#[test]
fn defenses_are_read_before_their_names_or_with_none() {
    for line in [
        "Defense: 14 melee, 15 ranged, 11 mental, 12 vital",
        "Defenses – 12 (vital) | 11 (mental) | 15 (ranged) | 14 (melee)",
        "DEFENSES 14/15/11/12",
        "DEF 15/14/12/11 (R/M/V/Men)",
        "DEF (R/Mel/V/M) 15/14/12/11",
        "Defenses 12/11/15/14 vital/mental/ranged/melee",
        "Defenses: 15, 14, 12, 11 (ranged, melee, vital, mental)",
        "Vital/Mental/Ranged/Melee: 12 / 11 / 15 / 14",
        "Melee  Def. 14; Ranged-defense 15; mental – 11; VITAL DEFENSE: 12 (4d6)",
        "14 melee, 15 ranged, 11 mental, 12 vital",
    ] {
        let item = raider(line);
        assert_eq!(Stat::DEFENSES.map(|it| sheet_of(&item).stat(it)), [14, 15, 11, 12], "{line}");
        assert_eq!((sheet_of(&item).exploits.len(), &item.warnings[..]), (0, &[][..]), "{line}");
    }
}

#[test]
fn a_dash_for_a_defense_is_not_a_defense_of_nothing() {
    let item = raider("DEFENSES 18/20/-/12");
    let sheet = sheet_of(&item);
    assert_eq!(Stat::DEFENSES.map(|it| sheet.stat(it)), [18, 20, sheet_of(&raider("")).stat(Stat::MentalDefense), 12]);
    assert_eq!(
        (sheet.protections[0].kind, sheet.protections[0].against.as_str()),
        (ProtectionKind::Immune, "mental attacks")
    );
    assert_eq!(item.warnings, ["Mental defense is a dash, which is taken as immunity to mental attacks."]);
}

#[test]
fn an_older_printing_s_one_defense_is_melee_and_ranged() {
    let item = raider("DEFENSE 17 MENTAL DEFENSE 13");
    assert_eq!(Stat::DEFENSES.map(|it| sheet_of(&item).stat(it))[..3], [17, 17, 13]);
    assert_eq!(item.warnings, ["DEFENSE 17 is taken as melee and ranged defense, as in the older printings."]);
}

#[test]
fn skills_are_read_whatever_divides_them_and_stop_at_the_next_stat() {
    for between in [" | ", " / ", " • ", " - ", " and ", " ", ", and "] {
        let item = raider(&format!("Skills: climbing 2{between}stealth 3"));
        assert_eq!((skills(&item), item.warnings.len()), (vec![("climbing", 2), ("stealth", 3)], 0), "{between}");
    }
    let item = raider("skills: climbing 2, perception 3; health 31; perception 5d6");
    assert_eq!(skills(&item), [("climbing", 2), ("perception", 3)]);
    assert_eq!([Stat::HealthMax, Stat::Perception].map(|it| sheet_of(&item).stat(it)), [31, 5]);
}

#[test]
fn a_header_gives_the_name_size_and_pool_on_one_line_or_several() {
    for header in [
        "cult leader - medium human, 6d6 max",
        "cult leader (medium human, 6d6)",
        "cult leader\nMedium\nhuman (6d6)",
        "cult leader\nMedium human\nMDP 6d6",
        "cult leader, 6d6\nMedium human",
        "cult leader (6d6, medium human)",
    ] {
        for size in [Size::Medium, Size::Large] {
            let header = header.replace("medium", size.key()).replace("Medium", size.label());
            let item = only_item(&format!("{header}\n{SCORES}"));
            let sheet = sheet_of(&item);
            assert_eq!(
                (sheet.name.as_str(), sheet.size, sheet.heritage.as_str()),
                ("cult leader", size, "human"),
                "{header}"
            );
            assert_eq!((sheet.stat(Stat::MaxDicePool), &item.warnings[..]), (6, &[][..]), "{header}");
        }
    }
}

#[test]
fn a_trait_can_be_several_words_and_a_guessed_heritage_is_said_to_be_one() {
    let item = only_item(&format!("Ada\nDescriptor: a tough as nails Mender that wants a quiet life\n{SCORES}"));
    let sheet = sheet_of(&item);
    assert_eq!(
        [&sheet.personal_trait, &sheet.heritage, &sheet.career, &sheet.hook],
        ["tough as nails", "", "Mender", "wants a quiet life"]
    );
    assert_eq!(item.warnings, NO_WARNINGS);

    let item = only_item(&format!("Ada\nDescriptor: a tough as nails Zorblan pilot who hums\n{SCORES}"));
    assert_eq!(item.warnings, ["It is a guess that “Zorblan” is the heritage, and “pilot” the career."]);
}

#[test]
fn health_with_its_dice_and_a_grade_are_read_wherever_they_stand() {
    for block in [
        format!("Name: Pell\nGrade: 8\nHealth: 20 (5d6)\n{SCORES}"),
        format!("Pell\nGrade: 8\nA young human thief who hums\n{SCORES}\nHealth: 20 (5d6)"),
        format!("Name: Pell | Race: Human | Grade: 8\n{SCORES}\nHealth – 20 (5d6)"),
        format!("Pell\n{SCORES}\nHealth: 20 (5d6)\nGrade: 8"),
    ] {
        let item = only_item(&block);
        let sheet = sheet_of(&item);
        assert_eq!(
            [Stat::HealthMax, Stat::HealthPool, Stat::MaxDicePool].map(|it| sheet.stat(it)),
            [20, 5, 7],
            "{block}"
        );
        assert_eq!(
            (sheet.name.as_str(), sheet.explain_grade().value(), &item.warnings[..]),
            ("Pell", 8, &[][..]),
            "{block}"
        );
    }
}

#[test]
fn attributes_only_in_dice_have_the_lowest_scores_that_give_them() {
    let item = only_item("Pell\nSTR 3d6 AGI 2d6 END (4d6) INT: 1d6 LOG 2d6 WIL 2d6 CHA 2d6 LUC 2d6 REP 5");
    assert_eq!(
        Attribute::ALL.iter().map(|&it| sheet_of(&item).score(it)).collect::<Vec<_>>(),
        [6, 3, 10, 1, 3, 3, 3, 3, 5, 0]
    );
    assert!(
        item.warnings.len() == 1 && item.warnings[0].starts_with("Only dice are printed for STR, AGI"),
        "{:?}",
        item.warnings
    );
}

#[test]
fn a_score_can_follow_a_hyphen_or_come_before_its_name() {
    for scores in [
        "STR-4 AGI-5 END-6 INT-7 LOG-3 WIL-2 CHA-8 LUC-1 REP-9",
        "4 STR 5 AGI 6 END 7 INT 3 LOG 2 WIL 8 CHA 1 LUC 9 REP",
    ] {
        assert_eq!(read_one(&format!("Pell\n{scores}")), read_one(&format!("Pell\n{SCORES}")), "{scores}");
    }
}

#[test]
fn a_player_character_s_pool_gives_its_grade_which_is_said_to_be_a_guess() {
    for header in ["Pell\nA young human thief who hums (6d6)", "Pell (6d6)\nHook: hums"] {
        let item = only_item(&format!("{header}\n{SCORES}"));
        let sheet = sheet_of(&item);
        assert_eq!((sheet.kind, sheet.explain_grade().value(), sheet.stat(Stat::MaxDicePool)), (Kind::Player, 6, 6));
        assert!(sheet.overrides.is_empty(), "so that the pool grows with the grade");
        assert_eq!(item.warnings, ["No grade is printed, so grade 6 is a guess: grades 6 to 7 give 6d6."]);
    }
    let with_careers =
        format!("Pell\nA young human thief who hums (6d6)\n{SCORES}\nCareers: {}", "Burglar, ".repeat(7));
    assert_eq!(read_one(&with_careers).explain_grade().value(), 7);
    assert_eq!(only_item(&format!("Pell\nA young human thief who hums (5d6)\n{SCORES}")).warnings, NO_WARNINGS);
}

#[test]
fn a_flat_bonus_on_a_pool_is_said_to_be_left_off() {
    let item = raider("INITIATIVE 4d6+2\nBite 5d6+1 (2d6+3 piercing damage)");
    assert_eq!(
        (sheet_of(&item).stat(Stat::Initiative), attacks(sheet_of(&item))),
        (4, vec!["Bite 5d6 melee: 2d6+3 piercing".into()])
    );
    assert_eq!(sheet_of(&item).notes, "Initiative is printed as 4d6+2\nBite's pool is printed as 5d6+1");
    assert!(item.warnings.iter().all(|it| it.contains("no flat bonus")) && item.warnings.len() == 2);
}

#[test]
fn a_remark_among_the_scores_does_not_make_two_creatures() {
    let item = only_item(&format!("Pell\n{}", SCORES.replace(" LOG", "\nthe rest are from my second draft\nLOG")));
    assert_eq!(
        (sheet_of(&item).score(Attribute::Cha), sheet_of(&item).notes.as_str()),
        (8, "the rest are from my second draft")
    );
}

#[test]
fn a_key_that_does_not_tell_melee_from_mental_is_said_to_be_a_guess() {
    let item = raider("DEF 15/14/12/11 (R/M/V/Me)");
    assert_eq!(Stat::DEFENSES.map(|it| sheet_of(&item).stat(it)), [14, 15, 11, 12]);
    assert_eq!(
        item.warnings,
        ["The defenses' key does not tell melee from mental, so they are taken as ranged, melee, vital, mental."]
    );
}

#[test]
fn a_rank_can_come_before_its_skill() {
    for line in [
        "Skills: 3 brawling, 2 light armor",
        "Skills: 3 (2d6) brawling, 2 (1d6) light armor",
        "Skills:\n3 brawling\n2 ranks in light armor",
        "Skills: 3 brawling, light armor 2",
    ] {
        let item = raider(line);
        assert_eq!((skills(&item), &item.warnings[..]), (vec![("brawling", 3), ("light armor", 2)], &[][..]), "{line}");
    }
}

#[test]
fn gear_has_its_quantities_and_money_goes_in_the_purse() {
    let item =
        raider("Gear: 3 grenades, 1,250 cr, 2x flare, torch (4), 50 ft of rope, 10m cable, 9mm clip, 12.5 credits");
    let sheet = sheet_of(&item);
    assert_eq!(
        sheet.gear.iter().map(|it| (it.name.as_str(), it.quantity.get())).collect::<Vec<_>>(),
        [("grenades", 3), ("flare", 2), ("torch", 4), ("50 ft of rope", 1), ("10m cable", 1), ("9mm clip", 1)]
    );
    assert_eq!((sheet.sum_in_words(sheet.money), &item.warnings[..]), ("1262.5 credits".into(), &[][..]));

    let item = raider("Gear: 40gp, 5 sp, 1O arrows, bolts x2O, 917");
    assert_eq!(super::unread::unread(&item), ["Gear: 5 sp", "Gear: 1O arrows", "Gear: bolts x2O", "Gear: 917"]);
    assert_eq!(
        (sheet_of(&item).sum_in_words(sheet_of(&item).money), sheet_of(&item).gear.len()),
        ("40 gold".into(), 0)
    );
}
