use pipsheet::sheet::LogEntry;
use pipsheet::storage::{Body, Draft, Replay};
use pipsheet::table::{Sheets, Side, Table};

use crate::support::*;

fn done(words: &str) -> Replay {
    Replay::Done(words.into())
}

#[test]
fn on_a_sheet_undo_takes_back_that_sheet_s_last_change_and_names_it() {
    let device = Device::default();
    let [ada, bo] = ["Ada", "Bo"].map(|name| device.tab().add_woin(named(name)));
    let mut library = device.tab();
    library.hurt(bo, 2);
    library.hurt(ada, 5);
    let wounds = |library: &pipsheet::storage::Library| [ada, bo].map(|id| library.woin(id).state.wounds.get());
    assert_eq!((library.undo_for(Some(bo)), wounds(&library)), (done("take damage (Bo)"), [5, 0]));
    assert_eq!((library.undo_for(Some(bo)), library.redo_for(Some(ada))), (Replay::NoStep, Replay::NoStep));
    assert_eq!((library.undo_for(None), wounds(&library)), (done("take damage (Ada)"), [0, 0]));
    assert_eq!((library.redo_for(Some(bo)), wounds(&library)), (done("take damage (Bo)"), [0, 2]));
}

#[test]
fn a_change_to_the_table_is_the_sheet_s_to_undo_if_it_was_made_there_or_to_its_seat() {
    let device = Device::default();
    let (guard, table) = (device.tab().add_woin(named("Guard")), device.tab().add(Body::Table(Box::default())));
    let mut library = device.tab();
    let mut on_table = |open, change: &dyn Fn(&mut Table, &Draft)| {
        library.look_at(open);
        library.work(|draft| {
            let mut changed = draft.shelf.table(table).unwrap().clone();
            change(&mut changed, draft);
            *draft.shelf.table_mut(table).unwrap() = changed;
        });
    };
    on_table(None, &|table, draft| {
        table.join_party(guard, &draft.shelf, &mut rng(0)).unwrap();
        table.add_copy(&named("Guard").into(), Side::Foe, &draft.shelf, &mut rng(99)).unwrap();
    });
    on_table(None, &|table, draft| {
        let copy = table.seats[1].id;
        table.seats.change_woin(copy, &mut draft.shelf.clone(), |it| it.spend_luck(1)).unwrap();
    });
    on_table(Some(guard), &|table, _| table.name = "Ours".into());
    let copy = library.shelf().table(table).unwrap().seats[1].copy_id();
    assert_eq!((library.undo_for(copy), library.undo_for(Some(guard))), (done("edit (Guard 2)"), done("edit (Ours)")));
    assert_eq!(library.undo_for(Some(guard)), Replay::NoStep);
}

#[test]
fn a_step_that_another_tab_has_overtaken_is_not_undone_even_in_part() {
    let device = Device::default();
    let mut ours = device.tab();
    let id = ours.add_woin(named("Ada"));
    ours.edit(id, |it| (it.hook, it.notes) = ("ours".into(), "ours".into()));
    device.tab().edit(id, |it| it.notes = "theirs".into());
    assert_eq!(ours.undo_for(Some(id)), Replay::Overtaken("edit (Ada)".into()));
    let stored = device.tab().woin(id);
    assert_eq!((stored.hook.as_str(), stored.notes.as_str(), ours.redo()), ("ours", "theirs", None));
}

#[test]
fn a_removed_row_is_named() {
    let mut library = Device::default().tab();
    let id = library.add_woin(named("Ada"));
    library.edit(id, |it| it.add_skill("knots", 1));
    let mut remove = |draft: &mut Draft| {
        draft.shelf.woin_mut(id).unwrap().skills.clear();
        Ok(())
    };
    library.run("remove skill".into(), &mut remove).unwrap();
    assert_eq!(library.undo_for(None), done("remove skill “knots” (Ada)"));
}

#[test]
fn undoing_an_emptied_trash_brings_back_the_history_and_the_log() {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named("Monday"));
    library.log_roll(id, LogEntry::default());
    device.wait(DAY);
    library.work(|draft| draft.shelf.trash(id).unwrap());
    let before = (library.restore_points.of(id), library.log(id, 9));
    library.work(|draft| draft.shelf.empty_trash_of(&draft.shelf.clone()));
    assert_eq!(device.used(), 0);
    assert_eq!(library.undo_for(None), done("edit (Monday)"));
    let reopened = device.tab();
    assert_eq!((before.0.len(), before.1.len()), (1, 1));
    assert_eq!((reopened.restore_points.of(id), reopened.log(id, 9)), before);
}
