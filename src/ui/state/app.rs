use std::sync::{Arc, OnceLock};

use leptos::prelude::{LocalStorage, StoredValue, UpdateValue};

use super::place::Done;
use super::{Live, Place, Route, Thunk};
use crate::basics::{Choice, RecordId};
use crate::browser::{self, address, device, focus};
use crate::sheet::LogEntry;
use crate::storage::{Draft, Edit, Library, Setting, Shelf};
use crate::ui::view::View;

static APP: OnceLock<App> = OnceLock::new();

pub fn app() -> &'static App {
    APP.get_or_init(App::open)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub unsaved: bool,
    pub undo: Option<String>,
    pub redo: Option<String>,
}

/// A passing line at the foot of the screen, or one for screen readers alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Tells a repeat from the one before it.
    pub serial: u32,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Offline {
    #[default]
    NotYet,
    Ready,
    UpdateWaiting,
}

#[derive(Clone, Default)]
pub struct Dialog {
    pub serial: u32,
    pub title: String,
    pub content: Option<Arc<dyn Thunk<View>>>,
}

impl PartialEq for Dialog {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}

/// Owned by the root, so that it outlives every screen.
pub struct App {
    library: StoredValue<Library, LocalStorage>,
    pub storage_blocked: bool,
    pub shelf: Place<Shelf>,
    pub status: Place<Status>,
    /// Counts changes to what is stored beside the records: logs, unreadable records, the last backup.
    stored: Place<u32>,
    settings: Place<Vec<String>>,
    pub route: Place<Route>,
    /// Counts changes of address. A screen can rewrite its own, so the same route may be a new visit.
    pub visits: Place<u32>,
    /// The sheet that is in Edit.
    pub editing: Place<Option<RecordId>>,
    pub toast: Place<Message>,
    pub announcement: Place<Message>,
    /// They stay until they are dismissed.
    pub notices: Place<Vec<String>>,
    pub dialog: Place<Dialog>,
    pub offline: Place<Offline>,
    pub printing: Place<bool>,
    pub print_blank: Place<bool>,
}

impl App {
    fn open() -> Self {
        let (library, storage_blocked) = browser::open_library();
        Self {
            storage_blocked,
            shelf: Place::local(library.shelf().clone()),
            settings: Place::local(Setting::ALL.iter().map(|&setting| library.setting(setting)).collect()),
            library: StoredValue::new_local(library),
            status: Place::local(Status::default()),
            stored: Place::local(0),
            route: Place::local(Route::read(&address::fragment())),
            visits: Place::local(0),
            editing: Place::local(None),
            toast: Place::local(Message::default()),
            announcement: Place::local(Message::default()),
            notices: Place::local(Vec::new()),
            dialog: Place::local(Dialog::default()),
            offline: Place::local(Offline::NotYet),
            printing: Place::local(false),
            print_blank: Place::local(false),
        }
    }

    /// For reading. To change the library, use [`App::update`] or [`App::change`].
    pub fn with_library<T: Default>(&self, mut read: impl FnMut(&mut Library) -> T) -> T {
        let mut result = T::default();
        self.borrow(&mut |library| result = read(library));
        result
    }

    #[inline(never)]
    fn borrow(&self, work: &mut dyn FnMut(&mut Library)) {
        self.library.update_value(work);
    }

    /// Reads the library again whenever anything beside the records has changed.
    pub fn watch_library<T: super::Data>(&self, read: impl Fn(&mut Library) -> T + Send + Sync + 'static) -> Live<T> {
        self.stored.map(move |_| app().with_library(&read))
    }

    /// Works on the library, and then brings every screen up to date.
    pub fn update(&self, mut work: impl FnMut(&mut Library)) {
        self.borrow(&mut work);
        self.publish(true);
    }

    fn publish(&self, beside_records: bool) {
        let (shelf, status, mut notices) = self.with_library(|library| {
            let (undo, redo) = (library.undo_label().map(str::to_owned), library.redo_label().map(str::to_owned));
            (
                library.shelf().clone(),
                Status { unsaved: !library.unsaved().is_empty(), undo, redo },
                library.take_notices(),
            )
        });
        if beside_records || !notices.is_empty() {
            self.stored.set(self.stored.peek().wrapping_add(1));
        }
        self.shelf.set(shelf);
        self.status.set(status);
        self.notices.edit("", |shown| {
            shown.retain(|old| !notices.contains(old));
            shown.append(&mut notices);
        });
    }

    pub(super) fn write(&self, edit: Edit, work: &mut dyn FnMut(&mut Draft) -> Done) -> Done {
        let (mut result, mut rolled) = (Ok(()), Vec::new());
        self.borrow(&mut |library| {
            result = library.change(edit, &mut |draft| {
                work(draft)?;
                rolled = draft.rolls.iter().map(|(_, entry)| entry.as_text()).collect();
                Ok(())
            });
        });
        self.publish(!rolled.is_empty());
        if result.is_ok() && !rolled.is_empty() {
            self.announce(&rolled.join(". "));
        }
        device::ask_to_persist();
        result
    }

    /// One undo step that can span records. Shows a refusal, and says whether the change was made.
    pub fn change(&self, label: &str, mut work: impl FnMut(&mut Draft) -> Done) -> bool {
        self.report(self.write(label.into(), &mut work))
    }

    pub fn report(&self, result: Done) -> bool {
        result.inspect_err(|refusal| self.say(&refusal.0)).is_ok()
    }

    pub fn visit(&self, route: Route) {
        self.route.set(route);
        self.visits.set(self.visits.peek().wrapping_add(1));
    }

    pub fn undo(&self) {
        let mut label = None;
        self.update(|library| label = library.undo());
        self.say(&label.map_or("There is nothing to undo.".into(), |label| format!("Undone: {label}")));
    }

    pub fn redo(&self) {
        let mut label = None;
        self.update(|library| label = library.redo());
        self.say(&label.map_or("There is nothing to redo.".into(), |label| format!("Redone: {label}")));
    }

    pub fn say(&self, text: &str) {
        self.toast.set(Message { serial: self.toast.peek().serial + 1, text: text.into() });
    }

    pub fn announce(&self, text: &str) {
        self.announcement.set(Message { serial: self.announcement.peek().serial + 1, text: text.into() });
    }

    pub fn copy(&self, text: &str) {
        device::copy(text, |copied| app().say(if copied { "Copied." } else { "This browser would not copy it." }));
    }

    pub fn open_dialog(&self, title: &str, content: impl Fn() -> View + Send + Sync + 'static) {
        self.show(title, Some(Arc::new(content)));
    }

    pub fn close_dialog(&self) {
        focus::close_dialog();
        self.show("", None);
    }

    fn show(&self, title: &str, content: Option<Arc<dyn Thunk<View>>>) {
        if content.is_some() {
            self.say("");
        }
        self.dialog.set(Dialog { serial: self.dialog.peek().serial + 1, title: title.into(), content });
    }

    pub fn setting(&self, setting: Setting) -> String {
        self.settings.get().get(setting.index()).cloned().unwrap_or_default()
    }

    pub fn set_setting(&self, setting: Setting, value: &str) {
        self.with_library(|library| library.set_setting(setting, value));
        self.settings.edit("", |settings| settings[setting.index()] = value.into());
    }

    pub fn log(&self, id: RecordId, most: usize) -> Live<Vec<LogEntry>> {
        self.watch_library(move |library| library.log(id, most))
    }
}
