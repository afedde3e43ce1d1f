//! What each released format wrote opens whole. The fixtures are never edited: when the format changes, a migration makes these
//! tests pass.

use std::collections::BTreeMap;

use pipsheet::exchange::{backup_file, read_text};
use pipsheet::storage::{Library, RecordKind};
use pipsheet::woin::Stat;
use serde_json::Value;

use crate::support::*;

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn imported(file: &str) -> Library {
    let contents = read_text(&fixture(file)).unwrap();
    // A pack's warnings are about its entries, and not about reading it.
    assert!(contents.items.iter().all(|item| item.warnings.is_empty() || item.record.kind() == RecordKind::Pack));
    let mut library = Device::default().tab();
    library.take(&contents, None).unwrap();
    library
}

/// A later release may add to a record, but every value that was there is still there.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, path: &str, skipping: &[&str]) {
    match then {
        Value::Object(fields) if fields.contains_key("severe") => {
            assert_eq!(now["stage"], if then["extreme"] == true { "extreme" } else { "severe" }, "{path}");
            let mut rest = fields.clone();
            rest.retain(|name, _| name != "severe" && name != "extreme");
            assert_holds(now, &rest.into(), path, skipping);
        }
        Value::Object(fields) => {
            for (name, value) in fields.iter().filter(|(name, _)| !skipping.contains(&name.as_str())) {
                assert_holds(&now[name], value, &format!("{path}.{name}"), skipping);
            }
        }
        Value::Array(rows) => {
            assert_eq!(now.as_array().map(Vec::len), Some(rows.len()), "{path}");
            for (index, row) in rows.iter().enumerate() {
                assert_holds(&now[index], row, &format!("{path}.{index}"), skipping);
            }
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

/// Compares a library's records with the frozen backup's, and counts them. `storage/old_logs.rs` compares the logs.
fn compare(library: &Library, format: u8, skipping: &[&str]) -> usize {
    let (now, then) = (json(&backup_file(library)), json(&fixture(&format!("format-{format}/backup.json"))));
    let records = now["records"].as_array().unwrap();
    for record in records {
        let old = then["records"].as_array().unwrap().iter().find(|old| old["id"] == record["id"]).unwrap();
        assert_holds(record, old, old["kind"].as_str().unwrap(), skipping);
    }
    records.len()
}

#[test]
fn format_1_s_backup_opens_whole() {
    let library = imported("format-1/backup.json");
    assert_eq!(compare(&library, 1, &["format", "log"]), 6);
    assert_eq!(library.unreadable()[0].text, r#"{"format":1,"kind":"woin-cha"#);
}

#[test]
fn format_1_s_stored_keys_open_whole_and_opening_changes_none() {
    let keys: BTreeMap<String, String> = serde_json::from_str(&fixture("format-1/local-storage.json")).unwrap();
    let device = Device::holding(&keys);
    let library = device.tab();
    assert_eq!(compare(&library, 1, &["format", "log"]), 6);
    assert_eq!(device.dump(), keys);

    let id = "f0a70001-0000-4000-8000-000000000001".parse().unwrap();
    assert_eq!(library.woin(id).stat(Stat::Speed), 9);
    let points = library.restore_points.of(id);
    assert_eq!(library.restore_points.read(&points[0]).unwrap().name(), "Every WOIN field");
}

#[test]
fn format_1_s_links_open_whole() {
    let left_out = ["format", "id", "log", "portrait"];
    assert_eq!(compare(&imported("format-1/woin-link.txt"), 1, &left_out), 1);
    assert_eq!(compare(&imported("format-1/lucky-link.txt"), 1, &left_out), 3);
}

#[test]
fn format_2_s_backup_opens_whole() {
    let library = imported("format-2/backup.json");
    assert_eq!(compare(&library, 2, &["format", "log"]), 12);
    assert_eq!(library.unreadable()[0].text, r#"{"format":2,"kind":"woin-cha"#);
}

#[test]
fn format_2_s_stored_keys_open_whole_and_opening_changes_none() {
    let keys: BTreeMap<String, String> = serde_json::from_str(&fixture("format-2/local-storage.json")).unwrap();
    let device = Device::holding(&keys);
    let library = device.tab();
    assert_eq!((compare(&library, 2, &["format", "log"]), device.dump()), (12, keys));
    assert!(library.settings.house_rules().follow_reference);
}

#[test]
fn format_2_s_restore_point_opens_as_it_was() {
    let library = Device::holding(&serde_json::from_str(&fixture("format-2/restore-point.json")).unwrap()).tab();
    let id = "f0a70002-0000-4000-8000-000000000001".parse().unwrap();
    let old = library.restore_points.read(&library.restore_points.of(id)[0]).unwrap();
    let backup = json(&fixture("format-2/backup.json"));
    let then = backup["records"].as_array().unwrap().iter().find(|it| it["id"] == id.to_string()).unwrap();
    assert_holds(&old.envelope()["data"], &then["data"], "data", &[]);
    assert_eq!(library.woin(id).hook, "has been changed since");
}

#[test]
fn format_2_s_links_open_whole() {
    for (link, records) in [("woin", 1), ("built", 1), ("draft", 1), ("pack", 1), ("lucky", 3)] {
        let library = imported(&format!("format-2/{link}-link.txt"));
        assert_eq!(compare(&library, 2, &["format", "id", "log", "portrait"]), records, "{link}");
    }
}
