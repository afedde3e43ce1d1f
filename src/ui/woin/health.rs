//! Health: healing and rest.

use super::dying::bring_back_button;
use super::rolling::quick_roll;
use super::{Actor, always, damage_button, dying_button, why};
use crate::ui::prelude::*;
use crate::woin::{Basis, Character, Check, Stat};

pub fn health_line(actor: Actor) -> View {
    let health = actor.character.map(|it| (it.health_left(), it.stat(Stat::HealthMax)));
    draw(move || {
        let (left, most) = *health.get();
        let figures = views![
            stat_value("figure", "health", &left.to_string()),
            span("unit", "/"),
            stat_value("unit", "health-max", &most.to_string())
        ];
        block(
            "tile grow",
            views![
                why(actor, Stat::HealthMax, "Health"),
                block("value", figures),
                meter(if left * 2 > most { "meter hale" } else { "meter" }, left, most)
            ],
        )
    })
}

pub fn health_buttons(actor: Actor) -> View {
    group(views![actions(views![damage_button(actor), heal_button(actor)]), dying_button(actor, "")])
}

pub fn heal_button(actor: Actor) -> Button {
    button("Heal", move || app().open_dialog(&format!("Heal {}", actor.name()), move || later!(heal, actor: Actor)))
}

fn heal(actor: Actor) -> View {
    let amount = Local::new(None::<i32>);
    let restore = move |health: i32| actor.play("heal", &|character| character.receive_healing(health));
    let apply = move || amount.peek().map_or_else(|| app().say("Enter how much health to restore."), restore);
    let pause = move || actor.play("let five minutes pass", &always(Character::let_five_minutes_pass));
    group(views![
        bring_back_button(actor),
        fields(views![
            optional_number_field("Amount", *amount, 0, 99_999).first().on_enter(apply),
            button("Apply healing", apply).primary(),
            button("Heal fully", move || restore(i32::MAX))
        ]),
        subheading("An hour's rest, once a day"),
        quick_roll(actor, Check { basis: Basis::Rest, ..Check::default() }, "Total rolled"),
        actions(views![
            button("Five minutes pass", pause),
            span("hint", "Temporary conditions and short effects end.")
        ]),
    ])
}
