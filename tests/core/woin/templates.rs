use pipsheet::basics::{Choice, Saved, without_row_ids};
use pipsheet::woin::Template::*;
use pipsheet::woin::*;
use serde_json::Value;

use super::wound;
use crate::support::*;

fn bandit(wounds: i32) -> Character {
    let mut bandit = Character { health: Some(15.into()), kind: Kind::Npc, ..named("Bandit") };
    wound(&mut bandit, wounds);
    bandit
}

fn with(mut sheet: Character, templates: &[Template]) -> Character {
    templates.iter().for_each(|template| template.apply(&mut sheet).unwrap());
    sheet
}

fn figures(sheet: &Character) -> Value {
    let mut json = sheet.to_json();
    without_row_ids(&mut json);
    json
}

#[test]
fn a_foe_stays_as_unhurt_as_wounded_or_as_defeated_as_it_was() {
    for (template, wounds, left, most) in [
        (Minion, 9, 1, 1),
        (Lesser, 14, 1, 8),
        (Lesser, 1, 7, 8),
        (Champion, 9, 12, 30),
        (Paragon, 0, 45, 45),
        (Greater, 15, 0, 23),
        (Greater, 18, -3, 23),
    ] {
        let foe = with(bandit(wounds), &[template]);
        assert_eq!((foe.health_left(), foe.stat(Stat::HealthMax)), (left, most), "{template:?}");
        assert_eq!(foe.dying(), bandit(wounds).dying());
    }
}

#[test]
fn taking_one_off_after_a_restart_gives_the_sheet_that_never_had_it() {
    let pairs = Template::ALL.iter().flat_map(|&one| Template::ALL.iter().map(move |&other| (one, other)));
    for (one, other) in pairs.filter(|(one, other)| one != other) {
        for sheet in [bandit(9), bandit(18), example(), Character::new()] {
            let device = Device::default();
            let id = device.tab().add_woin(with(sheet.clone(), &[one, other]));
            let mut later = device.tab().woin(id);
            one.remove(&mut later).unwrap();
            assert_eq!((one.is_on(&later), other.is_on(&later)), (false, true));
            assert_eq!(figures(&later), figures(&with(sheet.clone(), &[other])));
            other.remove(&mut later).unwrap();
            assert_eq!(figures(&later), figures(&sheet));
        }
    }
}

#[test]
fn what_has_happened_since_stays_when_it_is_taken_off() {
    let mut foe = with(bandit(9), &[Champion]);
    wound(&mut foe, 6);
    foe.name += " 2";
    foe.weapons.push(Weapon { name: "Cudgel".into(), ..Weapon::new() });
    Champion.remove(&mut foe).unwrap();
    assert_eq!((foe.name.as_str(), foe.health_left(), foe.weapons.len()), ("Bandit 2", 3, 1));
    assert_refused(Champion.remove(&mut foe), "does not have");
}

#[test]
fn one_that_format_2_applied_stays_on_under_another() {
    let mut old = Character { before_templates: None, ..with(bandit(0), &[Greater]) };
    old.weapons[0].before_templates = None;
    let mut foe = with(old.clone(), &[Minion]);
    assert_refused(Greater.apply(&mut foe), "already");
    assert_refused(Greater.remove(&mut foe), "earlier Pipsheet");
    Minion.remove(&mut foe).unwrap();
    assert_eq!(foe, old);
}
