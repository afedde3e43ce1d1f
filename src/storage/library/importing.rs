//! Taking in many records at once, as many as there is room for.

use super::Library;
use super::budget::size;
use super::restore_points::{Reason, RestorePoint};
use super::saving::Unreadable;
use super::store::StoreFull;
use crate::basics::{RecordId, Refusal, refuse};
use crate::sheet::{LogEntry, UndoStep};
use crate::storage::format::{Record, Slot, StoreKey};

const NO_OLD_COPY: &str = "There is no room to keep a restore point of what would be replaced, so nothing was changed. \
                           Download a backup first, or keep both.";

pub(crate) struct Import<'a> {
    /// For Undo.
    pub label: &'a str,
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
        for point in &points {
            match left_out.records.contains(&point.record) {
                true => library.store.remove(&point.key()),
                false => library.restore_points.drop_oldest_for(point),
            }
        }
        left_out.unreadable =
            self.unreadable.iter().filter(|it| keep_unreadable(library, it).is_err()).cloned().collect();
        for (record, log) in self.records.iter().filter(|(record, _)| !left_out.records.contains(&record.id)) {
            library.logs.take_in(record.id, log.iter().map(|entry| entry.as_line().to_string()).collect());
        }

        changes.retain(|(id, _)| !left_out.records.contains(id));
        if !changes.is_empty() {
            library.record_step(UndoStep { label: self.label.into(), records: changes, ..UndoStep::default() });
        }
        library.refresh();
        Ok(left_out)
    }

    /// Adds a restore point for each record that will be replaced, or for none.
    fn keep_old_copies(&self, library: &Library) -> Result<Vec<RestorePoint>, Refusal> {
        let mut points = Vec::new();
        for old in self.records.iter().filter_map(|(record, _)| library.shelf.get(record.id)) {
            let point = RestorePoint { record: old.id, at: library.now(), reason: Reason::Import };
            if library.restore_points.add(&point, &old.envelope().to_string()).is_ok() {
                points.push(point);
            } else if !self.old_copies_downloaded {
                points.iter().for_each(|point| library.store.remove(&point.key()));
                return refuse(NO_OLD_COPY);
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
    // One that was refused only for its size would open from there.
    let is_for_later = is_free && library.store.read(&unreadable.text).is_err();
    let key =
        if is_for_later { unreadable.key.clone() } else { Slot::Kept.key_for(RecordId::random(&mut library.rng)) };
    library.store.set(&key, &unreadable.text)
}

/// About how many more characters storage would hold with a record and its log, beside or in place of what is here.
pub(crate) fn room_to_import(library: &Library, record: &Record, log: &[LogEntry], replaces: bool) -> usize {
    let weight =
        |it: &Record| size(&Slot::Record.key_for(it.id), &it.envelope().to_string()) + r#""revision":1,"#.len();
    let replaced = library.shelf.get(record.id).filter(|_| replaces);
    let log_here = replaced.map_or(0, |old| library.store.size_of(&Slot::Log.key_for(old.id)));
    let log_size: usize = log.iter().map(|entry| size("\n", &entry.as_line().to_string())).sum();
    weight(record).saturating_sub(replaced.map_or(0, |old| weight(old))) + log_size.saturating_sub(log_here)
}
