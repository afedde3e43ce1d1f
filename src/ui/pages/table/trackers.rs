//! The checks and challenges that are on the table.

use crate::lucky::Test;
use crate::table::{Table, TaskKind};
use crate::ui::checks::{challenge_card, choose_challenge, start_task, task_card};
use crate::ui::prelude::*;

pub fn trackers(table: Place<Table>) -> View {
    let (tasks, challenges) = (at!(table.tasks), at!(table.challenges));
    let new_task = move |&kind: &TaskKind| {
        option_button(kind.label(), kind.summary(), move || {
            start_task(&table.peek().party_task(kind, &*app().shelf.peek()))
        })
    };
    let buttons = views![
        button("New WOIN check", move || app()
            .open_dialog("New WOIN check", move || block("menu", each(TaskKind::ALL, new_task)))),
        button("New Lucky Number challenge", move || choose_challenge(&table.peek().characters(), &Test::default())),
    ];
    let none = move || tasks.get().is_empty() && challenges.get().is_empty();
    let cards = views![
        rows(tasks, |task, id| block("card", views![task_card(task, id)])),
        rows(challenges, |challenge, id| block("card", views![challenge_card(challenge, id)]))
    ];
    stack(views![
        block("card-head", views![heading("Checks and challenges"), actions(buttons)]),
        when(none, || hint("Group checks, chases, extended tasks and fights, each with its exact odds.")),
        block("pair table-pair", cards),
    ])
}
