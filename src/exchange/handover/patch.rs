//! What makes one version of a sheet into another, in as little JSON as will do.
//!
//! An object's patch has the fields that differ, with `null` for one that has gone. A list's patch is steps through its
//! rows: `3` keeps three, `-1` drops one, `[row]` adds one, and an object patches one. Rows after the last step are kept.

use serde_json::{Map, Value};

pub fn patch_between(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let gone = old.keys().filter(|name| !new.contains_key(*name)).map(|name| (name.clone(), Value::Null));
            let changed = new.iter().filter(|(name, value)| old.get(*name) != Some(value));
            let patches = changed
                .map(|(name, value)| (name.clone(), patch_between(old.get(name).unwrap_or(&Value::Null), value)));
            Value::Object(gone.chain(patches).collect())
        }
        (Value::Array(old), Value::Array(new)) => Value::Array(steps_between(old, new)),
        _ => new.clone(),
    }
}

fn steps_between(mut old: &[Value], new: &[Value]) -> Vec<Value> {
    let mut steps = Vec::new();
    for row in new {
        let is_its_namesake = |known: &Value| {
            known.is_object() && row.is_object() && known["name"] == row["name"] && known["id"] == row["id"]
        };
        let was_at = old.iter().position(|known| known == row).or_else(|| old.iter().position(is_its_namesake));
        let Some(at) = was_at else {
            steps.push(Value::Array(vec![row.clone()]));
            continue;
        };
        count(&mut steps, -(at as i64));
        match old[at] == *row {
            true => count(&mut steps, 1),
            false => steps.push(patch_between(&old[at], row)),
        }
        old = &old[at + 1..];
    }
    count(&mut steps, -(old.len() as i64));
    steps.pop_if(|last| last.as_i64().is_some_and(|rows| rows > 0));
    steps
}

/// Keeps or drops so many more rows.
fn count(steps: &mut Vec<Value>, rows: i64) {
    let run = steps.pop_if(|last| last.as_i64().is_some_and(|run| run.signum() == rows.signum()));
    steps.extend((rows != 0).then(|| (run.and_then(|run| run.as_i64()).unwrap_or(0) + rows).into()));
}

/// `None` if the patch was not made for this.
pub fn patched(old: &Value, patch: &Value) -> Option<Value> {
    match (old, patch) {
        (Value::Object(old), Value::Object(patches)) => {
            let mut new: Map<String, Value> = old.clone();
            for (name, patch) in patches {
                match patch {
                    Value::Null => new.remove(name),
                    _ => new.insert(name.clone(), patched(old.get(name).unwrap_or(&Value::Null), patch)?),
                };
            }
            Some(Value::Object(new))
        }
        (Value::Array(old), Value::Array(steps)) => stepped(old, steps).map(Value::Array),
        _ => Some(patch.clone()),
    }
}

fn stepped(mut old: &[Value], steps: &[Value]) -> Option<Vec<Value>> {
    let mut new = Vec::new();
    for step in steps {
        match step {
            Value::Array(added) => new.extend_from_slice(added),
            Value::Object(_) => new.push(patched(old.split_off_first()?, step)?),
            _ => {
                let rows = step.as_i64()?;
                let run = old.split_off(..usize::try_from(rows.unsigned_abs()).ok()?)?;
                new.extend_from_slice(if rows > 0 { run } else { &[] });
            }
        }
    }
    new.extend_from_slice(old);
    Some(new)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{patch_between, patched};

    #[test]
    fn a_patch_has_only_what_changed_and_makes_the_new_from_the_old() {
        let row = |name: &str, quantity: i32| json!({ "name": name, "quantity": quantity });
        let old = json!({ "hook": "a", "money": 5, "gear": [row("a", 1), row("b", 1), row("c", 2), row("d", 1)] });
        let new = json!({ "money": 5, "xp": [7], "gear": [row("a", 1), row("c", 1), row("e", 1), row("d", 1)] });
        let patch = patch_between(&old, &new);
        assert_eq!(patch, json!({ "hook": null, "xp": [7], "gear": [1, -1, { "quantity": 1 }, [row("e", 1)]] }));
        assert_eq!(patched(&old, &patch), Some(new));
        assert_eq!(patched(&json!({ "gear": [] }), &patch), None);
    }
}
