//! The ways to change records: a command, an edit, and a keystroke that is saved a moment later.

use std::rc::Rc;
use std::sync::Arc;

use rand::RngExt;
use serde_json::Value;

use super::Library;
use super::restore_points::RestorePoint;
use crate::basics::{RecordId, Refusal, RowId};
use crate::sheet::{Change, LogEntry, UndoStep, difference};
use crate::storage::format::{Record, check_portrait, check_sizes, check_text, name_rows};
use crate::storage::shelf::{Draft, Shelf};
use crate::table::Rolls;

/// What the undo history calls a change.
#[derive(Clone, Copy, Debug)]
pub struct Edit<'a> {
    pub label: &'a str,
    /// The same for every keystroke of one stay in a field.
    pub burst: Option<u32>,
}

impl<'a> From<&'a str> for Edit<'a> {
    fn from(label: &'a str) -> Self {
        Self { label, burst: None }
    }
}

type Work<'a> = &'a mut dyn FnMut(&mut Draft) -> Result<(), Refusal>;

/// Keystrokes that are on the shelf, and not yet in the undo history or the store.
pub(super) struct Staged {
    label: String,
    burst: Option<u32>,
    before: Shelf,
}

/// A fight changes its table and a sheet or two in turn.
const LATEST_KEPT: usize = 3;

/// The JSON of a record that was changed lately, which both its save and its next change need.
pub(super) struct Latest {
    record: Arc<Record>,
    content: Rc<Value>,
}

impl Library {
    /// Runs a command, such as taking damage, on the newest stored records, as one undo step.
    /// If another tab turns out to have changed them, `work` is run again on its version.
    pub fn run(&mut self, edit: Edit, work: Work) -> Result<(), Refusal> {
        self.flush();
        let mut tried = self.try_out(work);
        if !tried.as_ref().is_ok_and(|(shelf, rolls)| self.was_up_to_date(shelf, rolls)) {
            let seen = self.shelf.clone();
            self.refresh();
            if self.shelf != seen {
                tried = self.try_out(work);
            }
        }
        let (shelf, rolls) = tried?;
        let mut reached = self.shelf.differing_from(&shelf);
        self.commit(edit, shelf, rolls)?;
        reached.retain(|id| self.is_unsaved(*id) && !self.waiting_commands.contains(id));
        self.waiting_commands.extend(reached);
        Ok(())
    }

    /// Changes the records as this tab sees them, as one undo step, and saves them. A refusal changes nothing.
    /// If another tab has changed the same field, its version is kept as a copy.
    pub fn change(&mut self, edit: Edit, work: Work) -> Result<(), Refusal> {
        self.flush();
        let (shelf, rolls) = self.try_out(work)?;
        self.commit(edit, shelf, rolls)
    }

    /// As [`Library::change`], but only the shelf changes now. The rest waits for [`Library::flush`] or the next change.
    pub fn stage(&mut self, edit: Edit, work: Work) -> Result<(), Refusal> {
        if self.staged.as_ref().is_some_and(|staged| staged.burst != edit.burst || edit.burst.is_none()) {
            self.flush();
        }
        let (shelf, rolls) = self.try_out(work)?;
        debug_assert!(rolls.is_empty(), "typing rolls no dice");
        let before = std::mem::replace(&mut self.shelf, shelf);
        self.staged.get_or_insert(Staged { label: edit.label.into(), burst: edit.burst, before });
        Ok(())
    }

    pub(crate) fn has_staged(&self) -> bool {
        self.staged.is_some()
    }

    /// Saves what [`Library::stage`] has left waiting.
    pub fn flush(&mut self) {
        let Some(Staged { label, burst, before }) = self.staged.take() else { return };
        let typed = std::mem::replace(&mut self.shelf, before);
        if let Err(refusal) = self.commit(Edit { label: &label, burst }, typed, Rolls::new()) {
            self.notices.push(format!("What you last typed was taken back. {refusal}"));
        }
    }

    /// Adds a roll to a log without making an undo step of it, and returns its id.
    pub fn log_roll(&mut self, id: RecordId, mut entry: LogEntry) -> RowId {
        (entry.id, entry.at) = (self.rng.random_range(1..1_000_000_000), self.now());
        entry.title = entry.title.chars().take(200).collect();
        self.logs.add(id, &entry);
        entry.id
    }

    /// Adds an old version beside the present one, as one undo step.
    pub fn restore_as_copy(&mut self, point: &RestorePoint) -> Result<(), Refusal> {
        let mut old = self.restore_points.read(point)?;
        if old.portrait.is_empty() {
            old.portrait = self.shelf.get(old.id).map(|now| now.portrait.clone()).unwrap_or_default();
        }
        self.change("restore a copy".into(), &mut |draft| {
            draft.add_copy(&old, "restored");
            Ok(())
        })
    }

    fn try_out(&mut self, work: Work) -> Result<(Shelf, Rolls), Refusal> {
        let mut draft = Draft { shelf: self.shelf.clone(), rng: &mut self.rng, rolls: Rolls::new() };
        work(&mut draft)?;
        Ok((draft.shelf, draft.rolls))
    }

    /// Only the records that a command reached are looked up, so that it is no slower with many characters.
    /// One that reached none, or added one, may have done so for want of news.
    fn was_up_to_date(&self, after: &Shelf, rolls: &Rolls) -> bool {
        let mut reached = self.shelf.differing_from(after);
        reached.extend(rolls.iter().map(|(id, _)| *id));
        !reached.is_empty() && reached.iter().all(|&id| self.last_seen.contains_key(&id) && !self.has_moved(id))
    }

    fn commit(&mut self, edit: Edit, mut shelf: Shelf, rolls: Rolls) -> Result<(), Refusal> {
        let now = self.now();
        let mut records = self.settle(&mut shelf, &|record| record.modified = now)?;
        self.shelf = shelf;
        self.save();
        let rolls: Vec<_> = rolls.into_iter().map(|(id, entry)| (id, self.log_roll(id, entry))).collect();
        if !records.is_empty() || !rolls.is_empty() {
            let made_on = self.open_sheet.filter(|open| records.iter().all(|(id, _)| id != open));
            records.extend(made_on.map(|id| (id, Vec::new())));
            self.record_step(UndoStep { label: edit.label.into(), records, rolls, cleared: None, burst: edit.burst });
        }
        Ok(())
    }

    /// Checks the records that differ from ours, dates them, names their new rows, and returns the differences.
    pub(super) fn settle(
        &mut self,
        shelf: &mut Shelf,
        date: &dyn Fn(&mut Record),
    ) -> Result<Vec<(RecordId, Vec<Change>)>, Refusal> {
        let mut records = Vec::new();
        for id in self.shelf.differing_from(shelf) {
            let old = self.shelf.get(id).cloned();
            if let Some(old) = old.clone().filter(|old| shelf.get(id) == Some(old)) {
                shelf.records.insert(id, old);
                continue;
            }
            let in_play = old.as_ref().zip(shelf.get(id)).is_some_and(|(old, new)| old.differs_only_in_play(new));
            let before = old.map(|old| if in_play { self.content_in_play(&old) } else { old.content().into() });
            let after = shelf.records.get_mut(&id).map(|record| self.settle_record(record, in_play, date));
            let after = after.transpose()?;
            let changes = match (before.as_deref(), after.as_deref()) {
                (Some(before), Some(after)) => difference(before, after),
                (before, after) => vec![Change { path: Vec::new(), before: before.cloned(), after: after.cloned() }],
            };
            records.push((id, changes));
        }
        Ok(records)
    }

    /// With `in_play`, a table's encounters are as they were, and are left out of the content.
    fn settle_record(
        &mut self,
        record: &mut Arc<Record>,
        in_play: bool,
        date: &dyn Fn(&mut Record),
    ) -> Result<Rc<Value>, Refusal> {
        date(Arc::make_mut(record));
        let mut content = if in_play { record.content_in_play() } else { record.content() };
        check_sizes(&content["data"])?;
        check_portrait(&record.portrait)?;
        check_text(&record.private_notes)?;
        if name_rows(&mut content["data"], &mut || self.rng.random_range(1000..100_000_000)) {
            let named = Record::from_content(record.id, record.modified, &content)?;
            *record = Arc::new(match record.table().filter(|_| in_play) {
                Some(table) => named.with_prepared(table.prepared_part()),
                None => named,
            });
        }
        let content = Rc::new(content);
        if in_play {
            self.latest.retain(|latest| latest.record.id != record.id);
            self.latest.insert(0, Latest { record: record.clone(), content: content.clone() });
            self.latest.truncate(LATEST_KEPT);
        }
        Ok(content)
    }

    /// [`Record::content_in_play`], without working it out again for the record that is being edited.
    pub(super) fn content_in_play(&self, record: &Arc<Record>) -> Rc<Value> {
        let known = self.latest.iter().find(|latest| Arc::ptr_eq(&latest.record, record));
        known.map_or_else(|| Rc::new(record.content_in_play()), |latest| latest.content.clone())
    }
}
