use std::{cell::RefCell, rc::Rc};

use litemap::LiteMap;

/// A write was refused, and the old value stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreFull;

/// localStorage, or something that stands in for it.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreFull>;
    fn remove(&mut self, key: &str);
}

/// For when the browser blocks storage, and for tests. Clones share their contents, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<LiteMap<String, String>>>);

impl Store for MemoryStore {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreFull> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}
