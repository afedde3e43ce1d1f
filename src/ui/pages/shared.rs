//! What a share link opens.

use crate::browser::{address, device};
use crate::exchange::ImportPreview;
use crate::storage::RecordKind;
use crate::ui::prelude::*;
use crate::ui::sharing::{Reading, compare_with_actions, open_scanner, preview_of};

pub fn shared_page(data: String) -> View {
    let link = Route::Shared(address::decode(&data)).href();
    // This tab may have slept through another's changes.
    app().update(|library| library.refresh());
    let reading = Reading::of(app().with_library(|library| ImportPreview::of_text(&link, library)));
    let contents = reading.preview.contents();
    let record = contents.items.last().map(|item| &item.record);
    let title = match record.map(|record| record.kind()) {
        _ if contents.is_a_hand_back() => "From the table",
        None => "Shared link",
        Some(RecordKind::Pack) => "Shared pack",
        Some(RecordKind::Table) => "Shared table",
        Some(RecordKind::Game) => "Shared game",
        Some(RecordKind::Organisation) => "Shared organisation",
        _ => "Shared character",
    };
    crate::browser::focus::set_title(title);
    let until = if reading.preview.is_an_update() {
        "Nothing changes until you tap Update."
    } else {
        "Nothing is stored until you add it."
    };
    let scan = reading.trouble.is_some().then(|| button("Scan", open_scanner).into());
    let header = plain_header(title, if contents.is_empty() { "" } else { until }, Vec::from_iter(scan));
    block("page narrow", views![header, preview_of(once_compared(reading)), to_the_installed_app(link)])
}

/// On an iPhone or an iPad a link always opens in the browser, which does not share the installed app's storage.
fn to_the_installed_app(link: String) -> View {
    if !device::can("add-to-home-screen") {
        return nothing();
    }
    let words = "Is Pipsheet on your Home Screen? That one keeps its own characters. Copy this link, and paste it under Scan there.";
    let copy = button("Copy link", move || app().copy(&format!("{}{link}", address::site())));
    block("actions unbroken", views![span("hint grow", words), copy])
}

fn once_compared(reading: Reading) -> Local<Reading> {
    if !reading.preview.waits_for_actions(&app().shelf.peek()) {
        return Local::new(reading);
    }
    let (shown, mut preview) = (Local::new(Reading::default()), reading.preview);
    leptos::task::spawn_local(async move {
        compare_with_actions(&mut preview).await;
        shown.set(Reading::of(Ok(preview)));
    });
    shown
}
