//! Whole records: what they are called, and making, copying and deleting them.

pub mod create;

use std::sync::Arc;

use crate::browser::{focus, names::in_name_order};
use crate::storage::{Body, Record, Shelf};
use crate::table::{Combatant, Seat};
use crate::ui::prelude::*;

/// What a card says under the name.
pub fn summary(record: &Record, shelf: &Shelf) -> String {
    let game = record.game().and_then(|id| shelf.game(id)).map_or("", |game| game.title());
    match &record.body {
        Body::Woin(character) => character.descriptor(),
        Body::Lucky(character) if character.concept.trim().is_empty() => game.into(),
        Body::Lucky(character) => format!("{} · {game}", character.concept),
        Body::Game(game) => format!(
            "{} · {}",
            game.main_scale().name(),
            counted(shelf.players_of(record.id).len() as i32, "sheet", "sheets")
        ),
        Body::Organisation(_) => game.into(),
        Body::Table(table) => counted(table.seats.len() as i32, "seat", "seats"),
        Body::Pack(pack) => counted(pack.entries() as i32, "entry", "entries"),
    }
}

/// Ids and names, in the order that people expect.
pub fn by_name<'a>(records: impl IntoIterator<Item = &'a Arc<Record>>) -> Vec<(RecordId, String)> {
    let named: Vec<_> = records.into_iter().map(|record| (record.id, record.name().to_owned())).collect();
    in_name_order(&named, |(_, name)| name)
}

/// The characters who play a Lucky Number game.
pub fn players_by_name(shelf: &Shelf, game: RecordId) -> Vec<(RecordId, String)> {
    by_name(shelf.players_of(game).into_iter().filter(|record| shelf.lucky(record.id).is_some()))
}

/// The page that shows it.
pub fn route_to(record: &Record) -> Route {
    match &record.body {
        Body::Game(_) => Route::Game(record.id),
        Body::Woin(character) if character.draft.is_some() => Route::Build(record.id),
        Body::Pack(_) => Route::Pack(record.id),
        _ => Route::Sheet(record.id),
    }
}

/// A record's name, which is also the page's title.
pub fn title(id: RecordId) -> View {
    let name =
        app().only(id).map(move |shelf| shelf.get(id).map(|record| record.name().to_owned()).unwrap_or_default());
    text(move || {
        focus::set_title(&name.get());
        name.cloned()
    })
}

pub fn name_of(id: RecordId) -> String {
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
        app().say_with_undo(&format!("{} is in the trash.", name_of(id)));
    }
    deleted
}

pub fn restore(id: RecordId) {
    app().change(&format!("restore {}", name_of(id)), |draft| draft.shelf.restore(id));
}

/// The seat at the open table of a saved character, or of a copy.
pub fn seat_of(actor: RecordId) -> Option<Seat> {
    let shelf = app().shelf.peek();
    shelf.table(app().table_id()?)?.seats.of_actor(actor).cloned()
}

/// A copy has its number.
pub fn name_at_the_table(actor: RecordId) -> String {
    seat_of(actor).map_or_else(|| name_of(actor), |seat| Combatant::of(&seat, &*app().shelf.peek()).title())
}
