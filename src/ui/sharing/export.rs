use std::sync::Arc;

use super::code::link_and_code;
use crate::browser::device;
use crate::exchange::{
    Ancestry, adventure_file, backup_file, export_file, file_name, link_data, version_to_send, write_stat_block,
};
use crate::storage::backups;
use crate::table::Table;
use crate::ui::prelude::*;

/// A file's name and its text, made at the moment that it is sent.
type File = Arc<dyn Thunk<(String, String)>>;

fn backup() -> (String, String) {
    app().update(|library| library.refresh());
    (format!("pipsheet-backup-{}.json", device::today()), app().with_library(backup_file))
}

fn note_backup() {
    app().update(backups::note_made);
}

pub fn download_backup() {
    let (name, file) = backup();
    device::download(&name, &file);
    note_backup();
}

/// Downloads at once, and offers the other ways out, because a download can fail silently in an installed app.
pub fn back_up() {
    download_backup();
    app().open_dialog("Backup", || {
        let words = "The file that has just been downloaded has every character, game and table on this device, the trash, the roll logs and the settings. History, the earlier versions of each sheet, is not included.";
        group(views![
            paragraph("", words),
            paragraph("", "Import opens it anywhere. If no download appeared, use another way:"),
            actions(ways_out(["Download backup", "Copy backup", "Share backup"], Arc::new(backup), note_backup))
        ])
    });
}

/// For a banner that asks for a backup.
pub fn backup_buttons() -> Vec<View> {
    ways_out(["Download a backup", "Copy a backup", "Share a backup"], Arc::new(backup), note_backup)
}

pub(super) fn shared(done: bool) {
    if !done {
        app().say("It was not shared.");
    }
}

/// `sent` is called once the file has gone.
fn ways_out([download, copy, share]: [&str; 3], file: File, sent: fn()) -> Vec<View> {
    let way = |label: &str, send: fn(&str, &str, fn())| {
        let file = file.clone();
        View::from(button(label, move || {
            let (name, text) = file.run();
            send(&name, &text, sent);
        }))
    };
    let mut ways = vec![
        way(download, |name, text, sent| {
            device::download(name, text);
            sent();
        }),
        way(copy, |_, text, sent| device::copy(text, move |copied| app().say_copied(copied.then(sent).is_some()))),
    ];
    if device::can("share-files") {
        ways.push(way(share, |name, text, sent| {
            device::share(name, text, move |done| shared(done.then(sent).is_some()))
        }));
    }
    ways
}

pub fn share(id: RecordId) -> View {
    let mut version = Ancestry::default();
    app().update(|library| version = version_to_send(library, id));
    let shelf = app().shelf.peek();
    let name = shelf.get(id).map(|record| file_name(record.name())).unwrap_or_default();
    let file = app().with_library(|library| export_file(library, id, &version));
    let file = move || (name.clone(), file.clone());
    let is_a_character = shelf.woin(id).is_some() || shelf.lucky(id).is_some();
    let noun = shelf.pack(id).map(|_| "pack").or(shelf.game(id).map(|_| "game")).unwrap_or("sheet");
    let stat_block = shelf.woin(id).map(write_stat_block).map_or_else(nothing, |block| {
        let shown = disclosure("Show the stat block", false, views![paragraph("prose code", &block)]);
        group(views![
            subheading("For a forum"),
            actions(views![button("Copy stat block", move || app().copy(&block))]),
            shown
        ])
    });
    let without = if is_a_character { ", without its portrait, log or private notes" } else { "" };
    let about = format!("The {noun} is in the code and the link themselves{without}. No server sees it.");
    group(views![
        link_data(&shelf, id, &version).map_or_else(|refusal| alert(&refusal.0), |data| link_and_code(data, &about)),
        subheading("File"),
        hint(&if is_a_character {
            "The whole sheet, with its portrait and roll log, but no private notes.".into()
        } else {
            format!("The whole {noun}.")
        }),
        actions(ways_out(["Download file", "Copy file", "Send file"], Arc::new(file), || {})),
        stat_block,
    ])
}

/// `adventure` is a table with only that on it.
pub fn share_adventure(adventure: Table) -> View {
    let id = app().with_dice(|rng| RecordId::random(rng));
    let file = move || (file_name(&adventure.name), app().with_library(|it| adventure_file(it, id, adventure.clone())));
    group(views![
        hint(
            "Its encounters, with their foes, notes and treasure, and nothing of the party. Import adds them to the open table."
        ),
        actions(ways_out(["Download file", "Copy file", "Send file"], Arc::new(file), || {})),
    ])
}
