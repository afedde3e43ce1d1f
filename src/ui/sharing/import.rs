use leptos::ev::DragEvent;

use super::preview::{Reading, preview};
use crate::browser::{address, device};
use crate::exchange::{TOO_BIG, read_bytes, read_text};
use crate::storage::MAX_FILE;
use crate::ui::prelude::*;

pub fn import() -> View {
    let reading = Place::local(Reading::default());
    let pasted = reading.via(
        |reading| reading.pasted.clone(),
        |reading, pasted| {
            *reading = reading.next((!pasted.trim().is_empty()).then(|| read_text(&pasted)));
            reading.pasted = pasted;
        },
    );
    let open = move |file: web_sys::File| {
        let show = move |read| reading.set(reading.peek().next(Some(read)));
        // Refused by its size alone, before any of it is read.
        if file.size() > MAX_FILE as f64 {
            return show(Err(TOO_BIG.into()));
        }
        device::read_file(&file, move |bytes| show(bytes.and_then(|bytes| read_bytes(&bytes))));
    };
    let on_drop = move |event: DragEvent| {
        event.prevent_default();
        let Some(dropped) = event.data_transfer() else { return };
        match dropped.files().and_then(|files| files.get(0)) {
            Some(file) => open(file),
            None => pasted.set(dropped.get_data("text").unwrap_or_default()),
        }
    };
    let parts = views![
        hint(
            "A Pipsheet file, backup or link, a WOIN stat block, or a Foundry VTT actor. Nothing is stored until you say so."
        ),
        block("drop-zone", views![file_chooser("Choose a file", Box::new(open)), span("hint", "or drop one here")]),
        text_area("Paste", pasted),
        preview(reading),
    ];
    view! { <div class="stack" on:dragover=|event: DragEvent| event.prevent_default() on:drop=on_drop>{group(parts)}</div> }
        .erase()
}

pub fn shared_page(data: &str) -> View {
    let read = read_text(&Route::Shared(address::decode(data)).href());
    let header = plain_header("Shared character", "Nothing is stored until you add it.", Vec::new());
    block("page narrow", views![header, preview(Place::local(Reading::default().next(Some(read))))])
}
