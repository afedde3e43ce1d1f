//! How what arrived compares with what is here, and what the player wants done about it.

use std::sync::Arc;

use rand::Rng;
use serde_json::Value;

use super::differences::differences;
use super::link::as_shared;
use super::{Item, Parcel};
use crate::basics::{Millis, RecordId, Refusal, choice, each_text};
use crate::lucky::ready_made_game;
use crate::storage::{Arrival, Body, Delivery, Record, Shelf};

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
pub(super) fn substance(record: &Record, with_portrait: bool) -> Value {
    let mut value = as_shared(record);
    (value["id"], value["modified"]) = (Value::Null, Value::Null);
    if with_portrait {
        value["portrait"] = record.portrait.as_str().into();
    }
    value
}

const IMPORTED: &str = "imported";

/// Whether "Keep both" has already brought in this very version. Such copies refer to each other, so ids do not count.
fn has_copy_of(shelf: &Shelf, arriving: &Record, with_portrait: bool) -> bool {
    let without_ids = |record: &Record| {
        let mut value = substance(record, with_portrait);
        each_text(&mut value, &mut |text| text.parse::<RecordId>().into_iter().for_each(|_| text.clear()));
        value
    };
    let copy = arriving.copy_as(arriving.id, IMPORTED);
    shelf.all().any(|here| here.name() == copy.name() && without_ids(here) == without_ids(&copy))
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
    if is_twin(here) {
        return Review { standing: Standing::Identical, ..Review::default() };
    }
    let mut differences = differences(here, arriving, with_portrait, shelf);
    let stays_here = |record: &&Arc<Record>| parcel.items.iter().all(|item| item.arrival.record.id != record.id);
    let affected: Vec<&str> = shelf.players_of(here.id).into_iter().filter(stays_here).map(|it| it.name()).collect();
    if !affected.is_empty() {
        differences.insert(0, format!("Replacing it changes the game for {}.", affected.join(", ")));
    }
    let is_copied = has_copy_of(shelf, arriving, with_portrait);
    if is_copied {
        differences.insert(0, format!("You have this version already, as “{} ({IMPORTED})”.", arriving.name()));
    }
    let suggested = if is_copied {
        Decision::Skip
    } else if supersedes(arriving, here) && affected.is_empty() {
        Decision::Replace
    } else if parcel.items.iter().any(|item| item.arrival.record.game() == Some(here.id)) {
        // The game only came along with someone who plays it, and they can join ours.
        Decision::Skip
    } else {
        Decision::KeepBoth
    };
    Review { standing: Standing::Differs { here_modified: here.modified, differences }, suggested }
}

fn supersedes(arriving: &Record, here: &Record) -> bool {
    // Every device has the ready-made games under one id, so a newer date says nothing about whose changes count.
    let is_newer = match ready_made_game(here.id) {
        Some(stock) => here.body == Body::Game(stock.into()),
        None => arriving.modified > here.modified,
    };
    (is_newer || here.trashed) && !arriving.trashed && here.kind() == arriving.kind()
}

/// What to store. `decisions` has one for each item; it counts only for those that differ.
pub fn delivery(
    parcel: &Parcel,
    decisions: &[Decision],
    shelf: &Shelf,
    rng: &mut dyn Rng,
) -> Result<Delivery, Refusal> {
    let arrivals = arrivals(parcel, decisions, shelf, rng)?.into_iter().map(|(_, arrival)| arrival).collect();
    Ok(Delivery { arrivals, unreadable: parcel.unreadable.clone(), old_copies_downloaded: false })
}

/// Each with the item that it came from, since a copy has another id and another name.
pub(super) fn arrivals<'a>(
    parcel: &'a Parcel,
    decisions: &[Decision],
    shelf: &Shelf,
    rng: &mut dyn Rng,
) -> Result<Vec<(&'a Item, Arrival)>, Refusal> {
    let mut arrivals = Vec::new();
    let mut moved: Vec<(String, String)> = Vec::new();
    for (item, decision) in parcel.items.iter().zip(decisions) {
        let mut record = item.arrival.record.clone();
        match (review(parcel, item, shelf).standing, decision) {
            (Standing::Identical, _) | (Standing::Differs { .. }, Decision::Skip) => continue,
            (Standing::New, _) if item.foreign => record.id = RecordId::random(rng),
            (Standing::Differs { .. }, Decision::KeepBoth) if has_copy_of(shelf, &record, !parcel.from_link) => {
                continue;
            }
            (Standing::Differs { .. }, Decision::KeepBoth) => {
                record = record.copy_as(RecordId::random(rng), IMPORTED);
                moved.push((item.arrival.record.id.to_string(), record.id.to_string()));
            }
            (Standing::Differs { .. }, Decision::Replace) if parcel.from_link && record.portrait.is_empty() => {
                record.portrait = shelf.get(record.id).map(|here| here.portrait.clone()).unwrap_or_default();
            }
            _ => {}
        }
        arrivals.push((item, Arrival { record, log: item.arrival.log.clone() }));
    }
    // Whatever arrived with a record that is now a copy refers to the copy.
    for (_, Arrival { record, .. }) in arrivals.iter_mut().filter(|_| !moved.is_empty()) {
        let mut content = record.content();
        each_text(&mut content, &mut |text| {
            if let Some((_, new)) = moved.iter().find(|(old, _)| old == text) {
                text.clone_from(new);
            }
        });
        *record = Record::from_content(record.id, record.modified, &content)?;
    }
    Ok(arrivals)
}
