//! The keyboard, and what happens outside the page.

use leptos::prelude::{Effect, window, window_event_listener};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::browser::{address, device, focus};
use crate::storage::Setting;
use crate::ui::prelude::*;
use crate::ui::state::Offline;

pub fn listen() {
    let app = app();
    device::watch(move |event| match event.as_str() {
        "address" => follow_address(),
        "storage" => app.update(|library| library.refresh()),
        "offline-ready" if *app.offline.peek() == Offline::NotYet => app.offline.set(Offline::Ready),
        "update" => app.offline.set(Offline::UpdateWaiting),
        "before-print" => app.printing.set(true),
        "after-print" => [app.printing, app.print_blank].iter().for_each(|flag| flag.set(false)),
        _ => {}
    });
    window_event_listener(leptos::ev::keydown, on_key);
    crate::ui::sharing::accept_dropped_files();
    Effect::new(move || {
        device::set_theme(&app.setting(Setting::Theme));
        device::keep_awake(app.setting(Setting::KeepAwake) == "on");
    });
}

fn follow_address() {
    let route = Route::read(&address::fragment());
    if !matches!(route, Route::Sheet(_) | Route::Game(_)) {
        app().editing.set(None);
    }
    app().close_dialog();
    app().visit(route);
    window().scroll_to_with_x_and_y(0.0, 0.0);
    focus::focus_soon("h1".into());
}

fn on_key(event: KeyboardEvent) {
    // A browser's autofill sends key events that have no key.
    if !event.is_instance_of::<KeyboardEvent>() || !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
        return;
    }
    // A field that is not saved, such as Search, keeps the browser's own undo.
    let unsaved_field = ":is(input[type=text], textarea):not([data-saved])";
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let own_undo = target.is_some_and(|target| target.matches(unsaved_field).unwrap_or(false));
    match event.key().to_ascii_lowercase().as_str() {
        "enter" if app().dialog.peek().content.is_none() => focus::click(".roll"),
        "z" if !own_undo && !event.shift_key() => app().undo(),
        "z" | "y" if !own_undo => app().redo(),
        _ => return,
    }
    event.prevent_default();
}
