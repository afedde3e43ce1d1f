use std::time::Duration;

use leptos::ev::{self, DragEvent};
use leptos::prelude::{set_timeout, window_event_listener};

use super::preview::{Reading, preview};
use crate::browser::{address, device};
use crate::exchange::{Parcel, TOO_BIG, read_bytes, read_text};
use crate::storage::MAX_FILE;
use crate::ui::prelude::*;

pub fn open_import(read: Option<Result<Parcel, Refusal>>) {
    let first = Reading::default().next(read);
    app().open_dialog("Import", move || import(Place::local(first.clone())));
}

fn read_file(file: web_sys::File, show: Box<dyn FnOnce(Result<Parcel, Refusal>)>) {
    // Refused by its size alone, before any of it is read.
    if file.size() > MAX_FILE as f64 {
        return show(Err(TOO_BIG.into()));
    }
    device::read_file(&file, move |bytes| show(bytes.and_then(|bytes| read_bytes(&bytes))));
}

/// A file dropped anywhere opens in Import. The browser would otherwise leave the page to show it.
pub fn accept_dropped_files() {
    window_event_listener(ev::dragover, |event: DragEvent| {
        if event.data_transfer().is_some_and(|dragged| dragged.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    window_event_listener(ev::drop, |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|dropped| dropped.files()?.get(0)) {
            event.prevent_default();
            read_file(file, Box::new(|read| open_import(Some(read))));
        }
    });
}

fn import(reading: Place<Reading>) -> View {
    let pasted = reading.via(
        |reading| reading.pasted.clone(),
        move |now, pasted| {
            now.pasted = pasted.clone();
            // An on-screen keyboard pastes a line at a time, so only the text that stays is read.
            let read = move || {
                if reading.peek().pasted == pasted {
                    let mut next = reading.peek().next((!pasted.trim().is_empty()).then(|| read_text(&pasted)));
                    next.pasted = pasted;
                    reading.set(next);
                }
            };
            set_timeout(read, Duration::ZERO);
        },
    );
    let open = move |file| read_file(file, Box::new(move |read| reading.set(reading.peek().next(Some(read)))));
    stack(views![
        hint(
            "A Pipsheet file, backup or link, a WOIN stat block, or a Foundry VTT actor. You see it before it is stored."
        ),
        block("drop-zone", views![file_chooser("Choose a file", Box::new(open)), span("hint", "or drop one here")]),
        text_area("Paste", pasted),
        preview(reading),
    ])
}

pub fn shared_page(data: &str) -> View {
    let read = read_text(&Route::Shared(address::decode(data)).href());
    let header = plain_header("Shared character", "Nothing is stored until you add it.", Vec::new());
    block("page narrow", views![header, preview(Place::local(Reading::default().next(Some(read))))])
}
