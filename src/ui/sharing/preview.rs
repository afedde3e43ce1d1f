//! What an import understood, before anything is stored.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::download_backup;
use super::elsewhere::other_ways;
use super::item_card::item_card;
use crate::basics::listed;
use crate::browser::{device, focus};
use crate::exchange::{ImportPreview, Receipt};
use crate::storage::{RecordKind, Shelf, Unreadable};
use crate::ui::choosing::gain_actions;
use crate::ui::prelude::*;

const CARDS_AT_A_TIME: usize = 20;

#[derive(Clone, Default, PartialEq)]
pub struct Reading {
    /// Tells a new reading from a choice that was made in this one.
    serial: u32,
    pub preview: ImportPreview,
    pub trouble: Option<String>,
}

impl Reading {
    pub fn of(read: Result<ImportPreview, Refusal>) -> Self {
        static READINGS: AtomicU32 = AtomicU32::new(1);
        let trouble = match &read {
            Ok(preview) => (!preview.problems.is_empty()).then(|| preview.problems.join(" ")),
            Err(refusal) => Some(format!("{refusal} Nothing was changed.")),
        };
        Self { serial: READINGS.fetch_add(1, Ordering::Relaxed), preview: read.unwrap_or_default(), trouble }
    }
}

/// Lets two versions of a record be compared, where one is from before actions.
pub async fn compare_with_actions(preview: &mut ImportPreview) {
    if preview.waits_for_actions(&app().shelf.peek())
        && let Some(new) = gain_actions().await
    {
        app().with_library(|library| preview.gain_actions(&new, library));
    }
}

pub fn preview_of(reading: Local<Reading>) -> View {
    preview_then(reading, Arc::new(finish))
}

/// Is called once all of it is stored.
pub(super) type Finish = Arc<dyn Fn(&Receipt) + Send + Sync>;

pub(super) fn preview_then(reading: Local<Reading>, finish: Finish) -> View {
    let trouble = problem(move || reading.get().trouble.clone());
    block(
        "stack preview",
        views![trouble, switch(move || reading.get().serial, move |_| contents(reading, finish.clone()))],
    )
}

/// Whatever most needs the player's eye, which a long list or a small screen would otherwise hide.
fn reveal() {
    focus::reveal(".preview > .problem, .preview > .warning, .preview .clash, .preview .decision".into());
}

fn contents(reading: Local<Reading>, finish: Finish) -> View {
    reveal();
    let (preview, read) = (at!(reading.preview), reading.peek());
    let found = read.preview.contents();
    if found.is_empty() {
        return nothing();
    }
    // A character's summary needs the game that came with it.
    let mut shelf = Shelf::clone(&app().shelf.peek());
    found.items.iter().for_each(|item| shelf.put(item.record.clone()));
    let (downloaded, refused) = (Local::new(false), Local::new(false));
    let download = move || {
        download_backup();
        downloaded.set(true);
    };
    let (count, items) = (found.items.len(), found.items.clone());
    let positions = Live::new(move || (0..count).collect::<Vec<usize>>());
    let card =
        move |index: usize| items.get(index).map_or_else(nothing, |item| item_card(preview, index, item, &shelf));
    let unreadable = |kept: &Unreadable| {
        paragraph("warning", &format!("One record cannot be read, and will be kept as it is. {}", kept.reason))
    };
    let extras = "It also has settings, or the Dice page's log. Settings that this device has already are left alone.";
    let label = preview.map(|preview| match preview.contents().is_an_adventure() {
        true => "Add to my encounters",
        false if preview.is_an_update() => "Update",
        false => "Add to my characters",
    });
    // It stands by the button, because on a phone the lines themselves are below the fold.
    let unread = preview.map(ImportPreview::unread_in_words);
    let commit = draw(move || {
        let finish = finish.clone();
        button(*label.get(), move || refused.set(!add(reading, *downloaded.peek(), &*finish))).primary().into()
    });
    group(views![
        paragraph("label", found.source.label()),
        paragraph("warning", &shortage(&read)),
        stack(views![for_ids(gradually(positions, CARDS_AT_A_TIME), card)]),
        block("stack", each(&found.unreadable, unreadable)),
        hint(if found.has_extras() { extras } else { "" }),
        block(
            "actions commit",
            views![
                draw(move || paragraph("warning", &unread.get())),
                other_ways(*preview),
                commit,
                when(move || *refused.get(), move || button("Download a backup", download).into()),
            ]
        ),
    ])
}

fn shortage(Reading { preview, trouble, .. }: &Reading) -> String {
    let unpicked = preview.contents().items.iter().zip(&preview.offers).filter(|(_, offer)| !offer.picked);
    let names: Vec<String> = unpicked.map(|(item, _)| item.record.name().into()).collect();
    if names.is_empty() || trouble.is_some() {
        return String::new();
    }
    format!(
        "This device has no room for {} as well as the rest. To store one, tick it and untick another.",
        listed(&names, 10)
    )
}

/// Says whether it was stored, in whole or in part.
pub(super) fn add(reading: Local<Reading>, old_copies_downloaded: bool, finish: &dyn Fn(&Receipt)) -> bool {
    let (mut preview, mut result) = (reading.peek().preview.clone(), Ok(Receipt::default()));
    app().update(|library| result = preview.store(library, old_copies_downloaded));
    device::ask_to_persist();
    match &result {
        Ok(receipt) if receipt.left_out.is_empty() => finish(receipt),
        Ok(receipt) => {
            let words = format!("{} Once there is room, tick them below or import it again.", receipt.in_words());
            reading.set(Reading { trouble: Some(words), ..Reading::of(Ok(preview)) });
        }
        Err(refusal) => {
            reading.update(|reading| reading.trouble = Some(refusal.0.clone()));
            reveal();
        }
    }
    result.is_ok()
}

fn finish(receipt: &Receipt) {
    app().close_dialog();
    app().say_with_undo(&receipt.in_words());
    if matches!(app().route(), Route::Shared(_)) {
        let game = || receipt.stored.iter().find(|it| it.kind() == RecordKind::Game).map(|it| Route::Game(it.id));
        receipt.characters.first().map(|&id| Route::Sheet(id)).or_else(game).unwrap_or(Route::Home).open();
    }
}
