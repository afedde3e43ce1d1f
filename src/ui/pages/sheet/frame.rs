//! What sheets of either game share: the header, the two modes and the portrait.

use crate::browser::device;
use crate::ui::menus::{menu_button, share_button};
use crate::ui::prelude::*;
use crate::ui::records::title;

pub fn is_editing(id: RecordId) -> bool {
    *app().editing.get() == Some(id)
}

/// Play or Edit, whichever the sheet is in.
pub fn by_mode(
    id: RecordId,
    play: impl Fn() -> View + Send + Sync + 'static,
    edit: impl Fn() -> View + Send + Sync + 'static,
) -> View {
    switch(move || is_editing(id), move |&editing| if editing { edit() } else { play() })
}

fn own_portrait(id: RecordId) -> View {
    let image =
        app().only(id).map(move |shelf| shelf.get(id).map(|record| record.portrait.clone()).unwrap_or_default());
    draw(move || portrait(&image.get()))
}

/// `extras` are the game's own entries in the menu.
pub fn header(id: RecordId, subtitle: View, extras: fn(RecordId) -> Vec<View>) -> View {
    let mode = draw(move || match is_editing(id) {
        true => button("Play", || app().editing.set(None)).primary().into(),
        false => button("Edit", move || app().editing.set(Some(id))).into(),
    });
    page_header(
        own_portrait(id),
        title(id),
        subtitle,
        views![undo_buttons(), share_button(id), mode, menu_button(id, extras)],
    )
}

/// The same, but for Play on a phone.
pub fn fitted_header(id: RecordId, subtitle: Live<String>, extras: fn(RecordId) -> Vec<View>) -> View {
    switch(
        move || *app().narrow.get() && !is_editing(id),
        move |&compact| {
            if compact { phone_header(id, extras) } else { header(id, text(move || subtitle.cloned()), extras) }
        },
    )
}

/// One line, which takes the place of the top bar too. Its menu has what there is no room for.
fn phone_header(id: RecordId, extras: fn(RecordId) -> Vec<View>) -> View {
    let extras = move |id| {
        let mut entries = views![share_button(id), button("Redo", || app().redo())];
        entries.extend(extras(id));
        entries.push(link("button", &Route::Settings, views![span("", "Settings")]));
        entries
    };
    let back = link("button square quiet", &Route::Home, views![icon(Icon::Back), span("unseen", "Characters")]);
    let edit = button("Edit", move || app().editing.set(Some(id)));
    let buttons = views![block("undo-slot", views![undo_button()]), edit, menu_button(id, extras)];
    block(
        "phone-header",
        views![
            page_class("phone-headed"),
            page_header(group(views![back, own_portrait(id)]), title(id), nothing(), buttons)
        ],
    )
}

pub fn portrait_controls(id: RecordId) -> View {
    let record = app().record(id);
    let image = at!(record.portrait);
    let chosen = move |files: &web_sys::FileList| {
        files.get(0).inspect(|file| device::shrink_portrait(file, move |shrunk| set_portrait(id, shrunk)));
    };
    let remove = move || {
        image.edit("remove the portrait", String::clear);
        app().offer_undo();
    };
    actions(views![
        file_chooser("Choose a portrait", false, Box::new(chosen)),
        when(move || !image.get().is_empty(), move || button("Remove portrait", remove).quiet().into())
    ])
}

/// By the record's id, because the screen may have closed while the picture was being read.
fn set_portrait(id: RecordId, image: Result<String, Refusal>) {
    app().change("change the portrait", |draft| {
        draft.shelf.get_mut(id).ok_or("That has been deleted, so the portrait was not kept.")?.portrait =
            image.clone()?;
        Ok(())
    });
}
