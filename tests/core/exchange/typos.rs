//! A figure that is mistyped, or is no plain number, is reported whole and never read in part.

use pipsheet::basics::Choice;
use pipsheet::woin::{Attribute, Stat};

use super::forum_posts::attacks;
use super::unread::unread;
use super::{SCORES, only_item, raider, sheet_of};

#[test]
fn a_stat_with_a_letter_or_a_foreign_unit_is_quoted_whole_and_left_alone() {
    let figures = |line: &str| Stat::ALL.iter().map(|&it| sheet_of(&raider(line)).stat(it)).collect::<Vec<_>>();
    for line in [
        "HEALTH 4O",
        "HEALTH l2",
        "HEALTH 12/2O",
        "HEALTH 1,2OO",
        "SOAK 1O",
        "SOAK 1O (hide)",
        "MELEE DEFENSE 1B",
        "DEFENSE 1S",
        "DEFENSES 14/1B/11/12",
        "SPEED 7q",
        "SPEED 30m",
        "SPEED 30 m",
        "CARRY 20kg",
        "DEF 15/14/12/11 (A/B/C/D)",
        "DEF 15/14/12/11 (R/M/V)",
    ] {
        assert_eq!(unread(&raider(line)), [line]);
        assert_eq!(figures(line), figures(""), "{line}");
    }
    let item = raider("IMMUNE fire SOAK 1O MELEE DEFENSE 17");
    assert_eq!((unread(&item), sheet_of(&item).stat(Stat::MeleeDefense)), (vec!["SOAK 1O"], 17));
}

#[test]
fn a_mistyped_score_is_quoted_whole_wherever_it_stands() {
    for (right, typo, attribute) in [
        ("STR 4", "STR 1O", Attribute::Str),
        ("INT 7", "INT l2 (4d6)", Attribute::Int),
        ("CHA 8", "CHA 1B", Attribute::Cha),
    ] {
        let item = only_item(&format!("Pell\n{}", SCORES.replace(right, typo)));
        assert_eq!(
            (sheet_of(&item).name.as_str(), unread(&item), sheet_of(&item).score(attribute)),
            ("Pell", vec![typo], 3)
        );
    }
    assert_eq!(unread(&only_item("Pell\nSTR AGI END INT LOG\n1O 5 6 7 3")), ["STR: 1O"]);
}

#[test]
fn an_attack_keeps_what_is_clear_and_reports_the_rest() {
    for (figures, kept, reported) in [
        ("2d6 piercing; range 2O", "2d6 piercing", "range 2O"),
        ("2d6 piercing; range lO", "2d6 piercing", "range lO"),
        ("2d6 piercing; range 30m", "2d6 piercing", "range 30m"),
        ("2d6 piercing; range 30 yards", "2d6 piercing", "range 30 yards"),
        ("2d6+1O slashing", "2d6 slashing", "2d6+1O"),
        ("3d6+l slashing", "3d6 slashing", "3d6+l"),
        ("3d6-l slashing", "3d6 slashing", "3d6-l"),
        ("2d6 + STR slashing", "2d6 slashing", "2d6 + STR"),
        ("2d6+1+grade slashing damage", "2d6+1 slashing", "2d6+1+grade"),
        ("2d6 slashing plus STR", "2d6 slashing", "plus STR"),
        ("2d6 slashing damage + STR", "2d6 slashing", "+ STR"),
    ] {
        let item = raider(&format!("Spear 4d6 ({figures})"));
        assert_eq!(attacks(sheet_of(&item)), [format!("Spear 4d6 melee: {kept}")], "{figures}");
        assert_eq!(unread(&item), [format!("Spear: {reported}")]);
        let bare = raider(&format!("Spear 4d6, {figures}"));
        assert!(unread(&bare).concat().contains(reported), "{figures}: {:?}", bare.warnings);
    }
}

#[test]
fn a_mistyped_rank_makes_no_skill() {
    for typo in ["stealth 1O", "stealth l2", "stealth l", "stealth 1O (4d6)"] {
        let item = raider(&format!("Skills: climbing 2, {typo}, law 1"));
        assert_eq!((unread(&item).concat(), sheet_of(&item).skills.len()), (format!("Skills: {typo}"), 2));
    }
}

#[test]
fn a_full_stop_can_mark_thousands() {
    for (figure, health) in [("1.200", 1200), ("1,200", 1200), ("12.5", 13)] {
        let item = raider(&format!("HEALTH {figure}"));
        assert_eq!((sheet_of(&item).stat(Stat::HealthMax), item.warnings.len()), (health, 0));
    }
}
