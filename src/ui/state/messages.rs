//! What the app says, and its one dialog.

use std::sync::Arc;

use super::{App, Done, Thunk, app};
use crate::browser::{address, device, focus};
use crate::ui::view::View;

/// A passing line at the foot of the screen, or one for screen readers alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Tells a repeat from the one before it.
    pub serial: u32,
    pub text: String,
    /// The step that its Undo takes back, in words.
    pub undo: Option<String>,
}

#[derive(Clone, Default)]
pub struct Dialog {
    serial: u32,
    pub title: String,
    /// `None` while it is closed.
    pub content: Option<Arc<dyn Thunk<View>>>,
}

impl PartialEq for Dialog {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}

impl App {
    pub fn say(&self, text: &str) {
        self.show_message(text, None);
    }

    pub(super) fn show_message(&self, text: &str, undo: Option<String>) {
        self.fresh_step.set(false);
        self.toast.set(Message { serial: self.toast.peek().serial + 1, text: text.into(), undo });
    }

    /// Shows a refusal, and says whether there was none.
    pub fn report(&self, result: Done) -> bool {
        if let Err(refusal) = &result {
            self.say(&refusal.0);
            self.shown_refusal.set(Some(self.toast.peek().serial));
        }
        result.is_ok()
    }

    pub fn announce(&self, text: &str) {
        self.announcement.set(Message { serial: self.announcement.peek().serial + 1, text: text.into(), undo: None });
    }

    pub fn copy(&self, text: &str) {
        device::copy(text, |copied| app().say_copied(copied));
    }

    pub fn say_copied(&self, copied: bool) {
        self.say(if copied { "Copied." } else { "This browser would not copy it." });
    }

    pub fn open_dialog(&self, title: &str, content: impl Fn() -> View + Send + Sync + 'static) {
        self.show_dialog(title, Some(Arc::new(content)));
    }

    pub fn close_dialog(&self) {
        focus::close_dialog();
        self.show_dialog("", None);
    }

    fn show_dialog(&self, title: &str, content: Option<Arc<dyn Thunk<View>>>) {
        if content.is_some() {
            self.say("");
            self.steps_in_dialog.set(0);
            address::let_back_close_dialog();
        }
        self.dialog.set(Dialog { serial: self.dialog.peek().serial + 1, title: title.into(), content });
    }
}
