//! What format 1 wrote opens whole. The fixtures are never edited: when the format changes, a migration makes these
//! tests pass.

use std::collections::BTreeMap;

use pipsheet::exchange::{backup_file, read_text};
use pipsheet::storage::Library;
use pipsheet::woin::Stat;
use serde_json::Value;

use crate::support::*;

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn imported(file: &str) -> Library {
    let parcel = read_text(&fixture(&format!("format-1/{file}"))).unwrap();
    assert!(parcel.items.iter().all(|item| item.warnings.is_empty()));
    let mut library = Device::default().tab();
    library.take(&parcel, None).unwrap();
    library
}

/// A later release may add to a record, but every value that was there is still there.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, path: &str, skipping: &[&str]) {
    match then {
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

/// Compares a library's records with the frozen backup's, and counts them.
fn compare(library: &Library, skipping: &[&str]) -> usize {
    let (now, then) = (json(&backup_file(library)), json(&fixture("format-1/backup.json")));
    let records = now["records"].as_array().unwrap();
    for record in records {
        let old = then["records"].as_array().unwrap().iter().find(|old| old["id"] == record["id"]).unwrap();
        assert_holds(record, old, old["kind"].as_str().unwrap(), skipping);
    }
    records.len()
}

#[test]
fn the_backup_opens_whole() {
    let library = imported("backup.json");
    assert_eq!(compare(&library, &["format"]), 6);
    assert_eq!(library.unreadable()[0].text, r#"{"format":1,"kind":"woin-cha"#);
}

#[test]
fn the_stored_keys_open_whole_and_opening_changes_none() {
    let keys: BTreeMap<String, String> = serde_json::from_str(&fixture("format-1/local-storage.json")).unwrap();
    let device = Device::holding(&keys);
    let library = device.tab();
    assert_eq!(compare(&library, &["format"]), 6);
    assert_eq!(device.dump(), keys);

    let id = "f0a70001-0000-4000-8000-000000000001".parse().unwrap();
    assert_eq!(library.woin(id).stat(Stat::Speed), 9);
    let points = library.restore_points(id);
    assert_eq!(library.read_restore_point(&points[0]).unwrap().name(), "Every WOIN field");
}

#[test]
fn the_links_open_whole() {
    let left_out = ["format", "id", "log", "portrait"];
    assert_eq!(compare(&imported("woin-link.txt"), &left_out), 1);
    assert_eq!(compare(&imported("lucky-link.txt"), &left_out), 3);
}
