use leptos::prelude::request_animation_frame;

use crate::storage::{Body, Record, RecordKind, Shelf};
use crate::ui::prelude::*;
use crate::ui::sheet;

/// A screenful comes first and the rest follow, so that a long list does not hold up the first paint.
const AT_A_TIME: usize = 20;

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
    }
}

fn player(record: &Record) -> &str {
    match &record.body {
        Body::Woin(character) => &character.player,
        Body::Lucky(character) => &character.player,
        _ => "",
    }
}

pub fn cards(kinds: &'static [RecordKind], query: Place<String>, when_empty: &'static str) -> View {
    let found = Live::new(move || {
        let (shelf, query) = (app().shelf.get(), query.get().to_lowercase());
        let matches = |record: &Record| {
            let about = || {
                format!("{} {} {} {}", record.name(), player(record), record.kind().label(), summary(record, &shelf))
                    .to_lowercase()
            };
            query.split_whitespace().all(|word| about().contains(word))
        };
        shelf.of_kinds(kinds).into_iter().filter(|record| matches(record)).map(|record| record.id).collect::<Vec<_>>()
    });
    let most = Place::local(AT_A_TIME);
    let shown = found.map(move |ids| {
        let count = *most.get();
        if ids.len() > count {
            // The second frame is the first one after this has been painted.
            request_animation_frame(move || request_animation_frame(move || most.set(count + AT_A_TIME)));
        }
        ids.iter().take(count).copied().collect()
    });
    let empty = draw(move || match (found.get().is_empty(), query.get().trim()) {
        (false, _) => nothing(),
        (true, "") => hint(when_empty),
        (true, query) => hint(&format!("Nothing here matches “{query}”.")),
    });
    group(views![block("cards", views![for_ids(shown, record_card)]), empty])
}

fn record_card(id: RecordId) -> View {
    let about = app().shelf.map(move |shelf| {
        let about = |record: &Record| {
            (
                record.kind(),
                [record.name(), &summary(record, shelf), &record.portrait, player(record)].map(str::to_owned),
            )
        };
        shelf.get(id).map(|record| about(record)).unwrap_or_default()
    });
    draw(move || {
        let (kind, [name, summary, image, player]) = &*about.get();
        let initial = || decoration(span("portrait initial", &name.chars().take(1).collect::<String>()));
        let picture = if image.is_empty() { initial() } else { portrait(image) };
        let route = if *kind == RecordKind::Game { Route::Game(id) } else { Route::Sheet(id) };
        let foot = views![
            span(if *kind == RecordKind::Woin { "chip" } else { "chip gold" }, kind.label()),
            span("hint grow", player),
            icon_button(Icon::Copy, &format!("Duplicate {name}"), move || _ = sheet::duplicate(id)).quiet(),
            icon_button(Icon::Trash, &format!("Delete {name}"), move || _ = sheet::delete(id)).quiet(),
        ];
        let face =
            link("face", &route, views![picture, block("words", views![span("name", name), span("hint", summary)])]);
        block("card record", views![face, actions(foot)])
    })
}
