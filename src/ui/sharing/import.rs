use std::time::Duration;

use leptos::ev::{self, DragEvent};
use leptos::prelude::{set_timeout, window_event_listener};
use web_sys::FileList;

use super::{Reading, preview};
use crate::browser::device::{self, ReadFile};
use crate::exchange::Intake;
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

/// Against what is stored now, which a sleeping tab may not have seen.
fn read(intake: impl Fn(&crate::storage::Library) -> Result<Intake, Refusal>) -> Reading {
    app().update(|library| library.refresh());
    Reading::of(app().with_library(intake))
}

fn read_files(files: &[ReadFile]) -> Reading {
    read(|library| Intake::of_files(files, library))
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
    let reading = Local::new(if dropped.is_empty() { Reading::default() } else { read_files(&dropped) });
    let pasted = Local::new(String::new());
    let read_if_still = move |text: String| match *pasted.peek() == text {
        true if text.trim().is_empty() => reading.set(Reading::default()),
        true => reading.set(read(|library| Intake::of_text(&text, library))),
        false => {}
    };
    let paste = pasted.via(String::clone, move |pasted, text| {
        pasted.clone_from(&text);
        // An on-screen keyboard pastes a line at a time, so only the text that stays is read.
        set_timeout(move || read_if_still(text), Duration::ZERO);
    });
    let open = move |files: &FileList| {
        pasted.set(String::new());
        device::read_files(files, Box::new(move |files| reading.set(read_files(&files))));
    };
    stack(views![
        hint(
            "A Pipsheet file, backup or link, a WOIN stat block, or a Foundry VTT actor. You see it before it is stored."
        ),
        block(
            "drop-zone",
            views![file_chooser("Choose a file", true, Box::new(open)), span("hint", "or drop some here")]
        ),
        text_area("Paste", paste),
        preview(reading),
    ])
}
