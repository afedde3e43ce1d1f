use std::sync::Arc;

use crate::browser::{address, device};
use crate::exchange::{QrCode, backup_file, export_file, file_name, link_data, write_stat_block};
use crate::ui::prelude::*;

const DISCORD_LIMIT: usize = 2000;

fn backup() -> (String, String) {
    (format!("pipsheet-backup-{}.json", device::today()), app().with_library(|library| backup_file(library)))
}

pub fn download_backup() {
    app().update(|library| library.refresh());
    let (name, file) = backup();
    device::download(&name, &file);
    app().update(|library| library.note_backup());
}

/// Downloads at once, and offers the other ways out, because a download can fail silently in an installed app.
pub fn back_up() {
    download_backup();
    app().open_dialog("Backup", || {
        let words = "Everything on this device is in the file that has just been downloaded. Import opens it anywhere. If no download appeared, use another way:";
        group(views![paragraph("", words), ways_out("backup", Arc::new(backup))])
    });
}

fn shared(done: bool) {
    if !done {
        app().say("It was not shared.");
    }
}

fn ways_out(what: &str, file: Arc<dyn Thunk<(String, String)>>) -> View {
    let way = |verb: &str, send: fn(&str, &str)| {
        let file = file.clone();
        View::from(button(&format!("{verb} {what}"), move || {
            let (name, text) = file.run();
            send(&name, &text);
        }))
    };
    let mut ways = vec![way("Download", device::download), way("Copy", |_, text| app().copy(text))];
    ways.extend(device::can("share-files").then(|| way("Send", |name, text| device::share(name, text, shared))));
    actions(ways)
}

pub fn share(id: RecordId) -> View {
    let shelf = app().shelf.peek();
    let name = shelf.get(id).map(|record| file_name(record.name())).unwrap_or_default();
    let file = move || (name.clone(), app().with_library(|library| export_file(library, id)));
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
        hint("The whole sheet, with its portrait and roll log."),
        ways_out("file", Arc::new(file)),
        subheading("Link"),
        link_data(&shelf, id).map_or_else(|refusal| alert(&refusal.0), link_and_code),
        stat_block,
    ])
}

fn link_and_code(data: String) -> View {
    let site = address::site();
    let link = format!("{site}{}", Route::Shared(data).href());
    let mut words = String::from("The sheet is in the link itself, without its portrait or log. No server sees it.");
    if site.is_empty() {
        words += " This Pipsheet has no web address, so paste the link into Import.";
    }
    if link.len() > DISCORD_LIMIT {
        words += " It is over 2,000 characters, too long for some chat apps.";
    }
    let code = match QrCode::of(&link) {
        Some(QrCode { side, path }) => view! {
            <svg class="qr" role="img" aria-label="QR code of the link" viewBox=format!("0 0 {side} {side}")><path d=path /></svg>
        }
        .erase(),
        None => paragraph("warning", "This sheet is too big for a QR code. Use the file instead."),
    };
    let field = view! { <input type="text" readonly aria-label="Link" value=link.clone() /> }.erase();
    let to_send = link.clone();
    let mut buttons = views![button("Copy link", move || app().copy(&link))];
    buttons.extend(
        (device::can("share") && !site.is_empty())
            .then(|| button("Send link", move || device::share("", &to_send, shared)).into()),
    );
    group(views![hint(&words), field, actions(buttons), code])
}
