//! Play on a phone: what is always needed at the top, and the rest in tabs that each fit the screen.

use super::choices::{attacks, attributes, skills};
use super::exploits::exploits;
use super::ledger::xp_controls;
use super::life_path::{path_summary, unfinished};
use super::luck::{luck_glance, new_day_button};
use super::pack::pack;
use super::pockets::rare_stats;
use super::powers::powers;
use super::roller::Roller;
use super::tiles::{MOVEMENT, actions_left, tiles, warnings};
use crate::ui::checks::in_progress;
use crate::ui::prelude::*;
use crate::ui::woin::{
    Who, add_condition_button, condition_cards, damage_button, dying_button, heal_button, health_line,
};
use crate::woin::{Basis, Condition, Stat};

const TABS: [&str; 5] = ["Checks", "Fight", "Gear", "Exploits", "More"];
const FIGHT: usize = 1;

const GUARD: [Stat; 5] = [Stat::MeleeDefense, Stat::RangedDefense, Stat::MentalDefense, Stat::VitalDefense, Stat::Soak];

pub fn phone(roller: Roller, tab: Local<usize>) -> View {
    let who = roller.who;
    let top = views![
        block("glances", views![health_line(who), luck_glance(who), afflictions(who, tab)]),
        dying_button(who, ""),
        block("tiles guard", tiles(who, &GUARD, None)),
        tabs(&TABS, *tab),
    ];
    let content = switch(
        move || *tab.get(),
        move |&tab| match tab {
            0 => checks(roller),
            FIGHT => fight(roller),
            2 => block("card", views![pack(roller)]),
            3 => block("card", views![exploits(*who.character)]),
            _ => more(who),
        },
    );
    block("phone", views![block("phone-top", top), content])
}

/// The conditions at a glance, which leads to them.
fn afflictions(who: Who, tab: Local<usize>) -> View {
    let titles = who.character.map(|it| it.state.active_conditions().map(Condition::title).collect::<Vec<_>>());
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
        unfinished(roller.who),
        attributes(roller),
        block("card skills", views![skills(roller)]),
        roller.phone_chips(),
        block("card tiles", tiles(roller.who, &rolled, Some(roller))),
        in_progress(roller.who.id),
    ])
}

fn fight(roller: Roller) -> View {
    let who = roller.who;
    let initiative = draw(move || roller.loader("Initiative", Basis::Initiative, None).into());
    let buttons = views![
        damage_button(who),
        heal_button(who),
        add_condition_button(who, "Condition").name("Add a condition"),
        initiative
    ];
    stack(views![
        block("deeds", buttons),
        block("card", views![attacks(roller), powers(roller)]),
        when(
            move || roller.check.get().basis != Basis::Attribute || roller.check.get().power.is_some(),
            move || roller.phone_chips()
        ),
        condition_cards(who),
        actions(views![actions_left(who)]),
        warnings(who),
    ])
}

fn more(who: Who) -> View {
    let character = *who.character;
    stack(views![
        draw(move || hint(&character.get().descriptor())),
        block("card", views![block("tiles", tiles(who, &MOVEMENT, None)), rare_stats(who)]),
        actions(views![new_day_button(who)]),
        block("card", views![text_area("Notes", at!(character.notes))]),
        card("Life path", views![path_summary(character), xp_controls(who)]),
    ])
}
