//! The bridge to `shell/device.js`, where feature detection is much shorter than through web-sys.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList};

use crate::basics::{Millis, Refusal};
use crate::exchange::TOO_BIG;
use crate::storage::{MAX_FILE, MAX_PORTRAIT};

#[wasm_bindgen(js_namespace = pipsheet)]
extern "C" {
    pub fn download(name: &str, text: &str);
    pub fn can(feature: &str) -> bool;
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(theme: &str);
    #[wasm_bindgen(js_name = placeMessage)]
    pub fn place_message();
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(on: bool);
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();
    #[wasm_bindgen(js_name = buildName)]
    pub fn build_name() -> String;
    #[wasm_bindgen(js_name = warnOnLeaving)]
    pub fn warn_on_leaving(on: bool);
    /// Has [`watch`] report "flush" once the page has painted.
    #[wasm_bindgen(js_name = flushAfterPaint)]
    pub fn flush_after_paint();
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
    #[wasm_bindgen(js_name = readText)]
    fn read_text(file: &File) -> Promise;
    #[wasm_bindgen(js_name = shrinkPortrait)]
    fn shrink(file: &File, most: usize) -> Promise;
    #[wasm_bindgen(js_name = watch)]
    fn watch_events(report: &JsValue);
}

/// Calls back once with what the promise gave, or with `None` if it failed.
fn when_settled(promise: &Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    let future = JsFuture::from(promise.clone());
    leptos::task::spawn_local(async move { done(future.await.ok()) });
}

pub fn time_in_words(at: Millis) -> String {
    format_time(at as f64)
}

pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    when_settled(&copy_text(text), Box::new(move |result| done(result.is_some())));
}

/// Shares the text as a file, or with a blank name as a link.
pub fn share(name: &str, text: &str, done: impl FnOnce(bool) + 'static) {
    when_settled(&share_text(name, text), Box::new(move |result| done(result.is_some())));
}

/// A file's name, and its text.
pub type ReadFile = (String, Result<String, Refusal>);

/// One past the limit is refused by its size alone, before any of it is read.
pub fn read_files(files: &FileList, done: Box<dyn FnOnce(Vec<ReadFile>)>) {
    let files: Vec<File> = (0..files.length()).filter_map(|index| files.get(index)).collect();
    leptos::task::spawn_local(async move {
        let (mut read, mut size) = (Vec::new(), 0.0);
        for file in files {
            let text = if size + file.size() > MAX_FILE as f64 {
                Err(TOO_BIG.into())
            } else {
                size += file.size();
                let text = JsFuture::from(read_text(&file)).await;
                text.ok().and_then(|text| text.as_string()).ok_or("That file could not be opened.".into())
            };
            read.push((file.name(), text));
        }
        done(read);
    });
}

pub fn shrink_portrait(file: &File, done: impl FnOnce(Result<String, Refusal>) + 'static) {
    let unreadable = "That file is not a picture that this browser can open. Try a JPEG or a PNG.";
    let promise = shrink(file, MAX_PORTRAIT);
    when_settled(
        &promise,
        Box::new(move |image| done(image.and_then(|image| image.as_string()).ok_or(unreadable.into()))),
    );
}

/// Reports, by name, what happens outside the app: see `Reporter` in `shell/pipsheet.d.ts`.
pub fn watch(report: impl Fn(String) + 'static) {
    watch_events(&Closure::<dyn Fn(String)>::new(report).into_js_value());
}
