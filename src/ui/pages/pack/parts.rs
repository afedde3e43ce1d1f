//! What several of the forms have.

use super::Editor;
use crate::browser::names::searchable;
use crate::ui::prelude::*;
use crate::woin::pack::{Compendium, Entry, Filter, Prerequisite, Subject};

const MOST_FOUND: usize = 30;

/// A list of words, typed with commas or semicolons between them.
pub fn words_field(label: &str, words: Place<Vec<String>>) -> Field {
    let read = |words: &mut Vec<String>, text: String| {
        *words =
            text.split([',', ';', '\t']).map(str::trim).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    };
    text_field(label, words.via(|words| words.join(", "), read)).class("wide")
}

pub fn prerequisites(needs: Place<Vec<Prerequisite>>) -> View {
    let list = row_list(needs, "prerequisite", Prerequisite::default, |need, _| {
        views![
            choice_field("Needs", at!(need.kind)),
            when(move || need.get().kind.has_name(), move || text_field("Which", at!(need.name)).into()),
            when(move || need.get().kind.has_amount(), move || int_field("How much", at!(need.amount)).into()),
            checkbox("Instead of the one above", at!(need.or)),
        ]
    });
    group(views![subheading("Prerequisites"), list])
}

impl Editor {
    /// A dialog that searches the entries of these subjects.
    pub(super) fn find_entry(
        self,
        title: &str,
        subjects: &'static [Subject],
        found: impl Fn(&Entry) + Copy + Send + Sync + 'static,
    ) {
        app().open_dialog(title, move || {
            let (compendium, search) = (Compendium::of(&self.content.peek(), &searchable), Local::new(String::new()));
            let option = move |entry: &Entry| {
                let from = or_else(&entry.pack, entry.era.label());
                let (about, entry) = (format!("{} · {from} · {}", entry.subject.label(), entry.gist), entry.clone());
                option_button(&entry.name.clone(), &about, move || {
                    found(&entry);
                    app().close_dialog();
                })
            };
            let options = draw(move || {
                let all = compendium.search(&searchable(&search.get()), &Filter::default());
                block(
                    "menu",
                    each(all.into_iter().filter(|it| subjects.contains(&it.subject)).take(MOST_FOUND), option),
                )
            });
            group(views![text_field("Search", *search).first(), options])
        });
    }
}
