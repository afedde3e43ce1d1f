//! Taking in many records at once: all of them or none, or as many as there is room for.

use super::budget::size;
use super::restore_points::Reason;
use super::{Library, Unreadable};
use crate::basics::{RecordId, Refusal, refuse};
use crate::sheet::{LogEntry, UndoStep};
use crate::storage::format::{Record, Slot, StoreKey};
use crate::storage::shelf::Shelf;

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

/// What an import that may be partial found no room for.
#[derive(Default)]
pub(crate) struct LeftOut {
    pub records: Vec<RecordId>,
    pub unreadable: Vec<Unreadable>,
}

#[derive(Clone, Copy, PartialEq)]
enum WhenShort {
    Refuse,
    LeaveOut,
}

impl Library {
    pub fn import(&mut self, delivery: &Delivery) -> Result<(), Refusal> {
        self.deliver(delivery, WhenShort::Refuse).map(drop)
    }

    /// Stores the arrivals in their order, passing over any that there is no room for.
    pub(crate) fn import_what_fits(&mut self, delivery: &Delivery) -> Result<LeftOut, Refusal> {
        self.deliver(delivery, WhenShort::LeaveOut)
    }

    fn deliver(&mut self, delivery: &Delivery, when_short: WhenShort) -> Result<LeftOut, Refusal> {
        self.flush();
        let before = self.shelf.clone();
        let mut after = before.clone();
        for arrival in &delivery.arrivals {
            let modified = if arrival.record.modified == 0 { self.now() } else { arrival.record.modified };
            after.put(Record { modified, ..arrival.record.clone() });
        }
        let mut records = self.settle(&mut after, &|_| {})?;
        let mut ids: Vec<RecordId> = delivery.arrivals.iter().map(|arrival| arrival.record.id).collect();
        ids.retain(|&id| after.get(id) != before.get(id));
        let mut kept: Vec<&Unreadable> = delivery.unreadable.iter().collect();
        kept.retain(|arriving| self.unreadable.iter().all(|known| known.text != arriving.text));
        let needed = weight(&after, &ids) + kept.iter().map(|it| size(&it.key, &it.text)).sum::<usize>();
        if when_short == WhenShort::Refuse && needed.saturating_sub(weight(&before, &ids)) > self.space_used().room() {
            return refuse(NO_ROOM);
        }

        let mut written = Vec::new();
        let left_out = self.write_delivery(after, &ids, &kept, delivery.old_copies_downloaded, &mut written);
        let is_whole = |left_out: &LeftOut| left_out.records.is_empty() && left_out.unreadable.is_empty();
        let left_out = match left_out {
            Ok(left_out) if when_short == WhenShort::LeaveOut || is_whole(&left_out) => left_out,
            refused => {
                written.iter().for_each(|key| self.store.remove(key));
                self.put_back(&before, &ids);
                return refused.and(refuse(NO_ROOM));
            }
        };
        self.put_back(&before, &left_out.records);
        for Arrival { record, log } in delivery.arrivals.iter().filter(|it| !left_out.records.contains(&it.record.id)) {
            self.take_in_log(record.id, log.iter().map(|entry| entry.as_line().to_string()).collect());
        }
        records.retain(|(id, _)| !left_out.records.contains(id));
        if !records.is_empty() {
            self.history.record(UndoStep { label: "import".into(), records, ..UndoStep::default() });
            self.steps_made += 1;
        }
        self.refresh();
        Ok(left_out)
    }

    /// Notes in `written` each extra key, for taking back.
    fn write_delivery(
        &mut self,
        after: Shelf,
        ids: &[RecordId],
        kept: &[&Unreadable],
        downloaded: bool,
        written: &mut Vec<String>,
    ) -> Result<LeftOut, Refusal> {
        for old in ids.iter().filter_map(|&id| self.shelf.get(id).cloned()).collect::<Vec<_>>() {
            match self.add_restore_point(old.id, &old.envelope().to_string(), Reason::Import) {
                Ok(key) => written.push(key),
                Err(_) if downloaded => {}
                Err(_) => return refuse(NO_OLD_COPY),
            }
        }
        let (points, mut left_out) = (written.clone(), LeftOut::default());
        self.shelf = after;
        for &id in ids {
            self.catch_up(id);
            if self.write(id).is_err() {
                left_out.records.push(id);
            }
        }
        for &unreadable in kept {
            let key = self.key_to_keep(unreadable);
            match self.store.set_making_room(&key, &unreadable.text) {
                Ok(()) => written.push(key),
                Err(_) => left_out.unreadable.push(unreadable.clone()),
            }
        }
        let lost_a_point = points.iter().any(|key| self.store.get(key).is_none());
        if lost_a_point && !downloaded { refuse(NO_OLD_COPY) } else { Ok(left_out) }
    }

    /// Its own key if that is free, where a later version of the app may be able to open it.
    fn key_to_keep(&mut self, unreadable: &Unreadable) -> String {
        let is_free =
            |key: StoreKey| key.slot == Slot::Record && key.record_id().is_some_and(|id| self.shelf.get(id).is_none());
        if StoreKey::read(&unreadable.key).is_some_and(is_free) && self.store.get(&unreadable.key).is_none() {
            unreadable.key.clone()
        } else {
            Slot::Kept.key_for(RecordId::random(&mut self.rng))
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

impl Record {
    /// About how many characters it takes in storage, with its portrait.
    pub(crate) fn weight(&self) -> usize {
        size(&Slot::Record.key_for(self.id), &self.envelope().to_string()) + r#""revision":1,"#.len()
    }
}

fn weight(shelf: &Shelf, ids: &[RecordId]) -> usize {
    ids.iter().filter_map(|&id| shelf.get(id)).map(|record| record.weight()).sum()
}
