//! A record's History: old copies under `pipsheet:restore:<time>:<id>:<reason>`, each exactly as it was stored.

use super::budget::{BUDGET, BudgetedStore, size};
use super::store::StoreFull;
use crate::basics::{Choice, Millis, RecordId, Refusal, choice};
use crate::storage::format::{Record, Slot, StoreKey};

/// How many points one record keeps.
pub const HISTORY_LENGTH: usize = 10;
/// A large record keeps fewer: as many as fit in this many characters, and always its latest.
const HISTORY_SIZE: usize = 200_000;
/// The room that a point which nobody asked for must leave, for edits and rolls.
const RESERVE: usize = BUDGET / 5;

choice! {
    Reason {
        #[default]
        Day = "day" "Start of the day",
        Import = "import" "Before an import",
        Migration = "migration" "Before an upgrade",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RestorePoint {
    pub record: RecordId,
    pub at: Millis,
    pub reason: Reason,
}

impl RestorePoint {
    fn read(key: &str) -> Option<Self> {
        let mut parts = StoreKey::read(key)?.name.split(':');
        let (at, record) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(Self { at, record, reason: Reason::named(parts.next()?)? })
    }

    pub fn key(&self) -> String {
        Slot::RestorePoint.key_for(format!("{:015}:{}:{}", self.at, self.record, self.reason.key()))
    }
}

/// A point that is out of storage, with its text.
type Held = (RestorePoint, String);

/// Every record's History. A new point only ever takes the place of its own record's oldest.
pub struct RestorePoints {
    store: BudgetedStore,
    /// Those that Undo has brought back, and storage has refused.
    waiting: Vec<Held>,
    /// Histories that Undo may want back, in the order that they were removed.
    removed: Vec<(RecordId, Vec<Held>)>,
}

impl RestorePoints {
    pub(super) fn new(store: BudgetedStore) -> Self {
        Self { store, waiting: Vec::new(), removed: Vec::new() }
    }

    pub(super) fn all(&self) -> Vec<RestorePoint> {
        self.store.keys(Slot::RestorePoint).iter().filter_map(|key| RestorePoint::read(key)).collect()
    }

    /// Newest first.
    pub fn of(&self, id: RecordId) -> Vec<RestorePoint> {
        let mut points: Vec<RestorePoint> = Vec::new();
        for point in self.all().into_iter().filter(|point| point.record == id) {
            points.insert(points.partition_point(|other| other.at > point.at), point);
        }
        points
    }

    pub fn read(&self, point: &RestorePoint) -> Result<Record, Refusal> {
        let text = self.store.get(&point.key()).ok_or("That restore point is no longer in History.")?;
        Ok(self.store.read(&text).map_err(|error| error.to_string())?.record)
    }

    /// Whether storage is so full that a day's first change keeps no point.
    pub fn is_paused(&self) -> bool {
        !self.store.has_room_for(RESERVE)
    }

    pub(super) fn add(&self, point: &RestorePoint, text: &str) -> Result<(), StoreFull> {
        self.store.set(&point.key(), text)
    }

    /// For a point that nobody asked for. Edits and rolls matter more, so where room is short there is none.
    pub(super) fn add_if_room_to_spare(&self, point: &RestorePoint, text: &str) {
        if self.store.has_room_for(size(&point.key(), text) + RESERVE) && self.add(point, text).is_ok() {
            self.drop_oldest_for(point);
        }
    }

    /// Holds a History to its length once it has a new point. One that an earlier release made longer gives up no more
    /// than the new point takes.
    pub(super) fn drop_oldest_for(&self, new: &RestorePoint) {
        let size_of = |point: &RestorePoint| self.store.size_of(&point.key());
        let mut older = self.of(new.record);
        older.retain(|point| point != new);
        let is_too_long = |older: &[RestorePoint]| {
            older.len() >= HISTORY_LENGTH || older.iter().chain([new]).map(size_of).sum::<usize>() > HISTORY_SIZE
        };
        let mut freed = 0;
        while freed < size_of(new) && is_too_long(&older) {
            let Some(oldest) = older.pop() else { break };
            freed += size_of(&oldest);
            self.store.remove(&oldest.key());
        }
    }

    /// Removes several Histories at once, because finding one means listing every key.
    pub(super) fn remove(&mut self, ids: &[RecordId]) {
        let stored = self.all();
        for &id in ids {
            let mut history: Vec<Held> = self.waiting.extract_if(.., |(point, _)| point.record == id).collect();
            for point in stored.iter().filter(|point| point.record == id) {
                history.extend(self.store.get(&point.key()).map(|text| (point.clone(), text)));
                self.store.remove(&point.key());
            }
            self.removed.push((id, history));
        }
    }

    /// Takes back the last [`RestorePoints::remove`] of this History.
    pub(super) fn put_back(&mut self, id: RecordId) {
        if let Some(at) = self.removed.iter().rposition(|(whose, _)| *whose == id) {
            self.waiting.extend(self.removed.remove(at).1);
            self.retry();
        }
    }

    pub(super) fn is_all_saved(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn retry(&mut self) {
        self.waiting.retain(|(point, text)| self.store.set(&point.key(), text).is_err());
    }
}
