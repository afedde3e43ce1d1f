//! An address that leads nowhere, or to something that is not here.

use crate::ui::prelude::*;
use crate::ui::records::restore;

pub fn missing_page(id: Option<RecordId>) -> View {
    let trashed = id.filter(|&id| app().shelf.peek().get(id).is_some_and(|record| record.trashed));
    let (title, words) = match (id, trashed) {
        (_, Some(_)) => ("This is in the trash", "Nothing is lost. Restore it to carry on."),
        (Some(_), None) => (
            "This is not on this device",
            "Sheets live in the browser and at the address where they were made. To move one, use Share there and Import here.",
        ),
        (None, None) => ("There is no such page", "The address may have been cut short."),
    };
    let restore = trashed.map_or_else(nothing, |id| button("Restore", move || restore(id)).primary().into());
    let ways_on = actions(views![restore, link("button", &Route::Home, views![span("", "See all characters")])]);
    block("page", views![plain_header(title, words, views![undo_buttons()]), ways_on])
}
