use std::sync::Arc;

use crate::browser::{address, device};
use crate::exchange::{QrCode, adventure_file, backup_file, export_file, file_name, link_data, write_stat_block};
use crate::storage::backups;
use crate::table::Table;
use crate::ui::prelude::*;

const DISCORD_LIMIT: usize = 2000;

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

fn shared(done: bool) {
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
    let shelf = app().shelf.peek();
    let name = shelf.get(id).map(|record| file_name(record.name())).unwrap_or_default();
    let file = move || (name.clone(), app().with_library(|library| export_file(library, id)));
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
    group(views![
        subheading("File"),
        hint(&if is_a_character {
            "The whole sheet, with its portrait and roll log.".into()
        } else {
            format!("The whole {noun}.")
        }),
        actions(ways_out(["Download file", "Copy file", "Send file"], Arc::new(file), || {})),
        subheading("Link"),
        link_data(&shelf, id)
            .map_or_else(|refusal| alert(&refusal.0), |data| link_and_code(data, noun, is_a_character)),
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

fn link_and_code(data: String, noun: &str, is_a_character: bool) -> View {
    let site = address::site();
    let link = format!("{site}{}", Route::Shared(data).href());
    let without = if is_a_character { ", without its portrait or log" } else { "" };
    let mut words = format!("The {noun} is in the link itself{without}. No server sees it.");
    if site.is_empty() {
        words += " This Pipsheet has no web address, so paste the link into Import.";
    }
    if link.len() > DISCORD_LIMIT {
        words += " It is over 2,000 characters, too long for some chat apps.";
    }
    let code = QrCode::of(&link).map_or_else(
        || paragraph("warning", &format!("This {noun} is too big for a QR code. Use the file instead.")),
        qr_code,
    );
    let field = view! { <input type="text" readonly aria-label="Link" value=link.clone() /> }.erase();
    let to_send = link.clone();
    let mut buttons = views![button("Copy link", move || app().copy(&link))];
    buttons.extend(
        (device::can("share") && !site.is_empty())
            .then(|| button("Send link", move || device::share("", &to_send, shared)).into()),
    );
    group(views![hint(&words), field, actions(buttons), code])
}

fn qr_code(code: QrCode) -> View {
    let dense = "This QR code is so fine that a camera may not read it from a screen. If it fails, copy the link or send the file.";
    let (warning, QrCode { side, path }) = (if code.is_hard_to_scan() { dense } else { "" }, code);
    let picture = view! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox=format!("0 0 {side} {side}")><path d=path /></svg>
    };
    group(views![paragraph("warning", warning), picture.erase()])
}
