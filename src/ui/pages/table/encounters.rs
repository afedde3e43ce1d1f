//! Encounters that are prepared ahead.

use super::foes::{self, Destination, lucky_figures, templates};
use super::forecast;
use crate::table::{Encounter, FoeGroup, Lineup, Sheet};
use crate::ui::forms::paper::print;
use crate::ui::prelude::*;
use crate::ui::state::Paper;
use crate::ui::woin::stat_block_fields;

pub fn open() {
    app().open_dialog("Encounters", list);
}

pub fn edit(id: RowId) {
    app().open_dialog("Encounter", move || {
        let table = app().table();
        let all = at!(table.encounters);
        when(move || all.get().row(id).is_some(), move || editor(all, id))
    });
}

fn lineup(encounter: Place<Encounter>) -> Live<Lineup> {
    app().table().map(move |table| Lineup::against(&encounter.get(), table, &*app().shelf.get()))
}

fn list() -> View {
    let table = app().table();
    let all = at!(table.encounters);
    let make = move |from_the_table: bool| {
        let mut made = 0;
        let prepared = app().change_table("prepare an encounter", |table, draft| {
            made = if from_the_table {
                table.keep_as_encounter(&draft.shelf, draft.rng)?
            } else {
                table.prepare_encounter(draft.rng)
            };
            Ok(())
        });
        if prepared {
            edit(made);
        }
    };
    let line = |encounter: Place<Encounter>, id: RowId| {
        let words =
            draw(move || group(views![span("name", encounter.get().title()), hint(&encounter.get().summary())]));
        let buttons = draw(move || {
            let title = encounter.get().title().to_owned();
            group(views![button("Edit", move || edit(id)).name(&format!("Edit: {title}")), run_button(id, &title)])
        });
        block("actions unbroken", views![block("grow", views![words, forecast::brief(lineup(encounter))]), buttons])
    };
    let keep = move || button("Keep the foes at the table as one", move || make(true)).into();
    group(views![
        when(
            move || all.get().is_empty(),
            || hint("Prepare an encounter now, and run it as often as you like. Its foes always start fresh.")
        ),
        block("pick-list", views![rows(all, line)]),
        actions(views![
            button("New encounter", move || make(false)).primary(),
            when(move || table.get().seats.has_foes(), keep)
        ]),
    ])
}

fn run_button(id: RowId, title: &str) -> Button {
    let (label, name) = (format!("run {title}"), format!("Run: {title}"));
    let words =
        format!("{title} {}.", if app().table().peek().is_fighting() { "joins the fight" } else { "is on the table" });
    let run = move || {
        if app().change_table(&label, |table, draft| table.run_encounter(id, &draft.shelf, draft.rng)) {
            app().close_dialog();
            app().say_with_undo(&words);
        }
    };
    button("Run", run).name(&name).primary()
}

fn editor(all: Place<Vec<Encounter>>, id: RowId) -> View {
    let encounter = all.row(id);
    let groups = at!(encounter.groups);
    let delete = move || {
        remove_row(all, id, "remove an encounter");
        open();
    };
    let finish = views![
        icon_button(Icon::Trash, "Delete this encounter", delete).quiet(),
        span("grow", ""),
        button("All encounters", open),
        draw(move || run_button(id, encounter.get().title()).into())
    ];
    group(views![
        text_field("Encounter name", at!(encounter.name)).placeholder("Ambush at the ford"),
        block("pick-list", views![rows(groups, move |foes, id| group_fields(encounter, foes, id))]),
        actions(views![
            button("Add foes", move || foes::open(Destination::Encounter(id), move || edit(id))).class("button add"),
            button("Print", move || print(Paper::Encounter(id)))
        ]),
        forecast::forecast(lineup(encounter), "encounter-wins"),
        block("actions commit", finish),
    ])
}

fn group_fields(encounter: Place<Encounter>, foes: Place<FoeGroup>, id: RowId) -> View {
    let (name, changing) = (foes.map(FoeGroup::title), Local::new(false));
    let count =
        encounter.via(move |it| it.groups.row(id).map_or(1, FoeGroup::count), move |it, to| it.set_count(id, to));
    let range = encounter.map(move |it| (1, it.room_for(id)));
    let line = switch(
        move || name.cloned(),
        move |name| {
            let change = draw(move || {
                button("Change", move || changing.set(!*changing.peek())).expanded(*changing.get()).into()
            });
            let remove = move || remove_row(at!(encounter.groups), id, "remove foes");
            let remove = icon_button(Icon::Close, &format!("Remove {name}"), remove).quiet();
            block("actions unbroken band", views![stepper(name, nothing(), count, range), change, remove])
        },
    );
    stack(views![line, when(move || *changing.get(), move || figures(foes))])
}

fn figures(foes: Place<FoeGroup>) -> View {
    let (name, form) = match foes.peek().foe.sheet() {
        Sheet::Woin(_) => {
            let sheet =
                foes.via(|it| it.foe.sheet().woin().cloned().unwrap_or_default(), |it, to| it.foe.set(to.into()));
            (at!(sheet.name), group(views![templates(sheet), group(stat_block_fields(sheet))]))
        }
        Sheet::Lucky(_) => {
            let sheet =
                foes.via(|it| it.foe.sheet().lucky().cloned().unwrap_or_default(), |it, to| it.foe.set(to.into()));
            (at!(sheet.name), lucky_figures(sheet))
        }
    };
    let first = fields(views![text_field("Name", name), checkbox("On the party's side", at!(foes.allied))]);
    block("stack nested", views![first, form])
}
