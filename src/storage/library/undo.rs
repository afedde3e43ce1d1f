//! Undo and redo, for one sheet or for everything. A step is replayed whole or not at all.

use super::step_words::{describe, seats_changed};
use super::{Library, space};
use crate::basics::{Choice, RecordId};
use crate::sheet::{Change, UndoStep, apply};
use crate::storage::format::{Record, RecordKind};
use crate::storage::shelf::Shelf;

/// What came of an undo or a redo. The words say what the step was, and whose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replay {
    Done(String),
    /// What the step changed has since been changed again. Nothing was touched, and the step is dropped.
    Overtaken(String),
    NoStep,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Back,
    Forward,
}

impl Library {
    pub(super) fn record_step(&mut self, step: UndoStep) {
        self.undo_history.record(step);
        self.steps_made += 1;
    }

    /// Says which sheet the player is looking at. Whatever is changed from there is that sheet's to undo.
    pub fn look_at(&mut self, sheet: Option<RecordId>) {
        self.flush();
        self.open_sheet = sheet;
    }

    /// Takes back the last change to a sheet, or with `None` the last of all.
    pub fn undo_for(&mut self, sheet: Option<RecordId>) -> Replay {
        self.replay(sheet, Direction::Back)
    }

    /// Makes again what [`Library::undo_for`] last took back.
    pub fn redo_for(&mut self, sheet: Option<RecordId>) -> Replay {
        self.replay(sheet, Direction::Forward)
    }

    /// What [`Library::undo_for`] and [`Library::redo_for`] would do next, in words.
    pub fn next_undo_and_redo(&self, sheet: Option<RecordId>) -> [Option<String>; 2] {
        [&self.undo_history.done, &self.undo_history.undone]
            .map(|steps| Some(describe(&steps[self.last_step_of(steps, sheet)?], &self.shelf)))
    }

    fn last_step_of(&self, steps: &[UndoStep], sheet: Option<RecordId>) -> Option<usize> {
        let concerns = |step: &UndoStep, sheet: RecordId| {
            step.records.iter().any(|(id, _)| *id == sheet)
                || step.rolls.iter().any(|(id, _)| *id == sheet)
                || seats_changed(step, &self.shelf).any(|seat| seat.copy_id() == Some(sheet))
        };
        let last = steps.iter().rposition(|step| sheet.is_none_or(|sheet| concerns(step, sheet)));
        last.filter(|&at| sheet.is_none() || !brings_a_crowd(&steps[at]))
    }

    fn replay(&mut self, sheet: Option<RecordId>, direction: Direction) -> Replay {
        self.flush();
        let backward = direction == Direction::Back;
        let from = if backward { &self.undo_history.done } else { &self.undo_history.undone };
        let Some(index) = self.last_step_of(from, sheet) else { return Replay::NoStep };
        let step = if backward { &mut self.undo_history.done } else { &mut self.undo_history.undone }.remove(index);

        step.records.iter().for_each(|(id, _)| self.catch_up(*id));
        let words = describe(&step, &self.shelf);
        let replayed = self.replayed(&step, direction).map(|shelf| self.shelf = shelf);
        match step.cleared {
            Some(past) if backward => space::put_back(self, past),
            Some(past) => space::remove(self, past),
            None => {}
        }
        self.save();
        if replayed.is_none() {
            return Replay::Overtaken(words);
        }
        for &(record, roll) in &step.rolls {
            self.logs.mark_undone(record, roll, backward);
        }
        let words = if backward { words } else { describe(&step, &self.shelf) };
        if backward { &mut self.undo_history.undone } else { &mut self.undo_history.done }
            .push(UndoStep { burst: None, ..step });
        Replay::Done(words)
    }

    /// The shelf with the step made or taken back, unless anything is not as the step expects to find it.
    fn replayed(&self, step: &UndoStep, direction: Direction) -> Option<Shelf> {
        let mut shelf = self.shelf.clone();
        for (id, changes) in step.records.iter().filter(|(_, changes)| !changes.is_empty()) {
            let changes: Vec<Change> = changes
                .iter()
                .map(|it| if direction == Direction::Back { it.reversed() } else { it.clone() })
                .collect();
            let mut content = shelf.get(*id).map(|record| record.content());
            match changes.as_slice() {
                [whole] if whole.path.is_empty() && content == whole.before => content.clone_from(&whole.after),
                _ => apply(content.as_mut()?, &changes, false).then_some(())?,
            }
            match content {
                Some(content) => shelf.put(Record::from_content(*id, self.now(), &content).ok()?),
                None => drop(shelf.records.remove(id)),
            }
        }
        Some(shelf)
    }
}

/// Whether it added several characters, as an import can. That is not one sheet's to undo.
fn brings_a_crowd(step: &UndoStep) -> bool {
    let added = step.records.iter().flat_map(|(_, changes)| changes).filter(|it| it.path.is_empty());
    let kinds = added.filter_map(|it| RecordKind::named(it.after.as_ref()?["kind"].as_str()?));
    kinds.filter(|kind| matches!(kind, RecordKind::Woin | RecordKind::Lucky)).count() > 1
}
