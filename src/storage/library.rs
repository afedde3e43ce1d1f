use std::sync::Arc;

use litemap::LiteMap;

use super::budget::Budgeted;
use super::changing::{Latest, Staged};
use super::saving::{LastSeen, Shelved};
use super::{Body, Record, Shelf, Store, Usage};
use crate::basics::{Millis, RecordId};
use crate::dice::Generator;
use crate::sheet::History;
use crate::table::Rolls;

#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub now: Millis,
    /// The last local midnight.
    pub day_began: Millis,
}

pub type Clock = Box<dyn Fn() -> Moment>;

/// Something in storage that is kept exactly as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub reason: String,
}

/// What the undo history calls a change.
#[derive(Clone, Copy, Debug)]
pub struct Edit<'a> {
    pub label: &'a str,
    /// The same for every keystroke of one stay in a field.
    pub burst: Option<u32>,
}

impl<'a> From<&'a str> for Edit<'a> {
    fn from(label: &'a str) -> Self {
        Self { label, burst: None }
    }
}

/// What a change works on.
pub struct Draft<'a> {
    pub shelf: Shelf,
    pub rng: &'a mut Generator,
    pub rolls: Rolls,
}

impl Draft<'_> {
    pub fn add(&mut self, body: Body) -> RecordId {
        let id = RecordId::random(self.rng);
        self.shelf.put(Record::new(id, body));
        id
    }

    pub fn add_copy(&mut self, record: &Record, remark: &str) -> RecordId {
        let id = RecordId::random(self.rng);
        self.shelf.put(Record { trashed: false, ..record.copy_as(id, remark) });
        id
    }
}

/// One tab's view of everything that is stored, and the only way to change it.
pub struct Library {
    pub(super) store: Budgeted,
    pub(super) clock: Clock,
    pub(super) rng: Generator,
    pub(super) shelf: Shelf,
    /// Each record as this tab last read or wrote it.
    pub(super) last_seen: LiteMap<RecordId, LastSeen>,
    pub(super) unreadable: Vec<Unreadable>,
    pub(super) history: History,
    /// The sheet that the player is looking at. A change made there is that sheet's to undo.
    pub(crate) open_sheet: Option<RecordId>,
    /// How many steps have gone into the history.
    pub(crate) steps_made: usize,
    pub(super) staged: Option<Staged>,
    pub(super) latest: Vec<Latest>,
    /// The copy of another tab's version that was made for each record whose own version is still unsaved.
    pub(super) clash_copies: LiteMap<RecordId, Arc<Record>>,
    /// The records whose unsaved changes include a command's.
    pub(super) waiting_commands: Vec<RecordId>,
    /// Log lines that storage refused.
    pub(super) waiting_rolls: LiteMap<RecordId, Vec<String>>,
    pub(super) waiting_settings: LiteMap<&'static str, String>,
    pub(super) shelved: LiteMap<RecordId, Shelved>,
    pub(super) notices: Vec<String>,
}

impl Library {
    pub fn open(store: Box<dyn Store>, clock: Clock, rng: Generator) -> Self {
        let mut library = Self {
            store: Budgeted::new(store),
            clock,
            rng,
            shelf: Shelf::default(),
            last_seen: LiteMap::new(),
            unreadable: Vec::new(),
            history: History::default(),
            open_sheet: None,
            steps_made: 0,
            staged: None,
            latest: Vec::new(),
            clash_copies: LiteMap::new(),
            waiting_commands: Vec::new(),
            waiting_rolls: LiteMap::new(),
            waiting_settings: LiteMap::new(),
            shelved: LiteMap::new(),
            notices: Vec::new(),
        };
        library.refresh();
        library
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }

    pub fn rng(&mut self) -> &mut Generator {
        &mut self.rng
    }

    pub fn now(&self) -> Millis {
        (self.clock)().now
    }

    pub fn usage(&mut self) -> Usage {
        self.space_used()
    }

    /// The same as [`Library::usage`], for a caller that only reads.
    pub fn space_used(&self) -> Usage {
        self.store.usage()
    }

    /// The names and stored sizes of the records that take the most space.
    pub fn largest(&self, count: usize) -> Vec<(String, usize)> {
        let mut largest: Vec<(String, usize)> = Vec::new();
        for seen in self.last_seen.values() {
            let size = super::budget::size(&seen.record.portrait, &seen.text);
            largest.insert(largest.partition_point(|(_, other)| *other >= size), (seen.record.name().into(), size));
            largest.truncate(count);
        }
        largest
    }

    /// Things that the player should be told, such as a clash between tabs. Each is handed over once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }
}
