//! The builder: a page for each part of a character, beside the sheet so far.

mod concept;
mod pages;
mod rail;
mod so_far;

use crate::browser::{address, focus};
use crate::ui::choosing::{Chooser, credit, with_content};
use crate::ui::menus::{menu_button, share_button};
use crate::ui::prelude::*;
use crate::ui::records::title;
use crate::ui::state::with_history;
use crate::woin::Character;
use crate::woin::build::{self, Page};

#[derive(Clone, Copy)]
struct Builder {
    id: RecordId,
    chooser: Chooser,
    wanted: Local<Page>,
    /// The page that is wanted, if the draft still has it.
    page: Live<Page>,
    /// The draft without what is typed on the last page, so that typing there works nothing else out again.
    choices: Live<Character>,
    /// The same, but a paint behind until the page is turned.
    settled: Live<Character>,
    /// The draft before the last surprise and after it, so that asking again gives another.
    surprised: Local<Option<[Character; 2]>>,
}

pub fn builder_page(id: RecordId) -> View {
    with_content(move |content| {
        let chooser = Chooser::new(id, content);
        let (draft, view) = (chooser.character.peek(), address::view_shown());
        let name = |page: &Page| format!("{page:?}");
        let shown = Page::all(&draft).into_iter().find(|page| name(page) == view);
        let wanted = with_history(shown.unwrap_or_else(|| Page::first_open(&draft, &content.peek())), name);
        let choices = chooser.character.map(|it| Character {
            name: String::new(),
            hook: String::new(),
            player: String::new(),
            ..it.clone()
        });
        let page =
            choices.map(move |it| Some(*wanted.get()).filter(|page| Page::all(it).contains(page)).unwrap_or_default());
        let settled = choices.on_cue(Live::new(move || (*app().paints().get(), *wanted.get())));
        Builder { id, chooser, wanted, page, choices, settled, surprised: Local::new(None) }.view()
    })
}

impl Builder {
    fn view(self) -> View {
        let standings = self.standings();
        let page = switch(
            move || *self.page.get(),
            move |&page| {
                let concept = if page == Page::Setting { nothing() } else { self.concept_line(page) };
                stack(views![
                    self.page_head(page, standings),
                    concept,
                    self.outdated(page),
                    self.page_content(page, standings)
                ])
            },
        );
        let middle = block("build-middle", views![block("build-page", views![page, credit()]), self.foot()]);
        let header = switch(|| *app().narrow.get(), move |&narrow| self.header(narrow));
        block(
            "builder",
            views![
                page_class("building"),
                header,
                block("build-rail", views![self.rail(standings)]),
                self.so_far(),
                middle
            ],
        )
    }

    fn header(self, narrow: bool) -> View {
        let redo = move || if narrow { button("Redo", || app().redo()).into() } else { nothing() };
        let menu = menu_button(self.id, move |id| views![share_button(id), redo()]);
        if !narrow {
            return block(
                "build-header",
                views![page_header(nothing(), title(self.id), nothing(), views![undo_buttons(), menu])],
            );
        }
        let back = link("button square quiet", &Route::Home, views![icon(Icon::Back), span("unseen", "Characters")]);
        let buttons = views![block("undo-slot", views![undo_button()]), menu];
        block(
            "build-header phone-header",
            views![page_class("phone-headed"), page_header(back, title(self.id), nothing(), buttons)],
        )
    }

    fn go_to(self, page: Page) {
        if page == Page::Gear && build::money_rolled(&self.chooser.character.peek()).is_none() {
            self.chooser.run("roll starting money", &|it, _, rng| build::roll_money(it, rng));
        }
        self.wanted.set(page);
        focus::bring_to_top(".page-title h2");
    }

    fn foot(self) -> View {
        let neighbours = self.choices.map(move |it| {
            let (pages, here) = (Page::all(it), *self.page.get());
            let at = pages.iter().position(|&page| page == here).unwrap_or(0);
            (at.checked_sub(1).map(|before| pages[before]), pages.get(at + 1).map(|&next| (next, next.title(it))))
        });
        let back = draw(move || {
            let before = neighbours.get().0;
            button("Back", move || before.into_iter().for_each(|page| self.go_to(page)))
                .disabled(before.is_none())
                .into()
        });
        let onward = draw(move || match neighbours.get().1.clone() {
            Some((next, title)) => {
                let face = views![span("", "Next"), span("where", &title)];
                button("", move || self.go_to(next)).content(face).name(&format!("Next: {title}")).primary().into()
            }
            None => button("Finish", move || self.finish()).primary().into(),
        });
        block("build-foot", views![back, button("Surprise me", move || self.surprise_as(None)), onward])
    }

    /// Fills in what is left. Asked again, it gives another, and of another concept if one has been picked since.
    fn surprise_as(self, concept: Option<&str>) {
        let now = Character::clone(&self.chooser.character.peek());
        let earlier = Option::clone(&self.surprised.peek()).filter(|[_, after]| is_but_for_its_concept(after, &now));
        let picked_since = earlier.as_ref().filter(|[_, after]| *after != now).map(|_| concept::concept_of(&now));
        let mut before = earlier.map_or(now.clone(), |[before, _]| before);
        let concept = concept.or(picked_since.as_deref());
        concept.into_iter().for_each(|key| build::set_concept(&mut before, &self.chooser.content.peek(), key));

        let done = self.chooser.run("Surprise me", &|it, content, rng| {
            if *it == now {
                it.clone_from(&before);
            }
            build::surprise(it, content, rng)
        });
        if done {
            self.surprised.set(Some([before, Character::clone(&self.chooser.character.peek())]));
            app().announce(&self.chooser.character.peek().descriptor());
            self.go_to(Page::Name);
        }
    }

    fn finish(self) {
        app().editing.set(None);
        if self.chooser.run("finish", &|it, content, _| build::finish(it, content)) {
            focus::bring_to_top("h1");
        }
    }
}

fn is_but_for_its_concept(one: &Character, other: &Character) -> bool {
    let mut other = other.clone();
    other.draft.iter_mut().for_each(|draft| draft.concept = concept::concept_of(one));
    *one == other
}
