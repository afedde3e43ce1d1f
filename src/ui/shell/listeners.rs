//! The keyboard, and what happens outside the page.

use leptos::prelude::{Effect, window_event_listener};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::browser::{address, device, focus};
use crate::storage::Setting;
use crate::ui::prelude::*;
use crate::ui::state::{Arrived, Paper};

pub fn listen() {
    let app = app();
    device::watch(move |event| match event.as_str() {
        "address" => follow_address(Arrived::ByLink),
        "return" => follow_address(Arrived::ByHistory),
        "view" => follow_address(Arrived::AtAView),
        "back" => app.close_dialog(),
        "storage" => app.update(|library| library.refresh()),
        "flush" => app.painted(),
        "offline-ready" | "offline-not-ready" => app.works_offline.set(event == "offline-ready"),
        "update" => app.update_is_waiting.set(true),
        "awake" | "may-sleep" => app.screen_is_held_awake.set(event == "awake"),
        "narrow" | "wide" => app.narrow.set(event == "narrow"),
        "before-print" => app.paper.update(|paper| _ = paper.get_or_insert(Paper::Filled)),
        "after-print" => app.paper.set(None),
        _ => {}
    });
    window_event_listener(leptos::ev::keydown, on_key);
    crate::ui::sharing::accept_dropped_files();
    crate::ui::choosing::watch_for_sheets_from_before_actions();
    let keep_awake = Live::new(move || app.setting(Setting::KeepAwake) == "on");
    Effect::new(move || device::set_theme(&app.setting(Setting::Theme)));
    Effect::new(move || focus::set_page_classes(&app.page_classes.get().join(" ")));
    Effect::new(move || device::keep_awake(*keep_awake.get()));
}

fn follow_address(arrived: Arrived) {
    app().close_dialog();
    app().arrive_at(Route::read(&address::fragment()), arrived);
    focus::focus_heading();
}

/// On a layout with no Latin letters, such as Cyrillic or Greek, a shortcut goes by where its key is.
fn shortcut_key(event: &KeyboardEvent) -> String {
    let key = event.key();
    if key.is_ascii() { key } else { event.code().replace("Key", "") }.to_ascii_lowercase()
}

fn on_key(event: KeyboardEvent) {
    // A browser's autofill sends key events that have no key.
    if !event.is_instance_of::<KeyboardEvent>()
        || !(event.ctrl_key() || event.meta_key())
        || event.alt_key()
        || event.is_composing()
    {
        return;
    }
    // A field that is not saved, such as Search, keeps the browser's own undo.
    let unsaved_field = ":is(input[type=text], textarea):not([data-saved])";
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let own_undo = target.is_some_and(|target| target.matches(unsaved_field).unwrap_or(false));
    match shortcut_key(&event).as_str() {
        "enter" if app().dialog.peek().content.is_none() => focus::click(".roll"),
        "z" if !own_undo && !event.shift_key() => app().undo(),
        "z" | "y" if !own_undo => app().redo(),
        _ => return,
    }
    event.prevent_default();
}
