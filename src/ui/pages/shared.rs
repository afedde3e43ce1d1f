//! What a share link opens.

use crate::browser::address;
use crate::exchange::Intake;
use crate::storage::RecordKind;
use crate::ui::prelude::*;
use crate::ui::sharing::{Reading, preview};

pub fn shared_page(data: String) -> View {
    let link = Route::Shared(address::decode(&data)).href();
    let reading = Reading::of(app().with_library(|library| Intake::of_text(&link, library)));
    let parcel = reading.intake.parcel();
    let record = parcel.items.last().map(|item| &item.arrival.record);
    let title = match record.map(|record| record.kind()) {
        Some(RecordKind::Pack) => "Shared pack",
        Some(RecordKind::Table) => "Shared table",
        Some(RecordKind::Game) => "Shared game",
        Some(RecordKind::Organisation) => "Shared organisation",
        _ => "Shared character",
    };
    crate::browser::focus::set_title(title);
    let header = plain_header(title, "Nothing is stored until you add it.", Vec::new());
    block("page narrow", views![header, preview(Local::new(reading))])
}
