//! Log lines of formats 1 and 2, which had a field for everything.

use pipsheet::basics::{Saved, from_json};
use pipsheet::exchange::{backup_file, read_text};
use pipsheet::sheet::{LogEntry, Mark, Repeat};
use pipsheet::storage::{Library, read_log_entry};
use pipsheet::woin::{ActionKey, Attribute, Basis, Check};
use serde_json::{Value, json};

use crate::support::*;

fn field<T: Saved + Default>(line: &Value, name: &str) -> T {
    line.get(name).map(|value| from_json(value).unwrap()).unwrap_or_default()
}

/// It named a weapon in `row` and a power in `power`, where it now names an action.
fn check_of(line: &Value) -> Option<Check> {
    let mut old = line.get("check")?.clone();
    let power: Option<u32> = old.as_object_mut()?.remove("power").map(|row| from_json(&row).unwrap());
    let check: Check = from_json(&old).unwrap();
    Some(match power {
        Some(row) if check.basis == Basis::Attribute => {
            Check { basis: Basis::Action, using: ActionKey::power(row).into(), ..check }
        }
        Some(row) => Check { using: ActionKey::power(row).into(), ..check },
        None if check.basis.is_combat() => Check { row: None, using: ActionKey::weapon(check.row).into(), ..check },
        None => check,
    })
}

#[track_caller]
fn assert_says_the_same(entry: &LogEntry, old: &Value) {
    let words = [&entry.who, &entry.title, &entry.detail, &entry.changes].map(String::clone);
    assert_eq!(words, ["who", "title", "detail", "changes"].map(|name| field::<String>(old, name)));
    assert_eq!((entry.id, entry.at, entry.seat), (field(old, "id"), field(old, "at"), field(old, "seat")));
    assert_eq!([entry.undone, entry.is_event()], ["undone", "event"].map(|name| field::<bool>(old, name)));
    assert_eq!((entry.roll().cloned(), entry.check().cloned()), (field(old, "roll"), check_of(old)));
    // One line of format 2's fixture has every field at once. No event that the app logged had the rest.
    if entry.is_event() {
        return;
    }
    assert_eq!((entry.throw().cloned(), entry.pool().to_owned()), (field(old, "throw"), field(old, "pool")));
    assert_eq!(entry.is_luck_taken(), field::<bool>(old, "luck_taken"));
    assert_eq!(
        [Mark::Failed, Mark::Critical].map(|it| entry.mark() == it),
        ["failed", "critical"].map(|it| old[it] == true)
    );
    assert!(entry.verdict().starts_with(&field::<String>(old, "verdict")));
    let query = field::<Option<String>>(old, "query").map(Repeat::Query);
    assert_eq!(
        entry.again,
        entry.check().cloned().map(Repeat::Check).or(field::<Option<_>>(old, "test").map(Repeat::Test)).or(query)
    );
}

/// Says how many lines it compared.
fn compare_logs(library: &Library, backup: &Value) -> usize {
    let mut count = 0;
    for record in backup["records"].as_array().unwrap() {
        let old = record["log"].as_array().cloned().unwrap_or_default();
        let log = library.log(record["id"].as_str().unwrap().parse().unwrap(), 999);
        assert_eq!(log.len(), old.len());
        log.iter().rev().zip(&old).for_each(|(entry, old)| assert_says_the_same(entry, old));
        count += old.len();
    }
    count
}

#[test]
fn frozen_logs_say_the_same_from_storage_from_a_backup_and_once_they_are_written_again() {
    for (folder, lines) in [("format-1", 3), ("format-2", 5), ("release-2", 17)] {
        let backup = fixture(&format!("{folder}/backup.json"));
        let keys = serde_json::from_str(&fixture(&format!("{folder}/local-storage.json"))).unwrap();
        let upgraded = Device::holding(&keys).tab();
        let [restored, rewritten] = [&backup, &backup_file(&upgraded)].map(|file| {
            let mut library = Device::default().tab();
            library.take(&read_text(file).unwrap(), None).unwrap();
            library
        });
        for library in [upgraded, restored, rewritten] {
            assert_eq!(compare_logs(&library, &serde_json::from_str(&backup).unwrap()), lines);
        }
    }
}

#[test]
fn a_hit_with_no_dice_is_still_a_roll_and_damage_with_dice_is_still_an_event() {
    for old in [
        json!({ "format": 2, "title": "Bite at Ada", "verdict": "Hit", "detail": "real dice", "luck_taken": true }),
        json!({ "format": 2, "title": "Incoming damage", "event": true, "roll": { "total": 8, "typed": true } }),
    ] {
        assert_says_the_same(&read_log_entry(&old).unwrap(), &old);
    }
}

#[test]
fn a_stored_check_leaves_out_its_zeros_but_not_a_target_of_0() {
    let (device, id) = (Device::default(), Default::default());
    let again = Some(Repeat::Check(Check { target: Some(0.into()), ..Check::of(Attribute::Str, "") }));
    device.tab().log_roll(id, LogEntry { again: again.clone(), ..LogEntry::default() });
    assert_eq!(device.tab().log(id, 1)[0].again, again);
    assert!(!device.dump().into_values().any(|text| text.contains("helpers")));
}
