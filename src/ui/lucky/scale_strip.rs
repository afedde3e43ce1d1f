//! A scale on paper.

use crate::lucky::{Difficulty, Rank, ScaleRules, rank_letter};
use crate::ui::prelude::*;

/// A scale across the page: its ranks, the difficulties, and any room for a Lucky Number.
pub fn scale_strip(rules: &ScaleRules, lucky: Option<&str>) -> View {
    let scale = rules.scale();
    let rank = |(rank, it): (i32, &Rank)| {
        let totals: Vec<String> = it.totals.iter().map(i32::to_string).collect();
        let class = if scale.passes(rank, 0) { "box passes" } else { "box" };
        block(class, views![span("label", &rank_letter(rank).to_string()), span("hint", &totals.join(", "))])
    };
    let shifts: Vec<String> =
        Difficulty::ALL.iter().map(|&it| format!("{} {}", it.label(), signed(rules.shift(it)))).collect();
    let mut boxes = each((0..).zip(&scale.ranks), rank);
    boxes.extend(lucky.map(|lucky| block("box lucky", views![span("label", "Lucky Number"), span("hint", lucky)])));
    let about = format!("{} passes on {} or better. {}", rules.name(), rank_letter(scale.pass_line), shifts.join(", "));
    block("whole", views![block("boxes ranks", boxes), hint(&about)])
}
