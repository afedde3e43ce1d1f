//! Spells, psionic powers and chi stances, in Play.

use std::sync::Arc;

use super::action_list::action_lines;
use super::roller::Roller;
use crate::ui::choosing::invent_spell_button;
use crate::ui::prelude::*;
use crate::ui::woin::{Actor, always, chip};
use crate::woin::{Basis, Character, Check, Gear, Power, Stat, Targets};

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
    let character = roller.actor.character;
    let has_none = move || !character.get().is_a_caster() && !roller.offers.get().iter().any(|it| it.is_a_power);
    let has_a_signature = character.map(|it| it.spare_signatures() > 0 && !it.powers.is_empty());
    group(views![
        action_lines(roller, |it| it.is_a_power),
        when(has_none, || hint("A gift that is untrained so far. Powers are learned with XP, or added in Edit.")),
        invent_spell_button(roller.actor, Arc::new(move |spell| roller.start(spell))),
        when(move || *has_a_signature.get(), || hint("One more can be a signature spell. Mark it in Edit.")),
    ])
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
        implements(actor),
        buttons
    ])
}

/// The attuned one's MP, and a button for each of the others.
fn implements(actor: Actor) -> View {
    let character = actor.character;
    let attuned = character.map(|it| it.implement().map(|it| (it.id, or_else(&it.name, "Implement").to_owned())));
    let store = move |(id, name): &(RowId, String)| {
        let gear = at!(character.gear).row(*id);
        let (left, most) = (gear.via(Gear::mp_left, Gear::set_mp_left), gear.map(|it| (0, it.stored_mp.get())));
        stepper(name, text(move || format!("{} of {} stored MP", left.get(), most.get().1)), left, most)
    };
    let others = character.map(|it| {
        let is_spare = |gear: &&Gear| it.is_a_caster() && it.implement().is_none_or(|it| it.id != gear.id);
        it.implements().filter(is_spare).map(|it| (it.id, format!("Attune {}", it.name))).collect::<Vec<_>>()
    });
    let attune = move |(id, label): &(RowId, String)| {
        let id = *id;
        button(label, move || character.edit("attune an implement", |it| it.attune(id))).into()
    };
    group(views![
        switch(move || attuned.cloned(), move |attuned| attuned.as_ref().map_or_else(nothing, store)),
        draw(move || group(each(others.get().iter(), attune))),
    ])
}

/// For a spell that could be cast on anyone, where the sheet has no table to pick from.
pub(super) fn whom_chip(roller: Roller) -> View {
    let on_another = roller.check.map(move |check| {
        let is_for_anyone =
            || check.chosen(&roller.actor.character.get()).is_ok_and(|it| it.targets() == Targets::Anyone);
        (check.basis == Basis::Action && is_for_anyone()).then_some(check.using.on_another)
    });
    draw(move || {
        let switch = roller.chips().button(|check| check.using.on_another = !check.using.on_another);
        on_another.get().map_or_else(nothing, |on| chip("On someone else", "", on, switch).into())
    })
}

fn end_stance(actor: Actor) -> View {
    let end = move || actor.play("end the stance", &always(|character| character.state.end_stance()));
    actor.character.get().stance().map_or_else(nothing, |_| button("End the stance", end).into())
}
