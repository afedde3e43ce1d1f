use std::collections::BTreeMap;

use pipsheet::basics::RecordId;
use pipsheet::exchange::{ImportPreview, backup_file};
use pipsheet::sheet::LogEntry;
use pipsheet::storage::*;
use serde_json::{Value, json};

use crate::support::*;

fn upgraded_device() -> (Device, RecordId) {
    let mut keys: BTreeMap<String, String> = serde_json::from_str(&fixture("format-1/local-storage.json")).unwrap();
    keys.retain(|key, _| !key.contains(":restore:"));
    (Device::holding(&keys), "f0a70001-0000-4000-8000-000000000001".parse().unwrap())
}

fn stored(device: &Device, id: RecordId) -> Value {
    serde_json::from_str(&device.get(&Slot::Record.key_for(id)).unwrap()).unwrap()
}

#[test]
fn the_first_edit_writes_the_present_format_and_keeps_format_1_as_a_restore_point() {
    let (device, id) = upgraded_device();
    let (old, mut library) = (device.get(&Slot::Record.key_for(id)).unwrap(), device.tab());
    ["one", "two"].iter().for_each(|&hook| library.edit(id, |it| it.hook = hook.into()));
    let [point] = &library.restore_points.of(id)[..] else { panic!("there is one point") };
    assert_eq!((point.reason, device.get(&point.key())), (Reason::Migration, Some(old)));
    assert_eq!(stored(&device, id)["format"], FORMAT);
}

#[test]
fn a_full_device_opens_every_record_and_a_nearly_full_one_saves_an_edit_with_no_restore_point() {
    let (device, id) = upgraded_device();
    device.fill();
    let mut library = device.tab();
    assert_eq!((library.records().len(), library.is_all_saved()), (6, true));
    library.edit(id, |it| it.name = "Ada".into());
    // The present format spells out a few more fields, and no log makes way for them.
    assert!(!library.is_all_saved());
    device.quota.set(Some(device.used() + 1000));
    library.refresh();
    assert_eq!((library.is_all_saved(), library.restore_points.of(id).len()), (true, 0));
    assert_eq!((&stored(&device, id)["format"], device.tab().woin(id).name.as_str()), (&json!(FORMAT), "Ada"));
}

#[test]
fn a_log_holds_lines_of_both_formats() {
    let (device, id) = upgraded_device();
    let mut library = device.tab();
    let (old_text, old_rolls) = (device.get(&Slot::Log.key_for(id)).unwrap(), library.log(id, 99));
    library.log_roll(id, LogEntry { title: "new".into(), ..LogEntry::default() });
    let text = device.get(&Slot::Log.key_for(id)).unwrap();
    let new_line: Value = serde_json::from_str(text.strip_prefix(&old_text).unwrap()).unwrap();
    assert_eq!((&new_line["format"], &new_line["title"]), (&json!(FORMAT), &json!("new")));
    assert!(!old_rolls.is_empty() && library.log(id, 99)[1..] == old_rolls);
}

#[test]
fn a_line_that_cannot_be_read_outlasts_rolls_undo_and_a_backup() {
    let unreadable =
        [r#"{"format":99,"title":"from the future"}"#, r#"{"title":"cut o"#, r#"{"format":2,"titel":"x"}"#];
    let mut device = Device::default();
    let id = device.tab().add_woin(named("Ada"));
    device.set(&Slot::Log.key_for(id), &unreadable.join("\n")).unwrap();
    let mut library = device.tab();
    (0..210).for_each(|_| library.work(|draft| draft.rolls.push((id, LogEntry::default()))));
    library.undo();
    assert_eq!(library.log(id, 999).len(), 200);

    let elsewhere = Device::default();
    let mut restored = elsewhere.tab();
    for _ in 0..2 {
        ImportPreview::of_text(&backup_file(&library), &restored).unwrap().store(&mut restored, false).unwrap();
    }
    assert_eq!(restored.log(id, 999), library.log(id, 999));
    for device in [device, elsewhere] {
        let text = device.get(&Slot::Log.key_for(id)).unwrap();
        assert_eq!(unreadable.map(|line| text.lines().filter(|it| *it == line).count()), [1; 3]);
    }
}
