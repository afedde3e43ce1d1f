//! The packs, which `shell/parts.js` fetches after the first screen.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = pipsheet)]
extern "C" {
    fn part(name: &str) -> Promise;
}

async fn download(name: &str) -> Option<Vec<u8>> {
    JsFuture::from(part(name)).await.ok().map(|bytes| Uint8Array::from(bytes).to_vec())
}

/// `None` if it could not be fetched or read. The browser's cache can hold half a file, so a second download goes past it.
pub async fn fetch_part<T>(name: &str, read: impl Fn(&[u8]) -> Option<T>) -> Option<T> {
    match read(&download(name).await?) {
        None => read(&download(name).await?),
        whole => whole,
    }
}
