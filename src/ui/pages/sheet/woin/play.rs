//! What is needed every minute, on one screen. No tap here changes a score.

use super::action_list::{other_actions, reactions, usual_actions};
use super::choices::{attributes, skills};
use super::luck::luck_card;
use super::phone::phone;
use super::pockets::pockets;
use super::powers::powers;
use super::roller::Roller;
use super::tiles::{MOVEMENT, actions_left, tiles, warnings};
use crate::ui::checks::in_progress;
use crate::ui::prelude::*;
use crate::ui::woin::{add_condition_button, condition_cards, health_buttons, health_line, running_effects, turn_line};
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
        turn_line(actor),
        usual_actions(roller),
        powers(roller),
        reactions(roller),
        other_actions(roller),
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
        block("pair lists", views![card("Skills", views![skills(roller)]), card("Actions", fight)]),
        in_progress(actor.id),
        pockets(roller),
    ])
}
