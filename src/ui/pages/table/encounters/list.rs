//! The table's encounters, by adventure.

use super::editor::{edit, lineup, run_button};
use crate::table::{Encounter, Readiness};
use crate::ui::forms::paper::print;
use crate::ui::pages::table::forecast;
use crate::ui::prelude::*;
use crate::ui::sharing::share_adventure;
use crate::ui::state::Paper;

pub fn open() {
    app().open_dialog("Encounters", list);
}

/// A new one, in this adventure.
fn prepare(adventure: &str, from_the_table: bool) {
    let mut made = 0;
    let prepared = app().change_table("prepare an encounter", |table, draft| {
        made = match from_the_table {
            true => table.keep_as_encounter(&draft.shelf, draft.rng)?,
            false => table.prepare_encounter(draft.rng),
        };
        table.encounters.row_mut(made).into_iter().for_each(|it| it.adventure = adventure.into());
        Ok(())
    });
    if prepared {
        edit(made);
    }
}

fn list() -> View {
    let table = app().table();
    let names = table.map(|table| table.adventures().into_iter().map(|(name, _)| name).collect::<Vec<_>>());
    let keep = || button("Keep the foes at the table as one", || prepare("", true)).into();
    let about = draw(move || match names.get().is_empty() {
        true => hint("Prepare an encounter now, and run it as often as you like. Its foes always start fresh."),
        false => hint("Each is forecast for a rested party."),
    });
    group(views![
        about,
        keyed(names, move |name| adventure(name, names)),
        actions(views![
            button("New encounter", || prepare("", false)).primary(),
            when(move || table.get().seats.has_foes(), keep)
        ]),
    ])
}

fn adventure(name: &str, names: Live<Vec<String>>) -> View {
    let (table, own, is_named) = (app().table(), name.to_owned(), !name.is_empty());
    let ids = table.map(move |table| table.adventures().into_iter().find(|it| it.0 == own).unwrap_or_default().1);
    let first = move || ids.peek().first().copied().unwrap_or_default();
    let head = if is_named {
        let own = name.to_owned();
        let buttons = views![
            button("Add", move || prepare(&own, false)).name(&format!("Add an encounter to {name}")).quiet(),
            button("Share", move || share(first())).name(&format!("Share {name}")).quiet(),
            button("Print", move || print(Paper::Adventure(first()))).name(&format!("Print {name}")).quiet(),
        ];
        block("card-head", views![subheading(name), actions(buttons)])
    } else {
        when(move || names.get().len() > 1, || subheading("In no adventure"))
    };
    let line = move |id: RowId| {
        let can_rise = ids.map(move |ids| is_named && ids.first() != Some(&id));
        line(super::all_of(*table).row(id), id, can_rise)
    };
    block("pick-list", views![head, for_ids(ids, line)])
}

fn share(id: RowId) {
    let adventure = app().table().peek().only_adventure_with(id);
    app().open_dialog("Share the adventure", move || share_adventure(adventure.clone()));
}

fn line(encounter: Place<Encounter>, id: RowId, can_rise: Live<bool>) -> View {
    let words = draw(move || group(views![span("name", encounter.get().title()), hint(&encounter.get().summary())]));
    let rise = move || app().table().edit("reorder", |table| table.move_encounter_up(id));
    let buttons = draw(move || {
        let title = encounter.get().title().to_owned();
        let rise = can_rise.get().then(|| icon_button(Icon::Up, &format!("Move {title} up"), rise).quiet().into());
        let edit = button("Edit", move || edit(id)).name(&format!("Edit: {title}"));
        actions(views![rise.unwrap_or_else(nothing), edit, run_button(id, &title)])
    });
    let outlook = forecast::brief(lineup(encounter, Readiness::Rested));
    block("actions encounter-line", views![block("grow", views![words, outlook]), buttons])
}
