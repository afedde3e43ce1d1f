//! What each released format wrote opens whole. The fixtures are never edited: when the format changes, a migration makes these
//! tests pass.

use std::collections::{BTreeMap, BTreeSet};

use pipsheet::basics::Choice;
use pipsheet::exchange::{ImportPreview, backup_file, read_text};
use pipsheet::storage::{Body, Library, RecordKind};
use pipsheet::table::{Occupant, Seat, SheetCopy, Table};
use pipsheet::woin::Stat;
use serde_json::{Value, json};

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
    let is_an_old_check = path.ends_with(".check") && !path.ends_with(".again.check");
    match then {
        Value::Object(fields) if fields.contains_key("severe") => {
            assert_eq!(now["stage"], if then["extreme"] == true { "extreme" } else { "severe" }, "{path}");
            let mut rest = fields.clone();
            rest.retain(|name, _| name != "severe" && name != "extreme");
            assert_holds(now, &rest.into(), path, skipping);
        }
        Value::Object(fields)
            if now["kept"].is_string() && fields.keys().any(|it| it == "stowed" || it == "left_behind") =>
        {
            assert_eq!(now["kept"], if then["stowed"] == true { "carried" } else { "stowed" }, "{path}");
            let mut rest = fields.clone();
            rest.retain(|name, _| name != "stowed" && name != "left_behind");
            assert_holds(now, &rest.into(), path, skipping);
        }
        Value::Object(fields) if is_an_old_check && fields.contains_key("power") => {
            assert_eq!(now["using"]["action"], format!("power/{}", then["power"]), "{path}");
            assert_holds(now, then, &format!("{path}."), &[skipping, &["power"]].concat());
        }
        Value::Object(_) if is_an_old_check && matches!(then["basis"].as_str(), Some("attack" | "damage")) => {
            assert_eq!(now["using"]["action"], format!("weapon/{}", then["row"]), "{path}");
            assert_holds(now, then, &format!("{path}."), &[skipping, &["row"]].concat());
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

/// Format 3 moved most of a table's values. `fighting/upgrading.rs` plays on from its turns and its hits.
fn assert_table_holds(now: &Table, then: &Value) {
    let rows = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let sheet = |copy: &SheetCopy| copy.sheet().woin().map_or_else(|| json!(copy.sheet().lucky()), |it| json!(it));
    let seat = |(seat, old): (&Seat, &mut Value)| {
        // Of the fields that said who sat there, only one counted.
        let occupant = match &seat.occupant {
            Occupant::Name(name) => json!({ "name": name }),
            Occupant::Saved { id, name } => json!({ "character": id, "name": name, "number": old["number"] }),
            Occupant::Copy { number, sheet: copy, .. } => {
                let fields = old.as_object_mut().unwrap();
                let [woin, lucky, state, ..] =
                    ["sheet", "lucky_sheet", "copy", "character", "name"].map(|it| fields.remove(it));
                old["sheet"] = woin.or(lucky).unwrap_or(json!({}));
                state.into_iter().for_each(|state| old["sheet"]["state"] = state);
                json!({ "number": number, "sheet": sheet(copy) })
            }
        };
        let mut whole = json!(seat);
        whole.as_object_mut().unwrap().extend(occupant.as_object().unwrap().clone());
        (whole["initiative_typed"], whole["tie_break"]) =
            (json!(seat.initiative.typed), json!(seat.initiative.tie_break));
        whole["initiative"] = json!(seat.initiative.number);
        whole
    };
    let mut old_seats = rows(&then["seats"]);
    let seats: Vec<Value> = now.seats.iter().zip(&mut old_seats).map(seat).collect();
    assert_holds(&seats.into(), &old_seats.into(), "seats", &[]);

    assert_eq!(now.encounters.len(), rows(&then["encounters"]).len());
    for (encounter, old) in now.encounters.iter().zip(rows(&then["encounters"])) {
        assert_holds(&json!(encounter), &old, "encounter", &["bands"]);
        assert_holds(&json!(encounter.groups), &old["bands"], "bands", &["sheet", "lucky_sheet"]);
        for (group, band) in encounter.groups.iter().zip(rows(&old["bands"])) {
            assert_holds(&sheet(&group.foe), band.get("lucky_sheet").unwrap_or(&band["sheet"]), "foe", &["id"]);
        }
    }

    let mut rest = json!(now);
    (rest["round"], rest["begun"]) = (json!(now.round()), rest["fight"]["begun"].clone());
    (rest["turn"], rest["newcomers"]) = (rest["fight"]["to_act"][0].clone(), rest["fight"]["newcomers"].clone());
    (rest["fight"], rest["unrewarded"]) = (json!(now.encounter_name), rest["rewards"][0]["fight"].clone());
    assert_holds(&rest, then, "table", &["seats", "encounters", "settled", "open_strike", "clash"]);
}

/// Compares a library's records with the frozen backup's, and counts them. `storage/old_logs.rs` compares the logs.
fn compare(library: &Library, folder: &str, skipping: &[&str]) -> usize {
    let (now, then) = (json(&backup_file(library)), json(&fixture(&format!("{folder}/backup.json"))));
    let records = now["records"].as_array().unwrap();
    for record in records {
        let old = then["records"].as_array().unwrap().iter().find(|old| old["id"] == record["id"]).unwrap();
        match library.shelf().table(record["id"].as_str().unwrap().parse().unwrap()) {
            Some(table) if old["format"].as_u64() < Some(3) => {
                assert_holds(record, old, "table", &[skipping, &["data"]].concat());
                assert_table_holds(table, &old["data"]);
            }
            _ => assert_holds(record, old, old["kind"].as_str().unwrap(), skipping),
        }
    }
    records.len()
}

#[test]
fn format_1_s_backup_opens_whole() {
    let library = imported("format-1/backup.json");
    assert_eq!(compare(&library, "format-1", &["format", "log"]), 6);
    assert_eq!(library.unreadable()[0].text, r#"{"format":1,"kind":"woin-cha"#);
}

#[test]
fn format_1_s_stored_keys_open_whole_and_opening_changes_none() {
    let keys: BTreeMap<String, String> = serde_json::from_str(&fixture("format-1/local-storage.json")).unwrap();
    let device = Device::holding(&keys);
    let library = device.tab();
    assert_eq!(compare(&library, "format-1", &["format", "log"]), 6);
    assert_eq!(device.dump(), keys);

    let id = "f0a70001-0000-4000-8000-000000000001".parse().unwrap();
    assert_eq!(library.woin(id).stat(Stat::Speed), 9);
    let points = library.restore_points.of(id);
    assert_eq!(library.restore_points.read(&points[0]).unwrap().name(), "Every WOIN field");
}

#[test]
fn format_1_s_links_open_whole() {
    let left_out = ["format", "id", "log", "portrait"];
    assert_eq!(compare(&imported("format-1/woin-link.txt"), "format-1", &left_out), 1);
    assert_eq!(compare(&imported("format-1/lucky-link.txt"), "format-1", &left_out), 3);
}

#[test]
fn format_2_s_backup_opens_whole() {
    let library = imported("format-2/backup.json");
    assert_eq!(compare(&library, "format-2", &["format", "log"]), 12);
    assert_eq!(library.unreadable()[0].text, r#"{"format":2,"kind":"woin-cha"#);
}

#[test]
fn format_2_s_stored_keys_open_whole_and_opening_changes_none() {
    let keys: BTreeMap<String, String> = serde_json::from_str(&fixture("format-2/local-storage.json")).unwrap();
    let device = Device::holding(&keys);
    let library = device.tab();
    assert_eq!((compare(&library, "format-2", &["format", "log"]), device.dump()), (12, keys));
    assert!(library.settings.house_rules().follow_reference);
}

#[test]
fn format_2_s_restore_point_opens_as_it_was() {
    let library = Device::of_fixture("format-2/restore-point.json").tab();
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
        assert_eq!(compare(&library, "format-2", &["format", "id", "log", "portrait"]), records, "{link}");
    }
}

#[test]
fn what_release_2_stored_and_backed_up_opens_whole() {
    assert_eq!(compare(&imported("release-2/backup.json"), "release-2", &["format", "log"]), 9);

    let keys: BTreeMap<String, String> = serde_json::from_str(&fixture("release-2/local-storage.json")).unwrap();
    let device = Device::holding(&keys);
    let library = device.tab();
    assert_eq!((compare(&library, "release-2", &["format", "log"]), device.dump()), (9, keys));

    let points = library.shelf().all().flat_map(|record| library.restore_points.of(record.id));
    let about = |point| match library.restore_points.read(&point).unwrap().body {
        Body::Table(table) => {
            table.seats.with(library.shelf()).all().map(|it| it.title()).collect::<Vec<_>>().join(", ")
        }
        Body::Woin(sheet) => format!("{} with {} wounds", sheet.name, sheet.state.wounds.get()),
        other => panic!("{other:?}"),
    };
    let points: BTreeSet<String> = points.map(about).collect();
    assert_eq!(Vec::from_iter(points), ["Tamsin with 0 wounds", "Tamsin, Ione Tarrow, Wolf 1, Wolf 2"]);
}

#[test]
fn format_3_s_backup_opens_whole_with_every_kind_of_record() {
    let library = imported("format-3/backup.json");
    assert_eq!(compare(&library, "format-3", &["format", "update", "versions"]), 20);
    for &kind in RecordKind::ALL {
        assert!(library.shelf().all().any(|it| it.kind() == kind), "{kind:?}");
    }
}

#[test]
fn format_3_s_stored_keys_open_whole_and_opening_changes_none() {
    let device = Device::of_fixture("format-3/local-storage.json");
    let keys = device.dump();
    let library = device.tab();
    assert_eq!((compare(&library, "format-3", &["format"]), device.dump()), (20, keys));
    let rescued = read_text(&json!({ "app": "pipsheet", "storage": device.dump() }).to_string()).unwrap();
    assert_eq!(rescued.items.len(), 20);
    assert!(rescued.items.iter().all(|it| library.shelf().get(it.record.id).unwrap().body == it.record.body));
}

#[test]
fn format_3_s_odd_exploits_open_whole() {
    let file = "format-3/odd-exploits.json";
    let library = imported(file);
    let sheet = library.woin("f0a70003-0000-4000-8000-0000000000f1".parse().unwrap());
    assert_eq!((sheet.skill("law").ranks, sheet.state.effects[0].from_a_reaction), (6, true));
    let (now, then) = (json(&backup_file(&library)), json(&fixture(file)));
    assert_holds(&now["records"][0]["data"], &then["records"][0]["data"], "woin", &[]);
}

#[test]
fn format_3_s_links_open_whole() {
    let left_out = ["format", "id", "log", "portrait", "private_notes", "update", "versions"];
    for (link, records) in [("woin", 1), ("pack", 1), ("lucky", 3)] {
        let library = imported(&format!("format-3/{link}-link.txt"));
        assert_eq!(compare(&library, "format-3", &left_out), records, "{link}");
    }
    let library = imported("format-3/adventure.json");
    let ford = &library.shelf().all().find_map(|it| library.shelf().table(it.id)).unwrap().encounters[0];
    assert_eq!((ford.title(), ford.summary().as_str()), ("The ford", "Bandit and A snare"));
    assert_eq!((ford.hazards[0].name.as_str(), ford.notes.as_str()), ("A snare", "They want the horses."));
    assert_eq!(ford.treasure.in_words(None), "30 in money and Longbow");
}

#[test]
fn format_3_s_hand_back_updates_the_player_s_stored_characters() {
    let mut player = Device::of_fixture("format-3/player-storage.json").tab();
    let hand_back = fixture("format-3/hand-back.txt");
    let news = |library: &Library| {
        let offers = ImportPreview::of_text(&hand_back, library).unwrap().offers;
        offers.iter().filter_map(|it| Some(it.chosen_update()?.in_words())).collect::<Vec<_>>()
    };
    assert_eq!(
        news(&player),
        ["From the table: 50 gold, health 18 → 13, now Bleeding.", "From the table: Health 7 → 5."]
    );
    player.receive(&hand_back);
    assert_eq!(news(&player), ["Nothing new from the table."; 2]);
}
