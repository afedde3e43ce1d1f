//! All that holds a place at one moment, so that what typing in it has done can be taken back.

use leptos::prelude::{GetUntracked, Set};

use super::live::Shared;
use super::writer::Root;
use super::{Data, Intent, Place, app};
use crate::storage::{Edit, Shelf};

#[derive(Clone, Default, PartialEq)]
pub enum Snapshot {
    #[default]
    None,
    Screen(Shared),
    Records(Shelf),
}

impl<T: Data> Place<T> {
    fn root(self) -> Option<Root> {
        self.0.0.writer().ok().map(|writer| writer.root)
    }

    pub fn snapshot(self) -> Snapshot {
        match self.root() {
            Some(Root::Screen { signal, .. }) => signal.try_get_untracked().map_or(Snapshot::None, Snapshot::Screen),
            Some(Root::Record(_)) => Snapshot::Records(Shelf::clone(&app().shelf.peek())),
            None => Snapshot::None,
        }
    }

    /// Goes back to `first`, unless something else has been changed since `last`.
    pub fn rewind(self, edit: Edit, first: &Snapshot, last: &Snapshot) {
        match (self.root(), first, last) {
            (Some(Root::Screen { signal, .. }), Snapshot::Screen(was), _) if self.snapshot() == *last => {
                signal.try_set(was.clone());
            }
            (_, Snapshot::Records(first), Snapshot::Records(last)) => {
                let _ = app().write(Intent::Keystroke(edit), &mut |draft| {
                    draft.shelf.take_back(first, last);
                    Ok(())
                });
            }
            _ => {}
        }
    }
}
