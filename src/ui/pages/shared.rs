//! What a share link opens.

use crate::browser::address;
use crate::exchange::Intake;
use crate::ui::prelude::*;
use crate::ui::sharing::{Reading, preview};

pub fn shared_page(data: String) -> View {
    let link = Route::Shared(address::decode(&data)).href();
    let reading = Reading::of(app().with_library(|library| Intake::of_text(&link, library)));
    let header = plain_header("Shared character", "Nothing is stored until you add it.", Vec::new());
    block("page narrow", views![header, preview(Local::new(reading))])
}
