//! What can be done to a whole record.

use super::history::history;
use crate::browser::device;
use crate::ui::prelude::*;
use crate::ui::sharing;

pub fn share_button(id: RecordId) -> Button {
    button("Share", move || app().open_dialog("Share", move || sharing::share(id)))
}

pub fn menu_button(id: RecordId, extras: fn(RecordId) -> Vec<View>) -> Button {
    let menu = move || {
        let mut entries = extras(id);
        entries.extend(views![
            button("History", move || app().open_dialog("History", move || history(id))),
            button("Duplicate", move || duplicate(id).into_iter().for_each(|copy| Route::Sheet(copy).open())),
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

pub fn print_entries(_: RecordId) -> Vec<View> {
    let print = |blank: bool| {
        app().close_dialog();
        app().print_blank.set(blank);
        app().printing.set(true);
        device::print();
    };
    views![button("Print", move || print(false)), button("Print a blank sheet", move || print(true))]
}

fn name_of(id: RecordId) -> String {
    app().shelf.peek().get(id).map(|record| record.name().into()).unwrap_or_default()
}

pub fn duplicate(id: RecordId) -> Option<RecordId> {
    let mut copy = None;
    app().change(&format!("duplicate {}", name_of(id)), |draft| {
        copy = draft.shelf.get(id).cloned().map(|record| draft.add_copy(&record, "copy"));
        Ok(())
    });
    copy
}

pub fn delete(id: RecordId) -> bool {
    let deleted = app().change(&format!("delete {}", name_of(id)), |draft| draft.shelf.trash(id));
    if deleted {
        app().say(&format!("{} is in the trash.", name_of(id)));
    }
    deleted
}

pub fn restore(id: RecordId) {
    app().change(&format!("restore {}", name_of(id)), |draft| draft.shelf.restore(id));
}
