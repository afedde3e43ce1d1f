//! Spells, psionic powers and chi stances, in Play.

use super::action_list::action_lines;
use super::roller::Roller;
use crate::ui::prelude::*;
use crate::ui::woin::{Actor, always};
use crate::woin::{Character, Check, Power, Stat};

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
    let has_none = move || !roller.offers.get().iter().any(|it| it.is_a_power);
    group(views![action_lines(roller, |it| it.is_a_power), when(has_none, || hint("Add some in Edit."))])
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
