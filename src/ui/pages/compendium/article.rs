//! One entry, with its links to others.

use super::adding::ways_to_add;
use crate::ui::prelude::*;
use crate::ui::woin::route_to_entry;
use crate::woin::pack::{Compendium, Content, Fact, Mention, Subject};

pub fn article(content: Live<Content>, compendium: Live<Compendium>, subject: Subject, key: String) -> View {
    let entry = compendium.map(move |it| it.find(subject, &key).cloned());
    let to_search = || link("button", &Route::Compendium(Query::default()), views![span("", "Search")]);
    switch(
        move || entry.cloned(),
        move |entry| {
            let Some(entry) = entry else {
                return plain_header(
                    "Not in the compendium",
                    "It may be in a pack that is not on this device.",
                    views![to_search()],
                );
            };
            crate::browser::focus::set_title(&entry.name);
            let facts = each(&content.peek().facts_about(entry), fact);
            stack(views![
                plain_header(&entry.name, &super::remark(entry), views![to_search()]),
                ways_to_add(content, entry),
                block("card article", facts)
            ])
        },
    )
}

fn fact(fact: &Fact) -> View {
    group(views![heading(fact.label), block("mentions", each(&fact.mentions, mention))])
}

fn mention(mention: &Mention) -> View {
    let both = || views![span("name", &format!("{} ", mention.words)), span("hint", &mention.gist)];
    match (&mention.leads_to, mention.gist.is_empty()) {
        (Some((subject, key)), true) => {
            link("button", &route_to_entry(*subject, key), views![span("", &mention.words)])
        }
        (Some((subject, key)), false) => link("offer", &route_to_entry(*subject, key), both()),
        (None, true) => prose("", &mention.words),
        (None, false) => block("gift", both()),
    }
}
