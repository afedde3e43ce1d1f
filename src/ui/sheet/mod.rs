//! What sheets of either game share: finding the record, the header and the portrait.

mod history;
mod menu;
mod print;

pub use menu::{delete, duplicate, menu_button, print_entries, restore, share_button};
pub use print::{boxed, print_list, print_sheet, print_text, ticks};

use super::prelude::*;
use super::{lucky, woin};
use crate::basics::Tally;
use crate::browser::{device, focus};
use crate::storage::RecordKind;

pub fn sheet(id: RecordId) -> View {
    let kind = app().shelf.map(move |shelf| shelf.in_use(id).map(|record| record.kind()));
    switch(
        move || kind.get().map_or("", Choice::key).into(),
        move || match *kind.peek() {
            Some(RecordKind::Woin) => woin::sheet(id),
            Some(RecordKind::Lucky) => lucky::sheet(id),
            Some(RecordKind::Organisation) => lucky::organisation_sheet(id),
            Some(RecordKind::Game) => lucky::game_page(id),
            Some(RecordKind::Table) | None => copy_at_table(id),
        },
    )
}

fn copy_at_table(id: RecordId) -> View {
    let table = *app().table();
    let seat = table.map(move |table| {
        table.seats.iter().find(|seat| seat.copy_id() == Some(id) && !seat.is_vacant(&*app().shelf.get())).cloned()
    });
    switch(
        move || seat.get().is_some().to_string(),
        move || seat.peek().as_ref().as_ref().map_or_else(|| not_here(Some(id)), |seat| woin::copy_sheet(table, seat)),
    )
}

pub fn not_here(id: Option<RecordId>) -> View {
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

pub fn is_editing(id: RecordId) -> bool {
    *app().editing.get() == Some(id)
}

/// Play or Edit, whichever the sheet is in.
pub fn by_mode(
    id: RecordId,
    play: impl Fn() -> View + Send + Sync + 'static,
    edit: impl Fn() -> View + Send + Sync + 'static,
) -> View {
    switch(move || is_editing(id).to_string(), move || if is_editing(id) { edit() } else { play() })
}

/// A record's name, which is also the page's title.
pub fn title(id: RecordId) -> View {
    let name = app().shelf.map(move |shelf| shelf.get(id).map(|record| record.name().to_owned()).unwrap_or_default());
    text(move || {
        focus::set_title(&name.get());
        name.cloned()
    })
}

/// `extras` are the game's own entries in the menu.
pub fn header(id: RecordId, subtitle: View, extras: fn(RecordId) -> Vec<View>) -> View {
    let image = app().shelf.map(move |shelf| shelf.get(id).map(|record| record.portrait.clone()).unwrap_or_default());
    let mode = draw(move || match is_editing(id) {
        true => button("Play", || app().editing.set(None)).primary().into(),
        false => button("Edit", move || app().editing.set(Some(id))).into(),
    });
    page_header(
        draw(move || portrait(&image.get())),
        title(id),
        subtitle,
        views![undo_buttons(), share_button(id), mode, menu_button(id, extras)],
    )
}

pub fn portrait_controls(id: RecordId) -> View {
    let record = app().record(id);
    let image = at!(record.portrait);
    let chosen = move |file: web_sys::File| {
        device::shrink_portrait(&file, move |shrunk| {
            app().report(shrunk.and_then(|shrunk| image.write("change the portrait".into(), shrunk)));
        });
    };
    let remove =
        move || button("Remove portrait", move || image.edit("remove the portrait", String::clear)).quiet().into();
    actions(views![file_chooser("Choose a portrait", Box::new(chosen)), when(move || !image.get().is_empty(), remove)])
}

/// A label that opens the reasons for a number.
pub fn explained(label: &str, name: &str, tally: Tally) -> View {
    let title = name.to_owned();
    let open = move || {
        let tally = tally.clone();
        app().open_dialog(&title, move || tally_table(&tally));
    };
    button(label, open).class("why").name(&format!("{label}: explain {name}")).into()
}
