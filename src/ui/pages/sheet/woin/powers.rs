//! Spells, psionic powers and chi stances, in Play.

use super::roller::Roller;
use crate::ui::prelude::*;
use crate::ui::woin::{Actor, always};
use crate::woin::{Character, Check, KnownPower, Power, Stat};

/// Nothing, on a sheet with no supernatural score.
pub fn powers(roller: Roller) -> View {
    let character = roller.actor.character;
    switch(
        move || character.get().has_powers().then(|| character.get().power),
        move |power| {
            power.map_or_else(nothing, |power| {
                stack(views![heading(power.heading()), lines(roller), points(roller, power)])
            })
        },
    )
}

fn lines(roller: Roller) -> View {
    let actor = roller.actor;
    draw(move || {
        let (character, chosen) = (actor.character.get(), roller.check.get().power);
        let line = |power: &KnownPower| {
            let (id, title, check) = (power.id, power.title(), power.check(&character));
            let held = character.stance().is_some_and(|stance| stance.id == id);
            let pool = check.as_ref().and_then(|check| check.gather(&character).ok()).map(|plan| plan.dice.show());
            let label = format!("use {title}");
            let tap = move || match &check {
                Some(check) => roller.tap(&|old| old.switch_to_power(check)),
                None => actor.play(&label, &|character| character.use_power(id)),
            };
            let pick = button("", tap).pressed(held || chosen == Some(id));
            let line = list_button(title, &power.in_words(&character), pool.as_deref().unwrap_or("Use"), pick);
            group(views![
                line,
                prose("hint prose", if held || chosen == Some(id) || pool.is_none() { &power.text } else { "" })
            ])
        };
        if character.powers.is_empty() {
            hint("Add some in Edit.")
        } else {
            block("lines", each(&character.powers, line))
        }
    })
}

fn points(roller: Roller, power: Power) -> View {
    let (actor, character) = (roller.actor, roller.actor.character);
    let left = character.via(Character::power_left, Character::set_power_left);
    let most = character.map(|it| (0, it.stat(Stat::PowerPoints)));
    let recover = move || match Check::to_recover_power(&character.peek()) {
        Some(recovery) => roller.tap(&|check| check.clone_from(&recovery)),
        None => actor.play(&format!("recover {}", power.points()), &Character::recover_power),
    };
    let buttons = draw(move || {
        let used = character.get().state.power_recovered;
        let recover = button(power.recovery(), recover).class(if used { "button used" } else { "button" });
        actions(views![recover, end_stance(actor)])
    });
    group(views![
        stepper(
            "Power points",
            text(move || format!("{} of {} {}", left.get(), most.get().1, power.points())),
            left,
            most
        ),
        buttons
    ])
}

fn end_stance(actor: Actor) -> View {
    let end = move || actor.play("end the stance", &always(|character| character.state.end_stance()));
    actor.character.get().stance().map_or_else(nothing, |_| button("End the stance", end).into())
}
