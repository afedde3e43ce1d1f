//! What waits until a tap or a keystroke has been painted.

use super::{App, Data, Live, app};

impl App {
    /// The page has painted, or is about to be hidden.
    pub fn painted(&self) {
        self.flush();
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
