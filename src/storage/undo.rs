use super::{Library, Record};
use crate::basics::RecordId;
use crate::sheet::{Change, UndoStep, apply};

impl Library {
    pub fn undo_label(&self) -> Option<&str> {
        self.history.done.last().map(|step| step.label.as_str())
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.history.undone.last().map(|step| step.label.as_str())
    }

    /// Returns the step's label.
    pub fn undo(&mut self) -> Option<String> {
        let step = self.history.done.pop()?;
        self.replay(&step, true);
        self.history.undone.push(step);
        self.redo_label().map(str::to_owned)
    }

    pub fn redo(&mut self) -> Option<String> {
        let step = self.history.undone.pop()?;
        self.replay(&step, false);
        self.history.done.push(UndoStep { burst: None, ..step });
        self.undo_label().map(str::to_owned)
    }

    fn replay(&mut self, step: &UndoStep, backward: bool) {
        let mut clean = true;
        for (id, changes) in &step.records {
            let changes: Vec<Change> =
                changes.iter().map(|it| if backward { it.reversed() } else { it.clone() }).collect();
            self.catch_up(*id);
            clean &= self.replay_record(*id, &changes);
        }
        if !clean {
            self.notices.push(format!(
                "Part of “{}” has since been changed in another tab, and was left as it is.",
                step.label
            ));
        }
        self.save();
        for &(record, roll) in &step.rolls {
            self.amend_roll(record, roll, &|entry| entry.undone = backward);
        }
    }

    fn replay_record(&mut self, id: RecordId, changes: &[Change]) -> bool {
        let current = self.shelf.get(id).map(|record| record.content());
        let (content, clean) = match (changes, current) {
            ([whole], current) if whole.path.is_empty() && current == whole.before => (whole.after.clone(), true),
            (_, Some(mut content)) => {
                let clean = apply(&mut content, changes, false);
                (Some(content), clean)
            }
            (_, None) => return false,
        };
        match content.map(|content| Record::from_content(id, self.now(), &content)) {
            Some(Ok(record)) => self.shelf.put(record),
            Some(Err(_)) => return false,
            None => drop(self.shelf.records.remove(&id)),
        }
        clean
    }
}
