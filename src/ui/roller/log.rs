use super::result::{dice_of, latest_roll, verdict};
use super::{Again, Dock};
use crate::browser::device::time_in_words;
use crate::sheet::{LOG_LENGTH, LogEntry};
use crate::ui::prelude::*;

const PAGE: usize = 25;

fn joined(parts: &[&str]) -> String {
    parts.iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(" · ")
}

pub fn log_line(entry: &LogEntry) -> View {
    let total = if entry.has_total() { entry.total().to_string() } else { String::new() };
    let outcome = joined(&[&total, if entry.is_event() { &entry.changes } else { &entry.detail }]);
    block(
        if entry.undone { "log-line undone" } else { "log-line" },
        views![
            span(
                "title",
                &if entry.who.is_empty() { entry.title.clone() } else { format!("{}: {}", entry.who, entry.title) }
            ),
            span("hint", &(outcome + if entry.undone { " (undone)" } else { "" })),
            verdict(entry)
        ],
    )
}

/// What [`log_line`] leaves out.
fn particulars(entry: &LogEntry) -> View {
    hint(&joined(&[entry.pool(), if entry.is_event() { &entry.detail } else { &entry.changes }]))
}

fn again_label(entry: &LogEntry) -> String {
    match entry.check().map_or(0, |check| check.luck.get()) {
        0 => "Roll again".into(),
        luck => format!("Roll again, spending up to {luck} Luck"),
    }
}

/// The last few entries besides the latest roll, and the way to all of them.
pub fn earlier(dock: Dock, again: Again) -> View {
    let log = dock.log.after_paint();
    let list = draw(move || {
        let log = log.get();
        let shown_above = latest_roll(&log).map(|entry| entry.id);
        group(each(log.iter().filter(|entry| Some(entry.id) != shown_above).take(4), log_line))
    });
    let head = when(
        move || !log.get().is_empty(),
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
    let copy_all = move || app().copy(&log.peek().iter().rev().map(LogEntry::in_full).collect::<Vec<_>>().join("\n"));
    let entry = move |(index, entry): (usize, &LogEntry)| {
        let (text, repeated, again) = (entry.in_full(), entry.clone(), again.clone());
        let which = format!("{}, {} back", entry.title, index + 1);
        let repeat = button(&again_label(entry), move || {
            app().close_dialog();
            again(&repeated);
        });
        let repeatable = entry.again.is_some();
        let buttons = views![
            span("hint grow", &time_in_words(entry.at)),
            if repeatable { repeat.name(&format!("{}: {which}", again_label(entry))).into() } else { nothing() },
            icon_button(Icon::Copy, &format!("Copy as text: {which}"), move || app().copy(&text)),
        ];
        block("log-entry", views![log_line(entry), particulars(entry), dice_of(entry), actions(buttons)])
    };
    group(views![
        actions(views![span("hint grow", "The latest 200 entries are kept."), button("Copy all as text", copy_all)]),
        draw(move || group(each(log.get().iter().take(*shown.get()).enumerate(), &entry))),
        when(
            move || log.get().len() > *shown.get(),
            move || button("Show older rolls", move || shown.set(*shown.peek() + PAGE)).into()
        ),
    ])
}
