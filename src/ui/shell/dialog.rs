//! The one dialog, and the passing messages, which must be inside it to be seen and heard while it is open.

use std::time::Duration;

use leptos::prelude::{queue_microtask, request_animation_frame, set_timeout};

use super::banners::is_unsaved;
use crate::browser::{device, focus};
use crate::ui::prelude::*;
use crate::ui::state::{Dialog, Message};

/// `shield` is drawn in the dialog as well as outside it, for the same reason.
pub fn dialog(shield: impl Fn() -> View) -> View {
    let is_open = || app().dialog.get().content.is_some();
    let on_cancel = |event: leptos::ev::Event| {
        // A file input's own "cancel" bubbles up to here.
        if event.target() == event.current_target() {
            app().close_dialog();
        }
    };
    view! {
        <dialog aria-labelledby="dialog-title" on:cancel=on_cancel>
            {switch(|| app().dialog.cloned(), content)} {when(is_open, messages)} {shield()}
        </dialog>
        {when(move || !is_open(), messages)} {shield()}
    }
    .erase()
}

fn content(dialog: &Dialog) -> View {
    let Some(content) = &dialog.content else { return nothing() };
    queue_microtask(focus::show_dialog);
    let head = views![
        view! { <h2 id="dialog-title" tabindex="-1">{phrase(&dialog.title)}</h2> }.erase(),
        when(is_unsaved, || span("trouble", "Not saved")),
        undo_button(),
        icon_button(Icon::Close, "Close", || app().close_dialog()).quiet(),
    ];
    group(views![page_class("in-dialog"), block("dialog-head", head), block("dialog-body", views![content.run()])])
}

fn messages() -> View {
    // What was announced before this region was made is old news.
    let heard = app().announcement.peek().serial;
    let announcement = move |message: &Message| paragraph("", if message.serial > heard { &message.text } else { "" });
    view! {
        <div class="toast" role="status">{switch(|| app().toast.cloned(), toast)}</div>
        <div class="unseen" aria-live="polite" id="announcer">{switch(|| app().announcement.cloned(), announcement)}</div>
    }
    .erase()
}

fn toast(message: &Message) -> View {
    if message.text.is_empty() {
        return nothing();
    }
    request_animation_frame(device::place_message);
    let serial = message.serial;
    let clear = move || {
        if app().toast.peek().serial == serial {
            app().say("");
        }
    };
    let to_decide = if message.undo.is_some() { 3000 } else { 0 };
    set_timeout(clear, Duration::from_millis(2500 + to_decide + 60 * message.text.len().min(200) as u64));
    let undo = |step: &String| {
        button("Undo", || app().undo_for(None)).name(&format!("Undo: {step}")).class("take-back").into()
    };
    block("message", views![paragraph("", &message.text), message.undo.as_ref().map_or_else(nothing, undo)])
}
