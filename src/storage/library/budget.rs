//! Counts the space in use, and refuses what does not fit. Nothing that is stored ever makes way for a write.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use litemap::LiteMap;

use super::store::{Store, StoreFull};
use crate::basics::Choice;
use crate::storage::format::{ReadError, Slot, StoreKey, Stored, parse_json, read_envelope};

/// In UTF-16 characters, keys included. Safari allows little more.
pub const BUDGET: usize = 2_500_000;

/// Written and removed at once, to learn whether the browser has room.
const PROBE: &str = "pipsheet:probe";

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
}

/// The size of each of our keys, and their total.
#[derive(Default)]
struct Sizes {
    of_keys: LiteMap<String, usize>,
    total: usize,
}

impl Sizes {
    fn forget(&mut self, key: &str) {
        self.total -= self.of_keys.remove(key).unwrap_or(0);
    }

    fn note(&mut self, key: &str, size: usize) {
        self.forget(key);
        self.of_keys.insert(key.into(), size);
        self.total += size;
    }
}

/// Clones share one store and one count.
#[derive(Clone)]
pub struct BudgetedStore {
    store: Rc<RefCell<Box<dyn Store>>>,
    /// Counted when first needed, so that starting up does not wait for it.
    sizes: Rc<RefCell<Option<Sizes>>>,
}

impl BudgetedStore {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store: Rc::new(RefCell::new(store)), sizes: Rc::default() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.store.borrow().get(key)
    }

    /// Reads a record's text, among the others that are stored.
    pub fn read(&self, text: &str) -> Result<Stored, ReadError> {
        read_envelope(parse_json(text)?, &|id| parse_json(&self.get(&Slot::Record.key_for(id))?).ok())
    }

    pub fn keys(&self, slot: Slot) -> Vec<String> {
        let mut keys = self.store.borrow().keys();
        keys.retain(|key| is_in(slot, key));
        keys
    }

    /// Another tab has written.
    pub fn recount(&self) {
        self.sizes.take();
    }

    fn sizes(&self) -> RefMut<'_, Sizes> {
        let count = || {
            let mut sizes = Sizes::default();
            for key in self.store.borrow().keys().iter().filter(|key| StoreKey::read(key).is_some()) {
                sizes.note(key, size(key, &self.get(key).unwrap_or_default()));
            }
            sizes
        };
        RefMut::map(self.sizes.borrow_mut(), |sizes| sizes.get_or_insert_with(count))
    }

    pub fn size_of(&self, key: &str) -> usize {
        self.sizes().of_keys.get(key).copied().unwrap_or(0)
    }

    pub fn usage(&self) -> Usage {
        let used_by =
            |slot| self.sizes().of_keys.iter().filter(|(key, _)| is_in(slot, key)).map(|(_, size)| size).sum();
        Usage(Slot::ALL.iter().map(|&slot| (slot, used_by(slot))).collect())
    }

    /// What is left of the budget.
    pub fn room(&self) -> usize {
        BUDGET.saturating_sub(self.sizes().total)
    }

    /// Asks the browser too, whose quota other sites at the same address may have used up.
    pub fn has_room_for(&self, characters: usize) -> bool {
        let fits = characters <= self.room() && self.store.borrow_mut().set(PROBE, &" ".repeat(characters)).is_ok();
        if fits {
            self.store.borrow_mut().remove(PROBE);
        }
        fits
    }

    /// How much more would be in use with this written.
    fn growth(&self, key: &str, value: &str) -> usize {
        size(key, value).saturating_sub(self.size_of(key))
    }

    pub fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        if self.growth(key, value) > self.room() {
            return Err(StoreFull);
        }
        self.store.borrow_mut().set(key, value)?;
        self.sizes().note(key, size(key, value));
        Ok(())
    }

    /// Writes a record with whatever has changed beside it, where a blank is removed. Those go first, because other tabs
    /// read them when the record changes.
    pub fn set_with(&self, key: &str, value: &str, beside: &[(String, &str)]) -> Result<(), StoreFull> {
        let filled = beside.iter().filter(|(_, text)| !text.is_empty()).map(|(key, text)| (key.as_str(), *text));
        match filled.chain([(key, value)]).collect::<Vec<_>>().as_slice() {
            [_] => self.set(key, value)?,
            entries => self.set_all(entries)?,
        }
        beside.iter().filter(|(_, text)| text.is_empty()).for_each(|(key, _)| self.remove(key));
        Ok(())
    }

    /// Writes every key or none. It looks for room first, because each write wakes the other tabs, and two that kept
    /// writing and taking back would never come to rest.
    fn set_all(&self, entries: &[(&str, &str)]) -> Result<(), StoreFull> {
        let growth = entries.iter().map(|(key, value)| self.growth(key, value)).sum();
        if growth > 0 && !self.has_room_for(growth) {
            return Err(StoreFull);
        }
        let mut replaced = Vec::new();
        for &(key, value) in entries {
            let old = self.get(key);
            if self.set(key, value).is_err() {
                replaced.into_iter().rev().try_for_each(|(key, old)| self.put_back(key, old))?;
                return Err(StoreFull);
            }
            replaced.push((key, old));
        }
        Ok(())
    }

    fn put_back(&self, key: &str, old: Option<String>) -> Result<(), StoreFull> {
        match old {
            Some(old) => self.set(key, &old)?,
            None => self.remove(key),
        }
        Ok(())
    }

    pub fn remove(&self, key: &str) {
        self.store.borrow_mut().remove(key);
        if let Some(sizes) = &mut *self.sizes.borrow_mut() {
            sizes.forget(key);
        }
    }
}

fn is_in(slot: Slot, key: &str) -> bool {
    StoreKey::read(key).is_some_and(|key| key.slot == slot)
}
