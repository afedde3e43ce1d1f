use pipsheet::dice::Typed;
use pipsheet::sheet::{LogEntry, Mark};
use pipsheet::storage::{Draft, Edit};
use pipsheet::table::Sheets;
use pipsheet::woin::{Attribute, Check};
use proptest::prelude::*;

use super::edits::*;
use crate::support::*;

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn undo_and_redo_pass_through_every_state(edits in any_edits(14)) {
        let device = Device::default();
        let mut library = device.tab();
        furnish(&mut library);
        let mut states = vec![without_dates(&library)];
        for edit in &edits {
            library.work(|draft| edit.on_shelf(draft));
            states.push(without_dates(&library));
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            library.undo();
            prop_assert_eq!(&without_dates(&library), state);
        }
        prop_assert_eq!(&without_dates(&device.tab()), &states[0]);
        for state in &states[1..] {
            library.redo();
            prop_assert_eq!(&without_dates(&library), state);
        }
        prop_assert_eq!(library.redo(), None);
    }
}

#[test]
fn one_stay_in_a_field_is_one_step() {
    let mut library = Device::default().tab();
    let id = library.add_woin(named(""));
    for (burst, name) in [(1, "A"), (1, "Ad"), (1, "Ada"), (2, "Adah")] {
        let mut rename = |draft: &mut Draft| {
            draft.shelf.woin_mut(id).unwrap().name = name.into();
            Ok(())
        };
        library.change(Edit { label: "change Name", burst: Some(burst) }, &mut rename).unwrap();
    }
    assert_eq!((library.undo().as_deref(), library.woin(id).name.as_str()), (Some("change Name (Adah)"), "Ada"));
    assert_eq!((library.undo().as_deref(), library.woin(id).name.as_str()), (Some("change Name (Ada)"), ""));
}

#[test]
fn two_hundred_steps_are_kept() {
    let mut library = Device::default().tab();
    let id = library.add_woin(named("0"));
    (1..=210).for_each(|number| library.edit(id, |it| it.name = number.to_string()));
    assert_eq!(std::iter::from_fn(|| library.undo()).count(), 200);
    assert_eq!(library.names(), ["10"]);
}

#[test]
fn undoing_a_roll_refunds_its_luck_and_marks_it_and_redo_replays_it() {
    let mut library = Device::default().tab();
    let id = library.add_woin(named("Ada"));
    library.work(|draft| {
        let check = Check { luck: 1.into(), ..Check::of(Attribute::Str, "") };
        let outcome = check.roll(draft.shelf.woin_mut(id).unwrap(), None, draft.rng).unwrap();
        draft.rolls.push((id, LogEntry::of_outcome(outcome, Some(check))));
    });
    let rolled = library.log(id, 9);
    library.undo();
    assert_eq!(library.log(id, 9), [LogEntry { undone: true, ..rolled[0].clone() }]);
    assert_eq!(library.woin(id).luck_left(), 2);
    library.redo();
    assert_eq!((library.log(id, 9), library.woin(id).luck_left()), (rolled, 1));
}

#[test]
fn a_logged_roll_reads_back_whole() {
    let (mut library, id) = (Device::default().tab(), Default::default());
    for (total, mark) in [(9, Mark::Failed), (10, Mark::Plain)] {
        let check = Check { target: Some(10.into()), ..Check::of(Attribute::Str, "") };
        let outcome = check.roll(&mut named(""), Some(Typed { total, three_sixes: false }), &mut rng(0)).unwrap();
        let entry = LogEntry::of_outcome(outcome, Some(check));
        library.log_roll(id, entry.clone());
        assert_eq!(entry.mark(), mark);
        assert_eq!(LogEntry { id: 0, at: 0, ..library.log(id, 1).remove(0) }, entry);
    }
}

#[test]
fn undo_leaves_another_tab_s_work_alone() {
    let device = Device::default();
    let mut ours = device.tab();
    let id = ours.add_woin(named("Ada"));
    ours.edit(id, |it| it.name = "Bo".into());
    device.tab().edit(id, |it| it.notes = "theirs".into());
    ours.undo();
    let stored = device.tab().woin(id);
    assert_eq!((stored.name.as_str(), stored.notes.as_str()), ("Ada", "theirs"));
}
