//! Tells which row of one list is which of another.

use std::collections::{BTreeMap, VecDeque};

use serde_json::Value;

use crate::basics::without_row_ids;

/// Something that two rows can have in common. `None` pairs with nothing.
pub type Likeness = fn(&Value) -> Option<String>;

/// Whether they say the same, whatever their rows' ids. A field that is left out is blank.
pub fn same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Object(fields), Value::Object(others)) => {
            fields.keys().chain(others.keys()).all(|name| name == "id" || same(&one[name], &other[name]))
        }
        (Value::Array(rows), Value::Array(others)) => {
            rows.len() == others.len() && rows.iter().zip(others).all(|(row, other)| same(row, other))
        }
        _ => one == other || (is_blank(one) && is_blank(other)),
    }
}

/// 0 is not blank: a track at 0 is not one that is still at its start.
pub fn is_blank(value: &Value) -> bool {
    value.is_null() || value == false || value == "" || value.as_array().is_some_and(Vec::is_empty)
}

fn without(row: &Value, fields: &[&str]) -> Option<String> {
    let mut row = row.clone();
    without_row_ids(&mut row);
    row.as_object_mut()
        .into_iter()
        .for_each(|row| row.retain(|name, _| name != "id" && !fields.contains(&name.as_str())));
    Some(row.to_string())
}

fn text(row: &Value, field: &str) -> Option<String> {
    row[field].as_str().map(|text| text.trim().to_lowercase()).filter(|text| !text.is_empty())
}

pub const CONTENT: Likeness = |row| without(row, &[]);
pub const STACK: Likeness = |row| without(row, &["quantity"]);
pub const ITEM: Likeness = |row| without(row, &["quantity", "kept", "ammunition", "charges"]);
pub const NAME: Likeness = |row| text(row, "name");
pub const SOURCE: Likeness = |row| text(row, "source");
pub const ID: Likeness = |row| row["id"].as_u64().filter(|id| *id != 0).map(|id| id.to_string());
pub const LINE: Likeness = |row| Some(ID(row)? + &CONTENT(row)?);
pub const AWARD: Likeness = |row| Some(format!("{} {} {}", row["amount"], row["points"], row["note"]));
/// "AGI 6" can be bought only once. A grade is left out, since each side's comes with a step of its own.
pub const PURCHASE: Likeness = |row| {
    let is_a_raise = !row["attribute"].is_null() || !is_blank(&row["skill"]) || !row["raised"].is_null();
    CONTENT(row).filter(|_| is_a_raise || !is_blank(&row["exploits"]))
};
/// Rows with no name, such as perks, go by their order.
pub const PLACE: Likeness = |row| (row.is_object() && NAME(row).is_none()).then(String::new);

/// For each of `rows`, the position of its match among `others`. Each likeness is tried on what the earlier ones left.
pub fn pair(rows: &[&Value], others: &[&Value], likenesses: &[Likeness]) -> Vec<Option<usize>> {
    let (mut matches, mut taken) = (vec![None; rows.len()], vec![false; others.len()]);
    for likeness in likenesses {
        let mut waiting: BTreeMap<String, VecDeque<usize>> = BTreeMap::new();
        for (at, other) in others.iter().enumerate().filter(|(at, _)| !taken[*at]) {
            likeness(other).into_iter().for_each(|key| waiting.entry(key).or_default().push_back(at));
        }
        for (row, found) in rows.iter().zip(&mut matches).filter(|(_, found)| found.is_none()) {
            *found = likeness(row).and_then(|key| waiting.get_mut(&key)?.pop_front());
            found.iter().for_each(|&at| taken[at] = true);
        }
    }
    matches
}
