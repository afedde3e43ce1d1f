//! What is needed every minute, on one screen. No tap here changes a score.

use super::action_list::action_list;
use super::choices::{attributes, skills};
use super::luck::luck_card;
use super::phone::phone;
use super::pockets::pockets;
use super::powers::powers;
use super::roller::Roller;
use super::tiles::{MOVEMENT, actions_left, tiles, warnings};
use crate::ui::checks::in_progress;
use crate::ui::prelude::*;
use crate::ui::woin::{
    add_condition_button, condition_cards, end_turn_button, health_buttons, health_line, running_effects, turn_pips,
};
use crate::woin::Stat;

const GUARD: [Stat; 8] = [
    Stat::MeleeDefense,
    Stat::RangedDefense,
    Stat::MentalDefense,
    Stat::VitalDefense,
    Stat::Soak,
    Stat::Initiative,
    Stat::Perception,
    Stat::MaxDicePool,
];

pub fn play(roller: Roller) -> View {
    // Here, so that turning the phone and turning it back finds the same tab.
    let tab = remembered("tab", 0);
    switch(|| *app().narrow.get(), move |&narrow| if narrow { phone(roller, tab) } else { wide(roller) })
}

fn wide(roller: Roller) -> View {
    let actor = roller.actor;
    let fight = views![
        actions(views![turn_pips(actor), end_turn_button(actor)]),
        action_list(roller),
        powers(roller),
        heading("Conditions"),
        condition_cards(actor),
        running_effects(actor),
        actions(views![add_condition_button(actor, "Add a condition").class("button add"), actions_left(actor)]),
    ];
    stack(views![
        super::life_path::unfinished(actor),
        block(
            "pair vitals",
            views![block("card gauge", views![health_line(actor), health_buttons(actor)]), luck_card(actor)]
        ),
        attributes(roller),
        block(
            "pair stats",
            views![
                block("card tiles", tiles(actor, &GUARD, Some(roller))),
                block("card tiles", tiles(actor, &MOVEMENT, None))
            ]
        ),
        warnings(actor),
        block("pair lists", views![card("Skills", views![skills(roller)]), card("Attacks", fight)]),
        in_progress(actor.id),
        pockets(roller),
    ])
}
