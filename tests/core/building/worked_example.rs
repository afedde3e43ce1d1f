//! The publisher's sample character, Captain Agathe Drake, by the steps of its walkthrough.

use pipsheet::woin::Attribute::*;
use pipsheet::woin::build::Page;
use pipsheet::woin::{Attack, Quality, Slot, Stat};

use super::*;

fn agathe() -> Character {
    let mut agathe = draft(Era::Fantasy);
    take_step(&mut agathe, 0, "Grand Elf", &["muskets", "swords"], &[]);
    take_step(&mut agathe, 1, "Noble", &["linguistics", "swords"], &[]);
    take_step(&mut agathe, 2, "Squire", &["riding", "heraldry"], &["Dress wounds"]);
    take_step(&mut agathe, 3, "Musketeer", &["muskets", "perception"], &["Cloak flourish"]);
    take_step(&mut agathe, 4, "Musketeer", &["muskets", "perception"], &["Musket charge"]);
    take_step(&mut agathe, 5, "Musketeer", &["swords", "perception"], &["Whites of their eyes"]);
    (1..).zip([17, 6, 6, 6, 6]).for_each(|(at, years)| build::set_years_rolled(&mut agathe, &CONTENT, at, years));
    pick(&mut agathe, Question::Slot(Slot::Opening), &["Aim"]);
    pick(&mut agathe, Question::Slot(Slot::Free), &["Quickdraw"]);
    // Her printed CHA is her highest score, but her careers give her more AGI.
    Question::Slot(Slot::Trait).overrule(&mut agathe, &CONTENT, "trait/commanding", &mut rng(0)).unwrap();
    build::set_money_rolled(&mut agathe, Some(14));
    let her_peoples_weapon = asked_by(&agathe, "Cultural Weapon");
    pick(&mut agathe, her_peoples_weapon, &["Musket"]);
    for item in ["weapon/fantasy/rapier", "armor/fantasy/chainmail"] {
        buy_one(&mut agathe, &CONTENT, item, Quality::Standard).unwrap();
    }
    agathe.hook = "reads poetry".into();
    agathe
}

#[test]
fn what_she_chose_gives_the_printed_skills_pools_and_age() {
    let agathe = agathe();
    assert_eq!(agathe.descriptor(), "A commanding Grand Elf Musketeer who reads poetry (5d6)");
    let skills: Vec<String> = agathe.known_skills().iter().map(|it| format!("{} {}", it.name, it.ranks)).collect();
    assert_eq!(skills, ["heraldry 1", "linguistics 1", "muskets 3", "perception 3", "riding 1", "swords 3"]);
    assert_eq!([Str, End, Int, Log, Wil, Luc, Mag].map(|it| agathe.score(it)), [3, 3, 6, 6, 3, 6, 3]);
    let stats = [
        Stat::MentalDefense,
        Stat::VitalDefense,
        Stat::Soak,
        Stat::Initiative,
        Stat::Perception,
        Stat::Speed,
        Stat::Climb,
        Stat::JumpVertical,
        Stat::Carry,
    ];
    assert_eq!(stats.map(|it| agathe.stat(it)), [11, 10, 6, 3, 5, 5, 3, 3, 60]);
    assert_eq!(Attack::all(&agathe).iter().map(|it| it.pool.value()).collect::<Vec<_>>()[..2], [5, 5]);
    assert_eq!((Attack::of(&agathe, None).unwrap().damage().as_str(), agathe.explain_years().value()), ("1d6+2", 205));
    // She has 12 ranks where the rules give 13.
    assert_eq!(Page::Step(0).standing(&agathe, &CONTENT), (false, vec![]));
}

#[test]
fn where_the_printed_sheet_does_not_add_up_the_rules_are_followed() {
    let mut agathe = agathe();
    // Printed 8, 9 and 2. Her careers' own increases give these, and the jump follows AGI.
    assert_eq!([Agi, Cha, Rep].map(|it| agathe.score(it)), [9, 8, 5]);
    assert_eq!(agathe.stat(Stat::JumpHorizontal), 18);
    // Printed 28, which is more than the pool can roll.
    assert_eq!(agathe.stat(Stat::HealthPool), 4);
    // Printed 18 and 12. Her cloak adds 1 to each while she uses it, and chainmail leaves the ranged one at its floor.
    assert_eq!([Stat::MeleeDefense, Stat::RangedDefense].map(|it| agathe.stat(it)), [17, 10]);
    let cloak = &mut agathe.life_path[3].exploits[0];
    cloak.switch_situation(&cloak.lasting_situations()[0].name);
    assert_eq!([Stat::MeleeDefense, Stat::RangedDefense].map(|it| agathe.stat(it)), [18, 11]);
}
