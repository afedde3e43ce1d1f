//! A derived stat: its label explains it and, where it can be rolled, its value loads the roller.

use super::Who;
use super::explain::explain;
use super::roller::Roller;
use crate::ui::prelude::*;
use crate::woin::{Basis, Stat};

pub fn short_label(stat: Stat) -> &'static str {
    match stat {
        Stat::MaxDicePool => "Max pool",
        Stat::MeleeDefense => "Melee",
        Stat::RangedDefense => "Ranged",
        Stat::MentalDefense => "Mental",
        Stat::VitalDefense => "Vital",
        Stat::Initiative => "Init.",
        Stat::Perception => "Percep.",
        Stat::JumpHorizontal => "Jump",
        Stat::JumpVertical => "Jump up",
        Stat::Carry => "Carry",
        Stat::MaxLift => "Max lift",
        Stat::Encumbrance => "Encumb.",
        Stat::PowerPoints => "Power",
        other => other.label(),
    }
}

pub fn unit(stat: Stat) -> &'static str {
    match stat {
        Stat::Speed => "sq",
        Stat::JumpHorizontal | Stat::JumpVertical => "ft",
        Stat::Carry | Stat::MaxLift => "lb",
        _ => "",
    }
}

pub fn why(who: Who, stat: Stat, label: &str) -> View {
    button(label, move || explain(who, stat)).class("why").name(&format!("{label}: explain {}", stat.label())).into()
}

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
