//! Health: damage, healing, rest and dying.

use super::Who;
use super::explain::skill_options;
use super::rolling::quick_roll;
use super::tiles::why;
use crate::sheet::LogEntry;
use crate::storage::RecordKind;
use crate::ui::prelude::*;
use crate::woin::{Attribute, Basis, Character, Check, Stat, Verdict};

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

/// Shown only while they are down. `whose` starts its accessible name.
pub fn dying_button(who: Who, whose: &str) -> View {
    let (status, whose) = (who.character.map(Character::dying_status), whose.to_owned());
    draw(move || {
        let open = |status: &String| {
            let button = button(status, move || app().open_dialog("Dying", move || dying(who)));
            button.name(&format!("{whose}{status}")).class("button danger wide").into()
        };
        status.get().as_ref().as_ref().map_or_else(nothing, open)
    })
}

pub fn health_buttons(who: Who) -> View {
    let down = dying_button(who, "");
    let damage = button("Damage", move || app().open_dialog("Take damage", move || damage(who)));
    group(views![actions(views![damage, button("Heal", move || app().open_dialog("Heal", move || heal(who)))]), down])
}

fn damage(who: Who) -> View {
    let character = who.character;
    let (amount, past_soak, luck) = (Place::local(String::new()), Place::local(false), Place::local(0));
    let apply = move || {
        let mut words = String::new();
        let taken = character.roll("take damage", |character, tray| {
            let (roll, taken) = character.suffer(&amount.peek(), *past_soak.peek(), *luck.peek(), tray.rng)?;
            words = format!("{} damage, {} taken. Health is {}.", roll.total, taken.value(), character.health_left());
            tray.rolls
                .extend((!roll.typed).then(|| (who.id, LogEntry::of_roll("Damage taken", roll, Verdict::Rolled))));
            Ok(())
        });
        if taken {
            app().close_dialog();
            app().say(&words);
        }
    };
    let working = draw(move || {
        let damage = crate::basics::read_whole_number(&amount.get(), 0, 99_999);
        damage.map_or_else(
            |_| nothing(),
            |damage| {
                tally_table(&character.get().explain_hit(crate::woin::Hit { damage, past_soak: *past_soak.get() }))
            },
        )
    });
    group(views![
        fields(views![
            text_field("Amount", amount).placeholder("7, or dice such as 2d6+3").first().on_enter(apply),
            checkbox("Past SOAK", past_soak)
        ]),
        working,
        stepper(
            "Luck to absorb",
            span("", "one whole die each, before it is rolled"),
            luck,
            character.map(|it| (0, it.luck_left()))
        ),
        when(
            move || *luck.get() > 0 && crate::basics::read_whole_number(&amount.get(), 0, 99_999).is_ok(),
            || paragraph(
                "warning",
                "Luck takes nothing off a number. Type what was rolled without the absorbed dice, or type the dice, such as 3d6."
            ),
        ),
        block("actions commit", views![button("Apply damage", apply).primary()]),
    ])
}

fn heal(who: Who) -> View {
    let amount = Place::local(None::<i32>);
    let restore = move |health: i32| {
        who.character.edit("heal", |character| character.heal(health));
        app().close_dialog();
    };
    let apply = move || amount.peek().map_or_else(|| app().say("Enter how much health to restore."), restore);
    group(views![
        fields(views![
            optional_number_field("Amount", amount, 0, 99_999).first().on_enter(apply),
            button("Apply healing", apply).primary(),
            button("Heal fully", move || restore(i32::MAX))
        ]),
        subheading("An hour's rest, once a day"),
        quick_roll(who, Check { basis: Basis::Rest, ..Check::default() }, "Total rolled"),
    ])
}

fn dying(who: Who) -> View {
    let character = who.character;
    let status = draw(move || {
        let character = character.get();
        let running = character.dying().filter(|countdown| countdown.pool().is_ok());
        let outlook = running.map(|it| {
            format!(
                "Each turn every 6 is removed, and each further hit removes a die. Expect {} turns.",
                tenths(it.mean_turns())
            )
        });
        group(views![
            paragraph("lead", &character.dying_status().unwrap_or("Back on their feet.".into())),
            hint(&outlook.unwrap_or_default())
        ])
    });
    let can_be_saved = move || character.get().dying().is_some_and(|countdown| countdown.pool().is_ok());
    group(views![
        status,
        quick_roll(who, Check { basis: Basis::Dying, ..Check::default() }, "Sixes rolled"),
        when(can_be_saved, move || first_aid(who))
    ])
}

fn first_aid(patient: Who) -> View {
    let (helper, skill) = (Place::local(None::<RecordId>), Place::local(String::new()));
    let cast = app().cast();
    let others = cast.map(move |shelf| {
        shelf
            .of_kinds(&[RecordKind::Woin])
            .iter()
            .filter(|it| it.id != patient.actor)
            .map(|it| (it.id, it.name().to_owned()))
            .collect()
    });
    let sheet = helper.map(move |id| id.and_then(|id| cast.get().woin(id).cloned()).unwrap_or_default());
    let check = move || Check {
        target: Some(patient.character.get().first_aid_target().into()),
        ..Check::of(Attribute::Log, &skill.get())
    };
    let stabilise = move || patient.character.edit("first aid", Character::stabilise);
    let roll = move || {
        let (Some(id), check) = (*helper.peek(), check()) else { return };
        let mut result = LogEntry::default();
        let rolled = app().change_cast("roll first aid", &mut |_, draft| {
            let outcome = draft.shelf.woin_mut(id).ok_or("That helper is gone.")?.roll(&check, None, draft.rng)?;
            result = LogEntry { title: "First aid".into(), ..LogEntry::of_outcome(outcome, None) };
            draft.rolls.push((id, result.clone()));
            draft.shelf.woin_mut(patient.actor).filter(|_| !result.failed).into_iter().for_each(Character::stabilise);
            Ok(())
        });
        if rolled {
            app().say(&result.as_text());
        }
    };
    let helping = move || {
        let attempt = draw(move || match sheet.get().plan(&check()) {
            Ok(plan) => actions(views![
                button(&format!("Roll first aid, {}", plan.pool_in_words()), roll),
                span("hint", &format!("{} to succeed", plan.odds().success))
            ]),
            Err(refusal) => alert(&refusal.0),
        });
        group(views![select("With the skill", skill, skill_options(sheet, "None")), attempt])
    };
    stack(views![
        subheading("First aid"),
        draw(move || hint(&format!(
            "Someone's LOG check against {} halts the countdown.",
            patient.character.get().first_aid_target()
        ))),
        fields(views![
            optional_id_field("Helper", helper, "Someone with real dice", others),
            when(move || helper.get().is_some(), helping)
        ]),
        actions(views![button("First aid succeeded", stabilise)]),
    ])
}
