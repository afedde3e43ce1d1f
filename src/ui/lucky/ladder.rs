//! The scale as a picture, so that the mechanic teaches itself.

use crate::lucky::{Attempt, ScaleRules, Throw, rank_letter};
use crate::ui::prelude::*;

fn totals(totals: &[i32], between: &str) -> String {
    totals.iter().map(i32::to_string).collect::<Vec<_>>().join(between)
}

/// A rung for each rank, with the pass line, the ranks that this shift lets pass, and where a throw began and ended.
pub fn ladder(attempt: &Attempt, throw: Option<&Throw>) -> View {
    let (scale, shift) = (&attempt.scale, attempt.shift.value());
    let throw = throw.filter(|throw| attempt.could_give(throw));
    let rung = |(rank, row): (i32, &crate::lucky::Rank)| {
        let passed_over = throw
            .is_some_and(|it| (it.rolled_rank.min(it.shown_rank)..=it.rolled_rank.max(it.shown_rank)).contains(&rank));
        let mark = match throw {
            Some(throw) if throw.shown_rank == rank => span("mark ends", "★"),
            Some(throw) if throw.rolled_rank == rank => span("mark", "●"),
            Some(throw) if passed_over => span("mark", if throw.shown_rank < rank { "‹" } else { "›" }),
            _ => span("mark", ""),
        };
        let step = block(
            if scale.passes(rank, 0) { "step passes" } else { "step" },
            views![span("name", &rank_letter(rank).to_string()), span("totals", &totals(&row.totals, " "))],
        );
        block(
            if rank == scale.pass_line { "rung pass-line" } else { "rung" },
            views![mark, step, span(if throw.is_none() && scale.passes(rank, shift) { "reach" } else { "" }, "")],
        )
    };
    let line = rank_letter(scale.pass_line);
    let mut words = match scale.last_to_pass(shift) {
        None => format!("The pass line is {line}. With a shift of {}, no rank reaches it.", signed(shift)),
        Some(0) => {
            format!("The pass line is {line}. With a shift of {}, only a roll of A (underlined) passes.", signed(shift))
        }
        Some(last) => format!(
            "The pass line is {line}. With a shift of {}, a roll of A to {} (underlined) passes.",
            signed(shift),
            rank_letter(last)
        ),
    };
    if let Some(throw) = throw {
        words = format!(
            "● {} is rank {}. A shift of {} {} ★ {}. The pass line is {line}.",
            throw.total,
            rank_letter(throw.rolled_rank),
            signed(shift),
            if throw.final_rank > throw.shown_rank { "takes it off the scale, past" } else { "makes it" },
            rank_letter(throw.shown_rank)
        );
    }
    block("scale", views![decoration(block("ladder", each((0..).zip(&scale.ranks), rung))), hint(&words)])
}

pub fn scale_table(rules: &ScaleRules) -> View {
    let scale = rules.scale();
    let row = |(rank, row): (i32, &crate::lucky::Rank)| {
        cells![
            format!("{}{}", rank_letter(rank), if rank == scale.pass_line { " (pass line)" } else { "" }),
            totals(&row.totals, ", "),
            scale.cumulative(rank)
        ]
    };
    data_table(
        &rules.name(),
        &["Rank", "Totals", "Or better"],
        (0..).zip(&scale.ranks).map(row).collect(),
        Some(scale.pass_line as usize),
    )
}
