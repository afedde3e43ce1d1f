//! What waits until a tap or a keystroke has been painted.

use leptos::prelude::UpdateValue;

use super::{App, Data, Live, Thunk, app};
use crate::browser::device;

impl App {
    /// Leaves a keystroke's work until the letter is on the screen, or until anything else needs the records.
    pub fn after_keystroke(&self, work: Box<dyn Thunk<()>>) {
        self.take_in_keystroke();
        self.keystroke.update_value(|waiting| *waiting = Some(work));
        device::flush_after_paint();
    }

    pub fn take_in_keystroke(&self) {
        self.keystroke.try_update_value(Option::take).flatten().inspect(|work| work.run());
    }

    /// The page has painted, or is about to be hidden.
    pub fn flush(&self) {
        self.take_in_keystroke();
        self.paints.update(|count| *count = count.wrapping_add(1));
    }

    /// Moves on once a change to the records has been painted.
    pub fn paints(&self) -> Live<u32> {
        **self.paints
    }
}

impl<T: Data> Live<T> {
    /// Follows the records one paint behind. It is for what is slow to work out, and is not what the tap was about.
    pub fn after_paint(self) -> Self {
        self.on_cue(app().paints())
    }
}
