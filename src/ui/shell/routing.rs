//! From an address to its page.

use crate::browser::focus;
use crate::storage::{RecordKind, Shelf};
use crate::table::{Seat, Table};
use crate::ui::pages::{
    about, builder, characters, compendium, dice, game, missing, pack, rules, settings, shared, sheet, table,
};
use crate::ui::prelude::*;
use crate::ui::records::route_to;

pub fn page(route: &Route) -> View {
    let (title, view) = match route.clone() {
        Route::Home => ("Characters", characters::characters_page()),
        Route::Sheet(id) | Route::Game(id) | Route::Build(id) | Route::Pack(id) => return record_page(id),
        Route::Compendium(query) => ("Compendium", later!(compendium::compendium_page, query: Query)),
        Route::Table => ("Table", later!(table::table_page)),
        Route::Dice(query) => return later!(dice::dice_page, query: Query),
        Route::Settings => ("Settings", later!(settings::settings_page)),
        Route::Rules => ("Rules", later!(rules::rules_page)),
        Route::About => ("About", later!(about::about_page)),
        Route::Shared(data) => return later!(shared::shared_page, data: String),
        Route::Unknown => ("Not found", missing::missing_page(None)),
    };
    focus::set_title(title);
    view
}

/// It follows the record, which Undo or another tab can take away or bring back.
fn record_page(id: RecordId) -> View {
    let about = move |shelf: &Shelf| shelf.in_use(id).map(|record| (record.kind(), route_to(record)));
    let record = app().only(id);
    switch(
        move || about(&record.get()),
        move |about| {
            // Finish, and undoing it, turn a draft's page into a sheet's and back.
            about
                .iter()
                .filter(|(_, route)| app().route().record() == Some(id) && app().route() != *route)
                .for_each(|(_, route)| app().readdress(route.clone()));
            match about {
                Some((_, Route::Build(_))) => later!(builder::builder_page, id: RecordId),
                Some((RecordKind::Pack, _)) => later!(pack::pack_page, id: RecordId),
                Some((RecordKind::Woin, _)) => sheet::woin_sheet(id),
                Some((RecordKind::Lucky, _)) => sheet::lucky_sheet(id),
                Some((RecordKind::Organisation, _)) => later!(sheet::organisation_sheet, id: RecordId),
                Some((RecordKind::Game, _)) => later!(game::game_page, id: RecordId),
                Some((RecordKind::Table, _)) | None => copy_page(id),
            }
        },
    )
}

/// A copy of an NPC has an address, but no record.
fn copy_page(id: RecordId) -> View {
    let table = app().table_to_read();
    let seat = table.map(move |table| table.seats.iter().find(|seat| seat.copy_id() == Some(id)).cloned());
    switch(
        move || seat.get().is_some(),
        move |_| match &*seat.peek() {
            Some(seat) => {
                let seat = seat.clone();
                later!(sheet::copy_sheet, table: Live<Table>, seat: Seat)
            }
            None => missing::missing_page(Some(id)),
        },
    )
}
