//! What is in no backup, and the reminder.

use pipsheet::exchange::{backup_file, export_file, read_text};
use pipsheet::storage::{Library, backups};

use crate::support::*;

fn is_due_after(device: &Device, days: i64) -> bool {
    device.wait(days * DAY);
    let mut library = device.tab();
    backups::schedule_reminder(&mut library);
    backups::is_due(&library)
}

fn in_no_backup(library: &Library) -> Vec<&str> {
    backups::missing(library).iter().map(|record| record.name()).collect()
}

#[test]
fn the_backup_reminder_waits_a_day_and_then_a_week() {
    let device = Device::default();
    let mut library = device.tab();
    let id = library.add_woin(named("Ada"));
    assert_eq!([0, 2].map(|days| is_due_after(&device, days)), [false, true]);
    backups::note_made(&mut library);
    assert!(!is_due_after(&device, 30));
    library.edit(id, |it| it.name = "Bo".into());
    assert!(is_due_after(&device, 0));
    backups::put_off_reminder(&mut library);
    assert_eq!([6, 2].map(|days| is_due_after(&device, days)), [false, true]);
}

#[test]
fn a_sheet_that_is_imported_after_a_backup_is_in_no_backup_however_old_it_is() {
    let mut elsewhere = Device::default().tab();
    let old = elsewhere.add_woin(named("Old"));
    let device = Device::default();
    device.wait(20_009 * DAY);
    let mut library = device.tab();
    library.add_woin(named("Ada"));
    backups::note_made(&mut library);
    assert!(in_no_backup(&library).is_empty());
    library.take(&read_text(&export_file(&elsewhere, old, &Default::default())).unwrap(), None).unwrap();
    assert_eq!(in_no_backup(&device.tab()), ["Old"]);
    backups::note_made(&mut library);
    assert!(in_no_backup(&library).is_empty());
}

#[test]
fn what_a_backup_restores_brings_no_reminder_until_the_day_after_it_is_changed() {
    let mut elsewhere = Device::default().tab();
    let [ada, _] = ["Ada", "Bo"].map(|name| elsewhere.add_woin(named(name)));
    let device = Device::default();
    device.wait(20_030 * DAY);
    let mut library = device.tab();
    library.take(&read_text(&backup_file(&elsewhere)).unwrap(), None).unwrap();
    assert_eq!([0, 30].map(|days| is_due_after(&device, days)), [false, false]);
    library.hurt(ada, 1);
    assert_eq!([0, 2].map(|days| is_due_after(&device, days)), [false, true]);
}

#[test]
fn a_restored_backup_covers_only_what_it_holds() {
    let device = Device::default();
    let mut library = device.tab();
    let [ada, _] = ["Ada", "Bo"].map(|name| library.add_woin(named(name)));
    let backup = read_text(&backup_file(&library)).unwrap();
    library.hurt(ada, 1);
    library.take(&backup, Some(pipsheet::exchange::Keep::Mine)).unwrap();
    assert_eq!(in_no_backup(&library), ["Ada"]);
}
