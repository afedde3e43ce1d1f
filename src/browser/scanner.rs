//! The bridge to `shell/scanner.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::device;
use crate::basics::{Refusal, refuse};

#[wasm_bindgen(js_namespace = pipsheet)]
extern "C" {
    #[wasm_bindgen(js_name = watchCamera)]
    fn watch(video: &str, found: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = readPhoto)]
    fn read(file: &File) -> Promise;
}

/// Is given what a code says.
pub type Found = Box<dyn Fn(String)>;

const NO_DECODER: &str = "The scanner could not be loaded. Check the connection, or paste the link.";

/// Shows the camera in the `<video>` with this id, and stops it when that leaves the page.
pub async fn watch_camera(video: &str, found: Found) -> Result<(), Refusal> {
    if !device::can("camera") {
        return refuse("A browser gives the camera only to an https address.");
    }
    let ended = JsFuture::from(watch(video, &Closure::wrap(found).into_js_value())).await;
    ended.map(drop).map_err(|cause| match cause.as_string().as_deref() {
        Some("decoder") => NO_DECODER.into(),
        Some("NotAllowedError") => {
            "The camera is not allowed. The browser's settings for this site can allow it.".into()
        }
        Some("NotFoundError") => "This device has no camera.".into(),
        _ => "The camera has stopped, or another app is using it.".into(),
    })
}

/// What its code says.
pub async fn read_photo(file: &File) -> Result<String, Refusal> {
    match JsFuture::from(read(file)).await.map(|text| text.as_string().unwrap_or_default()) {
        Ok(text) if !text.is_empty() => Ok(text),
        Ok(_) => refuse("No code could be read in that photo. Take it closer, square on and without glare."),
        Err(cause) if cause == "decoder" => refuse(NO_DECODER),
        Err(_) => refuse("That file is not a picture that this browser can open. Try a JPEG or a PNG."),
    }
}
