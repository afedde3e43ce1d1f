//! The difference between two versions of a record, field by field. It is both an undo step and
//! the way that two tabs' edits are merged.

use serde_json::{Map, Value};

/// Stands for the order of a list's rows, which can change by itself.
const ORDER: &str = "(order)";

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Field(String),
    /// A row's id, and its position in the version that has it.
    Row(u64, usize),
}

/// `None` is a field or row that is not there.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub path: Vec<Key>,
    pub before: Option<Value>,
    pub after: Option<Value>,
}

impl Change {
    pub fn reversed(&self) -> Self {
        Self { path: self.path.clone(), before: self.after.clone(), after: self.before.clone() }
    }
}

pub fn difference(before: &Value, after: &Value) -> Vec<Change> {
    let mut changes = Vec::new();
    compare(&mut Vec::new(), Some(before), Some(after), &mut changes);
    changes
}

fn row_id(row: &Value) -> Option<u64> {
    row.get("id")?.as_u64()
}

fn row_ids(rows: &[Value]) -> Option<Vec<u64>> {
    rows.iter().map(row_id).collect()
}

fn compare(path: &mut Vec<Key>, before: Option<&Value>, after: Option<&Value>, changes: &mut Vec<Change>) {
    if before == after {
        return;
    }
    let mut descend = |key: Key, before: Option<&Value>, after: Option<&Value>| {
        path.push(key);
        compare(path, before, after, changes);
        path.pop();
    };
    match (before, after) {
        (Some(Value::Object(old)), Some(Value::Object(new))) => {
            for name in old.keys().chain(new.keys().filter(|name| !old.contains_key(*name))) {
                descend(Key::Field(name.clone()), old.get(name), new.get(name));
            }
            return;
        }
        (Some(Value::Array(old)), Some(Value::Array(new))) => {
            if let (Some(old_ids), Some(new_ids)) = (row_ids(old), row_ids(new)) {
                // The usual case, which needs no search.
                if old_ids == new_ids {
                    (0..old.len()).for_each(|at| descend(Key::Row(old_ids[at], at), Some(&old[at]), Some(&new[at])));
                    return;
                }
                for (at, &id) in old_ids.iter().enumerate() {
                    let kept = new_ids.iter().position(|other| *other == id).map(|at| &new[at]);
                    descend(Key::Row(id, at), Some(&old[at]), kept);
                }
                for (at, &id) in new_ids.iter().enumerate().filter(|(_, id)| !old_ids.contains(id)) {
                    descend(Key::Row(id, at), None, Some(&new[at]));
                }
                if !old_ids
                    .iter()
                    .filter(|id| new_ids.contains(id))
                    .eq(new_ids.iter().filter(|id| old_ids.contains(id)))
                {
                    let path = path.iter().cloned().chain([Key::Field(ORDER.into())]).collect();
                    changes.push(Change { path, before: Some(old_ids.into()), after: Some(new_ids.into()) });
                }
                return;
            }
        }
        _ => {}
    }
    changes.push(Change { path: path.clone(), before: before.cloned(), after: after.cloned() });
}

/// Makes the changes, and says whether every field was as its change expected to find it.
/// With `force`, a field that someone else has changed is overwritten; without, it is left alone.
pub fn apply(record: &mut Value, changes: &[Change], force: bool) -> bool {
    let mut clean = true;
    // Rows leave before others arrive, so that the positions of the new ones hold.
    for removals in [true, false] {
        for change in changes.iter().filter(|change| change.after.is_none() == removals) {
            clean &= apply_one(record, change, force);
        }
    }
    clean
}

/// Puts back, from `source`, each row that one of the changes is in and that someone else has removed.
pub(crate) fn revive_rows(record: &mut Value, changes: &[Change], source: &Value) {
    let mut source = source.clone();
    for change in changes.iter().filter(|change| change.after.is_some()) {
        for path in (1..change.path.len()).map(|depth| &change.path[..depth]) {
            if path.iter().try_fold(&mut *record, child).is_none_or(|part| part.is_null()) {
                let after = path.iter().try_fold(&mut source, child).cloned();
                apply_one(record, &Change { path: path.to_vec(), before: None, after }, true);
            }
        }
    }
}

fn apply_one(record: &mut Value, change: &Change, force: bool) -> bool {
    let Some((last, parents)) = change.path.split_last() else { return false };
    let Some(parent) = parents.iter().try_fold(record, child) else { return change.after.is_none() };
    if let (Key::Field(_), Value::Array(rows), Some(Value::Array(order))) = (last, &mut *parent, &change.after) {
        reorder(rows, order);
        return true;
    }
    let current = child(parent, last).map(|value| &*value);
    if current == change.after.as_ref() {
        return true;
    }
    let clean = current == change.before.as_ref();
    if clean || force {
        match (parent, last) {
            (Value::Object(fields), Key::Field(name)) => set_field(fields, name, change.after.clone()),
            (Value::Array(rows), &Key::Row(id, at)) => {
                rows.retain(|row| row_id(row) != Some(id));
                if let Some(row) = &change.after {
                    rows.insert(at.min(rows.len()), row.clone());
                }
            }
            _ => return false,
        }
    }
    clean
}

fn child<'a>(parent: &'a mut Value, key: &Key) -> Option<&'a mut Value> {
    match key {
        Key::Field(name) => parent.as_object_mut()?.get_mut(name),
        Key::Row(id, _) => parent.as_array_mut()?.iter_mut().find(|row| row_id(row) == Some(*id)),
    }
}

fn set_field(fields: &mut Map<String, Value>, name: &str, value: Option<Value>) {
    match value {
        Some(value) => fields.insert(name.to_owned(), value),
        None => fields.remove(name),
    };
}

/// Rows that the order does not name go last.
fn reorder(rows: &mut Vec<Value>, order: &[Value]) {
    let mut rest = std::mem::take(rows);
    for id in order {
        rows.extend(rest.iter().position(|row| row_id(row) == id.as_u64()).map(|at| rest.remove(at)));
    }
    rows.append(&mut rest);
}
