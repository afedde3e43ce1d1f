//! Counts the space in use, and makes room by letting old rolls and restore points go.

use std::cell::OnceCell;

use litemap::LiteMap;

use super::{Store, StoreFull};
use crate::basics::Choice;
use crate::storage::format::{Slot, StoreKey};

/// In UTF-16 characters, keys included. Safari allows little more.
pub const BUDGET: usize = 2_500_000;
const LOG_BUDGET: usize = 300_000;
const RESTORE_BUDGET: usize = 400_000;

pub fn size(key: &str, value: &str) -> usize {
    key.len() + if value.is_ascii() { value.len() } else { value.chars().count() + surrogate_pairs(value) }
}

/// UTF-8 spends four bytes on just those characters that UTF-16 counts twice.
fn surrogate_pairs(text: &str) -> usize {
    text.bytes().filter(|&byte| byte >= 0xf0).count()
}

/// The characters in use, by slot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Usage(pub Vec<(Slot, usize)>);

impl Usage {
    pub fn total(&self) -> usize {
        self.0.iter().map(|(_, size)| size).sum()
    }

    /// What is free, or would give way to a save.
    pub fn room(&self) -> usize {
        let firm = self.0.iter().filter(|(slot, _)| !matches!(slot, Slot::Log | Slot::RestorePoint));
        BUDGET.saturating_sub(firm.map(|(_, size)| size).sum())
    }
}

/// The size of each of our keys, with a running total for each slot.
#[derive(Default)]
struct Sizes {
    of_keys: LiteMap<String, (Slot, usize)>,
    of_slots: [usize; Slot::ALL.len()],
}

impl Sizes {
    fn forget(&mut self, key: &str) {
        if let Some((slot, size)) = self.of_keys.remove(key) {
            self.of_slots[slot.index()] -= size;
        }
    }

    fn note(&mut self, key: &str, size: usize) {
        self.forget(key);
        if let Some(StoreKey { slot, .. }) = StoreKey::read(key) {
            self.of_keys.insert(key.into(), (slot, size));
            self.of_slots[slot.index()] += size;
        }
    }
}

pub(super) struct Budgeted {
    store: Box<dyn Store>,
    /// Counted when first needed, so that starting up does not wait for it.
    sizes: OnceCell<Sizes>,
}

impl Budgeted {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, sizes: OnceCell::new() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    pub fn keys(&self, slot: Slot) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| StoreKey::read(key).is_some_and(|key| key.slot == slot));
        keys
    }

    /// Another tab has written.
    pub fn recount(&mut self) {
        self.sizes.take();
    }

    fn sizes(&self) -> &Sizes {
        self.sizes.get_or_init(|| {
            let mut sizes = Sizes::default();
            for key in self.store.keys().iter().filter(|key| StoreKey::read(key).is_some()) {
                sizes.note(key, size(key, &self.store.get(key).unwrap_or_default()));
            }
            sizes
        })
    }

    fn used_by(&self, slot: Slot) -> usize {
        self.sizes().of_slots[slot.index()]
    }

    pub fn usage(&self) -> Usage {
        Usage(Slot::ALL.iter().map(|&slot| (slot, self.used_by(slot))).collect())
    }

    pub fn remove(&mut self, key: &str) {
        self.store.remove(key);
        if let Some(sizes) = self.sizes.get_mut() {
            sizes.forget(key);
        }
    }

    /// How much more would be in use with something of this size written.
    fn growth(&self, key: &str, size: usize) -> usize {
        size.saturating_sub(self.sizes().of_keys.get(key).map_or(0, |(_, size)| *size))
    }

    /// Writes within the budget, and pushes nothing out.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), StoreFull> {
        let size = size(key, value);
        if self.growth(key, size) > BUDGET.saturating_sub(self.usage().total()) {
            return Err(StoreFull);
        }
        self.store.set(key, value)?;
        if let Some(sizes) = self.sizes.get_mut() {
            sizes.note(key, size);
        }
        Ok(())
    }

    /// Writes a log or a restore point, and then holds its slot to its share.
    pub fn set_within_share(&mut self, slot: Slot, key: &str, value: &str) -> Result<(), StoreFull> {
        self.set(key, value)?;
        let share = if slot == Slot::Log { LOG_BUDGET } else { RESTORE_BUDGET };
        while self.used_by(slot) > share && self.give_way(slot).is_some() {}
        Ok(())
    }

    /// Writes what must not be lost. If even making room does not help, what gave way is put back.
    pub fn set_making_room(&mut self, key: &str, value: &str) -> Result<(), StoreFull> {
        if self.growth(key, size(key, value)) > self.usage().room() {
            return Err(StoreFull);
        }
        let mut given_up = Vec::new();
        while self.set(key, value).is_err() {
            match self.give_way(Slot::Log).or_else(|| self.give_way(Slot::RestorePoint)) {
                Some(old) => given_up.push(old),
                None => {
                    for (key, old) in given_up.iter().rev() {
                        let _ = self.set(key, old);
                    }
                    return Err(StoreFull);
                }
            }
        }
        Ok(())
    }

    /// Drops the older part of the longest log, or the oldest restore point. Returns the key and what it held.
    fn give_way(&mut self, slot: Slot) -> Option<(String, String)> {
        // Restore points' keys start with their time, so the first is the oldest.
        let mut candidates = self.sizes().of_keys.iter().filter(|(_, (other, _))| *other == slot);
        let chosen = if slot == Slot::Log { candidates.max_by_key(|(_, (_, size))| *size) } else { candidates.next() };
        let key = chosen?.0.clone();
        let old = self.get(&key).unwrap_or_default();
        let lines: Vec<&str> = if slot == Slot::Log { old.lines().collect() } else { Vec::new() };
        let rest = lines[lines.len().div_ceil(4)..].join("\n");
        // Shrinking first shows whether the store takes writes at all. If not, nothing could be put back.
        self.set(&key, &rest).ok()?;
        if rest.is_empty() {
            self.remove(&key);
        }
        Some((key, old))
    }
}
