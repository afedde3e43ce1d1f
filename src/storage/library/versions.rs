//! For each character that has been handed over, the versions that were exchanged. To storage they are only text.

use litemap::LiteMap;

use super::budget::BudgetedStore;
use super::store::StoreFull;
use crate::basics::RecordId;
use crate::storage::format::Slot;

pub struct StoredVersions {
    store: BudgetedStore,
    /// Those of the records that were deleted for good, which Undo may bring back.
    removed: LiteMap<RecordId, String>,
}

impl StoredVersions {
    pub(super) fn new(store: BudgetedStore) -> Self {
        Self { store, removed: LiteMap::new() }
    }

    pub fn get(&self, id: RecordId) -> Option<String> {
        self.store.get(&Slot::Versions.key_for(id))
    }

    pub fn set(&self, id: RecordId, text: &str) -> Result<(), StoreFull> {
        self.store.set(&Slot::Versions.key_for(id), text)
    }

    pub(super) fn remove(&mut self, id: RecordId) {
        if let Some(text) = self.get(id) {
            self.removed.insert(id, text);
            self.store.remove(&Slot::Versions.key_for(id));
        }
    }

    /// With no room for them, the next update has no version in common, and asks more.
    pub(super) fn put_back(&mut self, id: RecordId) {
        self.removed.remove(&id).inspect(|text| _ = self.set(id, text));
    }
}
