//! Finding a WOIN foe.

use super::adding::Adding;
use super::stat_block;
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

pub fn kinds(bestiary: &Bestiary) -> Options {
    let all = bestiary.kinds().into_iter().map(|it| (it.into(), it.into()));
    [(String::new(), "Any".into())].into_iter().chain(all).collect()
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

    let kinds = bestiary.map(kinds);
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
        let sheet = Live::new(move || {
            let saved = key.parse().ok().and_then(|id| app().shelf.peek().woin(id).cloned());
            saved.or_else(|| Some(content.peek().creature(&key)?.sheet.clone()))
        });
        let (name, is_open) = (entry.name.clone(), Local::new(false));
        let face = draw(move || {
            let words = views![span("name", &entry.name), span("hint", &entry.about)];
            let toggle = button("", move || is_open.set(!*is_open.peek())).class("creature grow").content(words);
            toggle.name(&format!("Stat block of {}: {}", entry.name, entry.about)).expanded(*is_open.get()).into()
        });
        let whole = move || {
            let shown = move || sheet.cloned().map_or_else(nothing, |it| stat_block(&adding.with_template(it)));
            block("nested stat-block", views![draw(shown)])
        };
        let add =
            adding.add_button(Live::new(move || name.clone()), move || Option::clone(&sheet.peek()).map(Into::into));
        group(views![block("actions unbroken", views![face, add]), when(move || *is_open.get(), whole)])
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
