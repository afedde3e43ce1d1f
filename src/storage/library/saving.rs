//! Keeping the shelf and the store in step, while other tabs write too.

use std::rc::Rc;
use std::sync::Arc;

use litemap::LiteMap;

use super::Library;
use super::restore_points::{Reason, RestorePoint};
use super::store::StoreFull;
use crate::basics::{RecordId, Refusal};
use crate::storage::format::{Prepared, ReadError, Record, Slot, StoreKey, Stored, check_portrait, whole_text};
use crate::table::Table;

pub(super) struct LastSeen {
    pub record: Arc<Record>,
    pub text: String,
    /// Blank unless it is a table whose encounters are under their own key.
    pub prepared: Rc<Prepared>,
    pub revision: u64,
    pub migrated: bool,
}

impl LastSeen {
    pub fn whole_text(&self) -> String {
        whole_text(&self.text, &self.prepared.text)
    }
}

/// Something in storage that is kept exactly as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub reason: String,
}

impl Library {
    pub(super) fn is_unsaved(&self, id: RecordId) -> bool {
        match (self.shelf.get(id), self.last_seen.get(&id)) {
            (Some(ours), Some(seen)) => !Arc::ptr_eq(ours, &seen.record),
            (ours, seen) => ours.is_some() || seen.is_some(),
        }
    }

    /// The records with changes that storage has not taken. Removals come first, because they make room.
    pub fn unsaved(&self) -> Vec<RecordId> {
        let removed = self.last_seen.keys().filter(|id| self.shelf.get(**id).is_none());
        removed.chain(self.shelf.records.keys().filter(|id| self.is_unsaved(**id))).copied().collect()
    }

    /// Whether closing the tab would lose no edit, roll or restore point.
    pub fn is_all_saved(&self) -> bool {
        self.unsaved().is_empty() && self.logs.is_all_saved() && self.restore_points.is_all_saved()
    }

    /// Takes in whatever other tabs have written, and tries again to save what is waiting.
    pub fn refresh(&mut self) {
        self.flush();
        self.store.recount();
        self.unreadable.clear();
        let mut stored: LiteMap<RecordId, ()> = LiteMap::new();
        for key in self.store.keys(Slot::Record).into_iter().chain(self.store.keys(Slot::Kept)) {
            match StoreKey::read(&key).filter(|key| key.slot == Slot::Record).and_then(|key| key.record_id()) {
                Some(id) => {
                    stored.insert(id, ());
                    self.catch_up(id);
                }
                None => {
                    let text = self.store.get(&key).unwrap_or_default();
                    let fault = self.store.read(&text).err().map(|error| error.to_string());
                    self.set_aside(&key, text, fault.unwrap_or_else(|| "Download it, and import the file.".into()));
                }
            }
        }
        let gone: Vec<RecordId> = self.last_seen.keys().copied().filter(|id| !stored.contains_key(id)).collect();
        gone.into_iter().for_each(|id| self.catch_up(id));
        self.save();
    }

    pub(super) fn save(&mut self) {
        for id in self.unsaved() {
            self.catch_up(id);
        }
        let (removed, changed): (Vec<_>, Vec<_>) = self.unsaved().iter().partition(|&&id| self.shelf.get(id).is_none());
        if !removed.is_empty() {
            self.erase(&removed);
        }
        for id in changed {
            // A refused write stays unsaved, and is tried again with the next change.
            let _ = self.write(id);
        }
        self.logs.retry();
        self.restore_points.retry();
        self.settings.retry();
    }

    fn set_aside(&mut self, key: &str, text: String, reason: String) {
        self.unreadable.retain(|known| known.key != key);
        self.unreadable.push(Unreadable { key: key.into(), text, reason });
    }

    /// For the player who has downloaded an unreadable record, or given up on it.
    pub fn discard_unreadable(&mut self, unreadable: &Unreadable) {
        let id = StoreKey::read(&unreadable.key).filter(|key| key.slot == Slot::Record).and_then(|key| key.record_id());
        let prepared = id.map(|id| self.prepared_text(id)).unwrap_or_default();
        if self.store.get(&unreadable.key).is_some_and(|text| whole_text(&text, &prepared) == unreadable.text) {
            self.store.remove(&unreadable.key);
            id.into_iter().for_each(|id| self.store.remove(&Slot::Encounters.key_for(id)));
        }
        self.refresh();
    }

    fn prepared_text(&self, id: RecordId) -> String {
        self.store.get(&Slot::Encounters.key_for(id)).unwrap_or_default()
    }

    /// Whether another tab has written the record since this one saw it.
    pub(super) fn has_moved(&self, id: RecordId) -> bool {
        self.store.get(&Slot::Record.key_for(id)).as_ref() != self.last_seen.get(&id).map(|seen| &seen.text)
    }

    /// Merges in the stored record, if it is not the one that this tab last saw.
    pub(super) fn catch_up(&mut self, id: RecordId) {
        let key = Slot::Record.key_for(id);
        let text = self.store.get(&key);
        if text.as_ref() == self.last_seen.get(&id).map(|seen| &seen.text) {
            return;
        }
        let edited = self.is_unsaved(id);
        let base = self.last_seen.remove(&id).map(|seen| seen.record);
        let ours = self.shelf.records.remove(&id).filter(|_| edited);
        let Some(text) = text else {
            if let Some(ours) = ours {
                self.notices.push(format!("{} was deleted in another tab. Your version is in the trash.", ours.name()));
                self.shelf.put(Record { trashed: true, ..Record::clone(&ours) });
            }
            return;
        };
        let prepared = self.prepared_text(id);
        let whole = whole_text(&text, &prepared);
        match self.read_record(id, &whole) {
            Ok(Stored { record, revision, migrated }) => {
                let part = record.table().filter(|_| !prepared.is_empty() && !migrated).map(Table::prepared_part);
                let prepared = Rc::new(Prepared { part: part.unwrap_or_default(), text: prepared });
                let theirs = Arc::new(record);
                self.shelf.records.insert(id, theirs.clone());
                if let Some(ours) = ours {
                    self.merge(base.as_deref(), &ours, &theirs);
                }
                self.last_seen.insert(id, LastSeen { record: theirs, text, prepared, revision, migrated });
            }
            Err(error) => {
                self.set_aside(&key, whole, error.to_string());
                if let Some(ours) = ours {
                    self.notices.push(format!(
                        "The stored {} cannot be read, so your version is saved as a copy.",
                        ours.name()
                    ));
                    self.shelf.put(ours.copy_as(RecordId::random(&mut self.rng), "this tab's version"));
                }
            }
        }
    }

    fn read_record(&self, id: RecordId, text: &str) -> Result<Stored, ReadError> {
        let mut stored = self.store.read(text)?;
        if stored.record.id != id {
            return Err(Refusal::from("It is stored under another record's key.").into());
        }
        let portrait = self.store.get(&Slot::Portrait.key_for(id));
        stored.record.portrait = portrait.filter(|portrait| check_portrait(portrait).is_ok()).unwrap_or_default();
        Ok(stored)
    }

    /// `removed` is in order.
    fn erase(&mut self, removed: &[RecordId]) {
        for &id in removed {
            self.store.remove(&Slot::Record.key_for(id));
            self.store.remove(&Slot::Portrait.key_for(id));
            self.store.remove(&Slot::Encounters.key_for(id));
            self.logs.remove(id);
            self.versions.remove(id);
        }
        self.last_seen.retain(|id, _| removed.binary_search(id).is_err());
        self.restore_points.remove(removed);
    }

    /// Writes a record with its portrait or its encounters, or nothing.
    pub(super) fn write(&mut self, id: RecordId) -> Result<(), StoreFull> {
        let Some(record) = self.shelf.get(id).filter(|_| self.is_unsaved(id)).cloned() else { return Ok(()) };
        self.write_clash_copy(id)?;

        let seen = self.last_seen.get(&id);
        let revision = seen.map_or(0, |seen| seen.revision).wrapping_add(1);
        let mut envelope = record.envelope_around(&self.content_in_play(&record));
        envelope.as_object_mut().and_then(|fields| fields.remove("portrait"));
        envelope["revision"] = revision.into();
        let text = envelope.to_string();

        let mut beside = Vec::new();
        if record.portrait != seen.map_or("", |seen| &seen.record.portrait) {
            beside.push((Slot::Portrait.key_for(id), record.portrait.as_str()));
        }
        let mut prepared = seen.map(|seen| seen.prepared.clone()).unwrap_or_default();
        let is_new = |part: &Table| *part != prepared.part || seen.is_none_or(|seen| seen.migrated);
        if let Some(part) = record.table().map(Table::prepared_part).filter(is_new) {
            prepared = Rc::new(Prepared::of(part));
            beside.push((Slot::Encounters.key_for(id), &prepared.text));
        }
        self.store.set_with(&Slot::Record.key_for(id), &text, &beside)?;

        self.clash_copies.remove(&id);
        self.waiting_commands.retain(|other| *other != id);
        match self.last_seen.insert(id, LastSeen { record, text, prepared, revision, migrated: false }) {
            Some(old) => self.keep_old_copy(&old),
            None => {
                // It may be one that was deleted for good, and that Undo has brought back.
                self.logs.put_back(id);
                self.versions.put_back(id);
                self.restore_points.put_back(id);
            }
        }
        Ok(())
    }

    /// The version that was just replaced goes into History, if it is from an earlier day or an earlier format.
    fn keep_old_copy(&self, old: &LastSeen) {
        let (record, moment) = (old.record.id, (self.clock)());
        let since = moment.day_began.max(old.record.modified);
        let is_kept = || self.restore_points.of(record).iter().any(|point| point.at >= since);
        if (old.migrated || old.record.modified < moment.day_began) && !is_kept() {
            let reason = if old.migrated { Reason::Migration } else { Reason::Day };
            self.restore_points
                .add_if_room_to_spare(&RestorePoint { record, at: moment.now, reason }, &old.whole_text());
        }
    }
}
