//! Taking in many records at once: all of them, or none.

use super::budget::size;
use super::restore_points::Reason;
use super::{Library, Record, Shelf, Slot, StoreKey, Unreadable};
use crate::basics::{RecordId, Refusal, refuse};
use crate::sheet::{LogEntry, UndoStep};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrival {
    pub record: Record,
    /// Oldest first.
    pub log: Vec<LogEntry>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Delivery {
    /// One with the id of a record that is here replaces it.
    pub arrivals: Vec<Arrival>,
    pub unreadable: Vec<Unreadable>,
    /// The player has downloaded what will be replaced, so no restore point is needed.
    pub old_copies_downloaded: bool,
}

const NO_OLD_COPY: &str = "There is no room to keep a restore point of what would be replaced, so nothing was changed. \
                           Download a backup first, or keep both.";
const NO_ROOM: &str =
    "There is not enough room on this device, so nothing was changed. Empty the trash or delete something.";

impl Library {
    pub fn import(&mut self, delivery: &Delivery) -> Result<(), Refusal> {
        let before = self.shelf.clone();
        let mut after = before.clone();
        for arrival in &delivery.arrivals {
            let modified = if arrival.record.modified == 0 { self.now() } else { arrival.record.modified };
            after.put(Record { modified, ..arrival.record.clone() });
        }
        let records = self.settle(&mut after)?;
        let ids: Vec<RecordId> = records.iter().map(|(id, _)| *id).collect();
        let mut kept: Vec<&Unreadable> = delivery.unreadable.iter().collect();
        kept.retain(|arriving| self.unreadable.iter().all(|known| known.text != arriving.text));
        let needed = weight(&after, &ids) + kept.iter().map(|it| size(&it.key, &it.text)).sum::<usize>();
        if needed.saturating_sub(weight(&before, &ids)) > self.usage().room() {
            return refuse(NO_ROOM);
        }

        let mut written = Vec::new();
        if let Err(refusal) = self.write_delivery(after, &ids, &kept, delivery.old_copies_downloaded, &mut written) {
            written.iter().for_each(|key| self.store.remove(key));
            self.put_back(&before, &ids);
            return Err(refusal);
        }
        for arrival in &delivery.arrivals {
            self.merge_log(arrival.record.id, &arrival.log);
        }
        if !records.is_empty() {
            self.history.record(UndoStep { label: "import".into(), records, ..UndoStep::default() });
        }
        self.refresh();
        Ok(())
    }

    /// Notes in `written` each extra key, for taking back.
    fn write_delivery(
        &mut self,
        after: Shelf,
        ids: &[RecordId],
        kept: &[&Unreadable],
        downloaded: bool,
        written: &mut Vec<String>,
    ) -> Result<(), Refusal> {
        for old in ids.iter().filter_map(|&id| self.shelf.get(id).cloned()).collect::<Vec<_>>() {
            match self.add_restore_point(old.id, &old.envelope().to_string(), Reason::Import) {
                Ok(key) => written.push(key),
                Err(_) if downloaded => {}
                Err(_) => return refuse(NO_OLD_COPY),
            }
        }
        let points = written.clone();
        for (index, unreadable) in kept.iter().enumerate() {
            // Under its own key if that is free, where a later version of the app may be able to open it.
            let is_free =
                |key: StoreKey| key.slot == Slot::Record && key.record_id().is_some_and(|id| after.get(id).is_none());
            let own_key =
                StoreKey::read(&unreadable.key).is_some_and(is_free) && self.store.get(&unreadable.key).is_none();
            let spare_key = Slot::Kept.key_for(format!("{}-{index}", RecordId::random(&mut self.rng)));
            let key = if own_key { unreadable.key.clone() } else { spare_key };
            self.store.set_making_room(&key, &unreadable.text).or(Err(NO_ROOM))?;
            written.push(key);
        }
        self.shelf = after;
        self.save();
        if self.unsaved().iter().any(|id| ids.contains(id)) {
            refuse(NO_ROOM)
        } else if !downloaded && points.iter().any(|key| self.store.get(key).is_none()) {
            refuse(NO_OLD_COPY)
        } else {
            Ok(())
        }
    }

    fn put_back(&mut self, before: &Shelf, ids: &[RecordId]) {
        for &id in ids {
            match before.get(id) {
                Some(old) => self.shelf.records.insert(id, old.clone()),
                None => self.shelf.records.remove(&id),
            };
        }
        self.save();
    }
}

fn weight(shelf: &Shelf, ids: &[RecordId]) -> usize {
    let stored = |record: &Record| size(&Slot::Record.key_for(record.id), &record.envelope().to_string());
    ids.iter().filter_map(|&id| shelf.get(id)).map(|record| stored(record)).sum()
}
