//! Undo and redo, for one sheet or for everything. A step is replayed whole or not at all.

use super::Library;
use crate::basics::{Choice, RecordId, RowId, Rows, listed};
use crate::sheet::{Change, Key, UndoStep, apply};
use crate::storage::format::{Record, RecordKind};
use crate::storage::shelf::Shelf;
use crate::table::Seat;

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
    pub fn undo_label(&self) -> Option<&str> {
        self.history.done.last().map(|step| step.label.as_str())
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.history.undone.last().map(|step| step.label.as_str())
    }

    /// Returns the step's label, if it was undone.
    pub fn undo(&mut self) -> Option<String> {
        let replay = self.undo_for(None);
        self.is_done(replay).then(|| self.redo_label().map(str::to_owned))?
    }

    pub fn redo(&mut self) -> Option<String> {
        let replay = self.redo_for(None);
        self.is_done(replay).then(|| self.undo_label().map(str::to_owned))?
    }

    fn is_done(&mut self, replay: Replay) -> bool {
        if let Replay::Overtaken(step) = &replay {
            self.notices.push(format!("“{step}” has since been changed in another tab, and was left as it is."));
        }
        matches!(replay, Replay::Done(_))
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
        [&self.history.done, &self.history.undone]
            .map(|steps| Some(self.describe(&steps[self.last_step_of(steps, sheet)?])))
    }

    fn last_step_of(&self, steps: &[UndoStep], sheet: Option<RecordId>) -> Option<usize> {
        let concerns = |step: &UndoStep, sheet: RecordId| {
            step.records.iter().any(|(id, _)| *id == sheet)
                || step.rolls.iter().any(|(id, _)| *id == sheet)
                || self.seats_changed(step).any(|seat| seat.copy_id() == Some(sheet))
        };
        let last = steps.iter().rposition(|step| sheet.is_none_or(|sheet| concerns(step, sheet)));
        last.filter(|&at| sheet.is_none() || !brings_a_crowd(&steps[at]))
    }

    fn seats_changed<'a>(&'a self, step: &'a UndoStep) -> impl Iterator<Item = &'a Seat> {
        let seat = |table: RecordId, change: &Change| match change.path.as_slice() {
            [_, Key::Field(list), Key::Row(seat, _), ..] if list == "seats" => {
                self.shelf.table(table)?.seats.row(RowId::try_from(*seat).ok()?)
            }
            _ => None,
        };
        step.records.iter().flat_map(move |(id, changes)| changes.iter().filter_map(move |change| seat(*id, change)))
    }

    /// Such as "change STR (Wren)". A label that names who is left as it is.
    fn describe(&self, step: &UndoStep) -> String {
        let name_of = |id: RecordId| self.shelf.get(id).map(|record| record.name().to_owned());
        let changed = step.records.iter().filter(|(_, changes)| !changes.is_empty());
        let (tables, sheets): (Vec<_>, Vec<_>) = changed.partition(|(id, _)| self.shelf.table(*id).is_some());
        let name_or_last = |(id, changes): &&(RecordId, Vec<Change>)| {
            let whole = changes[0].before.as_ref().or(changes[0].after.as_ref());
            name_of(*id).or_else(|| Some(whole?["data"]["name"].as_str().filter(|name| !name.is_empty())?.into()))
        };
        let candidates: [Vec<String>; 4] = [
            sheets.iter().filter_map(name_or_last).collect(),
            self.seats_changed(step).map(|seat| seat.title(&self.shelf)).collect(),
            step.rolls.iter().filter_map(|(id, _)| name_of(*id)).collect(),
            tables.iter().filter_map(name_or_last).collect(),
        ];
        let mut who = candidates.into_iter().find(|names| !names.is_empty()).unwrap_or_default();
        who.dedup();
        let what = removed_row(step).map_or_else(|| step.label.clone(), |row| format!("{} “{row}”", step.label));
        if who.iter().all(|name| step.label.ends_with(&format!(" {name}"))) {
            what
        } else {
            format!("{what} ({})", listed(&who, 3))
        }
    }

    fn replay(&mut self, sheet: Option<RecordId>, direction: Direction) -> Replay {
        self.flush();
        let backward = direction == Direction::Back;
        let from = if backward { &self.history.done } else { &self.history.undone };
        let Some(index) = self.last_step_of(from, sheet) else { return Replay::NoStep };
        let step = if backward { &mut self.history.done } else { &mut self.history.undone }.remove(index);

        step.records.iter().for_each(|(id, _)| self.catch_up(*id));
        let words = self.describe(&step);
        let replayed = self.replayed(&step, direction).map(|shelf| self.shelf = shelf);
        self.save();
        if replayed.is_none() {
            return Replay::Overtaken(words);
        }
        for &(record, roll) in &step.rolls {
            self.amend_roll(record, roll, &|entry| entry.undone = backward);
        }
        let words = if backward { words } else { self.describe(&step) };
        if backward { &mut self.history.undone } else { &mut self.history.done }.push(UndoStep { burst: None, ..step });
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

/// The name of the row that a step removed, unless its label has it.
fn removed_row(step: &UndoStep) -> Option<&str> {
    let mut changes = step.records.iter().flat_map(|(_, changes)| changes);
    let row = changes.find(|change| matches!(change.path.last(), Some(Key::Row(..))) && change.after.is_none())?;
    row.before.as_ref()?["name"].as_str().filter(|name| step.label.starts_with("remove") && !step.label.contains(name))
}
