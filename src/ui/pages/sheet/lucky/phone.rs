//! Play on a phone: the tracks at the top, and the rest in tabs.

use super::play::{abilities, arms, backgrounds, if_any, organisations, skills};
use super::rewards::rewards;
use super::roller::Roller;
use super::tracks::track_line;
use crate::lucky::Group;
use crate::ui::checks::in_progress;
use crate::ui::lucky::Player;
use crate::ui::prelude::*;

const TABS: [&str; 4] = ["Values", "Fight", "Rewards", "More"];
const FIGHT: usize = 1;

pub fn phone(player: Player, roller: Roller, tab: Local<usize>) -> View {
    let Player { id, character, game } = player;
    let tracks = for_ids(game.map(|game| game.monitor_ids()), move |monitor| track_line(player, monitor, roller));
    let content = switch(
        move || *tab.get(),
        move |&tab| {
            if tab > FIGHT {
                roller.dock.fold_result();
            }
            match tab {
                0 => stack(views![
                    if_any(player, Group::Abilities, move || draw(move || abilities(player, roller))),
                    if_any(player, Group::Skills, move || block(
                        "card skills",
                        views![draw(move || skills(player, roller))]
                    )),
                    roller.phone_chips(),
                    organisations(player, roller),
                    in_progress(id),
                ]),
                FIGHT => stack(views![block("card", arms(player)), in_progress(id)]),
                2 => block("card", views![rewards(player)]),
                _ => stack(views![
                    draw(move || hint(or_else(&character.get().concept, game.get().title()))),
                    card("Background", views![backgrounds(player)]),
                    block("card", views![text_area("Notes", at!(character.notes))]),
                ]),
            }
        },
    );
    block("phone lucky-phone", views![block("phone-top", views![tracks, tabs(&TABS, *tab)]), content])
}
