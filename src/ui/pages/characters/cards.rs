use super::folders::{folder_button, folder_of};
use crate::browser::names::searchable;
use crate::storage::{Body, Record, RecordKind};
use crate::ui::prelude::*;
use crate::ui::records::{by_name, delete, duplicate, route_to, summary};

const AT_A_TIME: usize = 20;

fn player(record: &Record) -> &str {
    match &record.body {
        Body::Woin(character) => &character.player,
        Body::Lucky(character) => &character.player,
        _ => "",
    }
}

/// The records that a search finds, in order of name.
pub fn found(is_listed: fn(&Record) -> bool, query: Place<String>) -> Live<Vec<RecordId>> {
    Live::new(move || {
        let (shelf, query) = (app().shelf.get(), searchable(&query.get()));
        let matches = |record: &Record| {
            let (kind, summary) = (record.body.label(), summary(record, &shelf));
            let about =
                searchable(&format!("{} {} {} {kind} {summary}", record.name(), player(record), folder_of(record)));
            query.split_whitespace().all(|word| about.contains(word))
        };
        let found = shelf
            .all()
            .filter(|record| !record.trashed && is_listed(record))
            .filter(|record| query.trim().is_empty() || matches(record));
        by_name(found).into_iter().map(|(id, _)| id).collect()
    })
}

pub fn grid(ids: Live<Vec<RecordId>>) -> View {
    block("cards", views![for_ids(gradually(ids, AT_A_TIME), record_card)])
}

pub fn when_none(found: Live<Vec<RecordId>>, query: Place<String>, when_empty: &'static str) -> View {
    draw(move || match (found.get().is_empty(), query.get().trim()) {
        (false, _) => nothing(),
        (true, "") => hint(when_empty),
        (true, query) => hint(&format!("Nothing here matches “{query}”.")),
    })
}

pub fn cards(is_listed: fn(&Record) -> bool, query: Place<String>, when_empty: &'static str) -> View {
    let found = found(is_listed, query);
    group(views![grid(found), when_none(found, query, when_empty)])
}

fn record_card(id: RecordId) -> View {
    let about = app().shelf.map(move |shelf| {
        let about = |record: &Record| {
            (
                (record.body.label(), matches!(record.kind(), RecordKind::Woin | RecordKind::Pack), route_to(record)),
                [record.name(), &summary(record, shelf), &record.portrait, player(record)].map(str::to_owned),
            )
        };
        shelf.get(id).map(|record| about(record)).unwrap_or_default()
    });
    draw(move || {
        let ((kind, is_woin, route), [name, summary, image, player]) = &*about.get();
        let initial = || decoration(span("portrait initial", &name.chars().take(1).collect::<String>()));
        let picture = if image.is_empty() { initial() } else { portrait(image) };

        let foot = views![
            span(if *is_woin { "chip" } else { "chip gold" }, kind),
            span("hint grow", player),
            folder_button(id, name),
            icon_button(Icon::Copy, &format!("Duplicate {name}"), move || _ = duplicate(id)).quiet(),
            icon_button(Icon::Trash, &format!("Delete {name}"), move || _ = delete(id)).quiet(),
        ];
        let face =
            link("face", route, views![picture, block("words", views![span("name", name), span("hint", summary)])]);
        block("card record", views![face, actions(foot)])
    })
}
