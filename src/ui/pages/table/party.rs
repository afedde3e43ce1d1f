//! Adding to the party.

use crate::browser::names::searchable;
use crate::storage::RecordKind;
use crate::table::Side;
use crate::ui::prelude::*;
use crate::ui::records::{by_name, summary};
use crate::woin::Kind;

pub fn open() {
    app().open_dialog("Add to the party", chooser);
}

fn is_npc(id: RecordId) -> bool {
    app().shelf.peek().woin(id).is_some_and(|it| it.kind == Kind::Npc)
}

fn chooser() -> View {
    let query = Local::new(String::new());
    let found = Live::new(move || {
        let (shelf, query) = (app().shelf.get(), searchable(&query.get()));
        let finished = shelf.of_kinds(&[RecordKind::Woin, RecordKind::Lucky]).into_iter();
        let finished = finished.filter(|it| shelf.woin(it.id).is_none_or(|it| it.draft.is_none()));
        let matches = finished.filter(|it| {
            query.trim().is_empty() || {
                let about = searchable(&format!("{} {} {}", it.name(), summary(it, &shelf), it.folder()));
                query.split_whitespace().all(|word| about.contains(word))
            }
        });
        let (npcs, players): (Vec<_>, Vec<_>) =
            by_name(matches).into_iter().map(|(id, _)| id).partition(|&id| is_npc(id));
        [players, npcs].concat()
    });
    let none = move || {
        hint(if query.peek().is_empty() {
            "There are no characters yet. Make or import some on the Characters page."
        } else {
            "No saved character matches."
        })
    };
    group(views![
        text_field("Search", *query),
        block("pick-list", views![for_ids(gradually(found, 30), line), when(move || found.get().is_empty(), none)]),
        by_name_alone(**query, || Side::Party),
        block("actions commit", views![button("Done", || app().close_dialog()).primary()]),
    ])
}

fn line(id: RecordId) -> View {
    let is_seated = app().table().map(move |table| table.seats.saved().contains(&id));
    let add = move || {
        _ = app()
            .change_table("add to the party", |table, draft| table.join_party(id, &draft.shelf, draft.rng).map(drop))
    };
    draw(move || {
        let shelf = app().shelf.peek();
        let Some(record) = shelf.get(id) else { return nothing() };
        let (label, about) = match (*is_seated.get(), is_npc(id)) {
            (false, false) => ("Add", summary(record, &shelf)),
            (false, true) => ("Add", "An NPC. In the party, its wounds last.".into()),
            (true, true) => ("Add", "In the party. Another is a copy, for one fight.".into()),
            (true, false) => ("Seated", "In the party".into()),
        };
        let add = button(label, add).name(&format!("{label}: {}", record.name())).disabled(label == "Seated");
        block("actions unbroken", views![block("grow", views![span("name", record.name()), hint(&about)]), add])
    })
}

/// Seats whatever has been typed, as a name with no sheet.
pub fn by_name_alone(name: Live<String>, side: impl Fn() -> Side + Copy + Send + Sync + 'static) -> View {
    let add = move || {
        if app().change_table("add a name", |table, draft| {
            table.add_name(&name.peek(), side(), &draft.shelf, draft.rng).map(drop)
        }) {
            app().say_with_undo(&format!("{} is in the turn order.", name.peek().trim()));
        }
    };
    let offer = move || actions(views![button("Seat this name, with no sheet", add).class("button add")]);
    when(move || !name.get().trim().is_empty(), offer)
}
