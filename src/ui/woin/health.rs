//! Health: healing and rest.

use super::dying::bring_back_button;
use super::rolling::quick_roll;
use super::{Who, always, damage_button, dying_button, why};
use crate::ui::prelude::*;
use crate::woin::{Basis, Character, Check, Stat};

pub fn health_line(who: Who) -> View {
    let health = who.character.map(|it| (it.health_left(), it.stat(Stat::HealthMax)));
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
                why(who, Stat::HealthMax, "Health"),
                block("value", figures),
                meter(if left * 2 > most { "meter hale" } else { "meter" }, left, most)
            ],
        )
    })
}

pub fn health_buttons(who: Who) -> View {
    group(views![actions(views![damage_button(who), heal_button(who)]), dying_button(who, "")])
}

pub fn heal_button(who: Who) -> Button {
    button("Heal", move || app().open_dialog(&format!("Heal {}", who.name()), move || heal(who)))
}

fn heal(who: Who) -> View {
    let amount = Local::new(None::<i32>);
    let restore = move |health: i32| who.play("heal", &|character| character.receive_healing(health));
    let apply = move || amount.peek().map_or_else(|| app().say("Enter how much health to restore."), restore);
    let pause = move || who.play("let five minutes pass", &always(Character::end_temporary_conditions));
    group(views![
        bring_back_button(who),
        fields(views![
            optional_number_field("Amount", *amount, 0, 99_999).first().on_enter(apply),
            button("Apply healing", apply).primary(),
            button("Heal fully", move || restore(i32::MAX))
        ]),
        subheading("An hour's rest, once a day"),
        quick_roll(who, Check { basis: Basis::Rest, ..Check::default() }, "Total rolled"),
        actions(views![button("Five minutes pass", pause), span("hint", "Temporary conditions end.")]),
    ])
}
