//! The tabs at the foot of Play: what is needed now and then.

use super::exploits::exploits;
use super::ledger::xp_controls;
use super::life_path::path_summary;
use super::pack::pack;
use super::roller::Roller;
use super::tiles::tiles;
use crate::ui::prelude::*;
use crate::ui::woin::Actor;
use crate::woin::Stat;

const RARE_STATS: [Stat; 6] = [Stat::ZeroG, Stat::HighG, Stat::LowG, Stat::HealthPool, Stat::PowerPoints, Stat::Iq];

pub fn pockets(roller: Roller) -> View {
    let (character, tab) = (*roller.actor.character, remembered("pocket", 0));
    let content = switch(
        move || *tab.get(),
        move |tab| match tab {
            0 => known_exploits(roller),
            1 => gear(roller),
            2 => life_so_far(roller.actor),
            3 => text_area("Notes", at!(character.notes)).hide_label().into(),
            _ => rare_stats(roller.actor),
        },
    );
    block("card", views![tabs(&["Exploits", "Gear", "Life path", "Notes", "Stats"], *tab), content])
}

pub fn known_exploits(roller: Roller) -> View {
    later!(exploits, roller: Roller)
}

pub fn gear(roller: Roller) -> View {
    later!(pack, roller: Roller)
}

pub fn life_so_far(actor: Actor) -> View {
    later!(path_and_experience, actor: Actor)
}

fn path_and_experience(actor: Actor) -> View {
    stack(views![path_summary(*actor.character), xp_controls(actor)])
}

pub fn rare_stats(actor: Actor) -> View {
    block("tiles", tiles(actor, &RARE_STATS, None))
}
