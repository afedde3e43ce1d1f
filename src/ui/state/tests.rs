use std::sync::{Arc, Mutex};

use leptos::prelude::Owner;
use rand::SeedableRng;

use super::{DiceTray, Done, Intent, Local, Place, Saved, at};
use crate::basics::refuse;
use crate::dice::Generator;
use crate::woin::{Character, Skill};

const EDIT: Intent = Intent::Command("edit");

fn wren() -> Character {
    let skill = |id, name: &str| Skill { id, name: name.into(), ranks: 1.into() };
    Character { name: "Wren".into(), skills: vec![skill(1, "bows"), skill(2, "knots")], ..Character::default() }
}

/// A record that is kept in `store`, and the labels of the writes that landed.
fn saved_in(store: Local<Character>) -> (Saved<Character>, Arc<Mutex<Vec<String>>>) {
    let labels = Arc::new(Mutex::new(Vec::new()));
    let landed = labels.clone();
    let saved = Saved::new(**store, move |intent, work| {
        let mut draft = store.cloned();
        work(&mut draft, &mut DiceTray { rng: &mut Generator::seed_from_u64(0), rolls: &mut Vec::new() })?;
        store.set(draft);
        landed.lock().unwrap().push(if let Intent::Command(label) = intent { label.into() } else { String::new() });
        Ok(())
    });
    (saved, labels)
}

/// Runs a test on a screen's own state, and again on a record.
fn on_both_roots(test: fn(Place<Character>)) {
    Owner::new().with(|| test(*Local::new(wren())));
    Owner::new().with(|| test(*saved_in(Local::new(wren())).0));
}

#[track_caller]
fn assert_gone(result: Done) {
    assert_eq!(result.unwrap_err().0, "That is no longer there, so nothing was changed.");
}

#[test]
fn a_write_through_fields_and_rows_changes_only_its_own_part() {
    on_both_roots(|character| {
        let knots = at!(character.skills).row(2);
        let name = at!(knots.name);
        assert_eq!(name.write(EDIT, "ropes".into()), Ok(()));
        let mut expected = wren();
        expected.skills[1].name = "ropes".into();
        assert_eq!((name.cloned(), character.cloned()), ("ropes".into(), expected));
    });
}

#[test]
fn a_rule_that_refuses_changes_nothing() {
    on_both_roots(|character| {
        let shout = character.through(
            |it| it.name.to_uppercase(),
            |it, name| {
                it.name = name.to_lowercase();
                if name.is_empty() { refuse("No name.") } else { Ok(()) }
            },
        );
        assert_eq!((shout.write(EDIT, String::new()), character.cloned()), (refuse("No name."), wren()));
        assert_eq!((shout.write(EDIT, "ADA".into()), character.cloned().name), (Ok(()), "ada".into()));
    });
}

#[test]
fn a_row_is_found_by_id_after_a_move_and_once_deleted_reads_as_it_was_and_refuses() {
    on_both_roots(|character| {
        let skills = at!(character.skills);
        let bows = skills.row(1);
        let name = at!(bows.name);
        skills.write(EDIT, wren().skills.into_iter().rev().collect()).unwrap();
        assert_eq!(name.cloned(), "bows");
        skills.write(EDIT, wren().skills.split_off(1)).unwrap();
        assert_eq!((name.cloned(), at!(bows.ranks).get().get()), ("bows".into(), 1));
        assert_gone(name.write(EDIT, "slings".into()));
        assert_eq!(skills.cloned(), wren().skills.split_off(1));
    });
}

#[test]
fn a_write_from_a_screen_that_has_closed_says_that_it_did_not_land() {
    on_both_roots(|character| {
        let screen = Owner::new();
        let name = screen.with(|| at!(character.name));
        screen.cleanup();
        assert_gone(name.write(EDIT, "Ada".into()));
        assert_eq!((name.try_peek(), character.cloned()), (None, wren()));
    });
}

#[test]
#[should_panic(expected = "after its screen closed")]
fn a_plain_read_from_a_screen_that_has_closed_is_a_fault() {
    let screen = Owner::new();
    let count = screen.with(|| Local::new(3));
    screen.cleanup();
    count.peek();
}

#[test]
fn a_part_of_a_record_knows_that_it_is_saved_and_passes_its_label_on() {
    Owner::new().with(|| {
        let local = Local::new(wren());
        let (saved, labels) = saved_in(local);
        assert_eq!((at!(local.name).is_saved(), at!(saved.name).is_saved()), (false, true));
        at!(saved.name).write(Intent::Command("rename"), "Ada".into()).unwrap();
        assert_eq!(*labels.lock().unwrap(), ["rename"]);
    });
}

#[test]
fn a_reader_hears_only_of_changes_to_its_own_part() {
    on_both_roots(|character| {
        let changes = at!(character.name).changes();
        let count_after = |place: Place<String>, text: &str| {
            place.write(EDIT, text.into()).unwrap();
            *changes.get()
        };
        let first = *changes.get();
        let (notes, name) = (at!(character.notes), at!(character.name));
        assert_eq!(
            [count_after(notes, "x"), count_after(name, "Wren"), count_after(name, "Ada")],
            [first, first, first + 1]
        );
    });
}

#[test]
fn a_value_on_cue_holds_still_until_its_cue_changes() {
    Owner::new().with(|| {
        let (value, cue) = (Local::new(1), Local::new(0));
        let late = value.on_cue(**cue);
        assert_eq!(*late.peek(), 1);
        value.set(2);
        assert_eq!(*late.peek(), 1);
        cue.set(1);
        assert_eq!(*late.peek(), 2);
    });
}
