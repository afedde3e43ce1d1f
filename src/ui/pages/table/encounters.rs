//! Encounters that are prepared ahead.

use super::combatant::templates;
use super::muster::{self, Destination};
use super::{forecast, lucky_foes};
use crate::table::{Band, Encounter, Lineup};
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
    app().table().map(move |table| table.lineup_against(&encounter.get(), &*app().shelf.get()))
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
            when(move || table.get().has_foes(&*app().shelf.get()), keep)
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
    let bands = at!(encounter.bands);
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
        block("pick-list", views![rows(bands, move |band, id| band_fields(bands, band, id))]),
        actions(views![
            button("Add foes", move || muster::open(Destination::Encounter(id))).class("button add"),
            button("Print", move || print(Paper::Encounter(id)))
        ]),
        forecast::forecast(lineup(encounter), "encounter-wins"),
        block("actions commit", finish),
    ])
}

fn band_fields(bands: Place<Vec<Band>>, band: Place<Band>, id: RowId) -> View {
    let (sheet, changing) = (band.at(|it| &*it.sheet, |it| &mut *it.sheet), Local::new(false));
    let name = band.map(Band::title);
    let line = switch(
        move || name.cloned(),
        move |name| {
            let change = draw(move || {
                button("Change", move || changing.set(!*changing.peek())).expanded(*changing.get()).into()
            });
            let remove =
                icon_button(Icon::Close, &format!("Remove {name}"), move || remove_row(bands, id, "remove foes"))
                    .quiet();
            block("actions unbroken band", views![int_stepper(name, at!(band.count)), change, remove])
        },
    );
    let figures = move || {
        let (name, form) = match band.peek().lucky_sheet {
            Some(_) => {
                let sheet = band.via(
                    |it| it.lucky_sheet.as_deref().cloned().unwrap_or_default(),
                    |it, sheet| it.lucky_sheet = Some(sheet.into()),
                );
                (at!(sheet.name), lucky_foes::figures(sheet))
            }
            None => (at!(sheet.name), group(views![templates(sheet), group(stat_block_fields(sheet))])),
        };
        block(
            "stack nested",
            views![fields(views![text_field("Name", name), checkbox("On the party's side", at!(band.allied))]), form],
        )
    };
    stack(views![line, when(move || *changing.get(), figures)])
}
