//! Finding a WOIN foe.

use super::adding::Adding;
use crate::browser::names::searchable;
use crate::storage::{RecordKind, Shelf};
use crate::table::{Bestiary, BestiaryFilter};
use crate::ui::choosing::credit;
use crate::ui::prelude::*;
use crate::woin::Kind;
use crate::woin::pack::Content;

/// How many creatures are listed at first.
const PAGE: usize = 30;

/// A shelf of the saved NPCs alone, which is equal to the last one until one of them changes.
fn npcs(shelf: &Shelf) -> Shelf {
    shelf.only_those(&|record| shelf.woin(record.id).is_some_and(|it| it.kind == Kind::Npc && it.draft.is_none()))
}

pub fn listing(adding: Adding, content: Live<Content>, options: View) -> View {
    let (query, filter) = (Local::new(String::new()), Local::new(BestiaryFilter::default()));
    let bestiary = app().shelf.map(npcs).map(move |shelf| {
        let saved = shelf
            .of_kinds(&[RecordKind::Woin])
            .into_iter()
            .filter_map(|it| Some((it.id.to_string(), shelf.woin(it.id)?)));
        Bestiary::of(&content.get(), &saved.collect::<Vec<_>>(), &searchable)
    });
    let found = bestiary.map(move |all| {
        all.search(&searchable(&query.get()), &filter.get()).iter().map(|it| it.key.clone()).collect::<Vec<_>>()
    });

    let kinds = bestiary.map(|all| {
        [(String::new(), "Any".into())]
            .into_iter()
            .chain(all.kinds().into_iter().map(|it| (it.into(), it.into())))
            .collect()
    });
    let pools = bestiary.map(|all| all.pools().into_iter().map(|pool| (pool, format!("{pool}d6"))).collect());
    let filters = views![
        text_field("Search", *query).class("search"),
        choice_field("Setting", at!(filter.setting)),
        select("Kind", at!(filter.kind), kinds),
        optional_id_field("Maximum dice pool", at!(filter.pool), "Any", pools),
    ];

    let line = move |key: &str| {
        let key = key.to_owned();
        let entry = bestiary.peek().find(&key).cloned().unwrap_or_default();
        let sheet = move || {
            let saved = key.parse().ok().and_then(|id| app().shelf.peek().woin(id).cloned());
            saved.or_else(|| Some(content.peek().creature(&key)?.sheet.clone())).map(Into::into)
        };
        let words = block("grow", views![span("name", &entry.name), hint(&entry.about)]);
        block("actions unbroken", views![words, adding.add_button(Live::new(move || entry.name.clone()), sheet)])
    };
    let most = Local::new(PAGE);
    let shown = found.map(move |found| found.iter().take(*most.get()).cloned().collect());
    let foot = draw(move || match found.get().len() {
        0 => hint("No creature matches. Try fewer words or filters, or make a quick foe."),
        all if all > *most.get() => {
            actions(views![button(&format!("Show more of the {all}"), move || most.set(*most.peek() + 3 * PAGE))])
        }
        _ => nothing(),
    });
    group(views![
        block("fields filters", filters),
        disclosure("Template, or side", false, vec![options]),
        block("pick-list", views![keyed(shown, line), foot]),
        adding.by_name_alone(**query),
        actions(views![button("Paste a stat block…", crate::ui::sharing::open_import).class("button add")]),
        credit(),
    ])
}
