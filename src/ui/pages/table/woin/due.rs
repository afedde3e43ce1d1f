//! What a turn starts with.

use crate::table::{Due, DueRoll};
use crate::ui::pages::table::board::Board;
use crate::ui::prelude::*;
use crate::ui::woin::rule::rule_button;
use crate::ui::woin::{Actor, open_dying, running_effects};
use crate::woin::NamedRule;

pub fn due(board: Board, seat: RowId, who: Actor, real_dice: Live<bool>) -> View {
    let (due, actions_note) = (board.turns(move |it| it.due(seat)), board.turns(move |it| it.actions_in_words(seat)));

    let line = move |due: &Due, has_the_switch: bool| {
        let mut buttons =
            each(&due.rolls, |(roll, label)| roll_button(board, seat, *roll, label, &due.title, real_dice));
        buttons.extend(due.needs_first_aid.then(|| button("First aid…", move || open_dying(who)).into()));
        let gist = span(if buttons.len() > 1 { "roomy" } else { "gist" }, &format!(" {}", due.gist));
        buttons.extend(has_the_switch.then(|| block("due-switch", views![board.real_dice_button(real_dice)])));
        let rule = NamedRule { name: due.title.clone(), text: due.rule.clone(), ..NamedRule::default() };
        let title = match rule.text.is_empty() {
            true => span("due-title", &rule.name),
            false => rule_button(&rule).class("rule due-title").into(),
        };
        block("due", views![block("grow due-words", views![title, gist]), actions(buttons)])
    };
    let lines = draw(move || {
        let due = due.get();
        let first_with_a_roll = due.iter().position(|it| !it.rolls.is_empty());
        group(each(due.iter().enumerate(), |(at, it)| line(it, Some(at) == first_with_a_roll)))
    });
    let news = board.table.map(|table| table.news.join(". "));
    group(views![
        draw(move || paragraph("news", &news.get())),
        draw(move || paragraph("warning", &actions_note.get())),
        block("dues", views![lines, running_effects(who)])
    ])
}

/// With real dice it has a field before it, and a blank one leaves the roll to the page.
fn roll_button(board: Board, seat: RowId, roll: DueRoll, label: &str, title: &str, real_dice: Live<bool>) -> View {
    let (typed, asked) = (Local::new(String::new()), roll.real_dice());
    let go = move || {
        if make(board, seat, roll, &if *real_dice.peek() { typed.peek() } else { Default::default() }) {
            typed.set(String::new());
        }
    };
    let field_name = format!("{asked} rolled: {title}");
    let field = move || {
        let field = text_field(&field_name, *typed).hide_label().placeholder(asked).number_pad().on_enter(go);
        block("real-dice", views![field])
    };
    block(
        "due-roll",
        views![when(move || *real_dice.get(), field), button(label, go).name(&format!("{label}: {title}"))],
    )
}

fn make(board: Board, seat: RowId, roll: DueRoll, typed: &str) -> bool {
    let (name, mut told) = (board.name_of(seat), String::new());
    let made = app().change_table(&format!("what is due for {name}"), |table, draft| {
        told = table.roll_due(seat, roll, typed, &mut draft.shelf, draft.rng, &mut draft.rolls)?;
        Ok(())
    });
    if made {
        app().say_with_undo(&format!("{told}."));
    }
    made
}
