use super::result::{dice_of, verdict};
use super::{Again, Dock};
use crate::browser::device::time_in_words;
use crate::sheet::{LOG_LENGTH, LogEntry};
use crate::ui::prelude::*;

const PAGE: usize = 25;

fn line(entry: &LogEntry) -> View {
    let outcome = format!("{} {}{}", entry.total(), entry.detail, if entry.undone { " (undone)" } else { "" });
    block(
        if entry.undone { "log-line undone" } else { "log-line" },
        views![span("title", &entry.title), span("hint", &outcome), verdict(entry)],
    )
}

/// The few rolls before the latest, and the way to all of them.
pub fn earlier(dock: Dock, again: Again) -> View {
    let list = draw(move || group(each(dock.log.get().iter().skip(1), line)));
    let head = when(
        move || !dock.log.get().is_empty(),
        move || {
            let again = again.clone();
            let open = button("Full log", move || {
                let again = again.clone();
                app().open_dialog("Roll log", move || full_log(dock.id, again.clone()));
            });
            block("card-head", views![heading("Earlier"), open.quiet()])
        },
    );
    group(views![head, list])
}

fn full_log(id: RecordId, again: Again) -> View {
    let (log, shown) = (app().log(id, LOG_LENGTH), Local::new(PAGE));
    let copy_all = move || app().copy(&log.peek().iter().rev().map(LogEntry::as_text).collect::<Vec<_>>().join("\n"));
    let entry = move |(index, entry): (usize, &LogEntry)| {
        let (text, repeated, again) = (entry.as_text(), entry.clone(), again.clone());
        let which = format!("{}, {} back", entry.title, index + 1);
        let repeat = button("Roll again", move || {
            app().close_dialog();
            again(&repeated);
        });
        let repeatable = entry.check.is_some() || entry.test.is_some() || !entry.query.is_empty();
        let buttons = views![
            span("hint grow", &time_in_words(entry.at)),
            if repeatable { repeat.name(&format!("Roll again: {which}")).into() } else { nothing() },
            icon_button(Icon::Copy, &format!("Copy as text: {which}"), move || app().copy(&text)),
        ];
        block("log-entry", views![line(entry), dice_of(entry), actions(buttons)])
    };
    group(views![
        actions(views![span("hint grow", "The latest 200 rolls are kept."), button("Copy all as text", copy_all)]),
        draw(move || group(each(log.get().iter().take(*shown.get()).enumerate(), &entry))),
        when(
            move || log.get().len() > *shown.get(),
            move || button("Show older rolls", move || shown.set(*shown.peek() + PAGE)).into()
        ),
    ])
}
