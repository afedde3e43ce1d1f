//! Taking in many records at once, as many as there is room for.

use super::budget::size;
use super::restore_points::Reason;
use super::{Library, StoreFull, Unreadable};
use crate::basics::{RecordId, Refusal, refuse};
use crate::sheet::{LogEntry, UndoStep};
use crate::storage::format::{Record, Slot, StoreKey};

const NO_OLD_COPY: &str = "There is no room to keep a restore point of what would be replaced, so nothing was changed. \
                           Download a backup first, or keep both.";

pub(crate) struct Import<'a> {
    /// Each with its log. One with the id of a record that is here replaces it.
    pub records: Vec<(Record, &'a [LogEntry])>,
    pub unreadable: &'a [Unreadable],
    /// The player has downloaded what will be replaced, so no restore point is needed.
    pub old_copies_downloaded: bool,
}

/// What an import found no room for.
#[derive(Default)]
pub(crate) struct LeftOut {
    pub records: Vec<RecordId>,
    pub unreadable: Vec<Unreadable>,
}

impl Import<'_> {
    /// Stores the records in their order, as one undo step, passing over any that there is no room for.
    pub fn store(&self, library: &mut Library) -> Result<LeftOut, Refusal> {
        library.flush();
        let mut after = library.shelf.clone();
        for (record, _) in &self.records {
            let modified = if record.modified == 0 { library.now() } else { record.modified };
            after.put(Record { modified, ..record.clone() });
        }
        let mut changes = library.settle(&mut after, &|_| {})?;
        let points = self.keep_old_copies(library)?;

        let before = std::mem::replace(&mut library.shelf, after);
        let mut left_out = LeftOut::default();
        for (Record { id, .. }, _) in &self.records {
            library.catch_up(*id);
            if library.write(*id).is_err() {
                library.shelf.put_as_in(&before, *id);
                left_out.records.push(*id);
            }
        }
        for (_, key) in points.iter().filter(|(id, _)| left_out.records.contains(id)) {
            library.store.remove(key);
        }
        left_out.unreadable =
            self.unreadable.iter().filter(|it| keep_unreadable(library, it).is_err()).cloned().collect();
        for (record, log) in self.records.iter().filter(|(record, _)| !left_out.records.contains(&record.id)) {
            library.take_in_log(record.id, log.iter().map(|entry| entry.as_line().to_string()).collect());
        }

        changes.retain(|(id, _)| !left_out.records.contains(id));
        if !changes.is_empty() {
            library.history.record(UndoStep { label: "import".into(), records: changes, ..UndoStep::default() });
            library.steps_made += 1;
        }
        library.refresh();
        Ok(left_out)
    }

    /// Adds a restore point for each record that will be replaced, or for none. Returns their keys.
    fn keep_old_copies(&self, library: &mut Library) -> Result<Vec<(RecordId, String)>, Refusal> {
        let mut points = Vec::new();
        for (record, _) in &self.records {
            let Some(old) = library.shelf.get(record.id).cloned() else { continue };
            match library.add_restore_point(old.id, &old.envelope().to_string(), Reason::Import) {
                Ok(key) => points.push((old.id, key)),
                Err(_) if self.old_copies_downloaded => {}
                Err(_) => {
                    points.iter().for_each(|(_, key)| library.store.remove(key));
                    return refuse(NO_OLD_COPY);
                }
            }
        }
        Ok(points)
    }
}

/// Under its own key if that is free, where a later version of the app may be able to open it.
fn keep_unreadable(library: &mut Library, unreadable: &Unreadable) -> Result<(), StoreFull> {
    if library.unreadable.iter().any(|known| known.text == unreadable.text) {
        return Ok(());
    }
    let id = StoreKey::read(&unreadable.key).filter(|key| key.slot == Slot::Record).and_then(|key| key.record_id());
    let is_free = id.is_some_and(|id| library.shelf.get(id).is_none()) && library.store.get(&unreadable.key).is_none();
    let key = if is_free { unreadable.key.clone() } else { Slot::Kept.key_for(RecordId::random(&mut library.rng)) };
    library.store.set_making_room(&key, &unreadable.text)
}

impl Record {
    /// About how many characters it takes in storage, with its portrait.
    pub(crate) fn weight(&self) -> usize {
        size(&Slot::Record.key_for(self.id), &self.envelope().to_string()) + r#""revision":1,"#.len()
    }
}
