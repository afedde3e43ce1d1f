//! The one dialog, and the passing messages, which must be inside it to be seen and heard while it is open.

use std::time::Duration;

use leptos::prelude::{queue_microtask, set_timeout};

use crate::browser::focus;
use crate::ui::prelude::*;

pub fn dialog() -> View {
    let is_open = || app().dialog.get().content.is_some();
    let on_cancel = |event: leptos::ev::Event| {
        // A file input's own "cancel" bubbles up to here.
        if event.target() == event.current_target() {
            app().close_dialog();
        }
    };
    view! {
        <dialog aria-labelledby="dialog-title" on:cancel=on_cancel>
            {switch(|| app().dialog.get().serial.to_string(), content)} {when(is_open, messages)}
        </dialog>
        {when(move || !is_open(), messages)}
    }
    .erase()
}

fn content() -> View {
    let dialog = app().dialog.peek();
    let Some(content) = &dialog.content else { return nothing() };
    queue_microtask(focus::show_dialog);
    let title = view! { <h2 id="dialog-title" tabindex="-1">{dialog.title.clone()}</h2> }.erase();
    let close = icon_button(Icon::Close, "Close", || app().close_dialog()).quiet();
    group(views![block("dialog-head", views![title, close]), block("dialog-body", views![content.run()])])
}

fn messages() -> View {
    // What was announced before this region was made is old news.
    let heard = app().announcement.peek().serial;
    let announcement = move || {
        let message = app().announcement.peek();
        paragraph("", if message.serial > heard { &message.text } else { "" })
    };
    view! {
        <div class="toast" role="status">{switch(|| app().toast.get().serial.to_string(), toast)}</div>
        <div class="unseen" aria-live="polite" id="announcer">{switch(|| app().announcement.get().serial.to_string(), announcement)}</div>
    }
    .erase()
}

fn toast() -> View {
    let message = app().toast.peek();
    let serial = message.serial;
    let clear = move || {
        if app().toast.peek().serial == serial {
            app().say("");
        }
    };
    if !message.text.is_empty() {
        set_timeout(clear, Duration::from_millis(2500 + 60 * message.text.len().min(200) as u64));
    }
    paragraph("", &message.text)
}
