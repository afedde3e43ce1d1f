//! One encounter, as it is prepared.

use super::extras::extras;
use crate::table::{Encounter, FoeGroup, Lineup, Readiness, Sheet};
use crate::ui::forms::paper::print;
use crate::ui::pages::table::foes::{self, Destination, Source, lucky_figures, templates};
use crate::ui::pages::table::forecast;
use crate::ui::prelude::*;
use crate::ui::state::Paper;
use crate::ui::woin::stat_block_fields;

pub fn edit(id: RowId) {
    app().open_dialog("Encounter", move || {
        let table = app().table();
        let all = super::all_of(*table);
        when(move || all.get().row(id).is_some(), move || editor(all, id))
    });
}

pub fn lineup(encounter: Place<Encounter>, readiness: Readiness) -> Live<Lineup> {
    app().table().map(move |table| Lineup::against(&encounter.get(), readiness, table, &*app().shelf.get()))
}

pub fn run_button(id: RowId, title: &str) -> Button {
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
        super::open();
    };
    let finish = views![
        icon_button(Icon::Trash, "Delete this encounter", delete).quiet(),
        span("grow", ""),
        button("All encounters", super::open),
        draw(move || run_button(id, encounter.get().title()).into())
    ];
    let add = move |source| move || foes::open(Destination::Encounter(id), source, move || edit(id));
    let names = app().table().peek().adventures().into_iter().map(|(name, _)| (name, String::new()));
    group(views![
        fields(views![
            text_field("Encounter name", at!(encounter.name)).placeholder("Ambush at the ford"),
            text_field("Adventure", at!(encounter.adventure)).suggest("adventures"),
        ]),
        suggestions("adventures", names.filter(|(name, _)| !name.is_empty()).collect()),
        block("pick-list", views![rows(groups, move |foes, id| group_fields(encounter, foes, id))]),
        actions(views![
            button("Add foes", add(Source::Bestiary)).class("button add"),
            button("Suggest foes", add(Source::Suggestions)),
            button("Print", move || print(Paper::Encounter(id)))
        ]),
        outlook(encounter, id),
        extras(encounter),
        block("actions commit", finish),
    ])
}

fn outlook(encounter: Place<Encounter>, id: RowId) -> View {
    let readiness = Local::new(Readiness::Rested);
    let option =
        move |&it: &Readiness| button(it.label(), move || readiness.set(it)).pressed(*readiness.get() == it).into();
    let more = move || {
        let party = views![span("hint", "The party"), draw(move || group(each(Readiness::ALL, option)))];
        group(views![block("actions make-it", party), forecast::make_it(Some(id), **readiness)])
    };
    // A tap on the readiness changes no record, and so brings no paint to wait for.
    let lineups = Vec::from_iter(Readiness::ALL.iter().map(|&it| lineup(encounter, it).after_paint()));
    forecast::forecast(Live::new(move || lineups[readiness.get().index()].cloned()), "encounter-wins", more)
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
    let first = fields(views![
        text_field("Name", name),
        number_field("Arrives in round", foes.via(FoeGroup::round, FoeGroup::set_round), 1, 99),
        checkbox("On the party's side", at!(foes.allied))
    ]);
    block("stack nested", views![first, form])
}
