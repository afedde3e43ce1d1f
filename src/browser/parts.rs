//! The packs, which `shell/parts.js` fetches after the first screen.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = pipsheet)]
extern "C" {
    fn part(name: &str) -> Promise;
}

/// `None` if it could not be fetched.
pub async fn fetch_part(name: &str) -> Option<Vec<u8>> {
    JsFuture::from(part(name)).await.ok().map(|bytes| Uint8Array::from(bytes).to_vec())
}
