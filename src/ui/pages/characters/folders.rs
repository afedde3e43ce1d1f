//! Characters in folders. The players' own come first, and NPCs who have no folder share one.

use super::cards::{found, grid, when_none};
use crate::basics::same_name;
use crate::browser::names::in_name_order;
use crate::storage::NPC_FOLDER;
use crate::storage::{Body, Record};
use crate::ui::prelude::*;
use crate::ui::records::name_of;
use crate::woin::Kind;

/// With more characters than this, the folders start closed.
const FEW: usize = 12;

pub fn folder_of(record: &Record) -> &str {
    let is_npc = matches!(&record.body, Body::Woin(character) if character.kind == Kind::Npc);
    or_else(record.folder(), if is_npc { NPC_FOLDER } else { "" })
}

/// Each once, however it is spelled.
fn folders_of(ids: &[RecordId]) -> Vec<String> {
    let (shelf, mut folders) = (app().shelf.get(), Vec::<String>::new());
    for folder in ids.iter().filter_map(|&id| shelf.get(id)).map(|record| folder_of(record)) {
        if !folder.is_empty() && !folders.iter().any(|known| same_name(known, folder)) {
            folders.push(folder.into());
        }
    }
    in_name_order(&folders, |folder| folder)
}

pub fn characters(query: Place<String>) -> View {
    let found = found(Record::is_a_character, query);
    let inside = move |folder: String| {
        found.map(move |ids| {
            let shelf = app().shelf.get();
            let is_inside = |record: &Record| folder_of(record) == folder || same_name(folder_of(record), &folder);
            ids.iter().copied().filter(|&id| shelf.get(id).is_some_and(|it| is_inside(it))).collect::<Vec<_>>()
        })
    };
    // Those that the player has opened or closed, against how they start.
    let flipped = remembered("folders", Vec::<String>::new());

    let folder = move |name: &str| {
        let (ids, key, name) = (inside(name.into()), name.to_owned(), name.to_owned());
        let is_flipped = flipped.map(move |flipped| flipped.contains(&key));
        let is_open =
            Live::new(move || !query.get().trim().is_empty() || (found.get().len() <= FEW) != *is_flipped.get());
        let head = draw(move || {
            let key = name.clone();
            let flip = move || {
                flipped
                    .update(|all| if all.contains(&key) { all.retain(|it| *it != key) } else { all.push(key.clone()) })
            };
            let face = views![icon(Icon::Folder), span("", &name), span("hint", &format!(" {}", ids.get().len()))];
            button("", flip).content(face).class("button folder").expanded(*is_open.get()).into()
        });
        stack(views![head, when(move || *is_open.get(), move || grid(ids))])
    };
    group(views![
        grid(inside(String::new())),
        keyed(found.map(|ids| folders_of(ids)), folder),
        when_none(found, query, "")
    ])
}

/// Nothing, for a record that is no character.
pub fn folder_button(id: RecordId, name: &str) -> View {
    if !app().shelf.peek().get(id).is_some_and(|record| record.is_a_character()) {
        return nothing();
    }
    let open =
        move || app().open_dialog(&format!("A folder for {}", name_of(id)), move || later!(chooser, id: RecordId));
    icon_button(Icon::Folder, &format!("Move {name} to a folder"), open).quiet().into()
}

fn chooser(id: RecordId) -> View {
    let file = move |folder: &str| {
        let name = name_of(id);
        app().close_dialog();
        app().change(&format!("move {name}"), |draft| {
            draft.shelf.get_mut(id).map(|record| record.file_under(folder)).ok_or("That has been deleted.".into())
        });
        app().say_with_undo(&format!("{name} is in {}.", or_else(folder, "no folder")));
    };
    let in_use: Vec<RecordId> =
        app().shelf.peek().all().filter(|it| !it.trashed && !it.folder().is_empty()).map(|it| it.id).collect();
    let mut options = each(folders_of(&in_use), |folder| button(&folder.clone(), move || file(&folder)).into());
    options.push(button("No folder", move || file("")).into());

    let typed = Local::new(String::new());
    let add =
        move || if typed.peek().trim().is_empty() { app().say("Give the folder a name.") } else { file(&typed.peek()) };
    group(views![
        block("menu", options),
        fields(views![text_field("New folder", *typed).on_enter(add), button("Move there", add)])
    ])
}
