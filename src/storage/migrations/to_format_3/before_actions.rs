//! Marks each WOIN sheet that may have taken something from a pack, for [`NewActions`](crate::storage::NewActions).

use serde_json::Value;

/// A table's foes are among its originals by now.
pub fn envelope(envelope: &mut Value) {
    let (list, place) = match envelope["kind"].as_str() {
        Some("woin-character") => return envelope.get_mut("data").into_iter().for_each(mark),
        Some("woin-pack") => ("/data/creatures", "/sheet"),
        Some("table") => ("/data/originals", "/sheet/woin"),
        _ => return,
    };
    let rows = envelope.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
    rows.filter_map(|row| row.pointer_mut(place)).for_each(mark);
}

/// A creature has no key, but it has a printed pool.
fn mark(sheet: &mut Value) {
    if has_a_source(sheet) || sheet["overrides"].get("max-dice-pool").is_some() {
        sheet.as_object_mut().map(|fields| fields.insert("from_before_actions".into(), true.into()));
    }
}

fn has_a_source(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.contains_key("source") || fields.values().any(has_a_source),
        Value::Array(rows) => rows.iter().any(has_a_source),
        _ => false,
    }
}
