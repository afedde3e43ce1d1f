//! Undo and redo as the player meets them. On a sheet they reach only that sheet's changes.

use super::App;
use crate::basics::RecordId;
use crate::storage::Replay;

/// What Undo and Redo would do from this page, in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undoable {
    pub undo: Option<String>,
    pub redo: Option<String>,
}

impl App {
    fn open_sheet(&self) -> Option<RecordId> {
        self.with_library(|library| library.open_sheet)
    }

    /// After any work on the library.
    pub(super) fn note_steps(&self, made_one: bool) {
        let [undo, redo] = self.with_library(|library| library.next_undo_and_redo(library.open_sheet));
        self.undoable.set(Undoable { undo, redo });
        // A message's Undo takes back the last step, which is no longer the one that it tells of.
        // A refusal is out of date too.
        let toast = self.toast.peek();
        if made_one && (toast.undo.is_some() || *self.shown_refusal.peek() == Some(toast.serial)) {
            self.say("");
        }
        self.fresh_step.set(made_one);
        self.steps_in_dialog.update(|steps| *steps += u32::from(made_one));
    }

    /// The step that the last write made, if it made one.
    fn fresh_step_in_words(&self) -> Option<String> {
        let [last, _] = self.with_library(|library| library.next_undo_and_redo(None));
        last.filter(|_| *self.fresh_step.peek())
    }

    /// Tells of a change that deletes, spends or hurts, with its Undo.
    pub fn say_with_undo(&self, text: &str) {
        self.show_message(text, self.fresh_step_in_words());
    }

    /// The same, in the step's own words. It says nothing if nothing was changed.
    pub fn offer_undo(&self) {
        if let Some(step) = self.fresh_step_in_words() {
            self.say_with_undo(&format!("Done: {step}"));
        }
    }

    pub fn undo(&self) {
        self.undo_for(self.open_sheet());
    }

    /// With `None`, the last change of all.
    pub fn undo_for(&self, sheet: Option<RecordId>) {
        let mut replay = Replay::NoStep;
        self.update(|library| replay = library.undo_for(sheet));
        match (&replay, *self.steps_in_dialog.peek()) {
            // The dialog was made from what has just been taken back.
            (Replay::Done(_), 0) => self.close_dialog(),
            (Replay::Done(_), steps) => self.steps_in_dialog.set(steps - 1),
            _ => {}
        }
        self.say(&match replay {
            Replay::Done(step) => format!("Undone: {step}"),
            Replay::Overtaken(step) => format!("Could not undo {step}: it has been changed again since."),
            Replay::NoStep => "There is nothing to undo here.".into(),
        });
    }

    pub fn redo(&self) {
        let mut replay = Replay::NoStep;
        self.update(|library| replay = library.redo_for(library.open_sheet));
        self.say(&match replay {
            Replay::Done(step) => format!("Redone: {step}"),
            Replay::Overtaken(step) => format!("Could not redo {step}: it has been changed again since."),
            Replay::NoStep => "There is nothing to redo here.".into(),
        });
    }
}
