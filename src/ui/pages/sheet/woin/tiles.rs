//! A derived stat: its label explains it and, where it can be rolled, its value loads the roller.

use super::roller::Roller;
use crate::ui::prelude::*;
use crate::ui::woin::{Who, short_label, unit, why};
use crate::woin::{Basis, Stat};

pub fn tile(who: Who, stat: Stat, roller: Option<Roller>) -> View {
    let shown = who.character.map(move |character| {
        let derived = character.derive(stat);
        (derived.tally.show(), derived.overridden.is_some())
    });
    let basis = [(Stat::Initiative, Basis::Initiative), (Stat::Perception, Basis::Perception)]
        .into_iter()
        .find(|(rolled, _)| *rolled == stat);
    draw(move || {
        let (value, overridden) = &*shown.get();
        let figure = views![
            stat_value(if *overridden { "figure overridden" } else { "figure" }, stat.key(), value),
            span("unit", unit(stat))
        ];
        match roller.zip(basis) {
            Some((roller, (_, basis))) => {
                let load = roller
                    .loader("", basis, None)
                    .class("load")
                    .content(figure)
                    .name(&format!("{} {value}", stat.label()));
                block("tile rolls", views![why(who, stat, short_label(stat)), load])
            }
            None => block("tile", views![why(who, stat, short_label(stat)), block("value", figure)]),
        }
    })
}

pub fn tiles(who: Who, stats: &[Stat], roller: Option<Roller>) -> Vec<View> {
    each(stats, |&stat| tile(who, stat, roller))
}

/// Every derived stat, in view while the fields are edited.
pub fn derived_panel(who: Who) -> View {
    let parts = views![
        heading("Derived stats"),
        hint("Tap one to see why, adjust it or override it."),
        block("tiles", tiles(who, Stat::ALL, None))
    ];
    named_group("derived", "Derived stats", parts)
}
