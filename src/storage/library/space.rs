//! What takes the room on this device, and the player's ways to free it.

use litemap::LiteMap;

use super::Library;
use super::budget::{Usage, size};
use super::logs::DICE_LOG;
use crate::basics::RecordId;
use crate::sheet::{Past, UndoStep};
use crate::storage::format::{Slot, StoreKey};

pub fn usage(library: &Library) -> Usage {
    library.store.usage()
}

/// What is left of the budget.
pub fn room(library: &Library) -> usize {
    library.store.room()
}

/// The names and stored sizes of the records that take the most.
pub fn largest_records(library: &Library, count: usize) -> Vec<(String, usize)> {
    let stored = library.last_seen.values();
    largest(stored.map(|seen| (seen.record.name().into(), size(&seen.record.portrait, &seen.whole_text()))), count)
}

/// The logs and Histories that take the most, with their sizes.
pub fn largest_pasts(library: &Library, count: usize) -> Vec<(Past, usize)> {
    let mut sizes: LiteMap<Past, usize> = LiteMap::new();
    for key in library.store.keys(Slot::Log) {
        if let Some(id) = StoreKey::read(&key).and_then(|key| key.record_id()) {
            sizes.insert(Past::Log(id), library.store.size_of(&key));
        }
    }
    for point in library.restore_points.all() {
        *sizes.entry(Past::History(point.record)).or_default() += library.store.size_of(&point.key());
    }
    largest(sizes.iter().map(|(past, size)| (*past, *size)), count)
}

fn largest<T>(sized: impl Iterator<Item = (T, usize)>, count: usize) -> Vec<(T, usize)> {
    let mut largest: Vec<(T, usize)> = Vec::new();
    for (thing, size) in sized {
        largest.insert(largest.partition_point(|(_, other)| *other >= size), (thing, size));
        largest.truncate(count);
    }
    largest
}

/// Such as "History of Wren".
pub fn title(library: &Library, past: Past) -> String {
    let name = |id: RecordId| library.shelf.get(id).map_or("a deleted record", |record| record.name());
    match past {
        Past::Log(DICE_LOG) => "Roll log of the Dice page".into(),
        Past::Log(id) => format!("Roll log of {}", name(id)),
        Past::History(id) => format!("History of {}", name(id)),
    }
}

/// One undo step. Whatever was waiting for room is then saved.
pub fn clear(library: &mut Library, past: Past) {
    library.flush();
    remove(library, past);
    let label = format!("clear {}", title(library, past));
    let made_on = library.open_sheet.map(|id| (id, Vec::new())).into_iter().collect();
    library.record_step(UndoStep { label, records: made_on, cleared: Some(past), ..UndoStep::default() });
    library.refresh();
}

pub(super) fn remove(library: &mut Library, past: Past) {
    match past {
        Past::Log(id) => library.logs.remove(id),
        Past::History(id) => library.restore_points.remove(&[id]),
    }
}

pub(super) fn put_back(library: &mut Library, past: Past) {
    match past {
        Past::Log(id) => library.logs.put_back(id),
        Past::History(id) => library.restore_points.put_back(id),
    }
}
