//! The address bar. `shell/history.js` has the history.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Location, window};

fn location() -> Option<Location> {
    Some(window()?.location())
}

pub fn fragment() -> String {
    location().and_then(|location| location.hash().ok()).unwrap_or_default()
}

#[wasm_bindgen(js_namespace = pipsheet)]
extern "C" {
    pub fn go(fragment: &str);
    /// Changes the address without a new entry in the history.
    #[wasm_bindgen(js_name = rewriteAddress)]
    pub fn rewrite(fragment: &str);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = letBackCloseDialog)]
    pub fn let_back_close_dialog();
    /// Gives a view of this page an entry in the history.
    #[wasm_bindgen(js_name = showView)]
    pub fn show_view(view: &str);
    /// That of the present entry. Blank for none.
    #[wasm_bindgen(js_name = viewShown)]
    pub fn view_shown() -> String;
}

/// The site's own address. Blank for a file on disk, whose path is nobody else's business.
pub fn site() -> String {
    let address = location().and_then(|location| location.href().ok()).filter(|address| address.starts_with("http"));
    address.unwrap_or_default().split(['#', '?']).next().unwrap_or_default().into()
}

pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

pub fn decode(text: &str) -> String {
    js_sys::decode_uri_component(text).map_or_else(|_| text.into(), String::from)
}
