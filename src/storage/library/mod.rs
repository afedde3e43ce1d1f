//! Keeps the shelf in the store, with its logs, restore points and settings, while other tabs write too.

mod backups;
mod budget;
mod changing;
mod importing;
mod logs;
mod merging;
mod restore_points;
mod saving;
mod settings;
mod store;
mod undo;

use std::sync::Arc;

use litemap::LiteMap;

use crate::basics::{Millis, RecordId};
use crate::dice::Generator;
use crate::sheet::History;
use crate::storage::format::Record;
use crate::storage::shelf::Shelf;
use budget::Budgeted;
pub use budget::{BUDGET, Usage};
use changing::{Latest, Staged};
pub(crate) use importing::Import;
pub(crate) use logs::DICE_LOG;
pub use restore_points::RestorePoint;
use saving::{LastSeen, Shelved};
pub use settings::Setting;
pub(crate) use settings::preferences;
pub use store::{MemoryStore, Store, StoreFull};
pub use undo::Replay;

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

/// One tab's view of everything that is stored, and the only way to change it.
pub struct Library {
    store: Budgeted,
    clock: Clock,
    rng: Generator,
    shelf: Shelf,
    /// Each record as this tab last read or wrote it.
    last_seen: LiteMap<RecordId, LastSeen>,
    unreadable: Vec<Unreadable>,
    history: History,
    /// The sheet that the player is looking at. A change made there is that sheet's to undo.
    pub(crate) open_sheet: Option<RecordId>,
    /// How many steps have gone into the history.
    pub(crate) steps_made: usize,
    staged: Option<Staged>,
    latest: Vec<Latest>,
    /// The copy of another tab's version that was made for each record whose own version is still unsaved.
    clash_copies: LiteMap<RecordId, Arc<Record>>,
    /// The records whose unsaved changes include a command's.
    waiting_commands: Vec<RecordId>,
    /// Log lines that storage refused.
    waiting_rolls: LiteMap<RecordId, Vec<String>>,
    waiting_settings: LiteMap<&'static str, String>,
    shelved: LiteMap<RecordId, Shelved>,
    notices: Vec<String>,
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
            let size = budget::size(&seen.record.portrait, &seen.text);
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
