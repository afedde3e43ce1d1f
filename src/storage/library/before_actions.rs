//! Gives the sheets from before actions theirs. Like the rest of a migration it is no edit, and writes nothing:
//! a record is stored in its new shape with its next change.

use std::sync::Arc;

use super::Library;
use crate::storage::format::Record;
use crate::storage::migrations::NewActions;

impl Library {
    pub fn gain_actions(&mut self, new: &NewActions) {
        self.flush();
        let gained: Vec<Record> = self.shelf.all().filter_map(|record| record.with_actions(new)).collect();
        for record in gained.into_iter().map(Arc::new) {
            let is_saved = !self.is_unsaved(record.id);
            if let Some(seen) = self.last_seen.get_mut(&record.id).filter(|_| is_saved) {
                seen.record = record.clone();
            }
            self.shelf.records.insert(record.id, record);
        }
        self.keep_additions_undoable(new);
    }

    /// Undo takes back an import or a copy only if it finds the record as that step left it.
    fn keep_additions_undoable(&mut self, new: &NewActions) {
        let steps = self.undo_history.done.iter_mut().chain(&mut self.undo_history.undone);
        for (id, changes) in steps.flat_map(|step| &mut step.records) {
            for content in changes.iter_mut().filter(|it| it.path.is_empty()).filter_map(|it| it.after.as_mut()) {
                if let Some(record) = Record::from_content(*id, 0, content).ok().and_then(|it| it.with_actions(new)) {
                    *content = record.content();
                }
            }
        }
    }
}
