//! Whom an undo step concerns, and what to call it.

use crate::basics::{RecordId, RowId, Rows, listed};
use crate::sheet::{Change, Key, UndoStep};
use crate::storage::shelf::Shelf;
use crate::table::{Combatant, Seat};

pub fn seats_changed<'a>(step: &'a UndoStep, shelf: &'a Shelf) -> impl Iterator<Item = &'a Seat> {
    let seat = |table: RecordId, change: &Change| match change.path.as_slice() {
        [_, Key::Field(list), Key::Row(seat, _), ..] if list == "seats" => {
            shelf.table(table)?.seats.row(RowId::try_from(*seat).ok()?)
        }
        _ => None,
    };
    step.records.iter().flat_map(move |(id, changes)| changes.iter().filter_map(move |change| seat(*id, change)))
}

/// Such as "change STR (Wren)". A label that names who is left as it is.
pub fn describe(step: &UndoStep, shelf: &Shelf) -> String {
    let name_of = |id: RecordId| shelf.get(id).map(|record| record.name().to_owned());
    let changed = step.records.iter().filter(|(_, changes)| !changes.is_empty());
    let (tables, sheets): (Vec<_>, Vec<_>) = changed.partition(|(id, _)| shelf.table(*id).is_some());
    let name_or_last = |(id, changes): &&(RecordId, Vec<Change>)| {
        let whole = changes[0].before.as_ref().or(changes[0].after.as_ref());
        name_of(*id).or_else(|| Some(whole?["data"]["name"].as_str().filter(|name| !name.is_empty())?.into()))
    };
    let candidates: [Vec<String>; 4] = [
        sheets.iter().filter_map(name_or_last).collect(),
        seats_changed(step, shelf).map(|seat| Combatant::of(seat, shelf).title()).collect(),
        step.rolls.iter().filter_map(|(id, _)| name_of(*id)).collect(),
        tables.iter().filter_map(name_or_last).collect(),
    ];
    let mut who = candidates.into_iter().find(|names| !names.is_empty()).unwrap_or_default();
    who.dedup();
    let what = removed_row(step).map_or_else(|| step.label.clone(), |row| format!("{} “{row}”", step.label));
    if who.iter().all(|name| step.label.ends_with(&format!(" {name}"))) {
        what
    } else {
        format!("{what} ({})", listed(&who, 3))
    }
}

/// The name of the row, if the step did nothing but remove it and its label does not have it.
fn removed_row(step: &UndoStep) -> Option<&str> {
    let changes: Vec<&Change> = step.records.iter().flat_map(|(_, changes)| changes).collect();
    let [Change { path, before: Some(row), after: None }] = changes[..] else { return None };
    row["name"].as_str().filter(|name| matches!(path.last(), Some(Key::Row(..))) && !step.label.contains(name))
}
