//! What a turn starts with.

use super::fight::Fight;
use crate::table::{Due, Duty, Standing};
use crate::ui::prelude::*;
use crate::ui::roller::uses_real_dice;
use crate::ui::woin::{Actor, open_dying};

pub fn due(fight: Fight, id: RowId, who: Actor) -> View {
    let due = fight.table.map(move |table| table.due(id, &*app().shelf.get()));
    let actions_note = fight.table.map(move |table| table.actions_in_words(id, &*app().shelf.get()));
    let standing = fight.seat(id).map(|seat| seat.standing(&*app().shelf.get()));

    let line = move |due: &Due| {
        let mut buttons = each(&due.duties, |(duty, label)| {
            let (duty, title) = (*duty, due.title.clone());
            let tap = move || match duty.real_dice().filter(|_| uses_real_dice()) {
                Some(asked) => ask(fight, id, duty, &title, asked),
                None => settle(fight, id, duty, None),
            };
            button(label, tap).name(&format!("{label}: {}", due.title)).into()
        });
        let is_dying = matches!(*standing.get(), Standing::Dying(_)) && due.title == standing.get().in_words();
        buttons.extend(is_dying.then(|| button("First aid…", move || open_dying(who)).into()));
        block(
            "due",
            views![
                block(
                    "grow",
                    views![
                        span("due-title", &due.title),
                        span(if buttons.len() > 1 { "roomy" } else { "gist" }, &format!(" {}", due.gist))
                    ]
                ),
                actions(buttons)
            ],
        )
    };
    group(views![
        draw(move || paragraph("warning", &actions_note.get())),
        draw(move || group(each(due.get().iter(), line)))
    ])
}

fn ask(fight: Fight, id: RowId, duty: Duty, title: &str, asked: &'static str) {
    app().open_dialog(&format!("{}: {title}", fight.name_of(id)), move || {
        let typed = Local::new(None::<i32>);
        let go = move || settle(fight, id, duty, *typed.peek());
        fields(views![
            optional_number_field(asked, *typed, 0, 9999).class("").first().on_enter(go),
            draw(move || button(if typed.get().is_some() { "Record it" } else { "Roll it here" }, go).primary().into())
        ])
    });
}

fn settle(fight: Fight, id: RowId, duty: Duty, typed: Option<i32>) {
    let (name, mut told) = (fight.name_of(id), String::new());
    let settled = app().change_table(&format!("what is due for {name}"), |table, draft| {
        draft.rolls = table.settle(id, duty, typed, &mut draft.shelf, draft.rng)?;
        let words = draft.rolls.first().map(|(_, entry)| entry.as_text()).unwrap_or_default();
        told = table.seats.row(id).map(|seat| seat.reword(&words, &draft.shelf)).unwrap_or_default();
        Ok(())
    });
    if settled {
        app().close_dialog();
        app().say_with_undo(&format!("{name}: {told}."));
    }
}
