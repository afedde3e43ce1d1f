//! What typing in a field does to its place, and what the field shows meanwhile.

use leptos::prelude::{StoredValue, UpdateValue, WithValue};

use super::*;
use crate::storage::{Edit, check_text};
use crate::ui::state::Snapshot;

/// One stay in the field, which is one undo step.
#[derive(Clone, Default, PartialEq)]
struct Stay {
    burst: u32,
    /// What was stored before the first keystroke.
    original: String,
    typed: String,
    /// What was stored after the last one. If that changes, something else changed it.
    stored: String,
    /// At the same two moments.
    first: Snapshot,
    last: Snapshot,
}

struct Setup {
    undo_label: String,
    on_start: Option<Box<dyn Thunk<()>>>,
    /// A key has gone down since the last input.
    by_key: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Typist {
    place: Place<String>,
    is_number: bool,
    setup: StoredValue<Setup>,
    stay: Local<Option<Stay>>,
    /// Why what was typed is not what is stored.
    fault: Local<String>,
    /// What was stored when the fault was found. Once that changes, the fault is out of date.
    stored_at_fault: Local<String>,
}

impl Typist {
    pub fn new(label: &str, place: Place<String>, is_number: bool, on_start: Option<Box<dyn Thunk<()>>>) -> Self {
        let setup = StoredValue::new(Setup { undo_label: format!("change {label}"), on_start, by_key: false });
        let [fault, stored_at_fault] = [(); 2].map(|()| Local::new(String::new()));
        Self { place, is_number, setup, stay: Local::new(None), fault, stored_at_fault }
    }

    pub fn fault(self) -> String {
        let fault = self.fault.cloned();
        if !fault.is_empty() && self.stored_at_fault.get() == self.place.get() { fault } else { String::new() }
    }

    pub fn shown(self) -> String {
        match &*self.stay.get() {
            Some(stay) if stay.stored == *self.place.get() => stay.typed.clone(),
            _ => self.place.cloned(),
        }
    }

    pub fn note_key(self) {
        self.setup.try_update_value(|setup| setup.by_key = true);
    }

    fn stay_so_far(self) -> Stay {
        Option::clone(&self.stay.peek()).filter(|stay| stay.stored == *self.place.peek()).unwrap_or_else(|| {
            self.setup.try_with_value(|setup| setup.on_start.iter().for_each(|action| action.run()));
            Stay {
                burst: serial(),
                original: String::clone(&self.place.peek()),
                first: self.place.snapshot(),
                ..Stay::default()
            }
        })
    }

    pub fn accept(self, typed: String) {
        let take = |setup: &mut Setup| (setup.undo_label.clone(), std::mem::take(&mut setup.by_key));
        let Some((label, by_key)) = self.setup.try_update_value(take) else { return };
        let stay = self.stay_so_far();
        let edit = Edit { label: &label, burst: Some(stay.burst) };
        // Only typing has more on its way to keep up with. A drop, dictation or autofill is saved at once.
        let intent = if by_key { Intent::Keystroke(edit) } else { Intent::Edit(edit) };
        let limit = if self.place.is_saved() { check_text(&typed) } else { Ok(()) };
        // The 1 of 10 must leave no mark on any other field, so each keystroke starts from before the first.
        if self.is_number {
            self.place.rewind(edit, &stay.first, &stay.last);
        }
        let refusal = limit.and_then(|()| self.place.write(intent, typed.clone())).err();
        if refusal.is_some() && self.is_number {
            // "2,5" must not leave a 2 behind.
            let _ = self.place.write(intent, stay.original.clone());
        }
        self.fault.set(refusal.map(|refusal| self.explain(&refusal, &typed, &stay.original)).unwrap_or_default());
        if !self.fault.peek().is_empty() {
            self.stored_at_fault.set(String::clone(&self.place.peek()));
        }
        self.stay.set(Some(Stay {
            typed,
            stored: String::clone(&self.place.peek()),
            last: self.place.snapshot(),

            ..stay
        }));
    }

    fn explain(self, refusal: &Refusal, typed: &str, original: &str) -> String {
        match typed.trim() {
            _ if !self.is_number => format!("{refusal} This text is not saved yet."),
            "" | "-" | "+" => String::new(),
            _ => format!("{refusal} It is still {}.", or_else(original, "blank")),
        }
    }

    pub fn flip_sign(self) {
        let shown = self.shown();
        let negated = || format!("-{}", shown.trim_start_matches(['0', '+']));
        self.accept(shown.strip_prefix('-').map_or_else(negated, str::to_owned));
    }

    /// Text that was too long stays in view, so that it can be cut down or copied.
    pub fn leave(self) {
        if self.is_number || self.fault.try_peek().is_some_and(|fault| fault.is_empty()) {
            self.stay.set(None);
        }
        // Not at once: a field also loses the focus as it is taken off the page, in the middle of a redraw.
        leptos::prelude::queue_microtask(|| app().flush());
    }
}
