//! The Share and More buttons in a record's header, and the button that frees room.

mod free_room;
mod history;

use crate::storage::Setting;
use crate::ui::prelude::*;
use crate::ui::records::{delete, duplicate, name_of};
use crate::ui::sharing;
use free_room::free_room;
use history::history;

pub fn share_button(id: RecordId) -> Button {
    button("Share", move || app().open_dialog("Share", move || later!(sharing::share, id: RecordId)))
}

pub fn private_notes(id: RecordId) -> View {
    let record = app().record(id);
    text_area("Private notes", at!(record.private_notes)).placeholder("They are never shared or handed back.").into()
}

pub fn free_room_button() -> Button {
    button("Free some room", || {
        app().update(|library| library.refresh());
        app().open_dialog("Free some room", || later!(free_room));
    })
}

/// A table has no address of its own: it is opened on the Table page.
fn open(id: RecordId) {
    if app().shelf.peek().table(id).is_none() {
        return Route::Sheet(id).open();
    }
    app().close_dialog();
    app().set_setting(Setting::Table, &id.to_string());
    app().say(&format!("This is {}.", name_of(id)));
}

pub fn menu_button(id: RecordId, extras: impl Fn(RecordId) -> Vec<View> + Copy + Send + Sync + 'static) -> Button {
    let menu = move || {
        let mut entries = extras(id);
        if app().shelf.peek().get(id).is_some_and(|record| record.is_a_character()) {
            let notes = move || app().open_dialog("Private notes", move || later!(private_notes, id: RecordId));
            entries.extend(views![button("Scan", sharing::open_scanner), button("Private notes", notes)]);
        }
        entries.extend(views![
            button("History", move || app().open_dialog("History", move || later!(history, id: RecordId))),
            button("Duplicate", move || duplicate(id).into_iter().for_each(open)),
            button("Delete", move || {
                if delete(id) {
                    Route::Home.open();
                }
            }),
        ]);
        block("menu", entries)
    };
    icon_button(Icon::More, "More actions", move || app().open_dialog("More", menu))
}
