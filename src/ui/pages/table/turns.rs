//! Starting the fight, and moving it on.

use super::board::Board;
use crate::basics::listed;
use crate::browser::focus;
use crate::storage::Draft;
use crate::table::{Aim, NextTurn, Table};
use crate::ui::prelude::*;
use crate::ui::roller::uses_real_dice;
use crate::ui::state::Done;

fn names(board: Board, seats: &[RowId]) -> String {
    board.read(|at| listed(&seats.iter().map(|&seat| at.title(seat)).collect::<Vec<_>>(), 2))
}

pub fn main_button(board: Board) -> View {
    let label = board.turns(move |turns| match turns.next() {
        _ if !board.table.get().is_fighting() => "Roll initiative".to_owned(),
        NextTurn::Of(seats) => format!("Next turn: {}", names(board, &seats)),
        NextTurn::ExtraAction(seat) => format!("Next turn: {}, again", names(board, &[seat])),
        NextTurn::NewRound(round) => format!("Next turn: round {round}"),
        NextTurn::Nobody => "Next turn".into(),
    });
    let go = move || {
        let mut undone = board.table.peek().turns(&*app().shelf.peek()).left_undone();
        let has_real_dice = board.aim.peek().iter().any(Aim::has_real_dice);
        undone.extend((undone.is_empty() && has_real_dice).then(|| "the dice that were typed".into()));
        let moved = match board.table.peek().is_fighting() {
            true => app().change_table("next turn", |table, draft| table.next_turn(&draft.shelf, draft.rng)),
            false => start_fight("roll initiative", &mut |table, draft| {
                table.start_fight(&draft.shelf, draft.rng).map(|rolls| draft.rolls = rolls)
            }),
        };
        if moved && !undone.is_empty() {
            app().say_with_undo(&format!("Skipped: {}.", listed(&undone, 3)));
        }
        if moved {
            tell_whose_turn(board);
        }
    };
    draw(move || button(&label.get(), go).class("button primary next-turn").into())
}

/// The table takes up real dice, if the rest of the app has them.
pub fn start_fight(label: &str, start: &mut dyn FnMut(&mut Table, &mut Draft) -> Done) -> bool {
    let real_dice_everywhere = uses_real_dice();
    app().change_table(label, |table, draft| {
        table.real_dice = table.real_dice.or(real_dice_everywhere.then_some(true));
        start(table, draft)
    })
}

pub fn tell_whose_turn(board: Board) {
    let up = board.up.peek().map(|seat| board.name_of(seat)).unwrap_or_default();
    app().announce(&format!("{}: {up}", board.table.peek().round_in_words().unwrap_or_default()));
    focus::reveal(".combatant[aria-current]".into());
}

/// Shown only while there is someone to wait for.
pub fn delay_button(board: Board, seat: RowId) -> View {
    let later = board.turns(move |turns| turns.may_delay_until(seat));
    let option = move |&until: &RowId| {
        let (name, other) = (board.name_of(seat), board.name_of(until));
        let count = board.table.peek().seats.row(until).and_then(|it| it.initiative.get()).unwrap_or(0);
        option_button(&format!("After {other}"), &format!("Initiative {count}"), move || {
            app().close_dialog();
            if app().change_table(&format!("delay {name}"), |table, draft| {
                table.delay(seat, until, &draft.shelf, draft.rng)
            }) {
                app().say_with_undo(&format!("{name} waits until after {other}."));
                tell_whose_turn(board);
            }
        })
    };
    let choices = move || {
        group(views![
            hint("They keep the new place in later rounds."),
            block("menu options", each(later.peek().iter(), option))
        ])
    };
    let open = move || app().open_dialog(&format!("Delay {}", board.name_of(seat)), choices);
    when(move || !later.get().is_empty(), move || button("Delay", open).into())
}
