//! A derived stat: its label explains it and, where it can be rolled, its value loads the roller.

use super::roller::Roller;
use crate::ui::prelude::*;
use crate::ui::woin::{Actor, short_label, unit, why};
use crate::woin::{Basis, Character, Stat};

pub const MOVEMENT: [Stat; 8] = [
    Stat::Speed,
    Stat::Climb,
    Stat::Swim,
    Stat::Encumbrance,
    Stat::JumpHorizontal,
    Stat::JumpVertical,
    Stat::Carry,
    Stat::MaxLift,
];

/// Only while they are not the usual two.
pub fn actions_left(actor: Actor) -> View {
    let actions = actor.character.map(Character::explain_actions);
    draw(move || match actions.get().parts().len() {
        1 => nothing(),
        _ => explained(
            &format!("{} a turn", counted(actions.get().value(), "action", "actions")),
            "actions",
            actions.cloned(),
        ),
    })
}

/// What the tiles leave out: too great a load, and SOAK that goes by the type of damage.
pub fn warnings(actor: Actor) -> View {
    let typed = actor.character.map(|it| it.protections_in_words().join(" · "));
    group(views![problem(move || actor.character.get().load_warning()), draw(move || hint(&typed.get()))])
}

pub fn tile(actor: Actor, stat: Stat, roller: Option<Roller>) -> View {
    let shown = actor.character.map(move |character| {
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
                block("tile rolls", views![why(actor, stat, short_label(stat)), load])
            }
            None => block("tile", views![why(actor, stat, short_label(stat)), block("value", figure)]),
        }
    })
}

pub fn tiles(actor: Actor, stats: &[Stat], roller: Option<Roller>) -> Vec<View> {
    let shown = |&stat: &Stat| match stat {
        Stat::PowerPoints => when(move || actor.character.get().has_powers(), move || tile(actor, stat, roller)),
        _ => tile(actor, stat, roller),
    };
    each(stats, shown)
}

/// What a narrow screen has room for while the fields are edited.
const FOREMOST: [Stat; 6] =
    [Stat::HealthMax, Stat::MeleeDefense, Stat::RangedDefense, Stat::MentalDefense, Stat::VitalDefense, Stat::Speed];

/// The derived stats, in view while the fields are edited.
pub fn derived_panel(actor: Actor, jump: View) -> View {
    let open = Local::new(false);
    let others: Vec<Stat> = Stat::ALL.iter().copied().filter(|stat| !FOREMOST.contains(stat)).collect();
    let toggle = draw(move || {
        button("All stats", move || open.set(!*open.peek())).class("button all-stats").expanded(*open.get()).into()
    });
    let parts = views![
        heading("Derived stats"),
        hint("Tap one to see why, adjust it or override it."),
        block("fields compact ways", views![jump, toggle]),
        block("tiles foremost", tiles(actor, &FOREMOST, None)),
        block("tiles others", tiles(actor, &others, None))
    ];
    named_group("derived", "Derived stats", parts)
}
