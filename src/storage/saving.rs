//! Keeping the shelf and the store in step, while other tabs write too.

use std::sync::Arc;

use super::limits::{check_portrait, parse_json};
use super::{Library, ReadError, Record, Slot, StoreFull, StoreKey, Stored, Unreadable, read_envelope};
use crate::basics::{RecordId, Refusal};
use crate::sheet::{apply, difference};

pub(super) struct LastSeen {
    pub record: Arc<Record>,
    pub text: String,
    pub revision: u64,
    pub migrated: bool,
}

impl Library {
    fn is_unsaved(&self, id: RecordId) -> bool {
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

    /// Takes in whatever other tabs have written, and tries again to save what is waiting.
    pub fn refresh(&mut self) {
        self.store.recount();
        self.unreadable.clear();
        let mut gone: Vec<RecordId> = self.last_seen.keys().copied().collect();
        for key in self.store.keys(Slot::Record).into_iter().chain(self.store.keys(Slot::Kept)) {
            match StoreKey::read(&key).filter(|key| key.slot == Slot::Record).and_then(|key| key.record_id()) {
                Some(id) => {
                    gone.retain(|other| *other != id);
                    self.catch_up(id);
                }
                None => {
                    let text = self.store.get(&key).unwrap_or_default();
                    let fault = read_stored(&text).err().map(|error| error.to_string());
                    self.set_aside(&key, text, fault.unwrap_or_else(|| "Download it, and import the file.".into()));
                }
            }
        }
        gone.into_iter().for_each(|id| self.catch_up(id));
        self.save();
    }

    pub(super) fn save(&mut self) {
        for id in self.unsaved() {
            self.catch_up(id);
        }
        for id in self.unsaved() {
            // A refused write stays unsaved, and is tried again with the next change.
            let _ = self.write(id);
        }
    }

    fn set_aside(&mut self, key: &str, text: String, reason: String) {
        self.unreadable.retain(|known| known.key != key);
        self.unreadable.push(Unreadable { key: key.into(), text, reason });
    }

    /// For the player who has downloaded an unreadable record, or given up on it.
    pub fn discard_unreadable(&mut self, unreadable: &Unreadable) {
        if self.store.get(&unreadable.key).as_ref() == Some(&unreadable.text) {
            self.store.remove(&unreadable.key);
        }
        self.refresh();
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
        match self.read_record(id, &text) {
            Ok(Stored { record, revision, migrated }) => {
                let theirs = Arc::new(record);
                self.shelf.records.insert(id, theirs.clone());
                if let Some(ours) = ours {
                    self.merge(base.as_deref(), &ours, &theirs);
                }
                self.last_seen.insert(id, LastSeen { record: theirs, text, revision, migrated });
            }
            Err(error) => {
                self.set_aside(&key, text, error.to_string());
                if let Some(ours) = ours {
                    self.notices.push(format!(
                        "The stored {} cannot be read, so your version is saved as a copy.",
                        ours.name()
                    ));
                    self.keep_copy(&ours, "this tab's version");
                }
            }
        }
    }

    fn read_record(&self, id: RecordId, text: &str) -> Result<Stored, ReadError> {
        let mut stored = read_stored(text)?;
        if stored.record.id != id {
            return Err(Refusal::from("It is stored under another record's key.").into());
        }
        let portrait = self.store.get(&Slot::Portrait.key_for(id));
        stored.record.portrait = portrait.filter(|portrait| check_portrait(portrait).is_ok()).unwrap_or_default();
        Ok(stored)
    }

    /// Makes our changes to their version. Where both changed a field, ours stands and theirs is kept as a copy.
    fn merge(&mut self, base: Option<&Record>, ours: &Record, theirs: &Record) {
        let mut content = theirs.content();
        let changes = difference(&base.unwrap_or(theirs).content(), &ours.content());
        let clean = apply(&mut content, &changes, true) && (base.is_some() || changes.is_empty());
        let merged = Record::from_content(ours.id, ours.modified, &content);
        if !clean || merged.is_err() {
            self.notices
                .push(format!("{} was changed in the same place in another tab. Both versions are kept.", ours.name()));
            self.keep_copy(theirs, "other tab's version");
        }
        self.shelf.put(merged.unwrap_or_else(|_| ours.clone()));
    }

    fn keep_copy(&mut self, record: &Record, remark: &str) {
        let copy = record.copy_as(RecordId::random(&mut self.rng), remark);
        // Written first, so that it is safe before the merged record takes its place.
        let id = copy.id;
        self.shelf.put(copy);
        let _ = self.write(id);
    }

    fn write(&mut self, id: RecordId) -> Result<(), StoreFull> {
        let (key, portrait_key) = (Slot::Record.key_for(id), Slot::Portrait.key_for(id));
        let Some(record) = self.shelf.get(id).cloned() else {
            self.store.remove(&key);
            self.store.remove(&portrait_key);
            self.last_seen.remove(&id);
            self.shelve_log(id);
            self.drop_restore_points(id);
            return Ok(());
        };
        self.keep_old_copy(id)?;
        let seen = self.last_seen.get(&id);
        let revision = seen.map_or(0, |seen| seen.revision).wrapping_add(1);
        let old_portrait = seen.map(|seen| seen.record.portrait.clone()).unwrap_or_default();
        let mut envelope = record.envelope();
        envelope.as_object_mut().and_then(|fields| fields.remove("portrait"));
        envelope["revision"] = revision.into();
        let text = envelope.to_string();

        let new_portrait = record.portrait != old_portrait;
        if new_portrait && !record.portrait.is_empty() {
            self.store.set_making_room(&portrait_key, &record.portrait)?;
        }
        let written = self.store.set_making_room(&key, &text);
        // The portrait goes with whichever version of the record now stands.
        match if written.is_ok() { &record.portrait } else { &old_portrait } {
            standing if new_portrait && standing.is_empty() => self.store.remove(&portrait_key),
            standing if new_portrait && written.is_err() => self.store.set_making_room(&portrait_key, standing)?,
            _ => {}
        }
        written?;
        self.last_seen.insert(id, LastSeen { record, text, revision, migrated: false });
        self.retry_log(id);
        Ok(())
    }
}

pub(super) fn read_stored(text: &str) -> Result<Stored, ReadError> {
    read_envelope(parse_json(text)?)
}
