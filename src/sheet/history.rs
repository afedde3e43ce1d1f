use super::Change;
use crate::basics::{RecordId, RowId};

const STEPS_KEPT: usize = 200;

/// One thing that the player did. It can span records.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UndoStep {
    pub label: String,
    /// A change with an empty path adds or removes the whole record.
    pub records: Vec<(RecordId, Vec<Change>)>,
    /// The log entries to mark, and whose logs they are in.
    pub rolls: Vec<(RecordId, RowId)>,
    /// Steps of one burst of typing share this, and merge.
    pub burst: Option<u32>,
}

impl UndoStep {
    /// Takes in a later step that changes the very same fields.
    fn absorb(&mut self, later: &Self) -> bool {
        let ([(id, changes)], [(later_id, later_changes)]) = (self.records.as_mut_slice(), later.records.as_slice())
        else {
            return false;
        };
        let follows = |(one, other): (&Change, &Change)| one.path == other.path && one.after == other.before;
        let same_fields = changes.len() == later_changes.len() && changes.iter().zip(later_changes).all(follows);
        let merges = self.burst.is_some() && self.burst == later.burst && id == later_id && same_fields;
        if merges {
            changes.iter_mut().zip(later_changes).for_each(|(change, later)| change.after.clone_from(&later.after));
        }
        merges
    }
}

#[derive(Default)]
pub struct History {
    pub done: Vec<UndoStep>,
    pub undone: Vec<UndoStep>,
}

impl History {
    pub fn record(&mut self, step: UndoStep) {
        self.undone.clear();
        if !self.done.last_mut().is_some_and(|last| last.absorb(&step)) {
            self.done.push(step);
        }
        // Typing that ends where it began is nothing to undo.
        let changes_nothing =
            |step: &UndoStep| step.records.iter().flat_map(|(_, changes)| changes).all(|it| it.before == it.after);
        self.done.pop_if(|last| last.rolls.is_empty() && changes_nothing(last));
        if self.done.len() > STEPS_KEPT {
            self.done.remove(0);
        }
    }
}
