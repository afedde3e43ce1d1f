//! Rolls, settings and the trash, when room or time is short.

use pipsheet::exchange::{backup_file, read_text};
use pipsheet::sheet::LogEntry;
use pipsheet::storage::{Body, Setting};

use crate::support::*;

fn roll(number: usize) -> LogEntry {
    LogEntry { title: number.to_string(), detail: "d".repeat(100), ..LogEntry::default() }
}

#[test]
fn rolls_that_do_not_fit_are_unsaved_until_there_is_room_and_push_out_no_other_tab_s() {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named("Ada"));
    device.quota.set(Some(device.used() + 250));
    (0..4).for_each(|number| _ = library.log_roll(id, roll(number)));
    assert_eq!((library.is_all_saved(), library.log(id, 9).len(), device.tab().log(id, 9).len()), (false, 4, 1));
    assert_eq!(read_text(&backup_file(&library)).unwrap().items[0].log.len(), 4);

    device.quota.set(None);
    device.tab().log_roll(id, roll(4));
    library.refresh();
    let titles: Vec<String> = device.tab().log(id, 9).into_iter().map(|entry| entry.title).collect();
    assert_eq!((library.is_all_saved(), titles.concat().as_str()), (true, "43210"));
}

#[test]
fn old_rolls_give_way_to_a_new_one() {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named("Ada"));
    (0..100).for_each(|number| _ = library.log_roll(id, roll(number)));
    device.fill();
    library.log_roll(id, roll(100));
    assert_eq!((library.is_all_saved(), device.tab().log(id, 1)[0].title.as_str()), (true, "100"));
}

#[test]
fn a_setting_that_does_not_fit_holds_in_the_tab_and_is_stored_later() {
    let device = Device::default();
    let mut library = device.tab();
    device.fill();
    library.set_setting(Setting::Theme, "dark");
    library.refresh();
    assert_eq!(library.setting(Setting::Theme), "dark");
    device.quota.set(None);
    library.refresh();
    assert_eq!(device.tab().setting(Setting::Theme), "dark");
}

#[test]
fn emptying_ten_times_the_trash_asks_ten_times_as_much_of_the_store() {
    let reads = |count: usize| {
        let device = Device::default();
        let mut library = device.tab();
        library.work(|draft| {
            for _ in 0..count {
                let id = draft.add(Body::Woin(named("Guard").into()));
                draft.shelf.trash(id).unwrap();
            }
        });
        device.reads.set(0);
        library.work(|draft| draft.shelf.empty_trash());
        assert!(library.records().is_empty());
        device.reads.get()
    };
    assert!(reads(300) <= 10 * reads(30));
}

#[test]
fn a_sheet_that_is_imported_after_a_backup_is_in_no_backup_however_old_it_is() {
    let mut elsewhere = Device::default().tab();
    elsewhere.add_woin(named("Old"));
    let device = Device::default();
    device.wait(20_009 * DAY);
    let mut library = device.tab();
    library.add_woin(named("Ada"));
    library.note_backup();
    assert_eq!(library.changed_since_backup(), 0);
    library.take(&read_text(&backup_file(&elsewhere)).unwrap(), None).unwrap();
    assert_eq!(device.tab().changed_since_backup(), 1);
    library.note_backup();
    assert_eq!(library.changed_since_backup(), 0);
}
