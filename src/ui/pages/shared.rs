//! What a share link opens.

use crate::browser::address;
use crate::exchange::ImportPreview;
use crate::storage::RecordKind;
use crate::ui::prelude::*;
use crate::ui::sharing::{Reading, compare_with_actions, preview_of};

pub fn shared_page(data: String) -> View {
    let link = Route::Shared(address::decode(&data)).href();
    let reading = Reading::of(app().with_library(|library| ImportPreview::of_text(&link, library)));
    let contents = reading.preview.contents();
    let record = contents.items.last().map(|item| &item.record);
    let title = match record.map(|record| record.kind()) {
        Some(RecordKind::Pack) => "Shared pack",
        Some(RecordKind::Table) => "Shared table",
        Some(RecordKind::Game) => "Shared game",
        Some(RecordKind::Organisation) => "Shared organisation",
        _ => "Shared character",
    };
    crate::browser::focus::set_title(title);
    let header = plain_header(title, "Nothing is stored until you add it.", Vec::new());
    block("page narrow", views![header, preview_of(once_compared(reading))])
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
