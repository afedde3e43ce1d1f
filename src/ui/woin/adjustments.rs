//! Adjustments, and the exploits that carry them.

use std::sync::Arc;

use crate::ui::prelude::*;
use crate::woin::{Adjustment, Character, Exploit, Stat, Target};

fn adjustment(target: Target) -> Adjustment {
    Adjustment { target, amount: 1.into(), ..Adjustment::default() }
}

fn target_field(row: Place<Adjustment>) -> View {
    let set = |row: &mut Adjustment, key: String| row.target = Target::named(&key).unwrap_or(row.target);
    select(
        "Applies to",
        row.via(|row| row.target.key(), set),
        Live::new(|| Target::all().into_iter().map(|it| (it.key(), it.label())).collect()),
    )
}

fn own_fields(row: Place<Adjustment>, target: View) -> Vec<View> {
    views![
        text_field("Reason", at!(row.name)),
        target,
        int_field("Amount", at!(row.amount)),
        checkbox("On", inverse(at!(row.off)))
    ]
}

/// The sheet's own adjustments to one stat.
pub fn stat_adjustments(character: Place<Character>, stat: Stat) -> View {
    let (list, target) = (at!(character.adjustments), Target::Stat(stat));
    editable_list(ListParts {
        noun: "adjustment",
        ids: list.map(move |rows| rows.iter().filter(|row| row.target == target).map(|row| row.id).collect()),
        fields: Box::new(move |id| own_fields(list.row(id), nothing())),
        add: Box::new(move |label| list.edit(label, |rows| rows.push(adjustment(target)))),
        remove: Arc::new(move |id, label| remove_row(list, id, label)),
        swap: None,
    })
}

pub fn all_adjustments(character: Place<Character>) -> View {
    row_list(
        at!(character.adjustments),
        "adjustment",
        || adjustment(Target::Checks),
        |row, _| own_fields(row, target_field(row)),
    )
}

/// Those of an exploit or a condition, which are switched on and off with it.
pub fn effects(list: Place<Vec<Adjustment>>, usual_amount: i32) -> View {
    let new_effect = move || Adjustment { amount: usual_amount.into(), ..Adjustment::default() };
    block(
        "nested",
        views![row_list(list, "effect", new_effect, |row, _| views![
            target_field(row),
            int_field("Amount", at!(row.amount))
        ])],
    )
}

pub fn exploit_list(list: Place<Vec<Exploit>>) -> View {
    row_list(list, "exploit", Exploit::default, |exploit, _| {
        views![
            text_field("Exploit name", at!(exploit.name)),
            int_field("Uses a day", at!(exploit.uses_a_day)),
            text_area("What it does", at!(exploit.text)).class("wide short"),
            text_field("By hand", at!(exploit.by_hand)).placeholder("what the players apply"),
            super::action_list(at!(exploit.actions)),
            draw(move || paragraph("hint wide", &exploit.get().gifts_in_words())),
            super::perks::copied_perks(at!(exploit.perks)),
            effects(at!(exploit.adjustments), 1),
        ]
    })
}
