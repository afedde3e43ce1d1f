//! The list of pages, each with what has been chosen there and whether it still stands.

use super::Builder;
use crate::ui::prelude::*;
use crate::woin::build::{self, Page};

#[derive(Clone, Default, PartialEq)]
pub struct Standing {
    pub page: Page,
    pub title: String,
    summary: String,
    pub is_done: bool,
    pub flags: Vec<String>,
}

pub type Standings = Live<Vec<Standing>>;

impl Builder {
    pub(super) fn standings(self) -> Standings {
        let standing = move |it: &crate::woin::Character, page: Page| {
            let (is_done, flags) = page.standing(it, &self.chooser.content.get());
            Standing { page, title: page.title(it), summary: page.summary(it), is_done, flags }
        };
        let earlier = self.settled.map(move |it| {
            Page::all(it)
                .into_iter()
                .filter(|&page| page != Page::Name)
                .map(|page| standing(it, page))
                .collect::<Vec<_>>()
        });
        self.chooser.character.map(move |it| [earlier.cloned(), vec![standing(it, Page::Name)]].concat())
    }

    pub(super) fn rail(self, standings: Standings) -> View {
        let line = move |standing: &Standing| {
            let (mark, class, state) = match standing {
                Standing { flags, .. } if !flags.is_empty() => ("!", "stop-mark flagged", "needs a look"),
                Standing { is_done: true, .. } => ("✓", "stop-mark done", "done"),
                _ => ("", "stop-mark", "to do"),
            };
            let page = standing.page;
            let go = move || {
                app().close_dialog();
                self.go_to(page);
            };
            let face = views![span(class, mark), span("name", &standing.title), span("hint", &standing.summary)];
            let name = format!("{} {} ({state})", standing.title, standing.summary);
            button("", go).class("stop").content(face).name(&name).pressed(*self.page.get() == page).into()
        };
        named_group("stops", "Steps", views![draw(move || group(each(standings.get().iter(), line)))])
    }

    /// The page's name, which on a narrow screen is also the way to the others.
    pub(super) fn page_head(self, page: Page, standings: Standings) -> View {
        let title = view! { <h2 tabindex="-1">{page.title(&self.choices.peek())}</h2> }.erase();
        let steps = draw(move || {
            let all = standings.get();
            let at = all.iter().position(|it| it.page == page).unwrap_or(0) + 1;
            let flagged = if all.iter().any(|it| !it.flags.is_empty()) { " !" } else { "" };
            let open = move || app().open_dialog("Steps", move || self.rail(standings));
            button(&format!("Step {at} of {}{flagged}", all.len()), open).class("button steps").into()
        });
        let pick = move || {
            self.chooser.run("Pick for me", &|it, content, rng| build::surprise_on(it, content, page, rng));
            app().announce(&page.summary(&self.chooser.character.peek()));
        };
        block("page-title", views![title, steps, button("Pick for me", pick)])
    }
}
