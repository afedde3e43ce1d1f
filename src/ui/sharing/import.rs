use std::time::Duration;

use leptos::ev::{self, DragEvent};
use leptos::prelude::{set_timeout, window_event_listener};
use web_sys::FileList;

use super::{Reading, preview};
use crate::browser::device;
use crate::exchange::Intake;
use crate::ui::prelude::*;

pub fn open_import(reading: Reading) {
    app().open_dialog("Import", move || import(Local::new(reading.clone())));
}

/// Against what is stored now, which a sleeping tab may not have seen.
fn read(intake: impl Fn(&crate::storage::Library) -> Result<Intake, Refusal>) -> Reading {
    app().update(|library| library.refresh());
    Reading::of(app().with_library(intake))
}

fn read_files(files: &FileList, show: impl FnOnce(Reading) + 'static) {
    device::read_files(files, Box::new(move |files| show(read(|library| Intake::of_files(&files, library)))));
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
            read_files(&files, open_import);
        }
    });
}

fn import(reading: Local<Reading>) -> View {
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
        read_files(files, move |read| reading.set(read));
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
