//! A signal for each record that has been opened, beside the one for the whole shelf.

use leptos::prelude::{Owner, StoredValue, UpdateValue, WithValue};
use litemap::LiteMap;

use super::{Live, Local};
use crate::basics::RecordId;
use crate::storage::Shelf;

pub(super) struct RecordSignals {
    /// Screens share the signals, so no screen can own one.
    root: Owner,
    /// Each is a shelf with that record alone.
    opened: StoredValue<LiteMap<RecordId, Local<Shelf>>>,
}

impl RecordSignals {
    pub fn new() -> Self {
        Self { root: Owner::current().unwrap_or_default(), opened: StoredValue::default() }
    }

    pub fn of(&self, id: RecordId, shelf: &Shelf) -> Live<Shelf> {
        let known = self.opened.with_value(|opened| opened.get(&id).copied());
        let signal = known.unwrap_or_else(|| self.root.with(|| Local::new(shelf.only(id))));
        self.opened.update_value(|opened| _ = opened.insert(id, signal));
        **signal
    }

    /// Only the readers of a record that has changed hear of it.
    pub fn follow(&self, shelf: &Shelf) {
        self.opened.with_value(|opened| opened.iter().for_each(|(&id, signal)| signal.set(shelf.only(id))));
    }
}

#[test]
fn a_record_s_signal_outlives_its_first_screen_and_moves_only_with_its_record() {
    use crate::storage::{Body, Record};

    Owner::new().with(|| {
        let (signals, mut shelf, screen) = (RecordSignals::new(), Shelf::default(), Owner::new());
        let [ours, other] = [1, 2].map(RecordId::fixed);
        let signal = screen.with(|| signals.of(ours, &shelf));
        screen.cleanup();

        let changes = signal.changes();
        let first = *changes.get();
        let counts = [other, ours, other].map(|id| {
            shelf.put(Record::new(id, Body::default()));
            signals.follow(&shelf);
            *changes.get() - first
        });
        assert_eq!((counts, signal.get().get(ours).is_some()), ([0, 1, 1], true));
    });
}
