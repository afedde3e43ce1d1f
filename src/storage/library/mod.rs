//! Keeps the shelf in the store, with its logs, restore points and settings, while other tabs write too.

pub mod backups;
mod before_actions;
mod budget;
mod changing;
mod importing;
mod logs;
mod merging;
mod restore_points;
mod saving;
mod settings;
pub mod space;
mod step_words;
mod store;
mod undo;
mod versions;

use std::sync::Arc;

use litemap::LiteMap;

use crate::basics::{Millis, RecordId};
use crate::dice::Generator;
use crate::sheet::UndoHistory;
use crate::storage::format::Record;
use crate::storage::shelf::Shelf;
pub use budget::BUDGET;
use budget::BudgetedStore;
pub use changing::Edit;
use changing::{Latest, Staged};
pub(crate) use importing::{Import, room_to_import};
pub(crate) use logs::DICE_LOG;
use logs::Logs;
use restore_points::RestorePoints;
pub use restore_points::{HISTORY_LENGTH, Reason, RestorePoint};
use saving::LastSeen;
pub use saving::Unreadable;
pub use settings::Setting;
use settings::Settings;
pub(crate) use settings::preferences;
pub use store::{MemoryStore, Store, StoreFull};
pub use undo::Replay;
use versions::StoredVersions;

#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub now: Millis,
    /// The last local midnight.
    pub day_began: Millis,
}

pub type Clock = Box<dyn Fn() -> Moment>;

/// One tab's view of everything that is stored, and the only way to change it.
pub struct Library {
    pub logs: Logs,
    pub restore_points: RestorePoints,
    pub settings: Settings,
    pub(crate) versions: StoredVersions,
    store: BudgetedStore,
    clock: Clock,
    rng: Generator,
    shelf: Shelf,
    /// Each record as this tab last read or wrote it.
    last_seen: LiteMap<RecordId, LastSeen>,
    unreadable: Vec<Unreadable>,
    undo_history: UndoHistory,
    /// The sheet that the player is looking at. A change made there is that sheet's to undo.
    pub(crate) open_sheet: Option<RecordId>,
    /// How many steps have gone into the undo history.
    pub(crate) steps_made: usize,
    staged: Option<Staged>,
    latest: Vec<Latest>,
    /// The copy of another tab's version that was made for each record whose own version is still unsaved.
    clash_copies: LiteMap<RecordId, Arc<Record>>,
    /// The records whose unsaved changes include a command's.
    waiting_commands: Vec<RecordId>,
    notices: Vec<String>,
}

impl Library {
    pub fn open(store: Box<dyn Store>, clock: Clock, rng: Generator) -> Self {
        let store = BudgetedStore::new(store);
        let mut library = Self {
            logs: Logs::new(store.clone()),
            restore_points: RestorePoints::new(store.clone()),
            settings: Settings::new(store.clone()),
            versions: StoredVersions::new(store.clone()),
            store,
            clock,
            rng,
            shelf: Shelf::default(),
            last_seen: LiteMap::new(),
            unreadable: Vec::new(),
            undo_history: UndoHistory::default(),
            open_sheet: None,
            steps_made: 0,
            staged: None,
            latest: Vec::new(),
            clash_copies: LiteMap::new(),
            waiting_commands: Vec::new(),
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

    fn now(&self) -> Millis {
        (self.clock)().now
    }

    /// Things that the player should be told, such as a clash between tabs. Each is handed over once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }
}
