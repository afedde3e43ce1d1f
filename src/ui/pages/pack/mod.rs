//! A group's own pack: its entries, and a form for each.

mod creature;
mod exploit;
mod item;
mod parts;
mod step;

use crate::browser::{address, focus};
use crate::ui::choosing::with_content;
use crate::ui::menus::{menu_button, share_button};
use crate::ui::prelude::*;
use crate::ui::records::title;
use crate::ui::state::with_history;
use crate::woin::pack::{Content, Pack, Subject};

const SUBJECTS: [Subject; 8] = [
    Subject::Heritage,
    Subject::Origin,
    Subject::Career,
    Subject::Exploit,
    Subject::Weapon,
    Subject::Armor,
    Subject::Gear,
    Subject::Creature,
];

#[derive(Clone, Copy)]
struct Editor {
    id: RecordId,
    pack: Saved<Pack>,
    content: Live<Content>,
    /// The entries that are open, the one in view last: an exploit can be opened from its career.
    trail: Local<Vec<(Subject, RowId)>>,
}

fn read_trail(view: &str) -> Vec<(Subject, RowId)> {
    let entry = |word: &str| {
        word.split_once('/').and_then(|(subject, row)| Some((Subject::named(subject)?, row.parse().ok()?)))
    };
    view.split(' ').filter_map(entry).collect()
}

pub fn pack_page(id: RecordId) -> View {
    with_content(move |content| {
        let trail = with_history(read_trail(&address::view_shown()), |trail| {
            trail.iter().map(|(subject, row)| format!("{}/{row}", subject.key())).collect::<Vec<_>>().join(" ")
        });
        let editor = Editor { id, pack: app().pack(id), content, trail };
        // Undo or another tab can take an open entry away.
        let open = editor.pack.map(move |pack| {
            let is_there =
                |&&(subject, row): &&(Subject, RowId)| pack.contents().iter().any(|it| (it.0, it.1) == (subject, row));
            editor.trail.get().iter().rfind(is_there).copied()
        });
        let buttons = views![undo_buttons(), share_button(id), menu_button(id, |_| Vec::new())];
        let subtitle = span("", "Its entries are offered in the builder and the compendium.");
        let body = switch(
            move || *open.get(),
            move |open| open.map_or_else(|| editor.overview(), |(subject, row)| editor.form(subject, row)),
        );
        block("page narrow", views![page_header(nothing(), title(id), subtitle, buttons), body, editor.problems()])
    })
}

impl Editor {
    fn overview(self) -> View {
        let pack = self.pack;
        let contents = pack.map(|pack| {
            pack.contents().into_iter().map(|(subject, row, name)| (subject, row, name.to_owned())).collect::<Vec<_>>()
        });
        let line = move |(subject, row, name): &(Subject, RowId, String)| {
            let entry = (*subject, *row);
            let face = views![span("name", &format!("{} ", or_else(name, "Unnamed"))), span("tag", subject.label())];
            button("", move || self.open(entry)).class("offer").content(face).into()
        };
        let new = |subject: Subject| {
            let noun = if subject == Subject::Armor { "armor" } else { subject.key() };
            button(&format!("New {noun}"), move || self.add(subject, None)).class("button add").into()
        };
        let copy =
            move || self.find_entry("Copy an entry", &SUBJECTS, move |entry| self.add(entry.subject, Some(&entry.key)));
        stack(views![
            block(
                "card",
                views![fields(views![
                    text_field("Name of the pack", at!(pack.name)),
                    text_field("Credit", at!(pack.notice))
                ])]
            ),
            actions(views![group(each(SUBJECTS, new)), button("From a copy…", copy).class("button add")]),
            draw(move || block("offers", each(contents.get().iter(), line))),
        ])
    }

    fn open(self, entry: (Subject, RowId)) {
        self.trail.update(|trail| trail.push(entry));
        focus::bring_to_top(".entry-form input");
    }

    /// The newest entry of a list is its last.
    fn open_newest(self, subject: Subject) {
        let newest = self.pack.peek().contents().into_iter().rfind(|it| it.0 == subject).map(|it| (it.0, it.1));
        newest.into_iter().for_each(|entry| self.open(entry));
    }

    fn add(self, subject: Subject, like: Option<&str>) {
        let (content, label) = (self.content.peek(), format!("add {}", subject.key()));
        if self.pack.roll(&label, |pack, tray| {
            pack.add_entry(self.id, subject, like.map(|key| (&*content, key)), tray.rng).map(drop)
        }) {
            self.open_newest(subject);
        }
    }

    fn form(self, subject: Subject, row: RowId) -> View {
        let pack = self.pack;
        let fields = match subject {
            Subject::Exploit => exploit::form(at!(pack.exploits).row(row)),
            Subject::Weapon | Subject::Armor | Subject::Gear => item::form(at!(pack.items).row(row)),
            Subject::Creature => creature::form(at!(pack.creatures).row(row)),
            _ => step::form(self, at!(pack.steps).row(row)),
        };
        let close = move || {
            self.trail.update(|trail| trail.truncate(trail.iter().position(|it| *it == (subject, row)).unwrap_or(0)));
            focus::bring_to_top("h1");
        };
        let remove = move || {
            pack.edit(&format!("delete {}", subject.key()), |pack| pack.remove_entry(subject, row));
            app().offer_undo();
            close();
        };
        let ways = actions(views![button("Done", close).primary(), button("Delete this entry", remove).quiet()]);
        block("card entry-form", views![heading(subject.label()), group(fields), ways])
    }

    fn problems(self) -> View {
        let problems = self.pack.map(move |pack| pack.problems(Some(&self.content.peek())));
        draw(move || match problems.get().is_empty() {
            true => nothing(),
            false => card("To mend", each(problems.get().iter(), |problem| paragraph("warning", problem))),
        })
    }
}
