//! The compendium: everything in the packs, searched or read one entry at a time.

mod adding;
mod article;
mod search;

use leptos::prelude::Effect;

use crate::browser::names::searchable;
use crate::ui::choosing::{credit, with_content};
use crate::ui::prelude::*;
use crate::ui::woin::route_to_entry;
use crate::woin::pack::{Compendium, Content, Entry, Era, Subject};
use search::Search;

const PAGE: usize = 20;

pub fn compendium_page(query: Query) -> View {
    with_content(move |content| {
        let compendium = content.map(|content| Compendium::of(content, &searchable));
        let body = match (Subject::named(query.get("kind")), query.get("entry")) {
            (Some(subject), key) if !key.is_empty() => article::article(content, compendium, subject, key.into()),
            _ => results(content, compendium, Local::new(Search::of(&query))),
        };
        block("page narrow", views![body, credit()])
    })
}

fn results(content: Live<Content>, compendium: Live<Compendium>, search: Local<Search>) -> View {
    Effect::new(move || app().readdress(Route::Compendium(search.get().query())));
    let most = remembered("most", PAGE);
    let found = search.map(move |search| {
        let compendium = compendium.get();
        let found = compendium.search(&searchable(&search.words), &search.filter);
        (found.len(), found.into_iter().take(*most.get()).cloned().collect::<Vec<_>>())
    });

    let subject = search.via(
        |it| it.filter.subject.map_or("", Choice::key).to_owned(),
        |it, key| it.filter.subject = Subject::named(&key),
    );
    let subjects =
        Live::new(|| with_any("Everything", Subject::ALL.iter().map(|it| (it.key().into(), it.label().into()))));
    let packs = content.map(|content| {
        let own = content.packs().filter(|(_, record)| record.is_some());
        with_any("Every pack", own.map(|(pack, _)| (pack.title().into(), pack.title().into())))
    });
    let filters = views![
        text_field("Search", at!(search.words)).placeholder("stealth, longsword, dragon").class("search"),
        select("Kind", subject, subjects),
        choice_field("Setting", at!(search.filter.setting)),
        when(move || packs.get().len() > 1, move || select("Pack", at!(search.filter.pack), packs)),
    ];
    let count = text(move || match found.get().0 {
        0 => "Nothing matches. Try fewer words, or another kind or setting.".into(),
        count => counted(count as i32, "entry", "entries"),
    });
    let more = move || actions(views![button("Show more", move || most.update(|most| *most += PAGE))]);
    stack(views![
        plain_header("Compendium", "", Vec::new()),
        block("fields filters", filters),
        view! { <p class="hint" role="status">{count}</p> }.erase(),
        draw(move || block("offers", each(&found.get().1, line))),
        when(move || found.get().0 > *most.get(), more),
    ])
}

fn with_any(any: &str, options: impl Iterator<Item = (String, String)>) -> Options {
    [(String::new(), any.into())].into_iter().chain(options).collect()
}

/// Such as "Career · Fantasy".
fn remark(entry: &Entry) -> String {
    let era = if entry.era == Era::Any { "" } else { entry.era.label() };
    [entry.subject.label(), era, &entry.pack]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

fn line(entry: &Entry) -> View {
    let parts = [("name", entry.name.clone()), ("tag", remark(entry)), ("hint", entry.gist.clone())];
    link(
        "offer",
        &route_to_entry(entry.subject, &entry.key),
        each(parts, |(class, words)| span(class, &format!("{words} "))),
    )
}
