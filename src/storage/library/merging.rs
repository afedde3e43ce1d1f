//! When this tab and another have both changed a record.

use std::sync::Arc;

use super::Library;
use super::store::StoreFull;
use crate::basics::RecordId;
use crate::sheet::{apply, difference, revive_rows};
use crate::storage::format::Record;

impl Library {
    /// Makes our changes to their version. Where both changed a field, ours stands and theirs is kept as a copy.
    pub(super) fn merge(&mut self, base: Option<&Record>, ours: &Record, theirs: &Record) {
        let (mut content, our_content) = (theirs.content(), ours.content());
        let base_content = base.unwrap_or(theirs).content();
        let changes = difference(&base_content, &our_content);
        // The same value typed twice is one edit, but 3 damage taken in each tab is not one hit.
        let coincide = self.waiting_commands.contains(&ours.id)
            && difference(&base_content, &content).iter().any(|it| changes.contains(it));
        let clean = apply(&mut content, &changes, true) && !coincide && (base.is_some() || changes.is_empty());
        revive_rows(&mut content, &changes, &our_content);
        let merged = Record::from_content(ours.id, ours.modified.max(theirs.modified), &content);
        if !clean || merged.is_err() {
            self.notices
                .push(format!("{} was changed in the same place in another tab. Both versions are kept.", ours.name()));
            self.keep_their_version(theirs);
        }
        self.shelf.put(merged.unwrap_or_else(|_| ours.clone()));
    }

    /// While ours waits to be saved the other tab may go on typing. That is all one clash, so one copy follows it.
    fn keep_their_version(&mut self, theirs: &Record) {
        let earlier = self.clash_copies.get(&theirs.id);
        let untouched = earlier.filter(|copy| self.shelf.get(copy.id) == Some(copy) && !self.has_moved(copy.id));
        let id = untouched.map(|copy| copy.id).unwrap_or_else(|| RecordId::random(&mut self.rng));
        let copy = Arc::new(theirs.copy_as(id, "other tab's version"));
        self.shelf.records.insert(id, copy.clone());
        self.clash_copies.insert(theirs.id, copy);
    }

    /// Their version was reported as saved, so ours may not take its place until the copy is safe.
    pub(super) fn write_clash_copy(&mut self, id: RecordId) -> Result<(), StoreFull> {
        match self.clash_copies.get(&id) {
            Some(copy) => self.write(copy.id),
            None => Ok(()),
        }
    }
}
