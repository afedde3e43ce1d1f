//! The table's one log, in which every entry says whose it is.

use crate::sheet::{LOG_LENGTH, LogEntry};
use crate::ui::prelude::*;
use crate::ui::roller::{dice_of, log_line};

const IN_VIEW: usize = 6;

pub fn log() -> View {
    switch(
        || app().table_id(),
        |&id| {
            let Some(id) = id else { return nothing() };
            let latest = app().log(id, IN_VIEW).after_paint();
            let open = move || app().open_dialog("The fight's log", move || full_log(id));
            let head = move || block("card-head", views![heading("Earlier"), button("Full log", open).quiet()]);
            block(
                "fight-log",
                views![
                    when(move || !latest.get().is_empty(), head),
                    draw(move || group(each(latest.get().iter(), log_line)))
                ],
            )
        },
    )
}

fn full_log(id: RecordId) -> View {
    let log = app().log(id, LOG_LENGTH);
    let copy_all = move || app().copy(&log.peek().iter().rev().map(LogEntry::in_full).collect::<Vec<_>>().join("\n"));
    let entry = |entry: &LogEntry| {
        let particulars = if entry.is_event() { &entry.detail } else { entry.pool() };
        block("log-entry", views![log_line(entry), hint(particulars), dice_of(entry)])
    };
    let shown = gradually(log, 40);
    group(views![
        actions(views![span("hint grow", "The latest 200 entries are kept."), button("Copy all as text", copy_all)]),
        draw(move || group(each(shown.get().iter(), entry))),
    ])
}
