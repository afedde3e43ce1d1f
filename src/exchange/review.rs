//! How what arrived compares with what is here, and what the player wants done about it.

use std::sync::Arc;

use rand::Rng;
use serde_json::Value;

use super::link::as_shared;
use super::{Item, Parcel};
use crate::basics::{Millis, RecordId, Refusal, choice};
use crate::sheet::{Change, Key, difference};
use crate::storage::{Arrival, Delivery, Record, Shelf};

choice! {
    Decision { #[default] KeepBoth = "keep-both" "Keep both", Replace = "replace" "Replace mine", Skip = "skip" "Keep only mine" }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    New,
    Identical,
    Differs {
        here_modified: Millis,
        differences: Vec<String>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub standing: Standing,
    pub suggested: Decision,
}

/// Without what says nothing about the character: its id, its date and its rows' ids.
fn substance(record: &Record, with_portrait: bool) -> Value {
    let mut value = as_shared(record);
    (value["id"], value["modified"]) = (Value::Null, Value::Null);
    if with_portrait {
        value["portrait"] = record.portrait.as_str().into();
    }
    value
}

pub fn review(parcel: &Parcel, item: &Item, shelf: &Shelf) -> Review {
    let arriving = &item.arrival.record;
    let with_portrait = !parcel.from_link && !item.foreign;
    let theirs = substance(arriving, with_portrait);
    let is_twin = |here: &Record| here.name() == arriving.name() && substance(here, with_portrait) == theirs;
    let Some(here) = shelf.get(arriving.id).filter(|_| !item.foreign) else {
        let known = item.foreign && shelf.all().any(|here| is_twin(here));
        return Review { standing: if known { Standing::Identical } else { Standing::New }, ..Review::default() };
    };
    let mut differences: Vec<String> =
        difference(&substance(here, with_portrait), &theirs).iter().map(describe).collect();
    if differences.is_empty() {
        return Review { standing: Standing::Identical, ..Review::default() };
    }
    let supersedes =
        (arriving.modified > here.modified || here.trashed) && !arriving.trashed && here.kind() == arriving.kind();
    // Every device has the ready-made games under one id, so a newer date says nothing about whose changes count.
    let stays_here = |record: &&Arc<Record>| parcel.items.iter().all(|item| item.arrival.record.id != record.id);
    let affected: Vec<&str> = shelf.players_of(here.id).into_iter().filter(stays_here).map(|it| it.name()).collect();
    if !affected.is_empty() {
        differences.insert(0, format!("Replacing it changes the game for {}.", affected.join(", ")));
    }
    let suggested = if supersedes && affected.is_empty() { Decision::Replace } else { Decision::KeepBoth };
    Review { standing: Standing::Differs { here_modified: here.modified, differences }, suggested }
}

/// Such as "attributes › STR: 4 → 5".
fn describe(change: &Change) -> String {
    let field = |key: &Key| match key {
        Key::Field(name) => (name != "data").then(|| name.replace('_', " ")),
        Key::Row(_, at) => Some(format!("row {}", at + 1)),
    };
    let place = change.path.iter().filter_map(field).collect::<Vec<_>>().join(" › ");
    let brief = |value: &Option<Value>| match value {
        None => Some("none".into()),
        Some(Value::String(text)) => (text.len() <= 40).then(|| text.clone()),
        Some(row @ (Value::Array(_) | Value::Object(_))) => row["name"].as_str().map(str::to_owned),
        Some(other) => Some(other.to_string()),
    };
    match (brief(&change.before), brief(&change.after)) {
        (Some(before), Some(after)) => format!("{place}: {before} → {after}"),
        _ => format!("{place}: {}", changed_rows(change)),
    }
}

/// Such as "changed bows, climbing", for a list whose rows have no ids to match them by.
fn changed_rows(change: &Change) -> String {
    let [before, after] = [&change.before, &change.after]
        .map(|list| list.as_ref().and_then(Value::as_array).map_or(&[][..], Vec::as_slice));
    let mut names = Vec::new();
    for row in before.iter().chain(after).filter(|row| !(before.contains(row) && after.contains(row))) {
        names.extend(row["name"].as_str().filter(|name| !names.contains(name)));
    }
    format!("changed {}", names.join(", ")).trim_end().into()
}

/// What to store. `decisions` has one for each item; it counts only for those that differ.
pub fn delivery(
    parcel: &Parcel,
    decisions: &[Decision],
    shelf: &Shelf,
    rng: &mut dyn Rng,
) -> Result<Delivery, Refusal> {
    let mut arrivals = Vec::new();
    let mut moved: Vec<(String, String)> = Vec::new();
    for (item, decision) in parcel.items.iter().zip(decisions) {
        let mut record = item.arrival.record.clone();
        match (review(parcel, item, shelf).standing, decision) {
            (Standing::Identical, _) | (Standing::Differs { .. }, Decision::Skip) => continue,
            (Standing::New, _) if item.foreign => record.id = RecordId::random(rng),
            (Standing::Differs { .. }, Decision::KeepBoth) => {
                record = record.copy_as(RecordId::random(rng), "imported");
                moved.push((item.arrival.record.id.to_string(), record.id.to_string()));
            }
            (Standing::Differs { .. }, Decision::Replace) if parcel.from_link => {
                record.portrait = shelf.get(record.id).map(|here| here.portrait.clone()).unwrap_or_default();
            }
            _ => {}
        }
        arrivals.push(Arrival { record, log: item.arrival.log.clone() });
    }
    // Whatever arrived with a record that is now a copy refers to the copy.
    for Arrival { record, .. } in arrivals.iter_mut().filter(|_| !moved.is_empty()) {
        let mut content = record.content();
        redirect(&mut content, &moved);
        *record = Record::from_content(record.id, record.modified, &content)?;
    }
    Ok(Delivery { arrivals, unreadable: parcel.unreadable.clone(), old_copies_downloaded: false })
}

fn redirect(value: &mut Value, moved: &[(String, String)]) {
    match value {
        Value::String(text) => {
            if let Some((_, new)) = moved.iter().find(|(old, _)| old == text) {
                text.clone_from(new);
            }
        }
        Value::Array(rows) => rows.iter_mut().for_each(|row| redirect(row, moved)),
        Value::Object(fields) => fields.values_mut().for_each(|field| redirect(field, moved)),
        _ => {}
    }
}
