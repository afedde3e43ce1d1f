use serde_json::Value;

use super::changes::{Change, apply};
use crate::basics::{RecordId, RowId};

const STEPS_KEPT: usize = 200;

/// What is stored of a record's past, which the player can clear to free room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Past {
    Log(RecordId),
    History(RecordId),
}

/// One thing that the player did. It can span records.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UndoStep {
    pub label: String,
    /// A change with an empty path adds or removes the whole record. One with no changes is the sheet that was open.
    pub records: Vec<(RecordId, Vec<Change>)>,
    /// The log entries to mark, and whose logs they are in.
    pub rolls: Vec<(RecordId, RowId)>,
    pub cleared: Option<Past>,
    /// Steps that share this merge: those of one burst of typing, or an attack and its damage.
    pub burst: Option<u32>,
}

impl UndoStep {
    /// Takes in a later step of the same burst, unless it changes the whole of what this changed a part of.
    fn absorb(&mut self, later: &Self) -> bool {
        let fits = |(id, later_changes): &(RecordId, Vec<Change>)| {
            let earlier = self.records.iter().filter(|(other, _)| other == id).flat_map(|(_, changes)| changes);
            earlier.flat_map(|one| later_changes.iter().map(move |other| (one, other))).all(|(one, other)| {
                let overlap = one.path.starts_with(&other.path) || other.path.starts_with(&one.path);
                !overlap || (other.path.starts_with(&one.path) && followed_by(one, other).is_some())
            })
        };
        let merges = self.burst.is_some() && self.burst == later.burst && later.records.iter().all(fits);
        for (id, later_changes) in later.records.iter().filter(|_| merges) {
            match self.records.iter_mut().find(|(other, _)| other == id) {
                Some((_, changes)) => later_changes.iter().for_each(|later| follow_with(changes, later)),
                None => self.records.push((*id, later_changes.clone())),
            }
        }
        if merges {
            self.rolls.extend(&later.rolls);
        }
        merges
    }
}

/// What one change leaves, once a later one has been made to it or to a part of it. `None` if it was not found so.
fn followed_by(earlier: &Change, later: &Change) -> Option<Option<Value>> {
    let within = Change { path: later.path[earlier.path.len()..].to_vec(), ..later.clone() };
    if within.path.is_empty() {
        return (earlier.after == later.before).then_some(within.after);
    }
    let mut whole = earlier.after.clone()?;
    apply(&mut whole, &[within], false).then_some(Some(whole))
}

fn follow_with(changes: &mut Vec<Change>, later: &Change) {
    match changes.iter_mut().find(|earlier| later.path.starts_with(&earlier.path)) {
        Some(earlier) => followed_by(earlier, later).into_iter().for_each(|after| earlier.after = after),
        None => changes.push(later.clone()),
    }
}

#[derive(Default)]
pub struct UndoHistory {
    pub done: Vec<UndoStep>,
    pub undone: Vec<UndoStep>,
}

impl UndoHistory {
    pub fn record(&mut self, step: UndoStep) {
        self.undone.clear();
        if !self.done.last_mut().is_some_and(|last| last.absorb(&step)) {
            self.done.push(step);
        }
        // Typing that ends where it began is nothing to undo.
        let changes_nothing =
            |step: &UndoStep| step.records.iter().flat_map(|(_, changes)| changes).all(|it| it.before == it.after);
        self.done.pop_if(|last| last.rolls.is_empty() && last.cleared.is_none() && changes_nothing(last));
        if self.done.len() > STEPS_KEPT {
            self.done.remove(0);
        }
    }
}
