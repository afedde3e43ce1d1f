use std::time::Duration;

use leptos::ev::{self, DragEvent};
use leptos::prelude::{set_timeout, window_event_listener};
use leptos::task::spawn_local;
use web_sys::FileList;

use super::{Reading, compare_with_actions, preview_of};
use crate::browser::device::{self, ReadFile};
use crate::exchange::ImportPreview;
use crate::storage::Library;
use crate::ui::choosing::content_if_any;
use crate::ui::prelude::*;

pub fn open_import() {
    open_with(Vec::new());
}

fn open_with(dropped: Vec<ReadFile>) {
    app().open_dialog("Import", move || {
        let dropped = dropped.clone();
        later!(import, dropped: Vec<ReadFile>)
    });
}

/// A longer paste is read but not shown: a browser takes many seconds to lay it out.
const LONGEST_SHOWN: usize = 100_000;

/// Whether nothing else has been given since, and the dialog is open.
fn is_still(latest: Local<u32>, number: u32) -> bool {
    latest.try_peek().is_some_and(|latest| *latest == number)
}

/// What came from another tool or from before actions waits for the packs, so that it is previewed as it will be stored.
fn read(reading: Local<Reading>, latest: Local<u32>, preview: impl Fn(&Library) -> Result<ImportPreview, Refusal>) {
    // This tab may have slept through another's changes.
    app().update(|library| library.refresh());
    let (preview, number) = (app().with_library(preview), serial());
    latest.set(number);
    let needs_packs = |it: &ImportPreview| {
        it.contents().items.iter().any(|item| item.foreign) || it.waits_for_actions(&app().shelf.peek())
    };
    match preview {
        Ok(mut preview) if needs_packs(&preview) => spawn_local(async move {
            compare_with_actions(&mut preview).await;
            let content = content_if_any().await;
            content.iter().for_each(|content| preview.link_to(content, &app().shelf.peek()));
            if is_still(latest, number) {
                preview.keep_meanings(&reading.peek().preview, content.as_ref());
                if !preview.keep_corrections(&reading.peek().preview) {
                    app().say("That block has changed, so it is read afresh, without your corrections.");
                }
                reading.set(Reading::of(Ok(preview)));
            }
        }),
        preview => reading.set(Reading::of(preview)),
    }
}

/// Files dropped anywhere open in Import. The browser would otherwise leave the page to show them.
pub fn accept_dropped_files() {
    window_event_listener(ev::dragover, |event: DragEvent| {
        if event.data_transfer().is_some_and(|dragged| dragged.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    window_event_listener(ev::drop, |event: DragEvent| {
        if let Some(files) = event.data_transfer().and_then(|dropped| dropped.files()).filter(|it| it.length() > 0) {
            event.prevent_default();
            device::read_files(&files, Box::new(open_with));
        }
    });
}

fn import(dropped: Vec<ReadFile>) -> View {
    let (reading, latest, pasted) = (Local::new(Reading::default()), Local::new(0), Local::new(String::new()));
    let read_files = move |files: &[ReadFile]| read(reading, latest, |library| ImportPreview::of_files(files, library));
    if !dropped.is_empty() {
        read_files(&dropped);
    }

    // Counts the pastes that were too long to show. Each leaves a fresh, empty field.
    let hidden = Local::new(0);
    let read_if_still = move |text: String, number: u32| match is_still(latest, number) {
        true if text.trim().is_empty() => reading.set(Reading::default()),
        true => read(reading, latest, |library| ImportPreview::of_text(&text, library)),
        false => {}
    };
    let paste = pasted.via(String::clone, move |pasted, text| {
        *pasted = if text.len() > LONGEST_SHOWN { String::new() } else { text.clone() };
        hidden.update(|count| *count += u32::from(text.len() > LONGEST_SHOWN));
        // An on-screen keyboard pastes a line at a time, so only the text that stays is read.
        let number = serial();
        latest.set(number);
        set_timeout(move || read_if_still(text, number), Duration::ZERO);
    });
    let field = switch(
        move || *hidden.get(),
        move |&count| {
            text_area("Paste", paste).placeholder(if count > 0 { "That was too long to show here." } else { "" }).into()
        },
    );
    let open = move |files: &FileList| {
        pasted.set(String::new());
        device::read_files(files, Box::new(move |files| read_files(&files)));
    };
    stack(views![
        hint(
            "A Pipsheet file, backup or link, a WOIN stat block, or a Foundry VTT actor. You see it before it is stored."
        ),
        block(
            "drop-zone",
            views![file_chooser("Choose a file", true, Box::new(open)), span("hint", "or drop some here")]
        ),
        field,
        preview_of(reading),
    ])
}
