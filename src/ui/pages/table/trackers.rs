//! The checks and challenges that are on the table.

use crate::lucky::Test;
use crate::table::{Table, TaskKind, lucky_party, party_task};
use crate::ui::checks::{challenge_card, choose_challenge, list_in_progress, start_task, task_card};
use crate::ui::prelude::*;

fn kinds_of_check(table: Live<Table>) -> View {
    let option = move |&kind: &TaskKind| {
        option_button(kind.label(), kind.summary(), move || {
            match party_task(kind, table.peek().seats.with(&*app().shelf.peek())) {
                Ok(task) => start_task(&task),
                Err(refusal) => app().say(&refusal.0),
            }
        })
    };
    block("menu", each(TaskKind::ALL, option))
}

fn new_challenge(table: Live<Table>) -> Button {
    button("New Lucky Number challenge", move || {
        choose_challenge(lucky_party(None, table.peek().seats.with(&*app().shelf.peek())), Test::default())
    })
}

/// Over a fight: those under way, and the ways to start another.
pub fn open() {
    app().open_dialog("Checks", || {
        let table = **app().table();
        group(views![
            list_in_progress(None),
            heading("A new one"),
            kinds_of_check(table),
            actions(views![new_challenge(table)])
        ])
    });
}

pub fn trackers(table: Place<Table>) -> View {
    let (tasks, challenges) = (at!(table.tasks), at!(table.challenges));
    let new_check =
        button("New WOIN check", move || app().open_dialog("New WOIN check", move || kinds_of_check(*table)));
    let none = move || tasks.get().is_empty() && challenges.get().is_empty();
    let cards = views![
        rows(tasks, |task, id| block("card", views![task_card(task, id)])),
        rows(challenges, |challenge, id| block("card", views![challenge_card(challenge, id)]))
    ];
    stack(views![
        block("card-head", views![heading("Checks and challenges"), actions(views![new_check, new_challenge(*table)])]),
        when(none, || hint("Group checks, chases, extended tasks and fights, each with its exact odds.")),
        block("pair table-pair", cards),
    ])
}
