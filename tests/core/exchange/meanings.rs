//! What a line becomes when the player says what it is.

use pipsheet::exchange::{ImportPreview, Item, Meaning};
use pipsheet::woin::Stat;

use super::forum_posts::attacks;
use super::{SCORES, raider, sheet_of};
use crate::building::CONTENT;
use crate::support::*;

fn given(line: &str, meaning: Meaning) -> Item {
    let mut item = raider(line);
    assert_eq!(item.pasted.unread.len(), 1, "{line}");
    item.give_meaning(0, meaning);
    item
}

#[test]
fn an_attack_s_pool_is_found_wherever_it_stands() {
    for (line, expected) in [
        ("Whip 2d6 slashing, 6d6", &["Whip 6d6 melee: 2d6 slashing"][..]),
        ("Knife 1d6+2 damage (4d6)", &["Knife 4d6 melee: 1d6+2"]),
        ("Spear (2d6 piercing) 5d6", &["Spear 5d6 melee: 2d6 piercing"]),
        ("Kick 4d (2d+1 blunt)", &["Kick 4d6 melee: 2d6+1 blunt"]),
        ("+1 Longsword 3d6+1 slashing, 5d6", &["+1 Longsword 5d6 melee: 3d6+1 slashing"]),
        (
            "dagger 1d6 piercing (4d6) or shortbow 2d6 piercing (5d6), range 12",
            &["dagger 4d6 melee: 1d6 piercing", "shortbow 5d6 ranged: 2d6 piercing, range 12"],
        ),
        ("Kick 4d (2d blunt); Punch 5d (1d blunt)", &["Kick 4d6 melee: 2d6 blunt", "Punch 5d6 melee: 1d6 blunt"]),
    ] {
        let mut item = given(line, Meaning::Attack);
        assert_eq!(attacks(sheet_of(&item)), expected, "{line}");
        assert_eq!(item.warnings, [""; 0], "{line}");
        item.give_meaning(0, Meaning::Nothing);
        assert!(sheet_of(&item).weapons.is_empty(), "{line}");
    }
}

#[test]
fn only_a_clear_number_is_offered_as_a_stat_s() {
    let has_a_figure = |line| given(line, Meaning::Note).pasted.unread[0].has_a_figure();
    assert_eq!(["SPEED 1O", "Toughness 10"].map(has_a_figure), [false, true]);
}

#[test]
fn a_meaning_says_what_it_lacks_or_leaves_out() {
    for (line, meaning, warning) in [
        ("Whip 2d6 slashing", Meaning::Attack, "No pool was found for Whip, so it goes by the formula."),
        ("Whip 2d6 slashing + 1d6 heat, 6d6, range 2O", Meaning::Attack, "Not understood in Whip: “1d6” and “2O”."),
        ("Whip 2d6 + STR slashing, 6d6", Meaning::Attack, "Not understood in Whip: “2d6 + STR”."),
        ("SPEED 1O", Meaning::Figure(Stat::Speed), "“SPEED 1O” has no clear number, so Speed is unchanged."),
    ] {
        let mut item = given(line, meaning);
        assert_eq!(item.warnings, [warning]);
        item.give_meaning(0, Meaning::Note);
        assert_eq!(item.warnings, [""; 0]);
    }
}

#[test]
fn lines_that_are_still_there_keep_their_meanings_when_the_paste_is_edited() {
    let text = format!(
        "Troll\nLarge humanoid (6d6)\n{SCORES}\nHEALTH 40\nRegeneration: heals 3d6 health every round\nWhip 2d6 slashing, 6d6\nMORALE 7"
    );
    let library = Device::default().tab();
    let mut earlier = ImportPreview::of_text(&text, &library).unwrap();
    assert_eq!(earlier.unread_in_words(), "3 lines not understood");
    for (at, meaning) in [Meaning::Exploit, Meaning::Attack, Meaning::Nothing].into_iter().enumerate() {
        earlier.give_meaning(0, at, meaning);
    }
    assert_eq!(earlier.unread_in_words(), "");

    for (old, new, unread) in [
        ("HEALTH 40", "HEALTH 41", ""),
        ("Troll", "Cave troll", ""),
        ("HEALTH 40", "FEAR 3", "1 line not understood"),
        ("MORALE 7", "MORALE 8", "1 line not understood"),
        ("MORALE 7", "MORALE 7\n", ""),
    ] {
        let mut preview = ImportPreview::of_text(&text.replace(old, new), &library).unwrap();
        preview.keep_meanings(&earlier, Some(&CONTENT));
        assert!(preview.keep_corrections(&earlier), "a meaning is no correction that has been lost");
        let sheet = sheet_of(&preview.contents().items[0]);
        assert_eq!(
            (sheet.weapons.len(), sheet.exploits.len(), preview.unread_in_words().as_str()),
            (1, 1, unread),
            "{new}"
        );
        assert_eq!(
            sheet.exploits[0].actions.is_empty(),
            new.ends_with('\n'),
            "only one that is read afresh is linked here"
        );
    }
}
