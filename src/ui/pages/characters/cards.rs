use leptos::prelude::request_animation_frame;

use crate::browser::names::searchable;
use crate::storage::{Body, Record, RecordKind};
use crate::ui::prelude::*;
use crate::ui::records::{by_name, delete, duplicate, route_to, summary};

/// A screenful comes first and the rest follow, so that a long list does not hold up the first paint.
const AT_A_TIME: usize = 20;

fn player(record: &Record) -> &str {
    match &record.body {
        Body::Woin(character) => &character.player,
        Body::Lucky(character) => &character.player,
        _ => "",
    }
}

pub fn cards(kinds: &'static [RecordKind], query: Place<String>, when_empty: &'static str) -> View {
    let found = Live::new(move || {
        let (shelf, query) = (app().shelf.get(), searchable(&query.get()));
        let matches = |record: &Record| {
            let (kind, summary) = (record.kind().label(), summary(record, &shelf));
            let about = searchable(&format!("{} {} {kind} {summary}", record.name(), player(record)));
            query.split_whitespace().all(|word| about.contains(word))
        };
        let found = shelf.of_kinds(kinds).into_iter().filter(|record| query.trim().is_empty() || matches(record));
        by_name(found).into_iter().map(|(id, _)| id).collect::<Vec<_>>()
    });
    let most = Local::new(AT_A_TIME);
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
        let route = route_to(id, *kind);
        let foot = views![
            span(if *kind == RecordKind::Woin { "chip" } else { "chip gold" }, kind.label()),
            span("hint grow", player),
            icon_button(Icon::Copy, &format!("Duplicate {name}"), move || _ = duplicate(id)).quiet(),
            icon_button(Icon::Trash, &format!("Delete {name}"), move || _ = delete(id)).quiet(),
        ];
        let face =
            link("face", &route, views![picture, block("words", views![span("name", name), span("hint", summary)])]);
        block("card record", views![face, actions(foot)])
    })
}
