//! The bridge to `shell/device.js`, where feature detection is much shorter than through web-sys.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::File;

use crate::basics::{Millis, Refusal};

#[wasm_bindgen(js_namespace = pipsheet)]
extern "C" {
    pub fn download(name: &str, text: &str);
    pub fn can(feature: &str) -> bool;
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(theme: &str);
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(on: bool);
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();
    #[wasm_bindgen(js_name = buildName)]
    pub fn build_name() -> String;
    pub fn rescue(cause: &str);
    pub fn started();
    pub fn today() -> String;
    pub fn print();
    #[wasm_bindgen(js_name = formatTime)]
    fn format_time(at: f64) -> String;
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str) -> Promise;
    #[wasm_bindgen(js_name = share)]
    fn share_text(name: &str, text: &str) -> Promise;
    #[wasm_bindgen(js_name = shrinkPortrait)]
    fn shrink(file: &File, most: usize) -> Promise;
    #[wasm_bindgen(js_name = watch)]
    fn watch_events(report: &JsValue);
}

/// Calls back once with what the promise gave, or with `None` if it failed.
fn when_settled(promise: &Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    let future = wasm_bindgen_futures::JsFuture::from(promise.clone());
    leptos::task::spawn_local(async move { done(future.await.ok()) });
}

pub fn time_in_words(at: Millis) -> String {
    format_time(at as f64)
}

pub fn copy(text: &str, done: fn(bool)) {
    when_settled(&copy_text(text), Box::new(move |result| done(result.is_some())));
}

/// Shares the text as a file, or with a blank name as a link.
pub fn share(name: &str, text: &str, done: fn(bool)) {
    when_settled(&share_text(name, text), Box::new(move |result| done(result.is_some())));
}

pub fn read_file(file: &File, done: impl FnOnce(Result<Vec<u8>, Refusal>) + 'static) {
    let bytes = |buffer: JsValue| Uint8Array::new(&buffer).to_vec();
    when_settled(
        &file.array_buffer(),
        Box::new(move |buffer| done(buffer.map(bytes).ok_or("That file could not be opened.".into()))),
    );
}

pub fn shrink_portrait(file: &File, done: impl FnOnce(Result<String, Refusal>) + 'static) {
    let unreadable = "That file is not a picture that this browser can open. Try a JPEG or a PNG.";
    let promise = shrink(file, crate::storage::MAX_PORTRAIT);
    when_settled(
        &promise,
        Box::new(move |image| done(image.and_then(|image| image.as_string()).ok_or(unreadable.into()))),
    );
}

/// Reports, by name, what happens outside the app: see `watch` in `shell/device.js`.
pub fn watch(report: impl Fn(String) + 'static) {
    watch_events(&Closure::<dyn Fn(String)>::new(report).into_js_value());
}
