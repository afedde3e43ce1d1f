use pipsheet::basics::RecordId;
use pipsheet::lucky::{self, READY_MADE, Roster};
use pipsheet::storage::{Body, Edit, Library, Named, Renaming};
use pipsheet::table::{Participant, Table, Task, TaskKind};
use pipsheet::woin::{Attack, Attribute, Character, Check, SkillGain, Stat, Step, Weapon};

use crate::support::*;

/// One stay in the field, with the name after each keystroke.
fn type_over(library: &mut Library, sheet: RecordId, row: Named, keystrokes: &[&str]) {
    let renaming = Renaming::begin(library.shelf(), sheet, row);
    for name in keystrokes {
        let edit = Edit { label: "rename", burst: Some(1) };
        library.change(edit, &mut |draft| renaming.apply(&mut draft.shelf, name)).unwrap();
    }
}

fn gunner(library: &mut Library) -> RecordId {
    let weapon = |skill: &str| Weapon { skill: skill.into(), ..Weapon::new() };
    let gain = |name: &str| SkillGain { name: name.into(), ranks: 1.into(), ..SkillGain::default() };
    let mut sheet = Character {
        weapons: vec![weapon("Pistol"), weapon("pike"), weapon("whips")],
        life_path: vec![Step { skills: vec![gain("pistol"), gain("whips")], ..Step::default() }],
        ..named("Ada")
    };
    sheet.add_skill("pistol", 2);
    sheet.add_skill("pike", 1);
    sheet.pick_skill(Stat::RangedDefense, "pistol");
    library.add_woin(sheet)
}

fn weapon_skills(sheet: &Character) -> Vec<&str> {
    sheet.weapons.iter().map(|weapon| weapon.skill.as_str()).collect()
}

#[test]
fn whatever_names_a_skill_follows_it_past_a_blank_and_another_skill_s_name_in_one_step() {
    let mut library = Device::default().tab();
    let id = gunner(&mut library);
    let task = Task::new(TaskKind::Extended, vec![Participant::of(id, Check::of(Attribute::Agi, "pistol"))]);
    let table = library.add(Body::Table(Table { tasks: vec![task], ..Table::default() }.into()));
    let (before, mut rolled) = (library.woin(id), Check::of(Attribute::Agi, ""));
    rolled.pick_known_skill(&before, "pistol");

    type_over(&mut library, id, Named::Skill(before.skills[0].id), &["pi", "", "pike", "pistols"]);
    let after = library.woin(id);
    assert_eq!(weapon_skills(&after), ["pistols", "pike", "whips"]);
    assert_eq!((after.skill("pistols").ranks, after.skill("pistol").ranks), (3, 0));
    assert_eq!(Attack::all(&after)[0].pool.value(), Attack::all(&before)[0].pool.value());
    assert_eq!(after.stat(Stat::RangedDefense), before.stat(Stat::RangedDefense));
    assert_eq!(library.shelf().table(table).unwrap().tasks[0].participants[0].check.skill, "pistols");
    assert_eq!(rolled.plan(&after).unwrap().title, "AGI + pistols");
    library.undo();
    assert_eq!(library.woin(id), before);
}

#[test]
fn a_gain_takes_its_references_along_only_if_nothing_else_gives_the_skill() {
    let mut library = Device::default().tab();
    let id = gunner(&mut library);
    let step = library.woin(id).life_path.remove(0);
    type_over(&mut library, id, Named::Gain(step.id, step.skills[0].id), &["rifles"]);
    type_over(&mut library, id, Named::Gain(step.id, step.skills[1].id), &["lashes"]);
    assert_eq!(weapon_skills(&library.woin(id)), ["Pistol", "pike", "lashes"]);
}

#[test]
fn a_new_skill_takes_over_no_references_on_its_way_to_its_name() {
    let mut library = Device::default().tab();
    let id = gunner(&mut library);
    library.edit(id, |it| it.add_skill("", 1));
    let row = Named::Skill(library.woin(id).skills[2].id);
    type_over(&mut library, id, row, &["whips", "whipstitch"]);
    assert_eq!(weapon_skills(&library.woin(id)), ["Pistol", "pike", "whips"]);
}

#[test]
fn a_challenge_follows_its_weapon_and_not_one_of_the_same_name() {
    let mut library = Device::default().tab();
    library.work(|draft| _ = draft.shelf.provide_game(READY_MADE[0]));
    let spear = |ranged| lucky::Weapon { name: "Spear".into(), ranged, ..Default::default() };
    let id = library
        .add(Body::Lucky(lucky::Character { weapons: vec![spear(false), spear(true)], ..lucky::example() }.into()));
    let sheet = library.shelf().lucky(id).unwrap().clone();
    let challenges =
        sheet.weapons.iter().map(|weapon| sheet.attack(&Default::default(), id, Some(weapon.id))).collect();
    let table = library.add(Body::Table(Table { challenges, ..Table::default() }.into()));
    type_over(&mut library, id, Named::Weapon(sheet.weapons[1].id), &["", "Javelin"]);
    let challenges = &library.shelf().table(table).unwrap().challenges;
    assert_eq!(challenges.iter().map(|it| it.entrants[0].weapon.as_str()).collect::<Vec<_>>(), ["Spear", "Javelin"]);
}
