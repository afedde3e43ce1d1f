use std::sync::OnceLock;

use leptos::prelude::{LocalStorage, StoredValue, UpdateValue, WithValue};

use super::record_signals::RecordSignals;
use super::undoing::Undoable;
use super::visits::{Memory, Visit};
use super::{Data, Dialog, Done, Intent, Live, Local, Message, Route};
use crate::basics::{Choice, RecordId, RowId};
use crate::browser::{self, address, device};
use crate::dice::Generator;
use crate::sheet::LogEntry;
use crate::storage::{Draft, Library, Setting, Shelf, backups};
use crate::woin::pack::Content;

static APP: OnceLock<App> = OnceLock::new();

pub fn app() -> &'static App {
    APP.get_or_init(App::open)
}

/// The printable sheet, which exists only while it is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    Filled,
    Blank,
    /// One of the open table's.
    Encounter(RowId),
    /// The one that this encounter is in.
    Adventure(RowId),
}

/// Owned by the root, so that it outlives every screen.
pub struct App {
    library: StoredValue<Library, LocalStorage>,
    /// By the browser, or because the page is in another site's frame.
    pub storage_blocked: bool,
    /// For what reads several records. [`App::only`] is for one.
    pub shelf: Local<Shelf>,
    records: RecordSignals,
    /// An edit or a roll is only in this tab.
    pub unsaved: Local<bool>,
    /// Counts the paints that have followed a change.
    pub(super) paints: Local<u32>,
    pub undoable: Local<Undoable>,
    /// The last write made an undo step, and no message has offered it yet.
    pub(super) fresh_step: Local<bool>,
    /// Counts changes to what is stored beside the records: logs, unreadable records, the last backup.
    stored: Local<u32>,
    settings: Local<Vec<String>>,
    pub visit: Local<Visit>,
    pub(super) memory: StoredValue<Memory>,
    /// What this visit's page has changed its address to.
    pub(super) readdressed: Local<Option<Route>>,
    /// The built-in packs, once a screen has needed them.
    pub built_in: Local<Option<Content>>,
    /// The sheet that is in Edit.
    pub editing: Local<Option<RecordId>>,
    pub toast: Local<Message>,
    pub announcement: Local<Message>,
    /// They stay until they are dismissed.
    pub notices: Local<Vec<String>>,
    /// The serial of the last message that was a refusal.
    pub(super) shown_refusal: Local<Option<u32>>,
    pub dialog: Local<Dialog>,
    /// The undo steps that have been made since the dialog opened, and not undone.
    pub(super) steps_in_dialog: Local<u32>,
    /// The offline copy is whole.
    pub works_offline: Local<bool>,
    pub update_is_waiting: Local<bool>,
    pub screen_is_held_awake: Local<bool>,
    /// The window is as narrow as a phone held upright.
    pub narrow: Local<bool>,
    pub page_classes: Local<Vec<&'static str>>,
    pub paper: Local<Option<Paper>>,
}

fn settings_of(library: &Library) -> Vec<String> {
    Setting::ALL.iter().map(|&setting| library.settings.get(setting)).collect()
}

impl App {
    fn open() -> Self {
        let (mut library, storage_blocked) = browser::open_library();
        let route = Route::read(&address::fragment());
        library.look_at(route.record());
        backups::schedule_reminder(&mut library);
        Self {
            storage_blocked,
            shelf: Local::new(library.shelf().clone()),
            records: RecordSignals::new(),
            settings: Local::new(settings_of(&library)),
            library: StoredValue::new_local(library),
            unsaved: Local::new(false),
            paints: Local::new(0),
            undoable: Local::new(Undoable::default()),
            fresh_step: Local::new(false),
            stored: Local::new(0),
            visit: Local::new(Visit { route, ..Visit::default() }),
            memory: StoredValue::default(),
            readdressed: Local::new(None),
            built_in: Local::new(None),
            editing: Local::new(None),
            toast: Local::new(Message::default()),
            shown_refusal: Local::new(None),
            announcement: Local::new(Message::default()),
            notices: Local::new(Vec::new()),
            dialog: Local::new(Dialog::default()),
            steps_in_dialog: Local::new(0),
            works_offline: Local::new(false),
            update_is_waiting: Local::new(false),
            screen_is_held_awake: Local::new(false),
            narrow: Local::new(false),
            page_classes: Local::new(Vec::new()),
            paper: Local::new(None),
        }
    }

    /// A shelf with this record alone, which changes only when the record does.
    pub fn only(&self, id: RecordId) -> Live<Shelf> {
        self.records.of(id, &self.shelf.peek())
    }

    fn publish(&self, shelf: Shelf) {
        self.records.follow(&shelf);
        self.shelf.set(shelf);
    }

    /// Reads the library once.
    pub fn with_library<T>(&self, read: impl FnOnce(&Library) -> T) -> T {
        self.library.with_value(read)
    }

    /// Reads the library again whenever anything beside the records has changed.
    pub fn watch_library<T: Data>(&self, read: impl Fn(&Library) -> T + Send + Sync + 'static) -> Live<T> {
        self.stored.map(move |_| app().with_library(&read))
    }

    #[inline(never)]
    fn borrow(&self, work: &mut dyn FnMut(&mut Library)) {
        self.library.update_value(work);
    }

    /// For a roll that changes nothing yet.
    pub fn with_dice<T: Default>(&self, mut roll: impl FnMut(&mut Generator) -> T) -> T {
        let mut result = T::default();
        self.borrow(&mut |library| result = roll(library.rng()));
        result
    }

    /// Works on the library, and then brings every screen up to date.
    pub fn update(&self, mut work: impl FnMut(&mut Library)) {
        self.apply(&mut work);
        self.stored.update(|count| *count = count.wrapping_add(1));
        self.settings.set(self.with_library(settings_of));
    }

    #[inline(never)]
    fn apply(&self, work: &mut dyn FnMut(&mut Library)) {
        let (steps_before, mut notices) = (self.with_library(|library| library.steps_made), Vec::new());
        self.borrow(&mut |library| {
            work(library);
            library.flush();
            notices = library.take_notices();
        });
        let (shelf, unsaved, steps) =
            self.with_library(|library| (library.shelf().clone(), !library.is_all_saved(), library.steps_made));
        device::warn_on_leaving(unsaved || (self.storage_blocked && steps > 0));
        self.publish(shelf);
        self.unsaved.set(unsaved);
        device::flush_after_paint();
        self.note_steps(steps != steps_before);
        if !notices.is_empty() {
            self.stored.update(|count| *count = count.wrapping_add(1));
            self.notices.update(|shown| {
                shown.retain(|old| !notices.contains(old));
                shown.append(&mut notices);
            });
        }
    }

    /// Saves any keystrokes that are waiting for the paint.
    pub fn flush(&self) {
        if self.with_library(Library::has_staged) {
            self.apply(&mut Library::flush);
        }
    }

    pub(super) fn write(&self, intent: Intent, work: &mut dyn FnMut(&mut Draft) -> Done) -> Done {
        let (mut result, mut rolled) = (Ok(()), Vec::new());
        let mut work = |draft: &mut Draft| {
            work(draft)?;
            // A table's log has every roll that a sheet's has.
            let at_table = draft.rolls.iter().any(|(id, _)| draft.shelf.table(*id).is_some());
            let once = draft.rolls.iter().filter(|(id, _)| !at_table || draft.shelf.table(*id).is_some());
            rolled = once.map(|(_, entry)| entry.as_text()).collect();
            Ok(())
        };
        match intent {
            Intent::Command(label) => self.apply(&mut |library| result = library.run(label.into(), &mut work)),
            Intent::Part(edit) => self.apply(&mut |library| result = library.run(edit, &mut work)),
            Intent::Edit(edit) => self.apply(&mut |library| result = library.change(edit, &mut work)),
            Intent::Keystroke(edit) => {
                self.borrow(&mut |library| result = library.stage(edit, &mut work));
                self.publish(self.with_library(|library| library.shelf().clone()));
                device::flush_after_paint();
            }
        }
        if result.is_ok() && !rolled.is_empty() {
            self.stored.update(|count| *count = count.wrapping_add(1));
            self.announce(&rolled.join(". "));
        }
        device::ask_to_persist();
        result
    }

    /// A command that can span records, as one undo step. Shows a refusal, and says whether the change was made.
    pub fn change(&self, label: &str, mut work: impl FnMut(&mut Draft) -> Done) -> bool {
        self.report(self.write(Intent::Command(label), &mut work))
    }

    pub fn setting(&self, setting: Setting) -> String {
        self.settings.get().get(setting.index()).cloned().unwrap_or_default()
    }

    pub fn set_setting(&self, setting: Setting, value: &str) {
        self.borrow(&mut |library| library.settings.set(setting, value));
        self.settings.set(self.with_library(settings_of));
        device::flush_after_paint();
        self.warn_of_unsaved_settings();
    }

    pub fn warn_of_unsaved_settings(&self) {
        if !self.storage_blocked && self.with_library(|library| library.settings.has_unsaved_preferences()) {
            self.say("Storage is full, so this setting lasts only until the tab closes.");
        }
    }

    pub(super) fn look_at(&self, sheet: Option<RecordId>) {
        self.apply(&mut |library| library.look_at(sheet));
    }

    /// A record's log or, for a copy at the open table, its own part of the table's.
    pub fn log(&self, id: RecordId, most: usize) -> Live<Vec<LogEntry>> {
        let shelf = self.shelf.peek();
        let seat_at = |table| Some((table, shelf.table(table)?.seats.iter().find(|it| it.copy_id() == Some(id))?.id));
        let copy = leptos::prelude::untrack(|| self.table_id()).and_then(seat_at);
        self.watch_library(move |library| match copy {
            Some((table, seat)) => library.logs.latest_of_seat(table, seat, most),
            None => library.logs.latest(id, most),
        })
    }
}
