//! XP: awarding it, spending it, and taking a line back.

use std::sync::Arc;

use super::pickers::advance_button;
use crate::ui::choosing::run_with_content;
use crate::ui::forms::{AwardForm, award_form};
use crate::ui::prelude::*;
use crate::ui::woin::Actor;
use crate::woin::{XpEntry, build};

/// The latest lines are in Play, and all of them in Edit.
const LINES_IN_PLAY: usize = 8;

fn take_back(actor: Actor, line: RowId, label: &str) {
    run_with_content(actor.id, label, move |it, content| {
        build::take_back(it, content, it.xp.iter().position(|it| it.id == line).unwrap_or(usize::MAX))
    });
}

fn standing(actor: Actor) -> View {
    let words = actor
        .character
        .map(|it| format!("{} XP. Grade {} costs {}.", it.xp_left(), it.next_grade(), it.next_grade_cost()));
    actions(views![
        draw(move || paragraph("name grow", &words.get())),
        problem(move || (actor.character.get().xp_left() < 0).then(|| "More has been spent than was awarded.".into())),
        advance_button("Gain a grade", actor.id, 0),
        advance_button("Spend XP", actor.id, 1)
    ])
}

/// Nothing, for a copy at the table.
pub fn xp_controls(actor: Actor) -> View {
    if !actor.is_saved() {
        return nothing();
    }
    let character = *actor.character;
    let form = AwardForm {
        amount_label: "XP to award",
        button_label: "Award",
        reminder: "Enter how much XP to award.",
        before: nothing(),
    };
    let award = move |xp: i32, note: &str| character.edit("award XP", |character| character.record_xp(note, xp));
    let lines = character.map(|it| {
        it.xp
            .iter()
            .rev()
            .take(LINES_IN_PLAY)
            .map(|line| (line.id, line.in_words(it), line.amount.get()))
            .collect::<Vec<_>>()
    });
    let line = move |(id, words, amount): &(RowId, String, i32)| {
        let (id, words) = (*id, or_else(words, "XP"));
        let label = format!("take back {words}");
        let back = move || take_back(actor, id, &label);
        block(
            "actions unbroken",
            views![
                span("grow", words),
                span("name", &signed(*amount)),
                button("Take back", back).name(&format!("Take back {words}")).quiet()
            ],
        )
    };
    stack(views![
        standing(actor),
        award_form(form, award),
        draw(move || block("ledger", each(lines.get().iter(), line)))
    ])
}

pub fn xp_ledger(actor: Actor) -> View {
    let character = *actor.character;
    let lines = at!(character.xp);
    let fields = move |id| {
        let line = lines.row(id);
        views![text_field("For", at!(line.note)), int_field("XP", at!(line.amount))]
    };
    let ledger = editable_list(ListParts {
        noun: "XP entry",
        ids: row_ids(lines),
        fields: Box::new(fields),
        add: Box::new(move |label| lines.edit(label, |lines| lines.push(XpEntry::default()))),
        remove: Arc::new(move |id, label| take_back(actor, id, label)),
        swap: swap_in(lines),
    });
    card("Experience", views![hint("Removing a line also takes back what it bought."), ledger, standing(actor)])
}
