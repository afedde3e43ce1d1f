//! Every number is used or shown, and what is shown can be given a meaning.

use pipsheet::exchange::{Fate, ImportPreview, Item, Meaning};
use pipsheet::storage::Body;
use pipsheet::woin::Stat;

use super::forum_posts::attacks;
use super::{SCORES, raider, sheet_of};
use crate::building::CONTENT;
use crate::support::*;

pub fn unread(item: &Item) -> Vec<&str> {
    item.pasted.unread.iter().map(|it| it.note.as_str()).collect()
}

#[test]
fn no_name_list_or_remark_swallows_a_number() {
    for (line, expected) in [
        ("Bite 5d6 (2d6 piercing damage; DC 14)", "Bite: DC 14"),
        ("Bite 5d6, 2d6 piercing, 3 times a round", "3 times a round"),
        ("HEALTH 20 (30 when enraged)", "HEALTH 20 (30 when enraged)"),
        ("HEALTH 20; mount speed 9", "mount speed 9"),
        ("Skills: climbing 2d6+1", "+1"),
        ("PERCEPTION 4d6, MORALE 7", "MORALE 7"),
        ("SOAK 5 (leather 3, shield 2)", "SOAK 5: leather 3, shield 2"),
        ("IMMUNE fire, morale 7", "morale 7"),
        ("VULN 1d6 cold 2d6 ion", "1d6 cold 2d6 ion"),
        ("Skills: stealth 2, 3 climbing", "Skills: 3 climbing"),
        ("Skills: 3 climbing, 20 health", "Skills: 20 health"),
        ("Gear: rope, sword (3d6)", "Gear: sword (3d6)"),
        ("Careers: Urchin, Burglar (2)", "Careers: Burglar (2)"),
        ("Race: human 3d6", "Race: human 3d6"),
        ("Exploits: Aim, bite 5d6", "Exploits: bite 5d6"),
        ("STR 5", "STR 5"),
        ("Initiative +3", "Initiative +3"),
    ] {
        let item = raider(line);
        assert_eq!(unread(&item), [expected], "{line}");
        assert!(
            sheet_of(&item).notes.ends_with(expected) && item.warnings.last().unwrap().contains(expected),
            "{line}"
        );
    }
}

#[test]
fn a_line_with_dice_or_a_stat_s_name_is_no_exploit_by_default() {
    for line in [
        "Bite: rolls 5d6 and does 2d6 on a good day",
        "Defense: same as the goblin has",
        "Toughness – its SOAK is doubled at night",
        "Morale: 7 while its leader lives",
        "Tough. SOAK 5.",
        "MD 23 - RD 19 - VD 31",
        "Exploits:\nHealth: about 20 or so",
    ] {
        let item = raider(line);
        assert_eq!((sheet_of(&item).exploits.len(), unread(&item)), (0, vec![line.lines().last().unwrap()]));
    }
    for line in
        ["Regeneration. It regains 1d6 HEALTH each turn.", "Exploits:\nAim: +1d6 to hit", "Lookout: Wakes at any sound"]
    {
        let item = raider(line);
        assert_eq!((sheet_of(&item).exploits.len(), unread(&item)), (1, vec![]), "{line}");
    }
}

#[test]
fn an_exploit_with_no_full_stop_does_not_swallow_the_figures_below_it() {
    let item = raider("Exploits:\nAim: gain a die\nhealth 31");
    assert_eq!((sheet_of(&item).exploits[0].text.as_str(), sheet_of(&item).stat(Stat::HealthMax)), ("gain a die", 31));
}

#[test]
fn the_pasted_text_is_kept_with_what_became_of_each_piece() {
    let item = raider("[b]HEALTH[/b] 20; MORALE 7; REACH 5-ft\nGear «Rope, 50 feet»");
    let marked = |pieces: &Vec<pipsheet::exchange::Piece>| -> String {
        let mark = |it: &pipsheet::exchange::Piece| match it.fate {
            Fate::Filler => it.text.clone(),
            Fate::Used => format!("<{}>", it.text),
            Fate::Noted => format!("[{}]", it.text),
            Fate::Unread(at) => format!("{at}?{}?", it.text),
        };
        pieces.iter().map(mark).collect()
    };
    let lines: Vec<String> = item.pasted.lines.iter().map(marked).collect();
    assert_eq!(lines[..2], ["<Raider>", "<Medium sentient humanoid (5d6)>"]);
    assert_eq!(lines[3..], ["<HEALTH 20>; 0?MORALE 7?; [REACH 5-ft]", "<Gear Rope, 50 feet>"]);
}

#[test]
fn a_meaning_can_be_given_and_changed_and_leaves_nothing_behind() {
    let line = "Bite: rolls 5d6 and does 2d6+1 piercing on a good day";
    let mut item = raider(&format!("Claw 4d6 (1d6)\n{line}\nMORALE 7"));
    let as_read = sheet_of(&item).clone();
    for _ in 0..2 {
        item.give_meaning(0, Meaning::Attack);
        assert_eq!(attacks(sheet_of(&item)), ["Claw 4d6 melee: 1d6", "Bite 5d6 melee: 2d6+1 piercing"]);
        assert_eq!(sheet_of(&item).notes, "MORALE 7");
        assert_eq!(item.warnings, ["Not understood, so put in the notes: “MORALE 7”."]);
    }
    item.give_meaning(0, Meaning::Exploit);
    let (sheet, exploit) = (sheet_of(&item), &sheet_of(&item).exploits[0]);
    assert_eq!((sheet.weapons.len(), format!("{}: {}", exploit.name, exploit.text)), (1, line.into()));

    item.give_meaning(1, Meaning::Figure(Stat::Speed));
    assert_eq!((sheet_of(&item).stat(Stat::Speed), sheet_of(&item).notes.as_str(), item.warnings.len()), (7, "", 0));
    item.give_meaning(0, Meaning::Nothing);
    item.give_meaning(0, Meaning::Note);
    item.give_meaning(1, Meaning::Note);
    assert_eq!((sheet_of(&item), item.warnings.len()), (&as_read, 0));
}

#[test]
fn a_meaning_gains_its_action_and_is_stored_beside_a_correction() {
    let text = format!("Troll\nLarge humanoid (6d6)\n{SCORES}\nRegeneration: heals 3d6 health every round");
    let mut library = Device::default().tab();
    let mut earlier = ImportPreview::of_text(&text, &library).unwrap();
    earlier.sheet_mut(0).unwrap().name = "Grak".into();
    earlier.give_meaning(0, 0, Meaning::Exploit);
    earlier.link_meaning(0, 0, &CONTENT);

    let mut preview = ImportPreview::of_text(&format!("{text}\n"), &library).unwrap();
    assert!(preview.keep_corrections(&earlier));
    preview.store(&mut library, false).unwrap();
    let Body::Woin(sheet) = &library.records()[0].body.clone() else { panic!("not a WOIN character") };
    assert_eq!((sheet.name.as_str(), sheet.notes.as_str()), ("Grak", ""));
    assert_eq!(sheet.exploits[0].actions[0].outcomes[0].amount, "3d6");
}
