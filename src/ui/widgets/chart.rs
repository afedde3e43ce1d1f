//! Odds, as numbers and as a picture.

use super::*;
use crate::dice::{Chance, Odds};

pub fn chance_line(chance: Chance, what: &str, critical: Option<Chance>) -> View {
    let critical = critical.map(|chance| {
        block("aside", views![stat_value("", "critical-chance", &chance.to_string()), span("", " critical")])
    });
    block(
        "chance",
        views![stat_value("big", "chance", &chance.to_string()), span("", what), critical.unwrap_or_else(nothing)],
    )
}

/// The ways that something can go, or why it cannot be rolled.
pub fn chances(odds: Result<Vec<(String, Chance)>, Refusal>) -> View {
    let line = |(what, chance): (String, Chance)| {
        block("outcome", views![span("percent", &chance.to_string()), span("", &what)])
    };
    odds.map_or_else(|refusal| alert(&refusal.0), |odds| block("outcomes", each(odds, line)))
}

/// A column for each total. Those that reach the target are in the accent colour.
pub fn chart(odds: &Odds) -> View {
    let (Some(first), Some(last)) = (odds.bars.first(), odds.bars.last()) else { return nothing() };
    let tallest = odds.bars.iter().map(|bar| bar.chance).fold(f64::MIN_POSITIVE, f64::max);
    let mut paths = [String::new(), String::new()];
    for (index, bar) in odds.bars.iter().enumerate() {
        let height = (bar.chance / tallest * 98.0) as i32 + 2;
        paths[usize::from(bar.reaches_target)] += &format!("M{} 100v-{height}h8.4v{height}z", index * 10);
    }
    let [short, reaching] = paths;
    let average = format!("average {}", tenths(odds.mean));
    let name = format!("Chart of totals: nearly all fall from {} to {}, {average}", first.from, last.to);
    let picture = view! {
        <svg class="chart" role="img" aria-label=name viewBox=format!("0 0 {} 100", odds.bars.len() * 10 - 1) preserveAspectRatio="none">
            <path class="short" d=short /><path class="reaching" d=reaching />
        </svg>
    };
    let axis =
        block("axis", views![span("", &first.from.to_string()), span("", &average), span("", &last.to.to_string())]);
    block("plot", views![picture.erase(), axis])
}

/// To one decimal.
pub fn tenths(number: f64) -> String {
    let tenths = (number * 10.0).round() as i64;
    format!("{}{}.{}", if tenths < 0 { "-" } else { "" }, tenths.abs() / 10, tenths.abs() % 10)
}
