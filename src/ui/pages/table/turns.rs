//! Starting the fight, moving it on, and ending it.

use super::fight::Fight;
use crate::basics::listed;
use crate::browser::focus;
use crate::table::Table;
use crate::ui::prelude::*;

fn names(table: &Table, seats: &[RowId]) -> String {
    listed(&seats.iter().map(|&seat| table.name_of(seat, &*app().shelf.peek())).collect::<Vec<_>>(), 2)
}

pub fn main_button(fight: Fight) -> View {
    // Those who act together are shown one after another.
    let companion = fight.table.map(move |table| {
        table.lucky_game(&*app().shelf.get())?;
        fight.acting.get().iter().skip_while(|&&seat| Some(seat) != *fight.shown.get()).nth(1).copied()
    });
    let label = fight.table.map(move |table| match table.up_next(&*app().shelf.get())[..] {
        _ if !table.is_fighting() => "Roll initiative".to_owned(),
        _ if companion.get().is_some() => format!("Next turn: {}", names(table, companion.get().as_slice())),
        [] if table.rolls_each_round => format!("Next turn: round {}", table.round.get() + 1),
        [] => "Next turn".into(),
        ref next if table.is_extra_action_next(&*app().shelf.get()) => {
            format!("Next turn: {}, again", names(table, next))
        }
        ref next => format!("Next turn: {}", names(table, next)),
    });
    let go = move || {
        if let Some(seat) = *companion.peek() {
            return fight.look_at(seat);
        }
        let mut undone = fight.table.peek().left_undone(&*app().shelf.peek());
        undone
            .extend((undone.is_empty() && fight.aim.peek().has_real_dice()).then(|| "the dice that were typed".into()));
        let moved = match fight.table.peek().is_fighting() {
            true => app().change_table("next turn", |table, draft| table.next_turn(&draft.shelf, draft.rng)),
            false => app().change_table("roll initiative", |table, draft| {
                table.start_fight(&draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
            }),
        };
        if moved && !undone.is_empty() {
            app().say_with_undo(&format!("Skipped: {}.", listed(&undone, 3)));
        }
        if moved {
            tell_whose_turn(fight);
        }
    };
    draw(move || button(&label.get(), go).class("button primary next-turn").into())
}

fn tell_whose_turn(fight: Fight) {
    let table = fight.table.peek();
    app().announce(&format!("Round {}: {}", table.round.get(), names(&table, &fight.acting.peek())));
    focus::reveal(".combatant[aria-current]".into());
}

pub fn end_the_fight() {
    finish("end the fight", "The fight is over.");
}

/// Shown once one side is down.
pub fn result(fight: Fight) -> View {
    let result = fight.table.map(|table| table.result(&*app().shelf.get()));
    draw(move || {
        result.get().map_or_else(nothing, |words| {
            block(
                "actions unbroken decided",
                views![span("name grow", words), button("End it", end_the_fight).primary()],
            )
        })
    })
}

pub fn finish(label: &str, words: &str) {
    app().change_table(label, |table, draft| {
        table.finish_fight(&draft.shelf);
        Ok(())
    });
    app().say_with_undo(words);
}

/// Shown only while there is someone to wait for.
pub fn delay_button(fight: Fight, seat: RowId) -> View {
    let later = fight.table.map(move |table| table.may_delay_until(seat, &*app().shelf.get()));
    let option = move |&until: &RowId| {
        let (name, other) = (fight.name_of(seat), fight.name_of(until));
        let count = fight.table.peek().seats.row(until).and_then(|it| it.initiative).map_or(0, Int::get);
        option_button(&format!("After {other}"), &format!("Initiative {count}"), move || {
            app().close_dialog();
            if app().change_table(&format!("delay {name}"), |table, draft| {
                table.delay(seat, until, &draft.shelf, draft.rng)
            }) {
                app().say_with_undo(&format!("{name} waits until after {other}."));
                tell_whose_turn(fight);
            }
        })
    };
    let choices = move || {
        group(views![
            hint("They keep the new place in later rounds."),
            block("menu options", each(later.peek().iter(), option))
        ])
    };
    let open = move || app().open_dialog(&format!("Delay {}", fight.name_of(seat)), choices);
    when(move || !later.get().is_empty(), move || button("Delay", open).into())
}
