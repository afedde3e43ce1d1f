use crate::basics::with_commas;
use crate::browser::device;
use crate::storage::{BUDGET, FORMAT, backups, space};
use crate::ui::menus::free_room_button;
use crate::ui::prelude::*;
use crate::{lucky, woin};

/// What some browsers and addresses lack, with what the player does without it.
const FEATURES: [(&str, &str); 3] = [
    ("persist", "This browser cannot be asked to protect its storage, so back up often."),
    ("wake-lock", "Keeping the screen awake is unavailable."),
    ("share", "The share sheet is unavailable. Download or copy instead."),
];

pub fn about_page() -> View {
    let version =
        format!("Version {}, build {}, file format {FORMAT}", env!("CARGO_PKG_VERSION"), device::build_name());
    let keys = [
        ("Roll", "Ctrl or ⌘ + Enter"),
        ("Undo", "Ctrl or ⌘ + Z"),
        ("Redo", "Ctrl or ⌘ + Shift + Z, or Ctrl + Y"),
        ("Close a dialog", "Escape"),
    ];
    let keys =
        data_table("Keyboard", &["To", "Press"], keys.iter().map(|(what, keys)| cells![what, keys]).collect(), None);
    let credits = views![
        paragraph("", "Pipsheet is unofficial. The games' names are used only to say what it is for."),
        paragraph("", woin::CREDIT),
        paragraph(
            "",
            "That material is abridged and changed here. The gists of exploits, conditions and creatures are short model-written reminders."
        ),
        paragraph("", lucky::CREDIT),
        hint(
            "Pipsheet is free software under the MIT or Apache 2.0 licence. The libraries in it are credited in third-party-notices.txt beside the site, or at the end of the single file."
        ),
    ];
    block(
        "page narrow",
        views![
            plain_header("About Pipsheet", &version, Vec::new()),
            card("This device", views![draw(this_device)]),
            storage(),
            block("card", views![keys]),
            card("Credits", credits),
        ],
    )
}

fn this_device() -> View {
    let offline = if device::can("single-file") {
        "This is the single-file edition. It needs no network. Moving or renaming the file can hide what it has saved, so back up first. iPads cannot run it from Files."
    } else if device::can("framed") {
        "Inside another site's page, Pipsheet keeps no copy for working offline."
    } else if !device::can("worker") {
        "Working offline and installing are unavailable: they need https or localhost."
    } else if *app().works_offline.get() {
        "Ready to work offline."
    } else {
        "Not yet ready to work offline."
    };
    let update = if *app().update_is_waiting.get() { " A new version is waiting." } else { "" };
    let lacking = FEATURES.iter().filter(|(feature, _)| !device::can(feature));
    group(views![paragraph("", &format!("{offline}{update}")), group(each(lacking, |(_, words)| hint(words)))])
}

fn storage() -> View {
    let figures = app().watch_library(|library| {
        let changed = backups::missing(library).len();
        (space::usage(library), backups::last_made(library), changed, space::largest_records(library, 5))
    });
    card(
        "Storage",
        views![
            draw(move || {
                let (usage, last_backup, changed, largest) = &*figures.get();
                let by_slot = usage
                    .0
                    .iter()
                    .filter(|(_, size)| *size > 0)
                    .map(|(slot, size)| cells![slot.label(), with_commas(*size)])
                    .collect();
                let backup = last_backup.map_or("No backup has been made here.".into(), |at| {
                    format!("Last backup: {}.", device::time_in_words(at))
                });
                let protected = if device::can("persisted") {
                    "The browser has agreed not to clear this storage by itself."
                } else {
                    "The browser has not promised to keep this storage."
                };
                group(views![
                    paragraph(
                        "",
                        &format!(
                            "{} of {} characters of text in use.",
                            with_commas(usage.total()),
                            with_commas(BUDGET)
                        )
                    ),
                    meter("meter calm", usage.total() as i32, BUDGET as i32),
                    hint(&format!(
                        "{backup} {} changes that are in no backup. {protected}",
                        counted(*changed as i32, "record has", "records have")
                    )),
                    block(
                        "pair",
                        views![
                            data_table("What takes the space", &["Kind", "Size"], by_slot, None),
                            data_table(
                                "Largest records",
                                &["Record", "Size"],
                                largest.iter().map(|(name, size)| cells![name, with_commas(*size)]).collect(),
                                None
                            ),
                        ]
                    ),
                ])
            }),
            actions(views![free_room_button()])
        ],
    )
}
