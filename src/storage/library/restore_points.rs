//! Old copies of records, under `pipsheet:restore:<time>:<id>:<reason>`, each exactly as it was stored.

use super::saving::read_stored;
use super::{Library, StoreFull};
use crate::basics::{Choice, Millis, RecordId, Refusal, choice};
use crate::storage::format::{Record, Slot, StoreKey};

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
    pub key: String,
    pub record: RecordId,
    pub at: Millis,
    pub reason: &'static str,
}

impl RestorePoint {
    fn read(key: String) -> Option<Self> {
        let mut parts = StoreKey::read(&key)?.name.split(':');
        let (at, record) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(Self { at, record, reason: Reason::named(parts.next()?)?.label(), key })
    }
}

impl Library {
    /// Newest first.
    pub fn restore_points(&self, id: RecordId) -> Vec<RestorePoint> {
        let mut points: Vec<RestorePoint> = Vec::new();
        for point in self.store.keys(Slot::RestorePoint).into_iter().filter_map(RestorePoint::read) {
            if point.record == id {
                points.insert(points.partition_point(|other| other.at > point.at), point);
            }
        }
        points
    }

    pub fn read_restore_point(&self, point: &RestorePoint) -> Result<Record, Refusal> {
        let text = self.store.get(&point.key).ok_or("That restore point has given way to newer ones.")?;
        Ok(read_stored(&text).map_err(|error| error.to_string())?.record)
    }

    /// Returns the point's key.
    pub(super) fn add_restore_point(&mut self, id: RecordId, text: &str, reason: Reason) -> Result<String, StoreFull> {
        let key = Slot::RestorePoint.key_for(format!("{:015}:{id}:{}", self.now(), reason.key()));
        self.store.set_within_share(Slot::RestorePoint, &key, text)?;
        self.store.get(&key).map(|_| key).ok_or(StoreFull)
    }

    /// Before a record is overwritten. An edit matters more than an old copy, so with no room there is none.
    pub(super) fn keep_old_copy(&mut self, id: RecordId) {
        let Some(seen) = self.last_seen.get(&id) else { return };
        let day_began = (self.clock)().day_began;
        let has_none_since = |time: Millis| self.restore_points(id).iter().all(|point| point.at < time);
        let reason = if seen.migrated { Reason::Migration } else { Reason::Day };
        if (seen.migrated || seen.record.modified < day_began) && has_none_since(day_began.max(seen.record.modified)) {
            let _ = self.add_restore_point(id, &seen.text.clone(), reason);
        }
    }

    /// Takes the points of removed records out of storage. Undo may want them back.
    pub(super) fn shelve_restore_points(&mut self, removed: &[RecordId]) {
        for point in self.store.keys(Slot::RestorePoint).into_iter().filter_map(RestorePoint::read) {
            if removed.binary_search(&point.record).is_ok() {
                let text = self.store.get(&point.key).unwrap_or_default();
                self.store.remove(&point.key);
                self.shelved.entry(point.record).or_default().restore_points.push((point.key, text));
            }
        }
    }

    /// Adds an old version beside the present one, as one undo step.
    pub fn restore_as_copy(&mut self, point: &RestorePoint) -> Result<(), Refusal> {
        let mut old = self.read_restore_point(point)?;
        if old.portrait.is_empty() {
            old.portrait = self.shelf.get(old.id).map(|now| now.portrait.clone()).unwrap_or_default();
        }
        self.change("restore a copy".into(), &mut |draft| {
            draft.add_copy(&old, "restored");
            Ok(())
        })
    }
}
