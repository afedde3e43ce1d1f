//! Passes over a record as JSON, the same for every kind of record.

use serde_json::{Map, Value};

use crate::basics::{RowId, each_list};

/// Drops blank fields. Every field of the model reads back as blank when it is missing.
pub(super) fn compacted(value: &Value) -> Value {
    match value {
        Value::Array(rows) => Value::Array(rows.iter().map(compacted).collect()),
        Value::Object(fields) => {
            let mut kept = Map::new();
            for (name, value) in fields {
                let value = compacted(value);
                if !is_blank(&value) {
                    kept.insert(name.clone(), value);
                }
            }
            kept.into()
        }
        _ => value.clone(),
    }
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(rows) => rows.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}

/// Gives an id to every row that has none, or shares one within its list. Says whether any needed it.
pub fn name_rows(value: &mut Value, candidate: &mut dyn FnMut() -> RowId) -> bool {
    let id_of = |row: &Value| row.get("id").and_then(Value::as_u64).filter(|id| *id != 0);
    let mut taken = Vec::new();
    each_list(value, &mut |rows| taken.extend(rows.iter().filter_map(id_of)));
    taken.sort_unstable();
    let is_shared = |id: &u64| taken.get(taken.partition_point(|it| it < id) + 1) == Some(id);
    let mut named = false;
    each_list(value, &mut |rows| {
        let mut seen = Vec::new();
        for row in rows.iter_mut().filter(|row| row.is_object()) {
            match id_of(row) {
                Some(id) if !is_shared(&id) => {}
                Some(id) if !seen.contains(&id) => seen.push(id),
                _ => {
                    let is_fresh = |id: &u64| taken.binary_search(id).is_err() && !seen.contains(id);
                    let fresh = std::iter::repeat_with(|| u64::from(candidate())).find(is_fresh).unwrap_or(0);
                    row["id"] = fresh.into();
                    named = true;
                    seen.push(fresh);
                }
            }
        }
    });
    named
}
