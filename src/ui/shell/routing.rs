//! From an address to its page.

use crate::browser::focus;
use crate::storage::RecordKind;
use crate::ui::pages::{about, characters, dice, game, missing, rules, settings, shared, sheet, table};
use crate::ui::prelude::*;

pub fn page(route: &Route) -> View {
    let (title, view) = match route {
        Route::Home => ("Characters", characters::characters_page()),
        Route::Sheet(id) | Route::Game(id) => return record_page(*id),
        Route::Table => ("Table", table::table_page()),
        Route::Dice(query) => return dice::dice_page(query),
        Route::Settings => ("Settings", settings::settings_page()),
        Route::Rules => ("Rules", rules::rules_page()),
        Route::About => ("About", about::about_page()),
        Route::Shared(data) => ("Shared character", shared::shared_page(data)),
        Route::Unknown => ("Not found", missing::missing_page(None)),
    };
    focus::set_title(title);
    view
}

/// It follows the record, which Undo or another tab can take away or bring back.
fn record_page(id: RecordId) -> View {
    switch(
        move || app().shelf.get().in_use(id).map(|record| record.kind()),
        move |kind| match kind {
            Some(RecordKind::Woin) => sheet::woin_sheet(id),
            Some(RecordKind::Lucky) => sheet::lucky_sheet(id),
            Some(RecordKind::Organisation) => sheet::organisation_sheet(id),
            Some(RecordKind::Game) => game::game_page(id),
            Some(RecordKind::Table) | None => copy_page(id),
        },
    )
}

/// A copy of an NPC has an address, but no record.
fn copy_page(id: RecordId) -> View {
    let table = **app().table();
    let seat = table.map(move |table| {
        table.seats.iter().find(|seat| seat.copy_id() == Some(id) && !seat.is_vacant(&*app().shelf.get())).cloned()
    });
    switch(
        move || seat.get().is_some(),
        move |_| match &*seat.peek() {
            Some(seat) => sheet::copy_sheet(table, seat),
            None => missing::missing_page(Some(id)),
        },
    )
}
