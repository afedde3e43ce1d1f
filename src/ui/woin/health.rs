//! Health: damage, healing and rest.

use super::rolling::quick_roll;
use super::{Who, dying_button, why};
use crate::sheet::LogEntry;
use crate::ui::forms::{DamageForm, Incoming, damage_form};
use crate::ui::prelude::*;
use crate::woin::{Basis, Check, Hit, Stat, Verdict};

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
            views![why(who, Stat::HealthMax, "Health"), block("value", figures), meter("meter", left, most)],
        )
    })
}

pub fn health_buttons(who: Who) -> View {
    let down = dying_button(who, "");
    let damage = button("Damage", move || app().open_dialog("Take damage", move || damage(who)));
    group(views![actions(views![damage, button("Heal", move || app().open_dialog("Heal", move || heal(who)))]), down])
}

fn damage(who: Who) -> View {
    let (character, incoming, luck) = (who.character, Local::new(Incoming::default()), Local::new(0));
    let hit = |incoming: &Incoming| Some(Hit { damage: incoming.number()?, past_soak: incoming.past_protection });
    let wasted = "Luck takes nothing off a number. Type what was rolled without the absorbed dice, or type the dice, such as 3d6.";
    let absorbing = views![
        stepper(
            "Luck to absorb",
            span("", "one whole die each, before it is rolled"),
            *luck,
            character.map(|it| (0, it.luck_left()))
        ),
        when(move || *luck.get() > 0 && incoming.get().number().is_some(), move || paragraph("warning", wasted)),
    ];
    let form = DamageForm {
        incoming,
        amount: |field| field.placeholder("7, or dice such as 2d6+3"),
        past_label: "Past SOAK",
        beside: nothing(),
        below: group(absorbing),
        working: incoming.map(move |incoming| hit(incoming).map(|hit| character.get().explain_hit(hit))),
    };
    damage_form(form, move |incoming| take_damage(who, incoming, *luck.peek()))
}

fn take_damage(who: Who, incoming: &Incoming, luck: i32) -> Option<String> {
    let (name, mut outcome) = (who.name(), String::new());
    let taken = who.character.roll(&format!("damage to {name}"), |character, tray| {
        let (roll, taken) = character.suffer(&incoming.amount, incoming.past_protection, luck, tray.rng)?;
        outcome =
            format!("{name}: {} damage, {} taken. Health is {}.", roll.total, taken.value(), character.health_left());
        tray.rolls.extend((!roll.typed).then(|| (who.id, LogEntry::of_roll("Damage taken", roll, Verdict::Rolled))));
        Ok(())
    });
    taken.then_some(outcome)
}

fn heal(who: Who) -> View {
    let amount = Local::new(None::<i32>);
    let restore = move |health: i32| {
        who.character.edit("heal", |character| character.heal(health));
        app().close_dialog();
    };
    let apply = move || amount.peek().map_or_else(|| app().say("Enter how much health to restore."), restore);
    group(views![
        fields(views![
            optional_number_field("Amount", *amount, 0, 99_999).first().on_enter(apply),
            button("Apply healing", apply).primary(),
            button("Heal fully", move || restore(i32::MAX))
        ]),
        subheading("An hour's rest, once a day"),
        quick_roll(who, Check { basis: Basis::Rest, ..Check::default() }, "Total rolled"),
    ])
}
