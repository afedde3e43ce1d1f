//! What an import understood, and the choices that it leaves to the player.

use super::download_backup;
use crate::browser::device::time_in_words;
use crate::exchange::{Decision, Item, Parcel, Standing, delivery, review};
use crate::storage::{Body, RecordKind, Shelf, Unreadable};
use crate::ui::home::summary;
use crate::ui::prelude::*;
use crate::woin::{Attribute, Stat};

#[derive(Clone, Default, PartialEq)]
pub struct Reading {
    serial: u32,
    pub pasted: String,
    parcel: Parcel,
    standings: Vec<Standing>,
    decisions: Vec<Decision>,
    refusal: Option<String>,
}

impl Reading {
    /// Takes the place of this one.
    pub fn next(&self, read: Option<Result<Parcel, Refusal>>) -> Self {
        let refusal =
            read.as_ref().and_then(|read| read.as_ref().err()).map(|refusal| format!("{refusal} Nothing was changed."));
        let (parcel, shelf) = (read.and_then(Result::ok).unwrap_or_default(), app().shelf.peek());
        let (standings, decisions) =
            parcel.items.iter().map(|item| review(&parcel, item, &shelf)).map(|it| (it.standing, it.suggested)).unzip();
        Self { serial: self.serial + 1, pasted: String::new(), parcel, standings, decisions, refusal }
    }
}

pub fn preview(reading: Place<Reading>) -> View {
    group(views![
        problem(move || reading.get().refusal.clone()),
        switch(move || reading.get().serial.to_string(), move || contents(reading))
    ])
}

fn contents(reading: Place<Reading>) -> View {
    let parcel = &reading.peek().parcel;
    if parcel.source.is_empty() {
        return nothing();
    }
    // A character's summary needs the game that came with it.
    let mut shelf = Shelf::clone(&app().shelf.peek());
    parcel.items.iter().for_each(|item| shelf.put(item.arrival.record.clone()));
    let (downloaded, refused) = (Place::local(false), Place::local(false));
    let download = move || {
        download_backup();
        downloaded.set(true);
    };
    let unreadable = |kept: &Unreadable| {
        paragraph("warning", &format!("One record cannot be read, and will be kept as it is. {}", kept.reason))
    };
    group(views![
        paragraph("label", parcel.source),
        stack(each(parcel.items.iter().enumerate(), |(index, item)| item_card(reading, index, item, &shelf))),
        group(each(&parcel.unreadable, unreadable)),
        block(
            "actions commit",
            views![
                button("Add to my characters", move || refused.set(!add(reading, *downloaded.peek()))).primary(),
                when(move || *refused.get(), move || button("Download a backup", download).into()),
            ]
        ),
    ])
}

fn item_card(reading: Place<Reading>, index: usize, item: &Item, shelf: &Shelf) -> View {
    let record = &item.arrival.record;
    let kind = format!("{}{}", record.kind().label(), if record.trashed { ", in the trash" } else { "" });
    let mut parts = views![
        block("card-head", views![span("name", record.name()), span("chip", &kind)]),
        hint(&summary(record, shelf))
    ];
    if let Body::Woin(character) = &record.body {
        let scores =
            Attribute::ALL.iter().map(|&it| format!("{}\u{a0}{}", character.attribute_label(it), character.score(it)));
        let counts = [
            format!("Health {}", character.stat(Stat::HealthMax)),
            counted(character.known_skills().len() as i32, "skill", "skills"),
            counted(character.weapons.len() as i32, "attack", "attacks"),
            counted(character.all_exploits().count() as i32, "exploit", "exploits"),
        ];
        parts.extend([paragraph("", &scores.collect::<Vec<_>>().join(" · ")), hint(&counts.join(", "))]);
    }
    parts.extend(item.warnings.iter().map(|warning| paragraph("warning", warning)));
    parts.push(draw(move || {
        reading.get().parcel.items.get(index).map_or_else(nothing, |item| overrides(reading, index, item))
    }));
    match reading.peek().standings.get(index) {
        Some(Standing::Identical) => {
            parts.push(paragraph("warning", "Already here, and identical. It will be skipped."))
        }
        Some(Standing::Differs { here_modified, differences }) => {
            let dates = format!(
                "You have another version. Yours: {}. This one: {}.",
                time_in_words(*here_modified),
                time_in_words(record.modified)
            );
            let option = move |&option: &Decision| {
                let decide = move || {
                    reading
                        .edit("", |reading| reading.decisions.get_mut(index).into_iter().for_each(|old| *old = option))
                };
                button(option.label(), decide).pressed(reading.get().decisions.get(index) == Some(&option)).into()
            };
            let choices = draw(move || actions(each(Decision::ALL, option)));
            parts.extend([
                paragraph("warning", &dates),
                block("differences", each(differences, |it| hint(it))),
                choices,
            ]);
        }
        _ => {}
    }
    block("card", parts)
}

fn overrides(reading: Place<Reading>, index: usize, item: &Item) -> View {
    let Body::Woin(character) = &item.arrival.record.body else { return nothing() };
    if item.printed.is_empty() {
        return nothing();
    }
    let line = |&stat: &Stat| {
        format!(
            "{} {} (formula {})",
            stat.label(),
            character.stat(stat),
            character.derive(stat).overridden.unwrap_or(0)
        )
    };
    let words =
        format!("Printed numbers kept as overrides: {}.", item.printed.iter().map(line).collect::<Vec<_>>().join(", "));
    let drop_them = move || {
        reading.edit("", |reading| reading.parcel.items.get_mut(index).into_iter().for_each(Item::drop_printed))
    };
    group(views![hint(&words), actions(views![button("Use the formulas instead", drop_them)])])
}

fn add(reading: Place<Reading>, old_copies_downloaded: bool) -> bool {
    let read = reading.peek();
    let mut result = Ok(Vec::new());
    app().update(|library| {
        library.refresh();
        let shelf = library.shelf().clone();
        result = delivery(&read.parcel, &read.decisions, &shelf, library.rng()).and_then(|mut delivery| {
            delivery.old_copies_downloaded = old_copies_downloaded;
            library.import(&delivery)?;
            Ok(delivery.arrivals)
        });
    });
    let added = match result {
        Ok(added) => added,
        Err(refusal) => {
            reading.edit("", |reading| reading.refusal = Some(refusal.0.clone()));
            return false;
        }
    };
    crate::browser::device::ask_to_persist();
    app().close_dialog();
    app().say(&match added.as_slice() {
        [] => "Nothing new: it was all here already.".into(),
        [only] => format!("{} is imported.", only.record.name()),
        all => format!("{} records are imported.", all.len()),
    });
    if matches!(*app().route.peek(), Route::Shared(_)) {
        let character = added.last().filter(|it| matches!(it.record.kind(), RecordKind::Woin | RecordKind::Lucky));
        character.map_or(Route::Home, |it| Route::Sheet(it.record.id)).open();
    }
    true
}
