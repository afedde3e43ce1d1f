use std::collections::VecDeque;

use gloo_storage::{LocalStorage, Storage};
use wasm_bindgen::prelude::*;

use crate::storage::{MemoryStore, Store, StoreFull};

/// A command writes a record or two, and their logs.
const WRITES_KEPT: usize = 6;

#[wasm_bindgen]
extern "C" {
    /// `Storage`, with its text left in JavaScript.
    #[wasm_bindgen(extends = web_sys::Storage, js_name = Storage)]
    type Raw;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_raw(this: &Raw, key: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set_raw(this: &Raw, key: &str, value: &JsValue) -> Result<(), JsValue>;
}

pub struct LocalStore {
    storage: Raw,
    /// Each is read again before the next write, and comparing it is far quicker than bringing it into the wasm.
    written: VecDeque<(JsValue, String)>,
}

impl LocalStore {
    pub fn open() -> Option<Self> {
        // gloo-storage throws when storage is blocked, so look first. Its typed methods would encode our JSON again.
        web_sys::window()?.local_storage().ok()??.length().ok()?;
        Some(Self { storage: LocalStorage::raw().unchecked_into(), written: VecDeque::new() })
    }

    /// For reading what is stored without ever writing to it.
    pub fn copy_to_memory(&self) -> MemoryStore {
        let mut memory = MemoryStore::default();
        for key in self.keys().iter().filter(|key| key.starts_with("pipsheet")) {
            if let Some(value) = self.get(key) {
                memory.set(key, &value).expect("memory has no quota");
            }
        }
        memory
    }
}

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        (0..self.storage.length().unwrap_or(0)).filter_map(|index| self.storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let stored = self.storage.get_raw(key).ok()?;
        let known = self.written.iter().find(|(written, _)| *written == stored);
        known.map(|(_, text)| text.clone()).or_else(|| stored.as_string())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StoreFull> {
        let text = JsValue::from(value);
        self.storage.set_raw(key, &text).or(Err(StoreFull))?;
        self.written.push_front((text, value.into()));
        self.written.truncate(WRITES_KEPT);
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        let _ = self.storage.remove_item(key);
    }
}
