use gloo_storage::{LocalStorage, Storage};

use crate::storage::{Store, StoreFull};

pub struct LocalStore(web_sys::Storage);

impl LocalStore {
    pub fn open() -> Option<Self> {
        // gloo-storage throws when storage is blocked, so look first. Its typed methods would encode our JSON again.
        web_sys::window()?.local_storage().ok()??.length().ok()?;
        Some(Self(LocalStorage::raw()))
    }
}

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0)).filter_map(|index| self.0.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreFull> {
        self.0.set_item(key, value).or(Err(StoreFull))
    }

    fn remove(&mut self, key: &str) {
        let _ = self.0.remove_item(key);
    }
}
