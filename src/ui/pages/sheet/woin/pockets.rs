//! The tabs at the foot of Play: what is needed now and then.

use super::life_path::{path_summary, xp_controls};
use super::pack::pack;
use super::roller::Roller;
use super::tiles::tiles;
use crate::ui::prelude::*;
use crate::ui::woin::Who;
use crate::woin::{Character, Exploit, Stat};

const RARE_STATS: [Stat; 6] = [Stat::ZeroG, Stat::HighG, Stat::LowG, Stat::HealthPool, Stat::PowerPoints, Stat::Iq];

pub fn pockets(roller: Roller) -> View {
    let (character, tab) = (*roller.who.character, remembered("pocket", 0));
    let content = switch(
        move || *tab.get(),
        move |tab| match tab {
            0 => exploits(character),
            1 => pack(roller),
            2 => stack(views![path_summary(character), xp_controls(character)]),
            3 => text_area("Notes", at!(character.notes)).hide_label().into(),
            _ => rare_stats(roller.who),
        },
    );
    block("card", views![tabs(&["Exploits", "Gear", "Life path", "Notes", "Stats"], *tab), content])
}

pub fn rare_stats(who: Who) -> View {
    block("tiles", tiles(who, &RARE_STATS, None))
}

pub fn exploits(character: Place<Character>) -> View {
    let all = character.map(|it| it.all_exploits().cloned().collect::<Vec<_>>());
    let line = move |(index, exploit): (usize, &Exploit)| {
        let name = or_else(&exploit.name, "Exploit");
        let change = |verb: &str, change: fn(&mut Exploit)| {
            let label = format!("{verb} {name}");
            move || {
                character
                    .edit(&label, |character| character.all_exploits_mut().nth(index).into_iter().for_each(change));
                app().offer_undo();
            }
        };
        let mut parts = views![block("grow", views![paragraph("name", name), prose("hint prose", &exploit.text)])];
        if exploit.uses_a_day.get() > 0 {
            let label = format!("Use ({} of {} left)", exploit.uses_left(), exploit.uses_a_day.get());
            parts.push(
                button(&label, change("use", Exploit::use_once))
                    .name(&format!("{label}: {name}"))
                    .disabled(exploit.uses_left() == 0)
                    .into(),
            );
        }
        if !exploit.adjustments.is_empty() {
            parts.push(
                button("Active", change("switch", |exploit| exploit.off = !exploit.off))
                    .name(&format!("Active: {name}"))
                    .pressed(!exploit.off)
                    .into(),
            );
        }
        actions(parts)
    };
    draw(move || {
        if all.get().is_empty() {
            hint("Enter exploits from your books in Edit.")
        } else {
            stack(each(all.get().iter().enumerate(), line))
        }
    })
}
