//! Walks over a record as JSON.

use serde_json::Value;

pub(crate) fn each_list(value: &mut Value, visit: &mut dyn FnMut(&mut [Value])) {
    match value {
        Value::Array(rows) => {
            visit(rows);
            rows.iter_mut().for_each(|row| each_list(row, visit));
        }
        Value::Object(fields) => fields.values_mut().for_each(|value| each_list(value, visit)),
        _ => {}
    }
}

pub fn without_row_ids(value: &mut Value) {
    each_list(value, &mut |rows| {
        for row in rows.iter_mut().filter_map(Value::as_object_mut) {
            row.remove("id");
        }
    });
}

pub(crate) fn each_text(value: &mut Value, visit: &mut dyn FnMut(&mut String)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(rows) => rows.iter_mut().for_each(|row| each_text(row, visit)),
        Value::Object(fields) => fields.values_mut().for_each(|field| each_text(field, visit)),
        _ => {}
    }
}
