//! Play on a phone: what is always needed at the top, and the rest in tabs that each fit the screen.

use super::action_list::{other_actions, reactions, usual_actions};
use super::choices::{attributes, skills};
use super::life_path::unfinished;
use super::luck::{luck_glance, new_day_button};
use super::pockets::{gear, known_exploits, life_so_far, rare_stats};
use super::powers::powers;
use super::roller::Roller;
use super::tiles::{MOVEMENT, actions_left, tiles, warnings};
use crate::ui::checks::in_progress;
use crate::ui::prelude::*;
use crate::ui::woin::{
    Actor, add_condition_button, condition_cards, damage_button, dying_button, heal_button, health_line,
    running_effects, turn_line,
};
use crate::woin::{Basis, Condition, Stat};

const TABS: [&str; 5] = ["Checks", "Fight", "Gear", "Exploits", "More"];
const FIGHT: usize = 1;

const GUARD: [Stat; 5] = [Stat::MeleeDefense, Stat::RangedDefense, Stat::MentalDefense, Stat::VitalDefense, Stat::Soak];

pub fn phone(roller: Roller, tab: Local<usize>) -> View {
    let actor = roller.actor;
    let top = views![
        block("glances", views![health_line(actor), luck_glance(actor), afflictions(actor, tab)]),
        dying_button(actor, ""),
        block("tiles guard", tiles(actor, &GUARD, None)),
        tabs(&TABS, *tab),
    ];
    let content = switch(
        move || *tab.get(),
        move |&tab| {
            if tab > FIGHT {
                roller.dock.fold_result();
            }
            match tab {
                0 => checks(roller),
                FIGHT => fight(roller),
                2 => block("card", views![gear(roller)]),
                3 => block("card", views![known_exploits(roller)]),
                _ => more(actor),
            }
        },
    );
    block("phone", views![block("phone-top", top), content])
}

/// The conditions at a glance, which leads to them.
fn afflictions(actor: Actor, tab: Local<usize>) -> View {
    let titles = actor.character.map(|it| it.state.active_conditions().map(Condition::title).collect::<Vec<_>>());
    draw(move || {
        let label = match titles.get().as_slice() {
            [] => return nothing(),
            [only] => only.clone(),
            several => format!("{} conditions", several.len()),
        };
        button(&label, move || tab.set(FIGHT)).class("button condition").name(&format!("{label}: show in Fight")).into()
    })
}

fn checks(roller: Roller) -> View {
    let rolled = [Stat::Initiative, Stat::Perception, Stat::Speed, Stat::MaxDicePool];
    stack(views![
        unfinished(roller.actor),
        attributes(roller),
        block("card skills", views![skills(roller)]),
        roller.phone_chips(),
        block("card tiles", tiles(roller.actor, &rolled, Some(roller))),
        in_progress(roller.actor.id),
    ])
}

fn fight(roller: Roller) -> View {
    let actor = roller.actor;
    let initiative = draw(move || roller.loader("Initiative", Basis::Initiative, None).into());
    let buttons = views![
        damage_button(actor),
        heal_button(actor),
        add_condition_button(actor, "Condition").name("Add a condition"),
        initiative
    ];
    stack(views![
        block("deeds", buttons),
        block("card", views![turn_line(actor), usual_actions(roller), powers(roller)]),
        when(move || !roller.check.get().is_of_attribute(), move || roller.phone_chips()),
        condition_cards(actor),
        running_effects(actor),
        block("card seldom", views![reactions(roller), other_actions(roller)]),
        actions(views![actions_left(actor)]),
        warnings(actor),
    ])
}

fn more(actor: Actor) -> View {
    let character = *actor.character;
    stack(views![
        draw(move || hint(&character.get().descriptor())),
        block("card", views![block("tiles", tiles(actor, &MOVEMENT, None)), rare_stats(actor)]),
        actions(views![new_day_button(actor)]),
        block("card", views![text_area("Notes", at!(character.notes))]),
        card("Life path", views![life_so_far(actor)]),
    ])
}
