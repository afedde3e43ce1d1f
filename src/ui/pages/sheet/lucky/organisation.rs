use super::game_field::game_field;
use super::print::organisation_paper;
use super::roller::Roller;
use crate::lucky::{Aspect, AspectAbility, AspectMonitor, Game, Organisation};
use crate::ui::forms::paper::{print_entries, print_sheet};
use crate::ui::lucky::game_of;
use crate::ui::pages::sheet::frame::{by_mode, header, is_editing, portrait_controls};
use crate::ui::prelude::*;

pub fn organisation_sheet(id: RecordId) -> View {
    let organisation = *app().organisation(id);
    let game = game_of(organisation.map(|it| it.game));
    let roller = Roller::new(id, None, game);
    let play =
        move || stack(views![aspects(id, roller), block("card", views![text_area("Notes", at!(organisation.notes))])]);
    let subtitle = text(move || format!("An organisation in {}", game.get().title()));
    let main = block(
        "sheet",
        views![header(id, subtitle, print_entries), by_mode(id, play, move || edit(id, organisation, game))],
    );
    group(views![
        block("with-dock", views![main, when(move || !is_editing(id), move || roller.view())]),
        print_sheet(move |blank| organisation_paper(&organisation.get(), &game.get(), blank))
    ])
}

/// An organisation's aspects, ready to roll: on its own sheet, and on its members'.
pub fn aspects(id: RecordId, roller: Roller) -> View {
    let organisation = app().organisation(id);
    rows(at!(organisation.aspects), move |aspect, _| {
        let abilities = draw(move || {
            let line = |it: &AspectAbility| {
                list_button(&it.name, "", &it.value.get().to_string(), roller.loader(it.id, Some(id)))
            };
            block("columns", each(&aspect.get().abilities, line))
        });
        let monitor = move |monitor: Place<AspectMonitor>, row: RowId| {
            let test = draw(move || {
                roller
                    .loader(row, Some(id))
                    .content(views![span("", "Test")])
                    .name(&format!("Test {}", monitor.get().name))
                    .into()
            });
            let name = or_else(&monitor.peek().name, "Monitor value").to_owned();
            block(
                "counted long-track",
                views![span("label grow", &name), counter(&name, plain(at!(monitor.level)), 99_999), test],
            )
        };
        let title = draw(move || {
            heading(&format!(
                "{} · {}",
                or_else(&organisation.get().name, "Organisation"),
                or_else(&aspect.get().name, "Aspect")
            ))
        });
        block("card", views![title, abilities, block("steppers", views![rows(at!(aspect.monitors), monitor)])])
    })
}

fn edit(id: RecordId, organisation: Place<Organisation>, game: Live<Game>) -> View {
    let aspects = row_list(at!(organisation.aspects), "aspect", Aspect::new, move |aspect, _| {
        let abilities = row_list(
            at!(aspect.abilities),
            "ability",
            || AspectAbility { value: 1.into(), ..AspectAbility::default() },
            move |it, _| {
                views![
                    text_field("Ability name", at!(it.name)),
                    int_field("Value", at!(it.value)),
                    problem(move || game.get().aspect_ability_problem(&it.get()))
                ]
            },
        );
        let monitors = row_list(at!(aspect.monitors), "monitor value", AspectMonitor::default, |it, _| {
            views![text_field("Monitor name", at!(it.name)), int_field("Level", at!(it.level))]
        });
        views![
            text_field("Aspect name", at!(aspect.name)).placeholder("Troops, ships, spies"),
            block("nested", views![abilities, problem(move || aspect.get().problem())]),
            block("nested", views![monitors]),
        ]
    });
    stack(views![
        card(
            "Identity",
            views![
                text_field("Name", at!(organisation.name)),
                game_field(id, organisation.map(|it| it.game)),
                portrait_controls(id)
            ]
        ),
        card("Aspects", views![aspects, problem(move || organisation.get().problem())]),
        block("card", views![text_area("Notes", at!(organisation.notes))]),
    ])
}
