//! A table of weapons is read by its header.

use pipsheet::woin::Stat;

use super::forum_posts::attacks;
use super::unread::unread;
use super::{raider, sheet_of};

#[test]
fn the_header_says_which_dice_are_the_pool() {
    let expected = ["Long sword 5d6 melee: 3d6+2 slashing", "Pistol 4d6 ranged: 2d6 ballistic, range 8"];
    for table in [
        "Weapon|Damage|Attack|Range\nLong sword|3d6+2 slashing|5d6|-\nPistol|2d6 ballistic|4d6|8",
        "Name|Range|To Hit|Dmg|Type\nLong sword|-|5d6|3d6+2|slashing\nPistol|8|4d6|2d6|ballistic",
        "Attack|Damage|Type|Pool|Range\nLong sword|3d6+2|slashing|5d6\nPistol|2d6|ballistic|4d6|8",
    ] {
        let markdown = table.lines().map(|row| format!("|{row}|\n")).collect();
        for table in [" ", "   ", "\t", " | ", ", "].map(|it| table.replace('|', it)).into_iter().chain([markdown]) {
            let item = raider(&format!("{table}\nINITIATIVE 7d6"));
            assert_eq!(attacks(sheet_of(&item)), expected, "{table}");
            assert_eq!((sheet_of(&item).stat(Stat::Initiative), &item.warnings[..]), (7, &[][..]), "{table}");
        }
    }
}

#[test]
fn an_attack_below_the_table_is_no_row_of_it() {
    let item = raider("Weapon Damage Attack\nClub 2d6 4d6\nBite 5d6 (1d6 piercing damage)");
    assert_eq!(attacks(sheet_of(&item)), ["Club 4d6 melee: 2d6", "Bite 5d6 melee: 1d6 piercing"]);
}

#[test]
fn what_the_header_cannot_place_is_reported() {
    assert_eq!(unread(&raider("Weapon\tDamage\tAttack\tWeight\nClub\t2d6\t4d6\t3")), ["Club: Weight 3"]);
    assert_eq!(unread(&raider("Weapon Damage Range\nBow 2d6 8")), ["Bow (damage 2d6; range 8)"]);
    assert!(unread(&raider("Weapon\tDamage\tAttack\nClub 2d6 4d6")).concat().contains("Damage | Attack"));
}
